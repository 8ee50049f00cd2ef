//! Which game a player means by "continue", or by naming a mode.

use super::journey;
use crate::catalog::GameKind;
use crate::rules::{Mode, Ruleset, Status};
use crate::store::Store;

/// The stored game to go on with, if any, and the mode to deal if that cannot be opened.
pub struct Choice {
    pub key: Option<u64>,
    pub mode: Mode,
}

impl Choice {
    /// The player's own last game, or the one that follows it.
    pub fn to_continue(store: &Store, ruleset: &Ruleset) -> Self {
        let Some((key, entry)) = store.current(ruleset.name, None) else {
            return Self {
                key: None,
                mode: Mode::CLASSIC,
            };
        };
        let status = if entry.won {
            Status::Won
        } else {
            entry.state.status
        };
        let mode = next_mode(ruleset, &entry.state.mode, status);
        if entry.state.status.is_over() {
            Self::in_mode(store, ruleset, &mode)
        } else {
            Self {
                key: Some(key),
                mode,
            }
        }
    }

    /// Where there is no game, level or free mode to go on with, the campaign comes before free play.
    pub fn from_home(store: &Store, kind: &GameKind) -> Self {
        let last = store
            .current(kind.ruleset.name, None)
            .map(|(_, entry)| &entry.state);
        let can_go_on = last.is_some_and(|state| {
            !state.status.is_over() || matches!(state.mode, Mode::Level(_) | Mode::Free(_))
        });
        match journey::next_stage(store.tally(), kind) {
            Some(stage) if !can_go_on => {
                Self::in_mode(store, &kind.ruleset, &Mode::Level(stage.level))
            }
            _ => Self::to_continue(store, &kind.ruleset),
        }
    }

    /// A finished daily deal opens as it ended, since there is no other for that day.
    pub fn in_mode(store: &Store, ruleset: &Ruleset, mode: &Mode) -> Self {
        let mode = match ruleset.begin(&mode.to_string(), 0) {
            Ok(dealing) => dealing.mode,
            Err(_) => Mode::CLASSIC,
        };
        let key = store
            .current(ruleset.name, Some(&mode))
            .filter(|(_, entry)| !entry.state.status.is_over() || mode.day().is_some())
            .map(|(key, _)| key);
        Self { key, mode }
    }
}

/// The mode of the game to follow one in `mode`.
pub fn next_mode(ruleset: &Ruleset, mode: &Mode, status: Status) -> Mode {
    match mode {
        Mode::Level(level) if status == Status::Won => {
            let next = ruleset
                .levels()
                .into_iter()
                .skip_while(|other| other != level)
                .nth(1);
            next.map_or(Mode::CLASSIC, Mode::Level)
        }
        Mode::Level(_) | Mode::Free(_) => mode.clone(),
        Mode::Daily(_) | Mode::Given | Mode::Shared => Mode::CLASSIC,
    }
}
