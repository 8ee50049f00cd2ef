//! A long list of lines, kept in a series of numbered files called volumes, so that no write or
//! launch has to handle all of it. The results and the older games are kept this way.
//!
//! A volume that is damaged, cut or missing is rewritten with what is left of it, and the loss is
//! noted in a file of its own until a backup has been imported.

use super::files::{Files, Listing, Write};
use super::journal::{self, Journal, TRIES};
use super::Notice;
use std::io;

/// A volume, one numbered file of results or older games, takes no more lines once it has this many
/// bytes.
const VOLUME_BYTES: u64 = 64 << 10;
/// The name of the file that exists while stored games or results have been lost, until a backup is
/// imported or the player accepts the loss.
pub(super) const LOSS_FILE: &str = "loss.txt";

pub(super) fn note_loss(files: &Files) {
    let (text, _) = journal::sealed("loss", &[]);
    files.write(LOSS_FILE, Write::create(text.into()));
    files.tell(Notice::Loss);
}

pub(super) fn file_name(kind: &str, number: usize) -> String {
    format!("{kind}-{number:04}.txt")
}

pub(super) fn number_of_file(kind: &str, name: &str) -> Option<usize> {
    let digits = name
        .strip_prefix(kind)?
        .strip_prefix('-')?
        .strip_suffix(".txt")?;
    let number = digits.parse::<u16>().ok()?.into();
    (file_name(kind, number) == name).then_some(number)
}

/// The size that one volume, a numbered file of results or older games, had when it was last read.
/// A change or a loss is noticed by it.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Extent {
    /// The volume file's length in bytes when this window last had all of its lines, or zero if it
    /// must be read again.
    pub length: u64,
    /// The number of lines that the volume file is known to have had, so that finding fewer means a
    /// loss. It is zero for the archive's volumes, from which lines may be taken out.
    pub lines: usize,
}

pub(super) struct Volumes {
    files: Files,
    kind: &'static str,
    only_grows: bool,
    /// The last known length and line count of each volume file that should exist, indexed by its
    /// number.
    pub extents: Vec<Extent>,
    /// The number and file of the volume that this window last added lines to.
    last: Option<(usize, Journal)>,
    /// Whether a volume file has been found damaged, cut or missing since this flag was last
    /// cleared.
    pub has_met_loss: bool,
}

impl Volumes {
    pub(super) fn new(files: &Files, kind: &'static str, only_grows: bool) -> Self {
        Self {
            files: files.clone(),
            kind,
            only_grows,
            extents: Vec::new(),
            last: None,
            has_met_loss: false,
        }
    }

    fn journal(&self, number: usize) -> Journal {
        Journal::new(&self.files, file_name(self.kind, number), self.kind)
    }

    fn extent(&mut self, number: usize) -> &mut Extent {
        let count = self.extents.len().max(number + 1);
        self.extents.resize(count, Extent::default());
        &mut self.extents[number]
    }

    /// Whether this name and length are those of a volume that has not changed since it was taken
    /// in.
    pub(super) fn knows(&self, name: &str, length: u64) -> bool {
        let extent = number_of_file(self.kind, name).and_then(|number| self.extents.get(number));
        length > 0 && extent.is_some_and(|extent| extent.length == length)
    }

    /// Returns the numbers of the volume files that are new, changed or missing since they were
    /// last read.
    pub(super) fn changed(&mut self, listing: &Listing) -> Vec<usize> {
        let numbers = listing
            .keys()
            .filter_map(|name| number_of_file(self.kind, name));
        numbers.max().map(|last| self.extent(last));
        let is_changed = |&number: &usize| {
            let name = file_name(self.kind, number);
            !listing
                .get(&name)
                .is_some_and(|&length| self.knows(&name, length))
        };
        (0..self.extents.len()).filter(is_changed).collect()
    }

