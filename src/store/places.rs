//! Deciding which game fills each place: Continue, a mode, a day, a level, and a friend's card.
//!
//! The answers are pure functions of the games' entries. Every game that can be such an answer is
//! among the [`holders`], which keep a file of their own, so a launch never has to read the
//! archive.

use super::{Entry, Origin};
use crate::rules::{gathered, sort_by_key, Mode};
use std::collections::{BTreeMap, BTreeSet};

/// A game's key and its entry.
pub(crate) type Found<'a> = (u64, &'a Entry);

/// A list of games, the highest in rank first, from which to pick the one that Continue, a mode, a
/// day, a level or a friend's card leads to.
pub struct Places<'a>(Vec<Found<'a>>);

impl<'a> Places<'a> {
    pub fn of(games: impl Iterator<Item = Found<'a>>) -> Self {
        let mut games = Vec::from_iter(games);
        sort_by_key(&mut games, |&(key, entry)| {
            std::cmp::Reverse((entry.state.rank(), key))
        });
        Self(games)
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = Found<'a>> + '_ {
        self.0.iter().copied()
    }

    /// Returns the last played game of this name that is `wanted`.
    pub fn latest(&self, game: &str, wanted: impl Fn(&Entry) -> bool) -> Option<Found<'a>> {
        self.iter()
            .find(|(_, entry)| entry.state.game == game && wanted(entry))
    }

    /// Returns the player's own last game in this mode, or in any mode if `mode` is `None`.
    pub fn current(&self, game: &str, mode: Option<&Mode>) -> Option<Found<'a>> {
        self.latest(game, |Entry { state, .. }| {
            state.origin == Origin::Own && mode.is_none_or(|mode| state.mode == *mode)
        })
    }

    /// Returns the game that Continue goes by, which is the player's own game in which they last
    /// moved. A daily, or a level that had been won before, is passed over once it ends. So are any
    /// earlier tries at that daily or level that were left unfinished.
    pub fn last_played(&self, game: &str) -> Option<Found<'a>> {
        let mut modes = BTreeSet::new();
        self.iter().find(|(_, entry @ Entry { state, .. })| {
            if state.game != game || !is_played_own(entry) {
                return false;
            }
            let is_aside = state.is_revisit || state.mode.day().is_some();
            let is_under_way = modes.insert(&state.mode) && !state.status.is_over();
            !is_aside || is_under_way
        })
    }

    /// Returns the game of the level that the player has reached, which is the last level that they
    /// played before having won it.
    pub fn last_level(&self, game: &str) -> Option<Found<'a>> {
        self.latest(game, |entry @ Entry { state, .. }| {
            is_played_own(entry) && state.mode.level().is_some() && !state.is_revisit
        })
    }

    /// Lists the deals and races of friends that are under way, and so have a card on Home. A deal
    /// that was begun again has only one card.
    pub fn friends(&self) -> impl Iterator<Item = Found<'a>> + '_ {
        let mut deals = BTreeSet::new();
        self.iter().filter(move |(_, Entry { state, .. })| {
            let is_only_watched = state.circumstances.has_others_moves && !state.has_own_move;
            state.origin == Origin::Friend
                && !is_only_watched
                && deals.insert(state.deal)
                && !state.status.is_over()
                && !state.is_put_away
        })
    }

    /// Returns the keys of the games that Continue, a mode, a day, a level or a friend's card leads
    /// to, or would lead to if a deal with no move were dropped.
    pub(super) fn holders(&self) -> BTreeSet<u64> {
        let mut in_modes = BTreeMap::new();
        let mut of_games = BTreeMap::new();
        for (key, entry) in self.iter().filter(|(_, entry)| entry.state.moves > 0) {
            let state = &entry.state;
            of_games
                .entry((&state.game, state.origin, state.has_own_move))
                .or_insert(key);
            if state.origin == Origin::Own {
                let under_way = (!state.status.is_over()).then_some(key);
                in_modes
                    .entry((&state.game, &state.mode))
                    .or_insert(under_way);
            }
        }
        let played = Self(Vec::from_iter(
            self.iter().filter(|(_, entry)| entry.state.moves > 0),
        ));
        let games: BTreeSet<_> = gathered(of_games.keys().map(|place| place.0));
        let leads = games
            .into_iter()
            .flat_map(|it| [self.last_played(it), self.last_level(it)]);
        let mut keys: BTreeSet<_> =
            gathered(leads.flatten().chain(played.friends()).map(|it| it.0));
        keys.extend(
            of_games
                .into_values()
                .chain(in_modes.into_values().flatten()),
        );
        keys
    }
}

fn is_played_own(Entry { state, .. }: &Entry) -> bool {
    state.origin == Origin::Own && state.moves > 0
}
