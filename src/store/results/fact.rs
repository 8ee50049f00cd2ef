//! The facts that the ledger holds, and the results that they come to together.

use super::Practice;
use crate::store::lines::{hex, tagged};
use crate::store::Entry;
use std::collections::btree_map::{BTreeMap, Entry as Slot};
use std::collections::BTreeSet;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::store) enum Fact {
    /// The fact that a game has achieved at least the results in this entry.
    Result(Entry),
    /// The fact that the player has had help with the deal of this identity.
    Seen(u64),
    /// The player has the achievement of this name, which no game's result holds. A name such as
    /// `tile=256` is a figure that they have reached on the way to one.
    Award(String),
    /// The village of the world of this name has at least so many pieces.
    Built(String, u8),
    Practice(Practice),
}

impl Fact {
    pub(crate) fn write(&self) -> String {
        match self {
            Self::Result(entry) => format!("result {}", entry.write()),
            Self::Seen(deal) => format!("seen {deal:x}"),
            Self::Award(award) => format!("award {award}"),
            Self::Built(world, pieces) => format!("built {world} {pieces}"),
            Self::Practice(practice) => practice.write(),
        }
    }

    pub(crate) fn read(line: &str) -> Option<Self> {
        Some(match tagged(line) {
            ("result", text) => Self::Result(Entry::read(text)?),
            ("seen", deal) => Self::Seen(hex(deal)?),
            ("award", award) => Self::Award(award.into()),
            ("built", text) => {
                let (world, pieces) = tagged(text);
                Self::Built(world.into(), pieces.parse().ok()?)
            }
            _ => Self::Practice(Practice::read(line)?),
        })
    }
}

/// All that the store knows the player to have done: each game's results, the deals played or
/// helped with, the achievements, the villages and the practice.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Results {
    /// The result of each game, by the game's id.
    games: BTreeMap<u64, Entry>,
    /// The identities of the deals that the player has had help with.
    seen: BTreeSet<u64>,
    /// The identities of the deals in which the player has made a move that counts.
    played: BTreeSet<u64>,
    awards: BTreeSet<String>,
    built: BTreeSet<(String, u8)>,
    practice: BTreeSet<Practice>,
}

impl Results {
    /// Takes in a fact, and returns whether it told anything new.
    pub(in crate::store) fn learn(&mut self, fact: &Fact) -> bool {
        match fact {
            Fact::Result(entry) => self.add(entry),
            Fact::Seen(deal) => self.seen.insert(*deal),
            Fact::Award(award) => self.awards.insert(award.clone()),
            Fact::Built(world, pieces) => self.built.insert((world.clone(), *pieces)),
            Fact::Practice(practice) => self.practice.insert(practice.clone()),
        }
    }

    /// Takes in a game's results, if it has any. Returns whether the entry has a result that was
    /// not known, or was played later. The latter matters because Statistics is sorted by it.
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
            .chain(self.built.iter().map(|it| Fact::Built(it.0.clone(), it.1)))
            .chain(self.practice.iter().cloned().map(Fact::Practice))
    }

    /// Returns what the game with this id has achieved, in all its copies together.
    pub fn of_game(&self, id: u64) -> Option<&Entry> {
        self.games.get(&id)
    }

    /// Lists the result of every game, including the deleted ones.
    pub fn games(&self) -> impl Iterator<Item = &Entry> {
        self.games.values()
    }

    /// Returns the results that are `wanted`, with one entry for each family, which is a game and
    /// those that were played on from its moves.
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

    /// Lists all stored mistakes, then all attempts at drills, then all reviews. Each kind is in
    /// the order in which it happened.
    pub fn practice(&self) -> impl Iterator<Item = &Practice> {
        self.practice.iter()
    }
}