    /// Returns the sound lines of the volume file with this number. If it is damaged, cut or
    /// missing, this notes a loss, tells the player, and rewrites it with what is left.
    pub(super) fn read(&mut self, number: usize) -> io::Result<Vec<String>> {
        let (journal, lines) = self.open(number)?;
        self.note_taken_in(number, &journal);
        Ok(lines)
    }

    fn open(&mut self, number: usize) -> io::Result<(Journal, Vec<String>)> {
        let mut journal = self.journal(number);
        let contents = journal.read()?;
        let is_short = self
            .extents
            .get(number)
            .is_some_and(|extent| !journal.exists() || contents.lines.len() < extent.lines);
        if journal.is_newer {
            self.files.tell(Notice::Newer);
        } else if is_short || contents.damaged.is_some() {
            self.has_met_loss = true;
            note_loss(&self.files);
            if let Some(bytes) = contents.damaged.filter(|bytes| !bytes.is_empty()) {
                self.files.set_aside(journal.name(), &bytes);
            }
            journal.rewrite(&contents.lines);
            *self.extent(number) = Extent::default();
        }
        Ok((journal, contents.lines))
    }

    fn note_taken_in(&mut self, number: usize, journal: &Journal) {
        let lines = if self.only_grows { journal.lines } else { 0 };
        *self.extent(number) = Extent {
            length: journal.length,
            lines,
        };
    }

    /// Adds lines to the last volume file, and begins another whenever that is full. Returns the
    /// number of the volume that each line went into.
    pub(super) fn add(&mut self, mut lines: &[String]) -> Vec<usize> {
        let (mut numbers, mut tries) = (Vec::new(), 0..TRIES);
        while !lines.is_empty() {
            let (number, mut journal) = self.open_last();
            let mut length = journal.length;
            let fitting = lines.iter().take_while(|line| {
                let has_room = length < VOLUME_BYTES;
                length += line.len() as u64;
                has_room
            });
            let (batch, rest) = lines.split_at(fitting.count());
            let known_length = self.extents.get(number).map_or(0, |extent| extent.length);
            let was_taken_in = known_length == journal.length;
            if journal.append(batch) {
                self.note_taken_in(number, &journal);
                if !was_taken_in {
                    self.extent(number).length = 0;
                }
                numbers.extend(batch.iter().map(|_| number));
                self.last = Some((number, journal));
                lines = rest;
            } else if tries.next().is_none() {
                break;
            }
        }
        numbers
    }

    /// Opens the last volume, or the first after it that can take a line, and returns it with its
    /// number. Its file may not exist yet.
    fn open_last(&mut self) -> (usize, Journal) {
        let mut number = self.extents.len().saturating_sub(1);
        loop {
            let kept = self.last.take().filter(|(last, _)| *last == number);
            let opened = kept.map_or_else(|| self.open(number).map(|it| it.0), |it| Ok(it.1));
            match self.files.reported(opened) {
                Some(journal) if journal.length < VOLUME_BYTES && !journal.is_newer => {
                    return (number, journal)
                }
                // If storage cannot be read at all, a new volume is begun, which waits in memory.
                None if number >= self.extents.len() => return (number, self.journal(number)),
                _ => number += 1,
            }
        }
    }

    /// Lets `edit` change a volume's lines, and rewrites the volume with the result.
    pub(super) fn edit(
        &mut self,
        number: usize,
        edit: impl Fn(&mut Vec<String>),
    ) -> io::Result<()> {
        for _ in 0..TRIES {
            let (mut journal, mut lines) = self.open(number)?;
            let was_taken_in = self.extent(number).length == journal.length;
            edit(&mut lines);
            if journal.rewrite(&lines) {
                self.extent(number).length = if was_taken_in { journal.length } else { 0 };
                break;
            }
        }
        Ok(())
    }

    /// Waits until the last two volume files, where new lines go, would outlast a power cut.
    pub(super) fn sync(&self) {
        for number in self.extents.len().saturating_sub(2)..self.extents.len() {
            self.files.sync(&file_name(self.kind, number));
        }
    }
}
