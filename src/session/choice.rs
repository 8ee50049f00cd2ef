//! Which game a player means by "continue", or by naming a mode.

use super::journey;
use crate::catalog::GameKind;
use crate::rules::{Mode, Ruleset, Status};
use crate::store::{Entry, Store};

/// The stored game to go on with, if any, and the mode to deal if that cannot be opened.
pub struct Choice {
    pub key: Option<u64>,
    pub mode: Mode,
}

impl Choice {
    /// The player's own last game, or the one that follows it.
    pub fn to_continue(store: &Store, ruleset: &Ruleset) -> Self {
        Self::going_on(store, ruleset, store.current(ruleset.name, None))
    }

    fn going_on(store: &Store, ruleset: &Ruleset, last: Option<(u64, &Entry)>) -> Self {
        let Some((key, entry)) = last else {
            return Self::in_mode(store, ruleset, &ruleset.classic());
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

    /// A deal that was only looked at is passed over.
    /// Where there is no game, level or free mode to go on with, the campaign comes before free play.
    pub fn from_home(store: &Store, kind: &GameKind) -> Self {
        let last = store.last_played(kind.ruleset.name);
        let can_go_on = last.is_some_and(|(_, Entry { state, .. })| {
            !state.status.is_over() || matches!(state.mode, Mode::Level(_) | Mode::Free(_))
        });
        match journey::next_stage(store.tally(), kind) {
            Some(stage) if !can_go_on => {
                Self::in_mode(store, &kind.ruleset, &Mode::Level(stage.level))
            }
            _ => Self::going_on(store, &kind.ruleset, last),
        }
    }

    /// A daily deal that the player has finished opens as it ended, since there is no other for that day. One that a
    /// friend has sent, and that still waits for its first move, opens as it was sent.
    pub fn in_mode(store: &Store, ruleset: &Ruleset, mode: &Mode) -> Self {
        let mode = match ruleset.begin(&mode.to_string(), 0) {
            Ok(dealing) => dealing.mode,
            Err(_) => ruleset.classic(),
        };
        let is_daily = mode.day().is_some();
        let own = store
            .current(ruleset.name, Some(&mode))
            .filter(|(_, entry)| {
                !entry.state.status.is_over() || is_daily && entry.own_finish().is_some()
            });
        let is_waiting = |Entry { state, rival, .. }: &Entry| {
            is_daily && state.mode == mode && state.moves == 0 && *rival > 0
        };
        let played = own.filter(|(_, entry)| entry.state.moves > 0);
        let chosen = played.or(store.latest(ruleset.name, is_waiting)).or(own);
        let key = chosen.map(|(key, _)| key);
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
            next.map_or(ruleset.classic(), Mode::Level)
        }
        Mode::Level(_) | Mode::Free(_) => mode.clone(),
        Mode::Daily(_) | Mode::Given | Mode::Shared => ruleset.classic(),
    }
}
