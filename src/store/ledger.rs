//! The facts that outlive a game's file, in a row of files that are only ever added to.

use super::lines::{counter, hex, tagged};
use super::log::{self, Bookmark, Log};
use super::{Entry, Practice, Storage};
use std::collections::{BTreeMap, BTreeSet};
use std::io;

const KIND: &str = "results";
/// A file of this length is full. A window that follows the ledger never reads more than this at once.
const VOLUME_BYTES: usize = 64 << 10;
const LINES_AT_ONCE: usize = 128;

pub(super) fn file_name(volume: u32) -> String {
    format!("results-{volume:04}.txt")
}

pub(super) fn volume_of_file(name: &str) -> Option<u32> {
    let volume = name
        .strip_prefix("results-")?
        .strip_suffix(".txt")?
        .parse::<u16>()
        .ok()?
        .into();
    (file_name(volume) == name).then_some(volume)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Fact {
    Result(Entry),
    /// The player has had help with this deal.
    Seen(u64),
    Award(String),
    Practice(Practice),
    /// Withdraws the earlier results of the game with this id, whose file had this key.
    Deleted {
        id: u64,
        key: u64,
    },
    /// Withdraws all earlier results, awards and practice, and those of every game that was last played before this order.
    Reset(u64),
}

impl Fact {
    pub fn write(&self) -> String {
        match self {
            Self::Result(entry) => format!("entry {}", entry.write()),
            Self::Seen(deal) => format!("seen {deal:x}"),
            Self::Award(award) => format!("award {award}"),
            Self::Practice(practice) => practice.write(),
            Self::Deleted { id, key } => format!("deleted {id:x} {key:x}"),
            Self::Reset(order) => format!("reset {order}"),
        }
    }

    pub fn read(line: &str) -> Option<Self> {
        Some(match tagged(line) {
            ("entry", text) => Self::Result(Entry::read(text)?),
            ("seen", deal) => Self::Seen(hex(deal)?),
            ("award", award) => Self::Award(award.into()),
            ("deleted", ids) => Self::Deleted {
                id: hex(tagged(ids).0)?,
                key: hex(tagged(ids).1)?,
            },
            ("reset", order) => Self::Reset(counter(order)?),
            _ => Self::Practice(Practice::read(line)?),
        })
    }
}

/// What the facts that have been read come to.
#[derive(Default)]
pub(super) struct Known {
    pub entries: BTreeMap<u64, Entry>,
    pub awards: BTreeSet<String>,
    pub practice: BTreeSet<Practice>,
    /// Deals that the player had help with, and deals that they played. No deletion makes one new again.
    pub seen: BTreeSet<u64>,
    pub played: BTreeSet<u64>,
    pub deleted_keys: BTreeSet<u64>,
}

impl Known {
    fn learn(&mut self, fact: &Fact) {
        match fact {
            Fact::Result(entry) => {
                self.entries
                    .entry(entry.id)
                    .and_modify(|known| known.join(entry))
                    .or_insert_with(|| entry.clone());
                self.played
                    .extend(entry.was_played().then_some(entry.state.deal));
            }
            Fact::Seen(deal) => drop(self.seen.insert(*deal)),
            Fact::Award(award) => drop(self.awards.insert(award.clone())),
            Fact::Practice(practice) => drop(self.practice.insert(practice.clone())),
            Fact::Deleted { id, key } => {
                self.practice
                    .retain(|it| !matches!(it, Practice::Review { id: of, .. } if of == id));
                self.entries.remove(id);
                self.deleted_keys.insert(*key);
            }
            Fact::Reset(_) => {
                self.entries.clear();
                self.awards.clear();
                self.practice.clear();
            }
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Position {
    pub volume: u32,
    pub bookmark: Bookmark,
}

/// It is followed from a position, and read whole only when that is needed.
pub(super) struct Ledger {
    volume: u32,
    log: Log,
    /// The highest volume in the last listing. One before it may have been lost, or cut short.
    pub last_volume: u32,
    pub known: Known,
    pub is_whole: bool,
    unwritten: Vec<Fact>,
    pub met_damage: bool,
    pub met_newer: bool,
}

impl Ledger {
    pub fn at(position: Position) -> Self {
        Self {
            is_whole: position == Position::default(),
            volume: position.volume,
            log: Log::new(file_name(position.volume), KIND, position.bookmark),
            last_volume: 0,
            known: Known::default(),
            unwritten: Vec::new(),
            met_damage: false,
            met_newer: false,
        }
    }

    pub fn position(&self) -> Position {
        Position {
            volume: self.volume,
            bookmark: self.log.bookmark.clone(),
        }
    }

    pub fn is_dirty(&self) -> bool {
        !self.unwritten.is_empty()
    }

    /// Adds what other windows have written to `news`.
    pub fn follow(&mut self, storage: &mut dyn Storage, news: &mut Vec<Fact>) -> io::Result<()> {
        let known_before = news.len();
        loop {
            let read = self.log.follow(storage)?;
            self.met_damage |= read.is_damaged;
            self.met_newer |= self.log.is_newer;
            for fact in read.lines.iter().filter_map(|line| Fact::read(line)) {
                self.known.learn(&fact);
                news.push(fact);
            }
            if !self.is_volume_closed() {
                break;
            }
            self.turn_volume();
        }
        if news.len() > known_before {
            self.unwritten
                .iter()
                .for_each(|fact| self.known.learn(fact));
        }
        Ok(())
    }

    fn is_volume_closed(&self) -> bool {
        self.log.bookmark.length >= VOLUME_BYTES
            || self.log.is_newer
            || self.volume < self.last_volume
    }

    fn turn_volume(&mut self) {
        self.volume += 1;
        self.log = Log::new(file_name(self.volume), KIND, Bookmark::default());
    }

    /// Reads the volumes before its position too. The caller has just followed it, so none of that is news.
    pub fn read_whole(&mut self, storage: &mut dyn Storage) -> io::Result<()> {
        if self.is_whole {
            return Ok(());
        }
        let mut whole = Self::at(Position::default());
        whole.last_volume = self.volume;
        whole.follow(storage, &mut Vec::new())?;
        self.unwritten
            .iter()
            .for_each(|fact| whole.known.learn(fact));
        self.met_damage |= whole.met_damage;
        self.met_newer |= whole.met_newer;
        self.known = whole.known;
        self.is_whole = true;
        Ok(())
    }

    pub fn add(&mut self, fact: Fact) {
        self.known.learn(&fact);
        self.unwritten.push(fact);
    }

    /// Writes what was added. It may have to follow first, and then adds to `news`.
    pub fn flush(&mut self, storage: &mut dyn Storage, news: &mut Vec<Fact>) -> io::Result<()> {
        let mut tries = 0..log::TRIES;
        while self.is_dirty() {
            let lines: Vec<String> = self
                .unwritten
                .iter()
                .take(LINES_AT_ONCE)
                .map(Fact::write)
                .collect();
            if !self.log.append(storage, &lines)? {
                tries.next().ok_or_else(log::crowded)?;
                self.follow(storage, news)?;
                continue;
            }
            self.unwritten.drain(..lines.len());
            if self.is_volume_closed() {
                storage.sync(&self.log.name)?;
                // If there is no room for that now, the volume is as good as it is.
                let _ = storage.shrink(&self.log.name);
                self.turn_volume();
            }
        }
        Ok(())
    }

    pub fn sync(&self, storage: &mut dyn Storage) -> io::Result<()> {
        if self.log.exists() {
            storage.sync(&self.log.name)?;
        }
        Ok(())
    }
}
