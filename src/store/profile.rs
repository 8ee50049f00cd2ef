//! Settings, in one journal that all windows add to. The last word on each holds.

use super::journal::{self, Journal, FORMAT};
use super::lines::tagged;
use super::{log, Notice, Storage};
use std::collections::BTreeMap;
use std::io;

const KIND: &str = "profile";
const FILE: &str = "profile.txt";
/// It is written anew once it has this many outdated lines.
const SPARE_LINES: usize = 200;

#[derive(Default)]
pub(super) struct Profile {
    pub settings: BTreeMap<String, String>,
    journal: Journal,
    /// Changes that are not yet in the file.
    unwritten: Vec<(String, String)>,
    /// The file is from a later release, so changes stay in memory.
    is_frozen: bool,
    was_read: bool,
    /// The lines of format 1 that are no settings. The file is not replaced until they are safe elsewhere.
    pub old_lines: Vec<String>,
}

impl Profile {
    pub fn set(&mut self, key: &str, value: &str) {
        if self.settings.insert(key.into(), value.into()).as_deref() != Some(value) {
            self.journal.add(&format!("set {key} {value}"));
            self.unwritten.push((key.into(), value.into()));
        }
    }

    /// Reads the file if it has changed, and puts the unwritten changes on top. A damaged line costs only itself.
    pub fn reload(
        &mut self,
        storage: &mut dyn Storage,
        notices: &mut Vec<Notice>,
    ) -> io::Result<()> {
        if self.journal.is_current(storage)? {
            return Ok(());
        }
        let file = storage.read(FILE)?;
        let bytes = file.as_deref().unwrap_or_default();
        if journal::is_newer(bytes, KIND, FORMAT) {
            notices.extend((!self.is_frozen).then_some(Notice::Newer));
            self.is_frozen = true;
            return Ok(());
        }
        let (mut lines, mut is_sound, mut is_current_format) = (0, true, false);
        self.old_lines.clear();
        for body in journal::unseal(bytes) {
            match (body.unwrap_or_default(), tagged(body.unwrap_or_default())) {
                (line, _) if line.starts_with("entry ") || line.starts_with("set award.") => {
                    self.old_lines.push(line.into())
                }
                (_, ("set", setting)) => drop(
                    self.settings
                        .insert(tagged(setting).0.into(), tagged(setting).1.into()),
                ),
                (line, _) if line == journal::heading(KIND, FORMAT) => is_current_format = true,
                (line, _) => is_sound &= line == journal::heading(KIND, 1),
            }
            lines += 1;
        }
        self.settings.extend(self.unwritten.iter().cloned());
        self.was_read = true;
        self.journal = if file.is_some() {
            Journal::resume(FILE.into(), bytes, lines)
        } else {
            Journal::new(FILE.into())
        };
        if !is_sound {
            self.journal.set_aside(bytes.into());
            notices.push(Notice::ProfileRecovered);
        }
        let is_tidy = is_sound && is_current_format && self.old_lines.is_empty();
        if is_tidy && lines <= self.settings.len() + SPARE_LINES && self.journal.can_append() {
            self.unwritten
                .iter()
                .for_each(|(key, value)| self.journal.add(&format!("set {key} {value}")));
        } else {
            self.journal.restart(KIND);
            self.settings
                .iter()
                .for_each(|(key, value)| self.journal.add(&format!("set {key} {value}")));
        }
        Ok(())
    }

    pub fn has_changes(&self) -> bool {
        !self.unwritten.is_empty()
    }

    pub fn exists(&self) -> bool {
        self.journal.length > 0
    }

    pub fn flush(
        &mut self,
        storage: &mut dyn Storage,
        notices: &mut Vec<Notice>,
    ) -> io::Result<()> {
        for _ in 0..log::TRIES {
            if self.is_frozen || !self.old_lines.is_empty() {
                return Ok(());
            }
            if self.was_read && self.journal.flush(storage)? {
                self.unwritten.clear();
                return Ok(());
            }
            self.reload(storage, notices)?;
        }
        Err(log::crowded())
    }
}
