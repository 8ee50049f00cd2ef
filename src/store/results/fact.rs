//! The facts, and all that they come to.

use super::Practice;
use crate::store::lines::{hex, tagged};
use crate::store::Entry;
use std::collections::btree_map::{BTreeMap, Entry as Slot};
use std::collections::BTreeSet;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::store) enum Fact {
    /// A game has achieved at least this.
    Result(Entry),
    /// The player has had help with this deal.
    Seen(u64),
    /// An achievement that no game's result holds, by its name.
    Award(String),
    Practice(Practice),
}

impl Fact {
    pub fn write(&self) -> String {
        match self {
            Self::Result(entry) => format!("result {}", entry.write()),
            Self::Seen(deal) => format!("seen {deal:x}"),
            Self::Award(award) => format!("award {award}"),
            Self::Practice(practice) => practice.write(),
        }
    }

    pub fn read(line: &str) -> Option<Self> {
        Some(match tagged(line) {
            ("result", text) => Self::Result(Entry::read(text)?),
            ("seen", deal) => Self::Seen(hex(deal)?),
            ("award", award) => Self::Award(award.into()),
            _ => Self::Practice(Practice::read(line)?),
        })
    }
}

/// Every fact that is known.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Results {
    /// By their games' ids.
    games: BTreeMap<u64, Entry>,
    /// The deals that the player has had help with, and those that they have made a move in.
    seen: BTreeSet<u64>,
    played: BTreeSet<u64>,
    awards: BTreeSet<String>,
    practice: BTreeSet<Practice>,
}

impl Results {
    /// Returns whether the fact is news.
    pub(in crate::store) fn learn(&mut self, fact: &Fact) -> bool {
        match fact {
            Fact::Result(entry) => self.add(entry),
            Fact::Seen(deal) => self.seen.insert(*deal),
            Fact::Award(award) => self.awards.insert(award.clone()),
            Fact::Practice(practice) => self.practice.insert(practice.clone()),
        }
    }

    /// Returns whether the entry has a result that was not known, or a later order, by which
    /// Statistics is sorted.
    pub(in crate::store) fn add(&mut self, entry: &Entry) -> bool {
        if !entry.has_results {
            return false;
        }
        self.played.insert(entry.state.deal);
        match self.games.entry(entry.id) {
            Slot::Vacant(slot) => {
                slot.insert(entry.clone());
                true
            }
            Slot::Occupied(mut known) => {
                let is_later = entry.state.order > known.get().state.order;
                let is_news = known.get_mut().add_results(entry) || is_later;
                known.get_mut().join(entry);
                is_news
            }
        }
    }

    pub(in crate::store) fn facts(&self) -> impl Iterator<Item = Fact> + '_ {
        let results = self.games.values().cloned().map(Fact::Result);
        results
            .chain(self.seen.iter().copied().map(Fact::Seen))
            .chain(self.awards.iter().cloned().map(Fact::Award))
            .chain(self.practice.iter().cloned().map(Fact::Practice))
    }

    /// What the game with this id has achieved, in all its copies.
    pub fn of_game(&self, id: u64) -> Option<&Entry> {
        self.games.get(&id)
    }

    /// The result of every game, deleted ones too.
    pub fn games(&self) -> impl Iterator<Item = &Entry> {
        self.games.values()
    }

    /// The results that are `wanted`, with each family of games as one.
    pub fn families(&self, wanted: impl Fn(&Entry) -> bool) -> Vec<Entry> {
        let mut families: BTreeMap<u64, Entry> = BTreeMap::new();
        for entry in self.games().filter(|entry| wanted(entry)) {
            let family = families.entry(entry.family);
            family
                .and_modify(|family| family.join(entry))
                .or_insert_with(|| entry.clone());
        }
        families.into_values().collect()
    }

    pub fn had_help_with(&self, deal: u64) -> bool {
        self.seen.contains(&deal)
    }

    pub fn has_played(&self, deal: u64) -> bool {
        self.played.contains(&deal)
    }

    /// Each kind in the order in which it happened.
    pub fn practice(&self) -> impl Iterator<Item = &Practice> {
        self.practice.iter()
    }
}
