//! A cache of the entry of every game that has a file of its own, so that a launch need not replay
//! those games. Windows also learn here which game the others have played last.
//!
//! A card is believed only while its game's file has the length that the card states.

use crate::store::files::Files;
use crate::store::journal::Journal;
use crate::store::lines::{hex, words};
use crate::store::Entry;
use std::collections::BTreeMap;

const KIND: &str = "index";
/// The index is rewritten once it has this many more lines than it needs.
const SPARE_LINES: usize = 150;

/// A cached summary of a game's file, which saves opening it: the game's entry and the file's
/// length.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::store) struct Card {
    pub entry: Entry,
    /// The length in bytes of the game's file. The cached summary is believed only while the file
    /// still has this length.
    pub length: u64,
    /// Whether the ledger, the lasting record of results, has all of this game's results.
    pub is_counted: bool,
}

impl Card {
    fn write(&self, key: u64) -> String {
        let is_counted = u8::from(self.is_counted);
        format!(
            "file {key:x} {} {is_counted} {}",
            self.length,
            self.entry.write()
        )
    }

    fn read(line: &str) -> Option<(u64, Self)> {
        let ["file", key, length, is_counted, entry] = words(line) else {
            return None;
        };
        let (entry, length) = (Entry::read(entry)?, length.parse().ok()?);
        Some((
            hex(key)?,
            Self {
                entry,
                length,
                is_counted: is_counted == "1",
            },
        ))
    }
}

pub(super) struct Index {
    journal: Journal,
    /// The cached summary of each game that has a file of its own, by the game's key.
    pub cards: BTreeMap<u64, Card>,
    /// The number of files that the archive of older games has had, so that the loss of the last
    /// one is noticed.
    pub volumes: usize,
    /// The `order` of the most recently played game in the index file, which another window may
    /// have put there.
    pub order: u64,
    /// Whether the index file needs rewriting: it is missing, damaged or too long, or it lacks a
    /// change that could not be added to it.
    is_outdated: bool,
}

impl Index {
    pub(super) fn open(files: &Files) -> Self {
        let mut index = Self {
            journal: Journal::cache(files, KIND),
            cards: BTreeMap::new(),
            volumes: 0,
            order: 0,
            is_outdated: false,
        };
        index.cards = index.read();
        index
    }

    fn read(&mut self) -> BTreeMap<u64, Card> {
        // The index is only a cache, so a failure to read it is ignored.
        let contents = self.journal.read().unwrap_or_default();
        self.is_outdated |= contents.damaged.is_some() || !self.journal.exists();
        let mut cards = BTreeMap::new();
        for line in &contents.lines {
            match (words(line), Card::read(line)) {
                (_, Some((key, card))) => drop(cards.insert(key, card)),
                (["gone", key], _) => drop(hex(key).and_then(|key| cards.remove(&key))),
                (["volumes", count], _) => {
                    self.volumes = self.volumes.max(count.parse::<u16>().unwrap_or(0).into())
                }
                _ => self.is_outdated = true,
            }
        }
        // A lost line may have told of a save that was rewritten at the same length. So every card
        // gets a length that no file has, and its save is read again.
        if contents.damaged.is_some() {
            cards.values_mut().for_each(|card| card.length = u64::MAX);
        }
        let orders = cards.values().map(|card| card.entry.state.order);
        self.order = orders.fold(self.order, u64::max);
        cards
    }

    /// Reads the index file again if another window has changed it, to learn the `order` of the
    /// latest game. A changed save normally shows in its length, so that window's summary of a game
    /// is taken only for a save that was rewritten at the same length.
    pub(super) fn follow(&mut self) {
        if self.journal.is_current() {
            return;
        }
        for (key, card) in self.read() {
            let is_behind = |known: &&mut Card| {
                known.length == card.length && known.entry.state.order < card.entry.state.order
            };
            if let Some(known) = self.cards.get_mut(&key).filter(is_behind) {
                *known = card;
            }
        }
    }

    /// Whether the index needs rewriting. Just after opening, that means that there was no sound
    /// file to begin from.
    pub(super) fn is_outdated(&self) -> bool {
        self.is_outdated
    }

    /// Adds a game's cached summary, its card, to the index file for other windows to see. If the
    /// game has no card, it adds a line to say that the card has gone.
    pub(super) fn publish(&mut self, key: u64) {
        let card = self.cards.get(&key).map(|card| card.write(key));
        self.append(card.unwrap_or_else(|| format!("gone {key:x}")));
    }

    pub(super) fn note_volumes(&mut self, count: usize) {
        if count > self.volumes {
            self.volumes = count;
            self.append(format!("volumes {count}"));
        }
    }

    fn append(&mut self, line: String) {
        self.follow();
        self.is_outdated |= self.journal.lines > self.cards.len() + SPARE_LINES;
        self.is_outdated = self.is_outdated || !self.journal.append(&[line]);
    }

    /// Rewrites the index file if it is missing, damaged, too long or lacks a change, unless there
    /// is nothing to put in it.
    pub(super) fn mend(&mut self) {
        let has_contents = self.journal.exists() || !self.cards.is_empty() || self.volumes > 0;
        if self.is_outdated && has_contents {
            self.follow();
            let mut lines = vec![format!("volumes {}", self.volumes)];
            lines.extend(self.cards.iter().map(|(&key, card)| card.write(key)));
            self.is_outdated = !self.journal.rewrite(&lines) && !self.journal.is_newer;
        }
    }
}
