//! The library holds the games. A recent game, or one that fills a place, has a file of its own
//! that grows by a line for each move. The others are packed into the archive. No game is ever
//! dropped unless it is deleted.
//!
//! The library knows nothing of what games add up to. It only hands on, in
//! [`Library::take_uncounted`], the results that would otherwise be lost with a file.

mod archive;
mod index;
mod opening;
mod packing;
mod writing;

pub(super) use archive::KIND as ARCHIVE_KIND;
pub(super) use index::Card;
pub(super) use writing::Relation;

use super::files::{Files, Listing};
use super::journal::Journal;
use super::kept::Packed;
use super::lines::hex;
use super::{Entry, Places};
use crate::rules::{mix, Ruleset};
use archive::Archive;
use index::Index;
use std::collections::BTreeMap;
use std::io;
use std::rc::Rc;

pub(super) const KIND: &str = "save";

pub(super) fn file_name(key: u64) -> String {
    format!("{KIND}-{key:016x}.txt")
}

pub(super) fn key_of_file(name: &str) -> Option<u64> {
    let key = hex(name.strip_prefix("save-")?.strip_suffix(".txt")?)?;
    (file_name(key) == name).then_some(key)
}

/// One game in a list of all the games, whether it has a file of its own or is in the archive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Listed<'a> {
    pub key: u64,
    pub entry: &'a Entry,
    /// Whether the game's moves can be opened. Earlier releases dropped the moves of some games,
    /// and damage can lose them too.
    pub has_moves: bool,
}

pub(super) struct Library {
    files: Files,
    rulesets: Rc<[Ruleset]>,
    index: Index,
    archive: Archive,
    /// The length in bytes of each save that a later release wrote, by its key, so that such a file
    /// is read only once.
    passed_over: BTreeMap<u64, u64>,
    uncounted: Vec<Entry>,
    /// Whether a game's file or the index may have lost lines without showing it. If so, the ledger
    /// should be checked for the results of every game.
    pub is_in_doubt: bool,
}

impl Library {
    /// Opens the library of stored games, which knows only what its cached index says until it is
    /// refreshed.
    pub(super) fn open(files: &Files, rulesets: Rc<[Ruleset]>) -> Self {
        let index = Index::open(files);
        Self {
            files: files.clone(),
            rulesets,
            archive: Archive::new(files, index.volumes),
            is_in_doubt: index.is_outdated(),
            index,
            passed_over: BTreeMap::new(),
            uncounted: Vec::new(),
        }
    }

    pub(super) fn journal(&self, key: u64) -> Journal {
        Journal::new(&self.files, file_name(key), KIND)
    }

    /// Whether this name and length are those of a game's file that has not changed since it was
    /// read.
    pub(super) fn knows(&self, name: &str, length: u64) -> bool {
        key_of_file(name).is_some_and(|key| {
            let known = self.index.cards.get(&key).map(|card| &card.length);
            known.or(self.passed_over.get(&key)) == Some(&length)
        })
    }

    /// Takes in every game's file that has changed or gone, and updates the index. A file that
    /// cannot be read does not stop the others from being read, and the first error is returned.
    pub(super) fn refresh(&mut self, listing: &Listing) -> io::Result<()> {
        self.index.follow();
        let mut outcome = self.archive.refresh(listing);
        let keys = self.index.cards.keys().copied();
        for key in Vec::from_iter(keys.filter(|&key| !listing.contains_key(&file_name(key)))) {
            self.drop_card(key);
        }
        for (name, &length) in listing {
            if let Some(key) = key_of_file(name).filter(|_| !self.knows(name, length)) {
                outcome = outcome.and(self.open_file(key).map(drop));
            }
        }
        self.index.note_volumes(self.archive.volume_count());
        self.index.mend();
        outcome
    }

    /// Returns the highest `order`, the number that says when a game was last played, that any
    /// window has given to a game.
    pub(super) fn latest_order(&mut self) -> u64 {
        self.index.follow();
        let orders = self.index.cards.values().map(|card| card.entry.state.order);
        orders.fold(self.index.order, u64::max)
    }

    /// Returns the cached summary of each game that has a file of its own, by the game's key.
    pub(super) fn cards(&self) -> &BTreeMap<u64, Card> {
        &self.index.cards
    }

