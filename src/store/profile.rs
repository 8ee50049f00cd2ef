//! A player's settings, in one journal that all windows add to. The last value that was written for
//! a setting is the one that holds.

use super::files::Files;
use super::journal::{Journal, TRIES};
use super::lines::words;
use super::Notice;
use std::collections::BTreeMap;
use std::io;

pub(super) const KIND: &str = "profile";
pub(super) const FILE: &str = "profile.txt";
/// The settings file is rewritten once it has more than this many outdated lines.
const SPARE_LINES: usize = 200;

pub(super) fn setting_line(key: &str, value: &str) -> String {
    format!("set {key} {value}")
}

pub(super) fn read_setting(line: &str) -> Option<(String, String)> {
    let ["set", key, value] = words(line) else {
        return None;
    };
    Some((key.into(), value.into()))
}

pub(super) struct Profile {
    files: Files,
    journal: Journal,
    pub settings: BTreeMap<String, String>,
}

impl Profile {
    /// Makes a profile without reading its file. It has no settings until it is refreshed.
    pub(super) fn new(files: &Files) -> Self {
        Self {
            files: files.clone(),
            journal: Journal::new(files, FILE.into(), KIND),
            settings: BTreeMap::new(),
        }
    }

    pub(super) fn exists(&self) -> bool {
        self.journal.exists()
    }

    /// Whether the settings file had this length in bytes when this window last read or wrote it.
    pub(super) fn knows(&self, length: u64) -> bool {
        self.journal.exists() && self.journal.length == length
    }

    /// Reads the settings file if it has changed. A damaged file is set aside and rewritten with
    /// its sound lines, and the player is told.
    pub(super) fn refresh(&mut self) -> io::Result<()> {
        if self.journal.exists() && self.journal.is_current() {
            return Ok(());
        }
        let contents = self.journal.read()?;
        self.settings
            .extend(contents.lines.iter().filter_map(|line| read_setting(line)));
        if self.journal.is_newer {
            self.files.tell(Notice::Newer);
        } else if let Some(bytes) = contents.damaged {
            self.files.set_aside(FILE, &bytes);
            self.files.tell(Notice::ProfileRecovered);
            self.rewrite();
        }
        Ok(())
    }

    /// Changes a setting and stores it. If the file is from a later release it is left alone, so
    /// the change lasts only until Quadrille is closed.
    pub(super) fn set(&mut self, key: &str, value: &str) {
        if self.settings.get(key).is_some_and(|old| old == value) {
            return;
        }
        for _ in 0..TRIES {
            self.settings.insert(key.into(), value.into());
            let is_written = match self.journal.lines > self.settings.len() + SPARE_LINES {
                true => self.rewrite(),
                false => self.journal.append(&[setting_line(key, value)]),
            };
            if is_written || self.journal.is_newer || self.refresh().is_err() {
                return;
            }
        }
    }

    /// Creates the settings file if it does not exist, since a player is known only by their files.
    pub(super) fn create(&mut self) {
        if !self.journal.exists() {
            self.rewrite();
        }
    }

    fn rewrite(&mut self) -> bool {
        let lines = self
            .settings
            .iter()
            .map(|(key, value)| setting_line(key, value));
        self.journal.rewrite(&Vec::from_iter(lines))
    }
}
