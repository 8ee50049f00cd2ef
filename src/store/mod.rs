//! Saves, results, settings, codes and backups, over a small storage interface. `docs/formats.md` has the formats.
//!
//! A game's own file is the truth about it. Before that file goes, its entry is added to the ledger. Every figure is
//! a join over those two, so it comes out the same whichever window, tab or backup told of a game, and however often.

pub mod code;

mod backup;
mod entry;
mod finish;
mod following;
mod format1;
mod ghost;
mod history;
mod index;
mod journal;
mod ledger;
mod lines;
mod log;
mod memory;
mod merge;
mod playing;
mod practice;
mod practising;
mod profile;
mod reader;
mod removal;
mod save;
mod starting;
mod stats;
mod storage;
mod tally;
mod writing;

pub use backup::{BackupError, Imported, MAX_BACKUP_BYTES};
pub use entry::{Category, Entry, State};
pub use finish::{Finish, Help, Placing};
pub use ghost::Ghost;
pub use history::Listed;
pub use memory::Memory;
pub use practice::{Mistake, Practice};
pub use removal::HISTORY_LIMIT;
pub use save::{Save, Step};
pub use stats::Stats;
pub use storage::Storage;
pub use tally::Tally;

use crate::rules::{mix, Ruleset};
use index::{Card, Index, Summary};
use ledger::{Fact, Ledger};
use profile::Profile;
use std::collections::{BTreeMap, BTreeSet};
use std::io;

/// Something the player should hear of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// Storage refuses, for this reason. Like the next, it is told once until storage works again.
    Refused(String),
    Full,
    Resumed,
    /// Storage was full, and this many old replays went.
    MadeRoom(usize),
    Recovered {
        game: String,
        moves: usize,
    },
    Unreadable,
    ProfileRecovered,
    ResultsDamaged,
    Newer,
    /// Another window changed the same game, so this one goes on as a copy.
    Forked,
}

pub struct Store {
    storage: Box<dyn Storage>,
    rulesets: Vec<Ruleset>,
    profile: Profile,
    ledger: Ledger,
    index: Index,
    /// One for each game that can be opened, by its file's key.
    cards: BTreeMap<u64, Card>,
    /// The cards that the index has yet to be told of.
    unindexed: BTreeSet<u64>,
    summary: Summary,
    /// Files that hold no game for this release, with their lengths, so that each is read only once.
    passed_over: BTreeMap<String, u64>,
    /// Games that were closed while storage refused them.
    stranded: Vec<Save>,
    notices: Vec<Notice>,
    is_behind: bool,
    /// Milliseconds since 1970.
    now: u64,
    id_source: u64,
}

impl Store {
    /// `entropy` must differ between windows.
    pub fn open(
        mut storage: Box<dyn Storage>,
        rulesets: Vec<Ruleset>,
        now: u64,
        entropy: u64,
    ) -> Self {
        let mut index = Index::new();
        // It is only a cache, so all is found without it.
        let (cards, summary) = index.load(&mut *storage).unwrap_or_default();
        let mut store = Self {
            storage,
            rulesets,
            profile: Profile::default(),
            ledger: Ledger::at(summary.position.clone()),
            index,
            cards: BTreeMap::new(),
            unindexed: BTreeSet::new(),
            summary,
            passed_over: BTreeMap::new(),
            stranded: Vec::new(),
            notices: Vec::new(),
            is_behind: false,
            now,
            id_source: entropy,
        };
        cards.values().for_each(|card| store.count(&card.entry));
        store.cards = cards;
        store.refresh();
        store
    }

    pub fn set_time(&mut self, now: u64) {
        self.now = now;
    }

    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }

    /// Whether something is waiting for storage to work again.
    pub fn is_behind(&self) -> bool {
        self.is_behind
    }

    pub fn rulesets(&self) -> &[Ruleset] {
        &self.rulesets
    }

    pub fn setting(&self, key: &str) -> Option<&str> {
        self.profile.settings.get(key).map(String::as_str)
    }

    pub fn set(&mut self, key: &str, value: &str) {
        self.profile.set(key, value);
        if self.profile.has_changes() {
            self.store_pending();
        }
    }

    pub fn tally(&self) -> &Tally {
        &self.summary.tally
    }

    /// Returns whether the award is new.
    pub fn award(&mut self, award: &str) -> bool {
        let is_new = !self.tally().has_award(award);
        if is_new {
            self.record(Fact::Award(award.into()));
            self.store_pending();
        }
        is_new
    }

    /// Adds a fact to the ledger, where it waits for [`Store::store_pending`].
    fn record(&mut self, fact: Fact) {
        self.ledger.add(fact.clone());
        self.take_in(&[fact]);
    }

    /// Whether a kept game's figures still stand, since it was played after the last reset.
    pub fn is_counted(&self, entry: &Entry) -> bool {
        entry.state.order >= self.summary.reset_order
    }

    fn count(&mut self, entry: &Entry) {
        self.summary.order = self.summary.order.max(entry.state.order);
        if self.is_counted(entry) {
            self.summary.tally.add(entry);
        }
    }

    /// Puts a card in place of any other, or takes it away. What only the old one knew goes into the ledger.
    fn set_card(&mut self, key: u64, card: Option<Card>) {
        let old = self.cards.remove(&key).map(|old| old.entry);
        if let Some(old) =
            old.filter(|old| card.as_ref().is_none_or(|card| !card.entry.covers(old)))
        {
            self.retire(old);
        }
        if let Some(card) = card {
            self.count(&card.entry);
            self.cards.insert(key, card);
        }
    }

    /// Sees to it that the ledger has all that this entry has.
    fn retire(&mut self, entry: Entry) {
        let is_known = self
            .ledger
            .known
            .entries
            .get(&entry.id)
            .is_some_and(|known| known.covers(&entry));
        if entry.state.moves == 0 || is_known {
            return;
        }
        if self.is_counted(&entry) {
            self.record(Fact::Result(entry));
        } else if entry.was_played() {
            self.note_seen(entry.state.deal);
        }
    }

    fn note_seen(&mut self, deal: u64) {
        if !self.ledger.known.seen.contains(&deal) {
            self.record(Fact::Seen(deal));
        }
    }

    fn report(&mut self, error: &io::Error) {
        if !std::mem::replace(&mut self.is_behind, true) {
            let is_full = matches!(
                error.kind(),
                io::ErrorKind::QuotaExceeded | io::ErrorKind::StorageFull
            );
            self.tell(if is_full {
                Notice::Full
            } else {
                Notice::Refused(error.to_string())
            });
        }
    }

    fn tell(&mut self, notice: Notice) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    fn fresh_id(&mut self) -> u64 {
        self.id_source = mix(self.id_source, self.now);
        self.id_source
    }

    fn next_order(&mut self) -> u64 {
        self.summary.order += 1;
        self.summary.order
    }
}
