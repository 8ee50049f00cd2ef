//! Decides whether seeing moves would cost the player a result, in which case the app asks first.

use crate::store::{Entry, Help, Store};

/// The unaided result that the player would give up by seeing a solution or someone's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Risk {
    /// The game on screen is unfinished and has had no help so far, and would then count as helped.
    ThisGame,
    /// The player's own try at this deal would count as helped. They have another game of it under
    /// way, or have yet to finish this daily.
    OwnTry,
}

impl Risk {
    /// Returns what is at stake if the player sees a solution, or someone's moves, in this game's
    /// deal. It is `None` if they have nothing to lose.
    pub(crate) fn of(store: &mut Store, entry: &Entry) -> Option<Self> {
        let is_open_and_unaided =
            |Entry { state, .. }: &Entry| !state.status.is_over() && state.help() <= Help::LaterTry;
        let state = &entry.state;
        if is_open_and_unaided(entry) {
            return Some(Self::ThisGame);
        }
        let has_other_game = store.places().iter().any(|(_, other)| {
            other.state.deal == state.deal && other.id != entry.id && is_open_and_unaided(other)
        });
        let is_day_open = state.help() == Help::Shared
            && state
                .mode
                .day()
                .is_some_and(|day| !store.tally().has_finished_daily(&state.game, day))
            && !store.results().had_help_with(state.deal);
        (has_other_game || is_day_open).then_some(Self::OwnTry)
    }
}
