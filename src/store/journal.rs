//! Text files that only grow. Each line ends in a checksum of itself and the checksum before it.

use super::Storage;
use std::fmt::Write;
use std::io;

pub const FORMAT: u32 = 1;
/// A space, eight hexadecimal digits and the line end.
const SEAL_BYTES: usize = 10;

pub(super) enum Loaded<T> {
    Missing,
    /// Written by a later release, and not to be touched.
    Newer,
    Whole(T),
    /// With whatever could be recovered.
    Damaged(Option<T>),
}

fn checksum(previous: u32, body: &[u8]) -> u32 {
    let mut hasher = crc32fast::Hasher::new_with_initial(previous);
    hasher.update(body);
    hasher.finalize()
}

/// Each line's body, or `None` if it fails its check. Line ends, blank lines and a byte-order mark do no harm.
pub(super) fn unseal(bytes: &[u8]) -> impl Iterator<Item = Option<&str>> {
    let lines =
        bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).split(|&byte| byte == b'\n' || byte == b'\r');
    lines.map(<[u8]>::trim_ascii).filter(|line| !line.is_empty()).scan(0, |previous, line| {
        let (body, seal) = line.split_at(line.len().saturating_sub(SEAL_BYTES - 1));
        let stated =
            std::str::from_utf8(seal).ok().and_then(|seal| u32::from_str_radix(seal.strip_prefix(' ')?, 16).ok());
        let expected = checksum(*previous, body);
        *previous = stated.unwrap_or(expected);
        Some(std::str::from_utf8(body).ok().filter(|_| stated == Some(expected)))
    })
}

fn heading(kind: &str) -> String {
    format!("quadrille {kind} {FORMAT}")
}

pub(super) fn is_heading(line: Option<&str>, kind: &str) -> bool {
    line == Some(&heading(kind))
}

/// Whether the heading names a later format, rather than being ours with a damaged digit.
pub(super) fn is_newer(bytes: &[u8], kind: &str) -> bool {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(64)]);
    let mut words = start.trim_start_matches('\u{feff}').split_whitespace();
    words.next() == Some("quadrille")
        && words.next() == Some(kind)
        && words.next().and_then(|format| format.parse::<u32>().ok()).is_some_and(|format| format > FORMAT)
        && !start.contains(&format!("{:08x}", checksum(0, heading(kind).as_bytes())))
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
}

impl Journal {
    pub fn new(name: String) -> Self {
        Self { name, ..Self::default() }
    }

    /// For a file as it was read. If it does not end cleanly, the caller must [`Journal::restart`] it.
    pub fn resume(name: String, bytes: &[u8], lines: usize) -> Self {
        let ending = &bytes[bytes.len().saturating_sub(SEAL_BYTES)..];
        let stated = std::str::from_utf8(ending).ok().and_then(|seal| u32::from_str_radix(seal.trim(), 16).ok());
        Self { name, ending: Some(ending.into()), checksum: stated.unwrap_or(0), lines, ..Self::default() }
    }

    pub fn can_append(&self) -> bool {
        self.is_whole || self.ending.as_deref() == Some(format!(" {:08x}\n", self.checksum).as_bytes())
    }

    pub fn set_aside(&mut self, damaged: Vec<u8>) {
        self.damaged = Some(damaged);
    }

    /// Begins the file anew.
    pub fn restart(&mut self, kind: &str) {
        (self.pending, self.is_whole, self.checksum, self.lines) = (String::new(), true, 0, 0);
        self.add(&heading(kind));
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
            storage.replace(&format!("{}.damaged-{:08x}", self.name, crc32fast::hash(damaged)), None, damaged)?;
            self.damaged = None;
        }
        let bytes = self.pending.as_bytes();
        let written = match &self.ending {
            _ if bytes.is_empty() => return Ok(true),
            Some(ending) if !self.is_whole => storage.append(&self.name, ending, bytes)?,
            ending => storage.replace(&self.name, ending.as_deref(), bytes)?,
        };
        if written {
            self.ending = Some(bytes[bytes.len() - SEAL_BYTES..].into());
            (self.pending, self.is_whole) = (String::new(), false);
        }
        Ok(written)
    }
}
