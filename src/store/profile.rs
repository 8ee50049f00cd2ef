//! Settings and every game's figures, in one journal that all windows add to.

use super::journal::{self, Journal};
use super::lines::tagged;
use super::{Entry, Notice, Storage};
use crate::rules::sort_by_rank;
use std::collections::BTreeMap;
use std::io;

const KIND: &str = "profile";
const FILE: &str = "profile.txt";
/// Tries at a write while other windows keep getting there first.
const TRIES: usize = 8;

#[derive(Default)]
pub(super) struct Profile {
    pub settings: BTreeMap<String, String>,
    /// In the order they were touched.
    pub entries: Vec<Entry>,
    journal: Journal,
    /// Lines that are not yet in the file.
    unwritten: Vec<String>,
    /// The file is from a later release, so changes stay in memory.
    is_frozen: bool,
    was_read: bool,
}

impl Profile {
    pub fn entry(&self, id: u64) -> Option<&Entry> {
        self.entries.iter().rfind(|entry| entry.id == id)
    }

    pub fn put(&mut self, entry: Entry) {
        match self.entries.iter().rposition(|known| known.id == entry.id) {
            Some(i) if self.entries[i] == entry => return,
            Some(i) => drop(self.entries.remove(i)),
            None => {}
        }
        self.note(entry.write());
        self.entries.insert(self.entries.partition_point(|known| known.touched <= entry.touched), entry);
    }

    /// Merges many entries at once, and keeps what either state of a game has achieved.
    pub fn merge(&mut self, entries: Vec<Entry>) {
        let mut by_id = self.take_entries();
        for entry in entries {
            let known = by_id.get(&entry.id);
            let mut merged = known.filter(|known| known.touched >= entry.touched).unwrap_or(&entry).clone();
            known.into_iter().chain([&entry]).for_each(|state| merged.absorb(state));
            if known != Some(&merged) {
                self.note(merged.write());
                by_id.insert(merged.id, merged);
            }
        }
        self.set_entries(by_id);
    }

    pub fn set(&mut self, key: &str, value: &str) {
        if self.settings.insert(key.into(), value.into()).as_deref() != Some(value) {
            self.note(format!("set {key} {value}"));
        }
    }

    fn note(&mut self, line: String) {
        self.journal.add(&line);
        self.unwritten.push(line);
    }

    fn take_entries(&mut self) -> BTreeMap<u64, Entry> {
        let mut by_id = BTreeMap::new();
        by_id.extend(self.entries.drain(..).map(|entry| (entry.id, entry)));
        by_id
    }

    fn set_entries(&mut self, by_id: BTreeMap<u64, Entry>) {
        self.entries = by_id.into_values().collect();
        sort_by_rank(&mut self.entries, |entry| entry.touched as i64);
    }

    /// The lines that say it all.
    pub fn lines(&self) -> impl Iterator<Item = String> + '_ {
        self.settings
            .iter()
            .map(|(key, value)| format!("set {key} {value}"))
            .chain(self.entries.iter().map(Entry::write))
    }

    /// Reads the file, and puts the unwritten changes on top. A damaged line costs only itself.
    pub fn reload(&mut self, storage: &mut dyn Storage, notices: &mut Vec<Notice>) -> io::Result<()> {
        let file = storage.read(FILE)?;
        let bytes = file.as_deref().unwrap_or_default();
        if journal::is_newer(bytes, KIND) {
            notices.extend((!self.is_frozen).then_some(Notice::Newer));
            self.is_frozen = true;
            return Ok(());
        }
        let mut by_id = self.take_entries();
        let mut apply = |line: &str| match tagged(line) {
            ("set", setting) => {
                self.settings.insert(tagged(setting).0.into(), tagged(setting).1.into());
                Some(())
            }
            ("entry", text) => Entry::read(text).map(|entry| drop(by_id.insert(entry.id, entry))),
            _ => journal::is_heading(Some(line), KIND).then_some(()),
        };
        let (mut lines, mut is_sound) = (0, true);
        for body in journal::unseal(bytes) {
            is_sound &= body.and_then(&mut apply).is_some();
            lines += 1;
        }
        for line in &self.unwritten {
            apply(line);
        }
        self.set_entries(by_id);
        self.was_read = true;
        self.journal =
            if file.is_some() { Journal::resume(FILE.into(), bytes, lines) } else { Journal::new(FILE.into()) };
        if !is_sound {
            self.journal.set_aside(bytes.into());
            notices.push(Notice::ProfileRecovered);
        }
        let is_bloated = lines > 3 * (self.entries.len() + self.settings.len()) + 1000;
        if is_sound && !is_bloated && self.journal.can_append() {
            self.unwritten.iter().for_each(|line| self.journal.add(line));
        } else {
            self.journal.restart(KIND);
            self.lines().collect::<Vec<_>>().iter().for_each(|line| self.journal.add(line));
        }
        Ok(())
    }

    pub fn flush(&mut self, storage: &mut dyn Storage, notices: &mut Vec<Notice>) -> io::Result<()> {
        for _ in 0..TRIES {
            if self.is_frozen || self.was_read && self.journal.flush(storage)? {
                self.unwritten.clear();
                return Ok(());
            }
            self.reload(storage, notices)?;
        }
        Err(io::Error::other("other windows keep changing the profile"))
    }
}
