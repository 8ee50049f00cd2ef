//! One board of a Medley: a game of its own, with an allowance of moves and a reward.

use crate::catalog::{self, GameKind};
use crate::rules::{joined, Game, Head, Mode, Record, Result, MOST_MADE_MOVES};
use crate::store::{escaped, read_head, unescaped, write_head};
use std::fmt;
use std::rc::Rc;

/// The most that the purse holds, and so the most moves that a board can take past its allowance.
pub(super) const FULLEST_PURSE: u32 = 30;

/// What a win pays into the purse, for a gentle board and for a hard one.
const PAY: [u32; 2] = [1, 4];

#[derive(Clone)]
pub struct Board {
    pub kind: &'static GameKind,
    game: Rc<dyn Game>,
    /// The moves that cost nothing, within which the board is known to be winnable.
    pub allowance: u32,
    pub is_hard: bool,
}

impl Board {
    /// Makes a board from a level's deal. The purse takes the place of its stars and its limit.
    pub(super) fn of_deal(
        kind: &'static GameKind,
        deal: &dyn Game,
        allowance: u32,
        is_hard: bool,
    ) -> Option<Self> {
        let head = deal.record().head.clone();
        let limit = kind
            .maker
            .needs_limit()
            .then(|| format!("moves={}", allowance + FULLEST_PURSE));
        let keys = head
            .keys
            .split(' ')
            .filter(|key| !key.starts_with("stars=") && !key.starts_with("moves="));
        let keys = joined(keys.chain(limit.as_deref()), " ");
        let board = Self::of_head(
            Head {
                keys,
                blueprint: String::new(),
                ..head
            },
            allowance,
            is_hard,
        )?;
        board
            .game
            .known_line()
            .filter(|line| line.len() as u32 <= allowance)
            .map(|_| board)
    }

    fn of_head(head: Head, allowance: u32, is_hard: bool) -> Option<Self> {
        let kind = catalog::find(&head.game).ok()?;
        let game = kind
            .ruleset
            .load(Record::unplayed(Head {
                mode: Mode::Given,
                ..head
            }))
            .ok()?;
        let standing = game.standing();
        let is_usable = !standing.goals.is_empty()
            && standing.clock.is_none()
            && !standing.status.is_over()
            && (1..=MOST_MADE_MOVES).contains(&allowance);
        is_usable.then(|| Self {
            kind,
            game: game.into(),
            allowance,
            is_hard,
        })
    }

    pub(super) fn read(text: &str) -> Option<Self> {
        let [allowance, rank, head] = text.splitn(3, '~').collect::<Vec<_>>()[..] else {
            return None;
        };
        Self::of_head(
            read_head(&unescaped(head))?,
            allowance.parse().ok()?,
            rank == "hard",
        )
    }

    pub fn game(&self) -> &dyn Game {
        &*self.game
    }

    pub fn pays(&self) -> u32 {
        PAY[usize::from(self.is_hard)]
    }

    /// Returns what is left of the allowance.
    pub fn moves_left(&self) -> u32 {
        self.allowance.saturating_sub(self.game.turn() as u32)
    }

    /// Changes a copy of the game, since earlier positions of the run share this one.
    pub(super) fn change(
        &mut self,
        change: impl FnOnce(&mut dyn Game) -> Result<()>,
    ) -> Result<()> {
        let mut game = self.game.duplicate();
        change(&mut *game)?;
        self.game = game.into();
        Ok(())
    }
}

/// Writes the board as it was dealt, in one word.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let rank = if self.is_hard { "hard" } else { "gentle" };
        write!(
            f,
            "{}~{rank}~{}",
            self.allowance,
            escaped(&write_head(&self.game.record().head))
        )
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{self} at {}", self.game.board())
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        (self.allowance, self.is_hard, self.game.record())
            == (other.allowance, other.is_hard, other.game.record())
    }
}
