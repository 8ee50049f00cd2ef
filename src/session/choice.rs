//! Which game a player means by "continue", or by naming a mode.

use super::{daily, Path};
use crate::catalog::GameKind;
use crate::rules::Mode;
use crate::store::{Entry, Found, Help, Origin, Store};

/// Which game to open for the player: a stored game to go on with, if any, and the mode to deal if
/// there is none.
pub(crate) struct Choice {
    pub key: Option<u64>,
    pub mode: Mode,
}

impl Choice {
    /// Chooses what to open when a game is asked for by its name. That is the player's last game,
    /// even if it has no move yet, or else the one that follows it. Failing both, it is the classic
    /// mode.
    pub(crate) fn to_continue(store: &Store, kind: &GameKind) -> Self {
        match store.places().current(kind.ruleset.name, None) {
            Some((_, last)) if last.state.moves == 0 => {
                Self::under_way(store, kind.ruleset.name, &last.state.mode)
            }
            _ => Self::going_on(store, kind).unwrap_or_else(|| {
                Self::under_way(store, kind.ruleset.name, &kind.ruleset.classic())
            }),
        }
    }

    /// Chooses the game in which the player last moved, or the one that follows it. It is `None` if
    /// nothing follows, as after a finished daily deal.
    fn going_on(store: &Store, kind: &GameKind) -> Option<Self> {
        let (_, last) = store.places().last_played(kind.ruleset.name)?;
        let choice = Self::under_way(store, kind.ruleset.name, &last.state.mode);
        match choice.mode {
            Mode::Level(_) if choice.key.is_none() => {
                let stage = Path::only(kind).next(store)?;
                Some(Self::under_way(
                    store,
                    kind.ruleset.name,
                    &Mode::Level(stage.level),
                ))
            }
            Mode::Free(_) => Some(choice),
            _ => choice.key.is_some().then_some(choice),
        }
    }

    /// Chooses the game of this mode that is under way, or a new deal if there is none. A daily
    /// deal that the player has finished opens as it ended instead, in the game that gave its
    /// result.
    pub(crate) fn in_mode(store: &mut Store, game: &str, mode: &Mode) -> Self {
        let result = mode
            .day()
            .and_then(|day| daily::game_of_result(store, crate::catalog::find(game).ok()?, day));
        let choice = Self::under_way(store, game, mode);
        Self {
            key: result.or(choice.key),
            ..choice
        }
    }

    /// Chooses the player's last game of this mode, or a new deal if that is over or there is none.
    fn under_way(store: &Store, game: &str, mode: &Mode) -> Self {
        let key = game_under_way(store, game, mode).map(|(key, _)| key);
        Self {
            key,
            mode: mode.clone(),
        }
    }
}

/// Returns the player's own last game of this mode. It is `None` if there is none, or if that game
/// is over.
pub(crate) fn game_under_way<'a>(store: &'a Store, game: &str, mode: &Mode) -> Option<Found<'a>> {
    let current = store.places().current(game, Some(mode));
    current.filter(|(_, entry)| !entry.state.status.is_over())
}

/// Returns the mode in which a new game is dealt from a game of this one.
pub(crate) fn next_mode(kind: &GameKind, mode: &Mode) -> Mode {
    match mode {
        Mode::Level(_) | Mode::Free(_) | Mode::Made(_) | Mode::Surprise(_) | Mode::Run => {
            mode.clone()
        }
        _ => kind.ruleset.classic(),
    }
}

/// Returns the key of the game that text mode's `resume` opens.
///
/// Without a mode, that is the game last played, even if it came from a friend, so that a program
/// can go on with a race. With a mode, the player's own game is preferred. A code that was only
/// looked at never displaces a game in which the player has moved, and a game with a friend's moves
/// is never taken for the player's level or daily deal.
pub(crate) fn game_to_resume(store: &mut Store, game: &str, mode: Option<Mode>) -> Option<u64> {
    let must_be_own = matches!(mode, Some(Mode::Daily(_) | Mode::Level(_)));
    let fits = |Entry { state, .. }: &Entry| {
        state.game == game
            && mode.as_ref().is_none_or(|mode| state.mode == *mode)
            && !(must_be_own && state.help() == Help::Shared)
    };
    let precedence = |&(key, Entry { state, .. }): &(u64, &Entry)| {
        let is_own = state.origin == Origin::Own;
        (
            is_own && mode.is_some(),
            is_own || state.has_own_move,
            state.rank(),
            key,
        )
    };
    let recent = store
        .places()
        .iter()
        .filter(|game| fits(game.1))
        .max_by_key(precedence);
    if recent.is_some_and(|(_, entry)| mode.is_none() && entry.state.moves == 0) {
        return store.places().latest(game, fits).map(|(key, _)| key);
    }
    // The player's own last game of each name always fills a place. Their last game of a mode may
    // not, and then all the stored games are searched.
    if let Some((key, _)) = recent.filter(|game| mode.is_none() || precedence(game).0) {
        return Some(key);
    }
    let games = store
        .games()
        .filter(|game| game.has_moves && fits(game.entry));
    games
        .map(|game| (game.key, game.entry))
        .max_by_key(precedence)
        .map(|game| game.0)
}
