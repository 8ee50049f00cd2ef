//! Opens a received code in the window, where one deal should have only one game. Text mode does
//! not use this, and always begins a game of its own.

use crate::rules::{Game, Mode};
use crate::store::{Challenge, Entry, Help, Origin, Save, State, Store};

/// Returns the game in which to play a challenge. If a game of the same deal is under way, the
/// challenge's opponent joins it. Otherwise a game is begun.
pub(crate) fn receive(challenge: Challenge, store: &mut Store) -> Save {
    store.refresh();
    let head = &challenge.game.record().head;
    if matches!(head.mode, Mode::Made(_))
        && !challenge
            .opponent
            .ghost
            .as_ref()
            .is_some_and(|it| it.is_own)
    {
        super::workshop::keep_friends_level(store, head);
    }
    match game_under_way(&*challenge.game, store) {
        Some(mut save) => {
            store.join(&mut save, challenge.opponent);
            save
        }
        None => store.start_received(challenge),
    }
}

fn game_under_way(received: &dyn Game, store: &mut Store) -> Option<Save> {
    let (deal, friends_moves) = (State::deal_of(received), &received.record().moves);
    let is_alike = |Entry { state, .. }: &Entry| {
        state.deal == deal && (state.help() == Help::Shared) != friends_moves.is_empty()
    };
    let alike = store
        .games()
        .filter(|game| game.has_moves && is_alike(game.entry));
    let alike = Vec::from_iter(alike.map(|game| (game.key, game.entry.state.clone())));
    // Only the latest try of each origin is considered. An earlier try is not under way if the
    // player left it for another, which they have since finished.
    let latest_of = |origin| {
        let games = alike.iter().filter(|(_, state)| state.origin == origin);
        games
            .max_by_key(|(_, state)| state.rank())
            .filter(|(_, state)| !state.status.is_over())
    };
    let (key, _) = latest_of(Origin::Own).or(latest_of(Origin::Friend))?;
    let save = store.load(*key)?;
    let is_played_on = || save.entry().state.has_own_move && save.has_been_through(friends_moves);
    (friends_moves.is_empty() || is_played_on()).then_some(save)
}
