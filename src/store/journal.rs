//! Text files whose lines build on each other. Each ends in a checksum of itself and the checksum before it.

use super::Storage;
use std::fmt::Write;
use std::io;

pub(super) const FORMAT: u32 = 2;
/// A space, eight hexadecimal digits and the line end.
const SEAL_BYTES: usize = 10;

pub(super) fn checksum(previous: u32, body: &[u8]) -> u32 {
    let mut hasher = crc32fast::Hasher::new_with_initial(previous);
    hasher.update(body);
    hasher.finalize()
}

/// Each line's body and the checksum that it states. Line ends, blank lines and a byte-order mark do no harm.
pub(super) fn sealed_lines(bytes: &[u8]) -> impl Iterator<Item = (&[u8], Option<u32>)> {
    let lines = bytes
        .strip_prefix("\u{feff}".as_bytes())
        .unwrap_or(bytes)
        .split(|&byte| byte == b'\n' || byte == b'\r');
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

/// Each line's body, or `None` if it fails its check.
pub(super) fn unseal(bytes: &[u8]) -> impl Iterator<Item = Option<&str>> {
    sealed_lines(bytes).scan(0, |previous, (body, stated)| {
        let expected = checksum(*previous, body);
        *previous = stated.unwrap_or(expected);
        Some(
            std::str::from_utf8(body)
                .ok()
                .filter(|_| stated == Some(expected)),
        )
    })
}

pub(super) fn heading(kind: &str, format: u32) -> String {
    format!("quadrille {kind} {format}")
}

/// Whether the heading names a format after `known`, rather than being a known one with a damaged digit.
pub(super) fn is_newer(bytes: &[u8], kind: &str, known: u32) -> bool {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(64)]);
    let mut words = start.trim_start_matches('\u{feff}').split_whitespace();
    let has_seal_of = |format| {
        start.contains(&format!(
            "{:08x}",
            checksum(0, heading(kind, format).as_bytes())
        ))
    };
    words.next() == Some("quadrille")
        && words.next() == Some(kind)
        && words
            .next()
            .and_then(|format| format.parse::<u32>().ok())
            .is_some_and(|format| format > known)
        && !(1..=known).any(has_seal_of)
}

/// The bytes by which a later write knows that the file is still as it was.
pub(super) fn ending(bytes: &[u8]) -> &[u8] {
    &bytes[bytes.len().saturating_sub(SEAL_BYTES)..]
}

/// Keeps a copy of a damaged file, under a name that nothing reads or removes.
pub(super) fn set_aside(storage: &mut dyn Storage, name: &str, bytes: &[u8]) -> io::Result<()> {
    storage
        .replace(
            &format!("{name}.damaged-{:08x}", crc32fast::hash(bytes)),
            None,
            bytes,
        )
        .map(drop)
}

/// One file, and the lines that are waiting to go into it.
#[derive(Default)]
pub(super) struct Journal {
    name: String,
    /// How the file ended when last seen, if it exists.
    ending: Option<Vec<u8>>,
    /// The file's damaged bytes, which must be set aside before it is replaced.
    damaged: Option<Vec<u8>>,
    pending: String,
    /// Whether `pending` is the whole file.
    is_whole: bool,
    checksum: u32,
    pub lines: usize,
    /// The file's length when last seen.
    pub length: u64,
}

impl Journal {
    pub fn new(name: String) -> Self {
        Self {
            name,
            ..Self::default()
        }
    }

    /// For a file as it was read. If it does not end cleanly, the caller must [`Journal::restart`] it.
    pub fn resume(name: String, bytes: &[u8], lines: usize) -> Self {
        let ending = ending(bytes);
        let stated = std::str::from_utf8(ending)
            .ok()
            .and_then(|seal| u32::from_str_radix(seal.trim(), 16).ok());
        let checksum = stated.unwrap_or(0);
        Self {
            name,
            ending: Some(ending.into()),
            checksum,
            lines,
            length: bytes.len() as u64,
            ..Self::default()
        }
    }

    pub fn can_append(&self) -> bool {
        self.is_whole
            || self.ending.as_deref() == Some(format!(" {:08x}\n", self.checksum).as_bytes())
    }

    pub fn set_aside(&mut self, damaged: Vec<u8>) {
        self.damaged = Some(damaged);
    }

    /// Begins the file anew.
    pub fn restart(&mut self, kind: &str) {
        (self.pending, self.is_whole, self.checksum, self.lines) = (String::new(), true, 0, 0);
        self.add(&heading(kind, FORMAT));
    }

    pub fn add(&mut self, body: &str) {
        let body = body.trim_end();
        self.checksum = checksum(self.checksum, body.as_bytes());
        self.lines += 1;
        let _ = writeln!(self.pending, "{body} {:08x}", self.checksum);
    }

    pub fn is_dirty(&self) -> bool {
        !self.pending.is_empty()
    }

    pub fn into_text(self) -> String {
        self.pending
    }

    /// Returns false, and writes nothing, if another window has changed the file.
    pub fn flush(&mut self, storage: &mut dyn Storage) -> io::Result<bool> {
        if let Some(damaged) = &self.damaged {
            set_aside(storage, &self.name, damaged)?;
            self.damaged = None;
        }
        let bytes = self.pending.as_bytes();
        let written = match &self.ending {
            _ if bytes.is_empty() => return Ok(true),
            Some(ending) if !self.is_whole => storage.append(&self.name, ending, bytes)?,
            ending => storage.replace(&self.name, ending.as_deref(), bytes)?,
        };
        if written {
            self.ending = Some(ending(bytes).into());
            self.length = bytes.len() as u64 + if self.is_whole { 0 } else { self.length };
            (self.pending, self.is_whole) = (String::new(), false);
        }
        Ok(written)
    }

    /// Whether the file is as this window last saw it.
    pub fn is_current(&self, storage: &mut dyn Storage) -> io::Result<bool> {
        self.ending
            .as_ref()
            .map_or(Ok(false), |ending| storage.ends_with(&self.name, ending))
    }

    /// Returns false, and leaves the file, if another window has changed it.
    pub fn remove(&self, storage: &mut dyn Storage) -> io::Result<bool> {
        self.ending
            .as_ref()
            .map_or(Ok(true), |ending| storage.remove(&self.name, ending))
    }
}
