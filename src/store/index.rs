//! A cache of every save's entry and of the tally, so that a launch reads neither the saves nor the ledger.
//!
//! A card is believed only while its file has the length that it names. Windows also learn here of each other's order.

use super::ledger::Position;
use super::lines::{counter, hex, tagged};
use super::log::{Bookmark, Log};
use super::{Entry, Storage, Tally};
use std::collections::BTreeMap;
use std::io;

const KIND: &str = "index";
const FILE: &str = "index.txt";
/// It is written anew once it has this many lines more than it needs.
const SPARE_LINES: usize = 250;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Card {
    pub entry: Entry,
    /// Of the file that it was made from, or nothing while the game is ahead of its file.
    pub length: Option<u64>,
}

impl Card {
    fn write(&self, key: u64) -> String {
        format!(
            "card {key:x} {} {}",
            self.length.unwrap_or(0),
            self.entry.write()
        )
    }

    fn read(text: &str) -> Option<(u64, Self)> {
        let (key, rest) = tagged(text);
        let (length, entry) = tagged(rest);
        Some((
            hex(key)?,
            Self {
                entry: Entry::read(entry)?,
                length: Some(length.parse().ok()?),
            },
        ))
    }
}

/// What the ledger came to, up to a position.
#[derive(Default)]
pub(super) struct Summary {
    pub tally: Tally,
    pub position: Position,
    /// The highest order so far.
    pub order: u64,
    /// A game that was last played before this order no longer counts.
    pub reset_order: u64,
}

pub(super) struct Index {
    log: Log,
    lines: usize,
    /// The ledger's volume that its summary reaches into.
    volume: u32,
    /// It is damaged, or holds what has been deleted.
    pub is_outdated: bool,
}

impl Index {
    pub fn new() -> Self {
        Self {
            log: Log::new(FILE.into(), KIND, Bookmark::default()),
            lines: 0,
            volume: 0,
            is_outdated: false,
        }
    }

    /// A summary that is not all there keeps its marks, but must be made up from the ledger's start.
    pub fn load(
        &mut self,
        storage: &mut dyn Storage,
    ) -> io::Result<(BTreeMap<u64, Card>, Summary)> {
        let news = self.log.follow(storage)?;
        let (mut cards, mut summary) = (BTreeMap::new(), Summary::default());
        let mut is_summed = false;
        for line in &news.lines {
            match tagged(line) {
                ("card", text) => cards.extend(Card::read(text)),
                ("mark", text) => summary
                    .tally
                    .raise(tagged(text).1.into(), tagged(text).0.parse().unwrap_or(0)),
                ("ledger", text) => is_summed = read_position(text, &mut summary).is_some(),
                _ => {}
            }
        }
        self.lines = news.lines.len();
        self.volume = summary.position.volume;
        self.is_outdated = news.is_damaged || !is_summed;
        Ok((cards, summary))
    }

    /// The highest order that another window has noted since the last call.
    pub fn follow(&mut self, storage: &mut dyn Storage) -> io::Result<u64> {
        let news = self.log.follow(storage)?;
        self.lines += news.lines.len();
        self.is_outdated |= news.is_damaged || !self.log.exists();
        let cards = news
            .lines
            .iter()
            .filter_map(|line| Card::read(line.strip_prefix("card ")?));
        Ok(cards
            .map(|(_, card)| card.entry.state.order)
            .max()
            .unwrap_or(0))
    }

    pub fn needs_rewriting(&self, cards: usize, summary: &Summary) -> bool {
        let is_bloated = self.lines > cards + summary.tally.marks().len() + SPARE_LINES;
        self.is_outdated || is_bloated || summary.position.volume > self.volume
    }

    /// Returns false if there is news to follow first.
    pub fn append(
        &mut self,
        storage: &mut dyn Storage,
        cards: &[(u64, &Card)],
    ) -> io::Result<bool> {
        let lines: Vec<String> = cards.iter().map(|(key, card)| card.write(*key)).collect();
        let is_written = self.log.is_newer || self.log.append(storage, &lines)?;
        self.lines += if is_written { lines.len() } else { 0 };
        Ok(is_written)
    }

    /// Returns false if there is news to follow first.
    pub fn rewrite(
        &mut self,
        storage: &mut dyn Storage,
        cards: &BTreeMap<u64, Card>,
        summary: &Summary,
    ) -> io::Result<bool> {
        let Summary {
            tally,
            position: Position { volume, bookmark },
            order,
            reset_order,
        } = summary;
        let (Bookmark { length, checksum }, marks) = (bookmark, tally.marks().len());
        let mut lines: Vec<String> = tally
            .marks()
            .map(|(name, value)| format!("mark {value} {name}"))
            .collect();
        lines.push(format!(
            "ledger {marks} {volume} {length} {checksum} {order} {reset_order}"
        ));
        lines.extend(
            cards
                .iter()
                .filter(|(_, card)| card.length.is_some())
                .map(|(&key, card)| card.write(key)),
        );
        let is_written = self.log.is_newer || self.log.replace(storage, &lines)?;
        if is_written {
            self.lines = lines.len();
            self.volume = *volume;
            self.is_outdated = false;
        }
        Ok(is_written)
    }

    /// Frees its room, for as long as something more important needs it. Returns whether it had any.
    pub fn discard(&mut self, storage: &mut dyn Storage) -> io::Result<bool> {
        self.follow(storage)?;
        Ok(!self.log.is_newer && storage.remove(FILE, b"")?)
    }
}

fn read_position(text: &str, summary: &mut Summary) -> Option<()> {
    let numbers: Vec<u64> = text.split(' ').map(counter).collect::<Option<_>>()?;
    let [marks, volume, length, checksum, order, reset_order] = numbers[..] else {
        return None;
    };
    let bookmark = Bookmark {
        length: length.try_into().ok()?,
        checksum: checksum.try_into().ok()?,
    };
    let position = Position {
        volume: u16::try_from(volume).ok()?.into(),
        bookmark,
    };
    (marks == summary.tally.marks().len() as u64).then(|| {
        summary.position = position;
        summary.order = order;
        summary.reset_order = reset_order;
    })
}
