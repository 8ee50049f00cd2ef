//! A level that a player or the generator has made. It is written as a level file of one level, in
//! drafts, in codes and in the files that players exchange.

use super::{joined, keys, reject, Checked, LevelSpec, WrittenLevel};
use std::fmt;

/// The most characters in a level's name.
pub const LONGEST_NAME: usize = 80;
/// The most moves that a made level may allow, which bounds the time that a deal of it takes.
pub const MOST_MADE_MOVES: u32 = 99;
/// The most cells that a made level may have, which bounds the time that its check takes.
const MOST_CELLS: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blueprint {
    pub game: &'static str,
    /// The name is a player's text, on one line. It may be empty.
    pub name: String,
    pub spec: LevelSpec,
}

impl Blueprint {
    pub fn nameless(game: &'static str, spec: LevelSpec) -> Self {
        Self {
            game,
            name: String::new(),
            spec,
        }
    }

    pub(super) fn of(
        written: &WrittenLevel,
        game: &'static str,
        known_keys: &str,
    ) -> Checked<Self> {
        if written.id().is_none() || written.cells().is_empty() {
            reject!(NotALevel);
        }
        if written.idea().chars().count() > LONGEST_NAME {
            reject!(NameTooLong(LONGEST_NAME));
        }
        Ok(Self {
            game,
            name: written.idea().replace(char::is_control, " "),
            spec: LevelSpec {
                may_add_moves: false,
                ..written.spec(known_keys)?
            },
        })
    }

    /// Returns the level with some change to its board, keys or goals.
    pub fn with(&self, change: impl FnOnce(&mut LevelSpec)) -> Self {
        let mut level = self.clone();
        change(&mut level.spec);
        level
    }

    /// Returns what the dealer is asked for, if the level keeps to the `known` keys and the limits.
    pub(super) fn checked_spec(&self, known: &str) -> Checked<LevelSpec> {
        self.spec.takes_only(known)?;
        if self.spec.board.split([',', '/']).nth(MOST_CELLS).is_some() {
            reject!(TooManyCells(MOST_CELLS));
        }
        keys::within("moves", self.spec.options.moves, 1..=MOST_MADE_MOVES)?;
        Ok(LevelSpec {
            keeps_moves: !self.spec.may_add_moves,
            ..self.spec.clone()
        })
    }
}

impl fmt::Display for Blueprint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(
            f,
            "game {}\nlevel 1: {}\n{}",
            self.game,
            self.name,
            self.spec.keys()
        )?;
        let width = self
            .spec
            .board
            .split([',', '/'])
            .map(str::len)
            .max()
            .unwrap_or(0);
        self.spec.board.split('/').try_for_each(|row| {
            let cells = row.split(',').map(|cell| format!("{cell:width$}"));
            writeln!(f, "{}", joined(cells, " ").trim_end())
        })
    }
}
