//! Finding games: the one to go on with, the kept ones, and all that were ever played.

use super::{Entry, Help, Store};
use crate::rules::{mix, Mode};
use std::cmp::Reverse;
use std::collections::btree_map::{BTreeMap, Entry as Slot};

/// A line of the whole history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listed {
    /// Its id is its own, and only the first of a family to win has `won`.
    pub entry: Entry,
    /// Of its file, if its moves can still be opened.
    pub key: Option<u64>,
}

/// The whole entry comes last, so that no tie is left to the order in which games were imported.
fn recency(entry: &Entry) -> (u64, &Entry) {
    (entry.state.order, entry)
}

fn is_own(Entry { state, .. }: &Entry) -> bool {
    state.help != Help::Shared && state.code.is_none()
}

impl Store {
    /// The games that can be opened, each with its file's key.
    pub fn latest_first(&self) -> Vec<(u64, &Entry)> {
        let mut games: Vec<_> = self
            .cards
            .iter()
            .map(|(&key, card)| (key, &card.entry))
            .collect();
        games.sort_unstable_by_key(|&(_, entry)| Reverse(recency(entry)));
        games
    }

    pub fn entry(&self, key: u64) -> Option<&Entry> {
        self.cards.get(&key).map(|card| &card.entry)
    }

    /// The last played of the kept games that are `wanted`.
    pub fn latest(&self, game: &str, wanted: impl Fn(&Entry) -> bool) -> Option<(u64, &Entry)> {
        let games = self.cards.iter().map(|(&key, card)| (key, &card.entry));
        games
            .filter(|(_, entry)| entry.state.game == game && wanted(entry))
            .max_by_key(|&(_, entry)| recency(entry))
    }

    /// The player's own last game, of one mode or of any. It is never a friend's, nor a deal only looked at.
    pub fn current(&self, game: &str, mode: Option<&Mode>) -> Option<(u64, &Entry)> {
        self.latest(game, |entry| {
            is_own(entry) && mode.is_none_or(|mode| entry.state.mode == *mode)
        })
    }

    /// The player's own latest game in the mode in which they last made a move.
    pub fn last_played(&self, game: &str) -> Option<(u64, &Entry)> {
        let (_, played) = self.latest(game, |entry| is_own(entry) && entry.state.moves > 0)?;
        self.current(game, Some(&played.state.mode))
    }

    /// Every result that stands, by its game's id.
    pub(super) fn results_by_id(&mut self) -> BTreeMap<u64, Entry> {
        if let Err(error) = self.read_whole_ledger() {
            self.report(&error);
        }
        let mut results = self.ledger.known.entries.clone();
        let kept = self.cards.values().map(|card| &card.entry);
        for entry in kept.filter(|entry| entry.state.moves > 0 && self.is_counted(entry)) {
            results
                .entry(entry.id)
                .and_modify(|known| known.join(entry))
                .or_insert_with(|| entry.clone());
        }
        results
    }

    /// Every result that stands, with each family of games as one. This reads the whole ledger.
    pub fn results(&mut self) -> Vec<Entry> {
        let mut families: BTreeMap<u64, Entry> = BTreeMap::new();
        for entry in self.results_by_id().into_values() {
            match families.entry(entry.state.family) {
                Slot::Occupied(mut family) => family.get_mut().join(&entry),
                Slot::Vacant(slot) => drop(slot.insert(entry)),
            }
        }
        families.into_values().collect()
    }

    /// Every game with a move in it, latest first. This reads the whole ledger.
    pub fn history(&mut self) -> Vec<Listed> {
        let mut results = self.results_by_id();
        let mut courses: BTreeMap<u64, Vec<Listed>> = BTreeMap::new();
        for (key, entry) in self
            .latest_first()
            .into_iter()
            .filter(|(_, entry)| entry.state.moves > 0)
        {
            courses.entry(entry.id).or_default().push(Listed {
                entry: entry.clone(),
                key: Some(key),
            });
        }
        for (id, courses) in &mut courses {
            match (results.remove(id), &mut courses[..]) {
                (Some(result), [latest, ..]) if result.is_later_than(&latest.entry) => courses
                    .insert(
                        0,
                        Listed {
                            entry: result,
                            key: None,
                        },
                    ),
                (Some(result), [only]) => {
                    only.entry = Entry {
                        state: only.entry.state.clone().max(result.state),
                        ..result
                    }
                }
                _ => {}
            }
            for (rank, course) in (0..).zip(courses).skip(1) {
                course.entry.id = mix(*id, rank);
            }
        }
        let gone = results
            .into_values()
            .map(|entry| Listed { entry, key: None });
        let mut games: Vec<Listed> = courses.into_values().flatten().chain(gone).collect();
        games.sort_by(|a, b| recency(&b.entry).cmp(&recency(&a.entry)));
        let mut winners = std::collections::BTreeSet::new();
        for Listed { entry, .. } in games.iter_mut().rev() {
            entry.won = entry.won && winners.insert(entry.state.family);
        }
        games
    }
}
