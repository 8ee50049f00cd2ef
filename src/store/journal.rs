//! Text files that grow line by line. Each line ends in a checksum of itself and of the checksum
//! before it, so damage shows, and a file's last bytes tell whether another window has changed it.

use super::files::{Files, Write};
use std::fmt::Write as _;
use std::io;

/// The version of the formats that this release writes.
pub(super) const FORMAT: u32 = 3;
/// The length in bytes of the seal that ends each line: a space, a checksum of eight hexadecimal
/// digits and a newline.
const SEAL_BYTES: usize = 10;
/// The most times that a write is tried while other windows keep getting there first.
pub(super) const TRIES: usize = 1000;

fn checksum(previous: u32, body: &[u8]) -> u32 {
    let mut hasher = crc32fast::Hasher::new_with_initial(previous);
    hasher.update(body);
    hasher.finalize()
}

/// Splits a file into each line's body and the checksum that the line states, without checking it.
/// Other kinds of line end, blank lines and a byte-order mark do no harm.
pub(super) fn sealed_lines(bytes: &[u8]) -> impl Iterator<Item = (&[u8], Option<u32>)> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let lines = bytes.split(|&byte| byte == b'\n' || byte == b'\r');
    lines
        .map(<[u8]>::trim_ascii)
        .filter(|line| !line.is_empty())
        .map(|line| {
            let (body, seal) = line.split_at(line.len().saturating_sub(SEAL_BYTES - 1));
            let digits = std::str::from_utf8(seal)
                .ok()
                .and_then(|seal| seal.strip_prefix(' '));
            (
                body,
                digits.and_then(|digits| u32::from_str_radix(digits, 16).ok()),
            )
        })
}

/// Yields each line's body, or `None` if the line fails its check, together with the checksum that
/// the next line continues from.
fn checked_lines(bytes: &[u8]) -> impl Iterator<Item = (Option<&str>, u32)> {
    sealed_lines(bytes).scan(0, |previous, (body, stated)| {
        let expected = checksum(*previous, body);
        *previous = stated.unwrap_or(expected);
        let body = std::str::from_utf8(body)
            .ok()
            .filter(|_| stated == Some(expected));
        Some((body, *previous))
    })
}

/// Yields each line's body, or `None` if the line fails its check.
pub(super) fn unseal(bytes: &[u8]) -> impl Iterator<Item = Option<&str>> {
    checked_lines(bytes).map(|(body, _)| body)
}

/// Adds lines to `text`, each ending in a checksum that goes on from the one before, beginning with
/// `previous`. Returns the last line's checksum.
fn seal(text: &mut String, previous: u32, lines: &[String]) -> u32 {
    lines
        .iter()
        .map(|line| line.trim_end())
        .fold(previous, |previous, body| {
            let checksum = checksum(previous, body.as_bytes());
            let _ = writeln!(text, "{body} {checksum:08x}");
            checksum
        })
}

/// Returns the text of a whole file of this kind, with its heading, and the file's last checksum.
pub(super) fn sealed(kind: &str, lines: &[String]) -> (String, u32) {
    let mut text = String::new();
    let checksum = seal(&mut text, 0, &[heading(kind, FORMAT)]);
    let checksum = seal(&mut text, checksum, lines);
    (text, checksum)
}

pub(super) fn heading(kind: &str, format: u32) -> String {
    format!("quadrille {kind} {format}")
}

/// Returns the format version in a file's heading. It is `None` unless the heading is sound, names
/// this kind and has a version that this release knows.
pub(super) fn format_of(bytes: &[u8], kind: &str) -> Option<u32> {
    let first = unseal(bytes).next()??;
    (1..=FORMAT).find(|&format| first == heading(kind, format))
}

/// Whether the file's heading names a format later than `known`. A known heading with a damaged
/// digit does not count, since its checksum gives it away.
pub(super) fn is_newer(bytes: &[u8], kind: &str, known: u32) -> bool {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(64)]);
    let mut words = start.trim_start_matches('\u{feff}').split_whitespace();
    let has_seal_of = |format| {
        let seal = checksum(0, heading(kind, format).as_bytes());
        start.contains(&format!("{seal:08x}"))
    };
    words.next() == Some("quadrille")
        && words.next() == Some(kind)
        && words.next().and_then(|format| format.parse::<u32>().ok()) > Some(known)
        && !(1..=known).any(has_seal_of)
}

/// Returns a file's last bytes, by which a later write can tell that the file has not changed.
pub(super) fn ending(bytes: &[u8]) -> Vec<u8> {
    bytes[bytes.len().saturating_sub(SEAL_BYTES)..].into()
}

/// The lines that were read from a file, with its bytes if it was damaged.
#[derive(Default)]
pub(super) struct Contents {
    /// The file's lines after its heading that passed their check, without their checksums.
    pub lines: Vec<String>,
    /// The file's bytes if any line was bad or the heading is missing, and `None` if it is sound.
    pub damaged: Option<Vec<u8>>,
}