    pub(super) fn places(&self) -> Places<'_> {
        Places::of(
            self.index
                .cards
                .iter()
                .map(|(&key, card)| (key, &card.entry)),
        )
    }

    /// Reads whatever part of the archive has not been read yet.
    pub(super) fn load_all(&mut self) -> io::Result<()> {
        self.archive.load()
    }

    /// Reads at most `count` more of the archive's files, and returns how many are left.
    pub(super) fn load_some(&mut self, count: usize) -> io::Result<usize> {
        self.archive.load_some(count)
    }

    /// Marks as helped each archived game that is not over and whose deal `had_help`. Only the rows
    /// in memory change, since rewriting the archive for every hint would be slow.
    pub(super) fn mark_packed(&mut self, had_help: impl Fn(u64) -> bool) {
        for row in self.archive.rows.values_mut() {
            let state = &mut row.entry.state;
            state.circumstances.has_asked |= !state.status.is_over() && had_help(state.deal);
        }
    }

    pub(super) fn volume_count(&self) -> usize {
        self.archive.volume_count()
    }

    /// Lists every game, in no particular order. The archived games are included once
    /// [`Library::load_all`] has succeeded.
    pub(super) fn all(&self) -> impl Iterator<Item = Listed<'_>> {
        let cards = &self.index.cards;
        let packed = self
            .archive
            .rows
            .keys()
            .filter(|key| !cards.contains_key(key));
        cards.keys().chain(packed).filter_map(|&key| self.find(key))
    }

    pub(super) fn find(&self, key: u64) -> Option<Listed<'_>> {
        let card = self.index.cards.get(&key).map(|card| (&card.entry, true));
        let row = || {
            self.archive
                .rows
                .get(&key)
                .map(|row| (&row.entry, row.has_moves))
        };
        card.or_else(row).map(|(entry, has_moves)| Listed {
            key,
            entry,
            has_moves,
        })
    }

    /// Returns the games with these keys, packed as they are in a backup, in any order.
    pub(super) fn packed(&mut self, keys: &[u64]) -> io::Result<Vec<Packed>> {
        let has_file = |key: &u64| self.index.cards.contains_key(key);
        let (with_files, mut packed): (Vec<u64>, Vec<u64>) =
            keys.iter().partition(|it| has_file(it));
        let mut games = Vec::new();
        for key in with_files {
            match self.open_file(key)? {
                Some(save) => games.push(save.kept().packed(&self.rulesets)),
                None => packed.push(key),
            }
        }
        games.extend(self.archive.get_all(&packed)?);
        Ok(games)
    }

    /// Returns a key for a new game. That is `wanted` itself, unless a game or a file already has
    /// that key or it `is_promised` to another game.
    pub(super) fn free_key(&self, wanted: u64, is_promised: impl Fn(u64) -> bool) -> u64 {
        let is_taken = |key: &u64| {
            self.find(*key).is_some() || self.passed_over.contains_key(key) || is_promised(*key)
        };
        let mut keys = std::iter::successors(Some(wanted), |&key| Some(mix(key, 1)));
        keys.find(|key| !is_taken(key)).unwrap_or(wanted)
    }

    /// Waits until every game's own file would outlast a power cut. Call this before removing the
    /// files that the games came from.
    pub(super) fn sync(&self) {
        self.index
            .cards
            .keys()
            .for_each(|&key| self.files.sync(&file_name(key)));
    }

    /// Deletes a game from its own file and from the archive. Any of its results that the ledger
    /// lacks are kept for [`Library::take_uncounted`].
    pub(super) fn delete(&mut self, key: u64) -> io::Result<()> {
        if self.index.cards.contains_key(&key) {
            self.files.remove_now(&file_name(key))?;
            self.drop_card(key);
        }
        self.archive.remove(key)
    }

    /// Takes the entries of the games whose files were removed or cut short before the ledger had
    /// their results.
    pub(super) fn take_uncounted(&mut self) -> Vec<Entry> {
        std::mem::take(&mut self.uncounted)
    }

    fn drop_card(&mut self, key: u64) {
        if let Some(card) = self.index.cards.remove(&key) {
            self.uncounted
                .extend((!card.is_counted).then_some(card.entry));
            self.index.publish(key);
        }
    }
}
