//! Text files that all windows add to and follow. Each line stands alone, and ends in its own checksum.

use super::journal::{self, FORMAT};
use super::Storage;
use std::io;

/// Tries at a write while other windows keep getting there first.
pub(super) const TRIES: usize = 50;

pub(super) fn crowded() -> io::Error {
    io::Error::other("other windows keep changing the same file")
}

/// How far a file has been read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Bookmark {
    pub length: usize,
    /// Of the bytes up to there, to notice a file that was replaced or damaged.
    pub checksum: u32,
}

#[derive(Default)]
pub(super) struct News {
    pub lines: Vec<String>,
    pub is_damaged: bool,
}

pub(super) struct Log {
    pub name: String,
    kind: &'static str,
    pub bookmark: Bookmark,
    /// How the file ended when last seen, if it exists.
    ending: Option<Vec<u8>>,
    /// A later release wrote the file, so it is neither read nor changed.
    pub is_newer: bool,
}

impl Log {
    pub fn new(name: String, kind: &'static str, bookmark: Bookmark) -> Self {
        Self {
            name,
            kind,
            bookmark,
            ending: None,
            is_newer: false,
        }
    }

    pub fn exists(&self) -> bool {
        self.ending.is_some()
    }

    /// The lines after the bookmark, or all if the file is no longer the one that was read.
    pub fn follow(&mut self, storage: &mut dyn Storage) -> io::Result<News> {
        if self
            .ending
            .as_ref()
            .map_or(Ok(false), |ending| storage.ends_with(&self.name, ending))?
        {
            return Ok(News::default());
        }
        let file = storage.read(&self.name)?;
        let bytes = file.as_deref().unwrap_or_default();
        let read = bytes
            .get(..self.bookmark.length)
            .filter(|read| crc32fast::hash(read) == self.bookmark.checksum);
        let start = read.map_or(0, <[u8]>::len);
        self.ending = file.as_ref().map(|bytes| journal::ending(bytes).into());
        self.bookmark = Bookmark {
            length: bytes.len(),
            checksum: crc32fast::hash(bytes),
        };
        self.is_newer = journal::is_newer(bytes, self.kind, FORMAT);
        let mut news = News::default();
        for (body, stated) in journal::sealed_lines(&bytes[start..]).filter(|_| !self.is_newer) {
            match std::str::from_utf8(body)
                .ok()
                .filter(|_| stated == Some(crc32fast::hash(body)))
            {
                Some(heading) if heading.starts_with("quadrille ") => {}
                Some(line) => news.lines.push(line.into()),
                None => news.is_damaged = true,
            }
        }
        Ok(news)
    }

    /// Returns false, and writes nothing, if there is news to follow first.
    pub fn append(&mut self, storage: &mut dyn Storage, lines: &[String]) -> io::Result<bool> {
        let Some(ending) = self.ending.as_ref().filter(|ending| !ending.is_empty()) else {
            return self.replace(storage, lines);
        };
        // A line that was cut off must not spoil the next.
        let start = if ending.ends_with(b"\n") { "" } else { "\n" };
        let text: String = [start.into()]
            .into_iter()
            .chain(lines.iter().map(|line| seal(line)))
            .collect();
        let is_written = storage.append(&self.name, ending, text.as_bytes())?;
        if is_written {
            self.note_written(&text);
        }
        Ok(is_written)
    }

    pub fn replace(&mut self, storage: &mut dyn Storage, lines: &[String]) -> io::Result<bool> {
        let heading = journal::heading(self.kind, FORMAT);
        let text: String = [&heading]
            .into_iter()
            .chain(lines)
            .map(|line| seal(line))
            .collect();
        let is_written = storage.replace(&self.name, self.ending.as_deref(), text.as_bytes())?;
        if is_written {
            self.bookmark = Bookmark::default();
            self.note_written(&text);
        }
        Ok(is_written)
    }

    fn note_written(&mut self, text: &str) {
        self.ending = Some(journal::ending(text.as_bytes()).into());
        self.bookmark.length += text.len();
        self.bookmark.checksum = journal::checksum(self.bookmark.checksum, text.as_bytes());
    }
}

fn seal(line: &str) -> String {
    let body = line.trim_end();
    format!("{body} {:08x}\n", crc32fast::hash(body.as_bytes()))
}