/// A text file of checksummed lines that can be read, added to or rewritten. It remembers how this
/// window last saw the file, so that a write never overwrites another window's.
#[derive(Clone)]
pub(super) struct Journal {
    files: Files,
    name: String,
    kind: &'static str,
    is_cache: bool,
    /// The file's last bytes as this window last saw them, by which another window's change is
    /// noticed. It is `None` if the file does not exist.
    ending: Option<Vec<u8>>,
    checksum: u32,
    pub length: u64,
    /// The number of lines in the file, not counting the heading.
    pub lines: usize,
    /// Whether a later release wrote the file, in which case it is neither read nor changed.
    pub is_newer: bool,
}

impl Journal {
    /// Makes a journal without touching storage. Until it is read, the file is taken not to exist.
    pub(super) fn new(files: &Files, name: String, kind: &'static str) -> Self {
        Self {
            files: files.clone(),
            name,
            kind,
            is_cache: false,
            ending: None,
            checksum: 0,
            length: 0,
            lines: 0,
            is_newer: false,
        }
    }

    /// Makes the journal of a cache, which is a file that the store can do without. A write to it
    /// that storage refuses is not kept waiting, so that it never takes room from a game.
    pub(super) fn cache(files: &Files, kind: &'static str) -> Self {
        Self {
            is_cache: true,
            ..Self::new(files, format!("{kind}.txt"), kind)
        }
    }

    pub(super) fn name(&self) -> &str {
        &self.name
    }

    pub(super) fn exists(&self) -> bool {
        self.ending.is_some()
    }

    /// Reads the file, and notes how it ends so that the next write goes on from there. Returns
    /// `None` if there is no such file.
    pub(super) fn read_bytes(&mut self) -> io::Result<Option<Vec<u8>>> {
        let file = self.files.read(&self.name)?;
        let bytes = file.as_deref().unwrap_or_default();
        let last = checked_lines(bytes).enumerate().last();
        (self.lines, self.checksum) = last.map_or((0, 0), |(index, line)| (index, line.1));
        self.ending = file.as_deref().map(ending);
        self.length = bytes.len() as u64;
        self.is_newer = is_newer(bytes, self.kind, FORMAT);
        Ok(file)
    }

    /// Reads the file, notes how it ends, and returns its sound lines. A missing file, or a later
    /// release's, gives none. This is for files whose lines each stand alone, since it skips bad
    /// ones.
    pub(super) fn read(&mut self) -> io::Result<Contents> {
        let Some(bytes) = self.read_bytes()?.filter(|_| !self.is_newer) else {
            return Ok(Contents::default());
        };
        let lines = Vec::from_iter(unseal(&bytes).skip(1).flatten().map(String::from));
        let is_sound = format_of(&bytes, self.kind).is_some() && lines.len() == self.lines;
        Ok(Contents {
            lines,
            damaged: (!is_sound).then_some(bytes),
        })
    }

    /// Whether the file is still as this window last saw it, which is assumed if storage cannot be
    /// read. The check costs the same however long the file is.
    pub(super) fn is_current(&self) -> bool {
        let ending = self.ending.as_deref().unwrap_or_default();
        let found = self.files.ends_with(&self.name, ending);
        found.map_or(true, |found| found == self.exists())
    }

    /// Adds lines to the file, creating it if need be. Returns false, and writes nothing, if
    /// another window has changed the file, a later release wrote it, or it is a cache that cannot
    /// be written at once.
    pub(super) fn append(&mut self, lines: &[String]) -> bool {
        let Some(ending) = self.ending.clone().filter(|ending| !ending.is_empty()) else {
            return self.rewrite(lines);
        };
        // If the last line has lost its newline, one is put back so that the next is not spoilt.
        let mut text = String::from(if ending.ends_with(b"\n") { "" } else { "\n" });
        let checksum = seal(&mut text, self.checksum, lines);
        let grown = (self.length + text.len() as u64, self.lines + lines.len());
        self.write(text, checksum, grown, |bytes| Write::Append {
            ending,
            bytes,
        })
    }

    /// Replaces the file whole. Returns false, and writes nothing, if another window has changed
    /// the file, a later release wrote it, or it is a cache that cannot be written at once.
    pub(super) fn rewrite(&mut self, lines: &[String]) -> bool {
        let (text, checksum) = sealed(self.kind, lines);
        let (ending, size) = (self.ending.clone(), (text.len() as u64, lines.len()));
        self.write(text, checksum, size, |bytes| Write::Replace {
            ending,
            bytes,
        })
    }

    fn write(
        &mut self,
        text: String,
        checksum: u32,
        (length, lines): (u64, usize),
        write: impl FnOnce(Vec<u8>) -> Write,
    ) -> bool {
        let ending = ending(text.as_bytes());
        let carry_out = if self.is_cache {
            Files::write_if_possible
        } else {
            Files::write
        };
        let is_written = !self.is_newer && carry_out(&self.files, &self.name, write(text.into()));
        if is_written {
            self.ending = Some(ending);
            (self.checksum, self.length, self.lines) = (checksum, length, lines);
        }
        is_written
    }

    /// Removes the file. Returns false, and removes nothing, if the file is missing, another window
    /// has changed it, or a later release wrote it.
    pub(super) fn remove(&self) -> bool {
        let ending = self.ending.clone().filter(|_| !self.is_newer);
        ending.is_some_and(|ending| self.files.write(&self.name, Write::Remove { ending }))
    }
}
