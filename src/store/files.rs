//! Storage as the rest of the store sees it, where a write never fails.
//!
//! A write that storage refuses waits in memory, where reads see it, and all later writes wait
//! behind it. So the game plays on with a full disk, and no other part has to plan for that. Since
//! the writes keep their order, a game's old copy never goes before its new one has been stored.

use super::{Notice, Storage};
use crate::rules::gathered;
use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::io;
use std::rc::Rc;

/// The stored files' names, each with the file's length in bytes.
pub(super) type Listing = BTreeMap<String, u64>;

/// A change to a file. It goes ahead only if the file still ends with `ending`. See [`Storage`].
pub(super) enum Write {
    Append {
        ending: Vec<u8>,
        bytes: Vec<u8>,
    },
    Replace {
        ending: Option<Vec<u8>>,
        bytes: Vec<u8>,
    },
    Remove {
        ending: Vec<u8>,
    },
}

impl Write {
    pub(super) fn create(bytes: Vec<u8>) -> Self {
        Self::Replace {
            ending: None,
            bytes,
        }
    }

    /// Makes a write that removes a file, whatever the file ends with.
    pub(super) fn discard() -> Self {
        Self::Remove { ending: Vec::new() }
    }

    fn try_on(&self, storage: &mut dyn Storage, name: &str) -> io::Result<bool> {
        match self {
            Self::Append { ending, bytes } => storage.append(name, ending, bytes),
            Self::Replace { ending, bytes } => storage.replace(name, ending.as_deref(), bytes),
            Self::Remove { ending } => storage.remove(name, ending),
        }
    }

    fn ending(&self) -> Option<&[u8]> {
        match self {
            Self::Append { ending, .. } | Self::Remove { ending } => Some(ending),
            Self::Replace { ending, .. } => ending.as_deref(),
        }
    }

    fn bytes(&self) -> &[u8] {
        match self {
            Self::Append { bytes, .. } | Self::Replace { bytes, .. } => bytes,
            Self::Remove { .. } => &[],
        }
    }
}

struct Disk {
    storage: Box<dyn Storage>,
    waiting: VecDeque<(String, Write)>,
    /// The contents that files will have once the writes that are waiting in memory are done, by
    /// file name. A file that is to be removed is `None`.
    ahead: BTreeMap<String, Option<Vec<u8>>>,
    /// The names of the files with a waiting write whose stored contents could not be read, so that
    /// only their end is known.
    partial: BTreeSet<String>,
    is_rehearsing: bool,
    is_behind: bool,
    notices: Vec<Notice>,
    /// Whether the player has been told of files from a later release. Such files are met again and
    /// again, but are reported only once.
    has_met_newer: bool,
}

impl Disk {
    fn write(&mut self, name: String, write: Write) -> bool {
        if !self.is_rehearsing {
            let outcome = self.drain();
            match outcome.and_then(|()| write.try_on(&mut *self.storage, &name)) {
                Ok(is_written) => return is_written,
                Err(error) => self.report(&error),
            }
        }
        self.hold(name, write)
    }

    fn hold(&mut self, name: String, write: Write) -> bool {
        let file = self.ahead.entry(name.clone()).or_insert_with(|| {
            self.storage.read(&name).unwrap_or_else(|_| {
                self.partial.insert(name.clone());
                write.ending().map(Vec::from)
            })
        });
        let is_expected = match (&file, write.ending()) {
            (Some(bytes), Some(ending)) => bytes.ends_with(ending),
            (file, ending) => file.is_none() && ending.is_none(),
        };
        if !is_expected {
            return false;
        }
        match &write {
            Write::Append { bytes, .. } => file.get_or_insert_default().extend(bytes),
            Write::Replace { bytes, .. } => *file = Some(bytes.clone()),
            Write::Remove { .. } => *file = None,
        }
        if !matches!(write, Write::Append { .. }) {
            self.partial.remove(&name);
        }
        self.waiting.push_back((name, write));
        true
    }

    /// Carries out the waiting writes in order, and stops at the first that storage refuses. If
    /// another window has changed a file meanwhile, this window's version is left beside it as a
    /// copy.
    fn drain(&mut self) -> io::Result<()> {
        let mut unsynced = BTreeSet::<String>::new();
        while let Some((name, write)) = self.waiting.front() {
            if matches!(write, Write::Remove { .. }) {
                // Whatever replaces this file must be safe on the disk before this file is removed.
                while let Some(written) = unsynced.pop_first() {
                    self.storage.sync(&written)?;
                }
            } else {
                unsynced.insert(name.clone());
            }
            if write.try_on(&mut *self.storage, name)? {
                self.waiting.pop_front();
                continue;
            }
            // Another window has changed the file meanwhile. Our version is left beside it as a
            // copy, as a sync tool would leave it, and the next refresh takes that in.
            let name = name.clone();
            if let Some(Some(bytes)) = self.ahead.get(&name) {
                self.storage
                    .replace(&name_of_copy(&name, bytes), None, bytes)?;
            }
            self.forget(&name);
        }
        self.ahead.clear();
        self.partial.clear();
        Ok(())
    }

    fn forget(&mut self, name: &str) {
        self.waiting.retain(|(waiting, _)| waiting != name);
        self.ahead.remove(name);
        self.partial.remove(name);
    }

    fn report(&mut self, error: &io::Error) {
        // `WouldBlock` means that a browser is still loading its older files. That is not reported,
        // since the browser says when they have arrived.
        let is_passing = error.kind() == io::ErrorKind::WouldBlock;
        if !is_passing && !std::mem::replace(&mut self.is_behind, true) {
            self.notices.push(match is_full(error) {
                true => Notice::Full,
                false => Notice::Refused(error.to_string()),
            });
        }
    }
}

/// Returns the name under which a second version of a file waits to be taken in, such as
/// `profile.conflict-0a1b2c3d.txt`.
pub(super) fn name_of_copy(name: &str, bytes: &[u8]) -> String {
    name.replace(
        ".txt",
        &format!(".conflict-{:08x}.txt", crc32fast::hash(bytes)),
    )
}

pub(super) fn is_full(error: &io::Error) -> bool {
    matches!(
        error.kind(),
        io::ErrorKind::QuotaExceeded | io::ErrorKind::StorageFull
    )
}

/// Access to the files whose names begin with one prefix, which is how players are kept apart.
/// Clones share the storage, the waiting writes and the notices.
#[derive(Clone)]
pub(super) struct Files {
    disk: Rc<RefCell<Disk>>,
    prefix: String,
}

impl Files {
    pub(super) fn new(storage: Box<dyn Storage>) -> Self {
        let disk = Disk {
            storage,
            waiting: VecDeque::new(),
            ahead: BTreeMap::new(),
            partial: BTreeSet::new(),
            is_rehearsing: false,
            is_behind: false,
            notices: Vec::new(),
            has_met_newer: false,
        };
        Self {
            disk: Rc::new(RefCell::new(disk)),
            prefix: String::new(),
        }
    }

    pub(super) fn with_prefix(&self, prefix: String) -> Self {
        Self {
            disk: self.disk.clone(),
            prefix,
        }
    }

    fn path(&self, name: &str) -> String {
        format!("{}{name}", self.prefix)
    }

    pub(super) fn list(&self) -> io::Result<Listing> {
        let disk = &mut *self.disk.borrow_mut();
        let mut listing = Listing::from_iter(disk.storage.list()?);
        for (name, file) in &disk.ahead {
            match file {
                Some(bytes) => listing.insert(name.clone(), bytes.len() as u64),
                None => listing.remove(name),
            };
        }
        Ok(self.own_part(&listing))
    }

    /// Picks the files that have this prefix out of a listing of all files, and strips the prefix
    /// from their names.
    pub(super) fn own_part(&self, listing: &Listing) -> Listing {
        let own = listing.iter().filter_map(|(name, &length)| {
            Some((name.strip_prefix(&self.prefix)?.to_string(), length))
        });
        gathered(own)
    }

    pub(super) fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let (disk, path) = (&mut *self.disk.borrow_mut(), self.path(name));
        match disk.ahead.get(&path) {
            Some(_) if disk.partial.contains(&path) => Err(io::ErrorKind::NotFound.into()),
            Some(file) => Ok(file.clone()),
            None => disk.storage.read(&path),
        }
    }

    /// Whether the file exists and ends with these bytes.
    pub(super) fn ends_with(&self, name: &str, ending: &[u8]) -> io::Result<bool> {
        let (disk, path) = (&mut *self.disk.borrow_mut(), self.path(name));
        match disk.ahead.get(&path) {
            Some(file) => Ok(file.as_ref().is_some_and(|bytes| bytes.ends_with(ending))),
            None => disk.storage.ends_with(&path, ending),
        }
    }

    /// Changes a file, or keeps the change waiting if storage refuses it. Returns false, and writes
    /// nothing, if another window has changed the file.
    pub(super) fn write(&self, name: &str, write: Write) -> bool {
        self.disk.borrow_mut().write(self.path(name), write)
    }

    /// Changes a file only if that can be done at once, and never keeps the write waiting. Returns
    /// false if it cannot, or if another window has changed the file.
    pub(super) fn write_if_possible(&self, name: &str, write: Write) -> bool {
        let disk = &mut *self.disk.borrow_mut();
        let is_free = disk.waiting.is_empty() && !disk.is_rehearsing;
        is_free
            && write
                .try_on(&mut *disk.storage, &self.path(name))
                .unwrap_or(false)
    }

    /// Removes a file at once, ahead of the waiting writes, since they may be waiting for the room
    /// that it takes up.
    pub(super) fn remove_now(&self, name: &str) -> io::Result<()> {
        let (disk, path) = (&mut *self.disk.borrow_mut(), self.path(name));
        disk.storage.remove(&path, b"")?;
        disk.forget(&path);
        Ok(())
    }

    /// Keeps a copy of a damaged file, under a name that nothing reads.
    pub(super) fn set_aside(&self, name: &str, bytes: &[u8]) {
        let copy = format!("{name}.damaged-{:08x}", crc32fast::hash(bytes));
        self.write(&copy, Write::create(bytes.into()));
    }

    /// Waits until the file would outlast a power cut. Call this before removing another copy of
    /// its contents.
    pub(super) fn sync(&self, name: &str) {
        let disk = &mut *self.disk.borrow_mut();
        if disk.waiting.is_empty() {
            // A failure is ignored, since the system writes the file back by itself within seconds.
            let _ = disk.storage.sync(&self.path(name));
        }
    }

    /// Begins a rehearsal, in which every write is held in memory until
    /// [`Files::commit_rehearsal`]. It fails if earlier writes cannot be carried out first.
    pub(super) fn rehearse(&self) -> io::Result<()> {
        let disk = &mut *self.disk.borrow_mut();
        disk.drain()?;
        disk.storage.check_writes()?;
        disk.is_rehearsing = true;
        Ok(())
    }

    /// Ends a rehearsal and carries out all of its writes. If `outcome` is an error, or the writes
    /// would not fit, it carries out none of them and returns the error.
    pub(super) fn commit_rehearsal<T>(&self, outcome: io::Result<T>) -> io::Result<T> {
        let disk = &mut *self.disk.borrow_mut();
        disk.is_rehearsing = false;
        let sizes = disk
            .waiting
            .iter()
            .map(|(_, write)| write.bytes().len() as u64);
        let outcome = match sizes.sum() {
            0 => outcome,
            bytes => outcome.and_then(|done| disk.storage.check_room(bytes).map(|()| done)),
        };
        if outcome.is_err() {
            disk.waiting.clear();
        }
        if let Err(error) = disk.drain() {
            disk.report(&error);
        }
        outcome
    }

    /// Tries the waiting writes again, and tells the player if storage has failed or recovered.
    pub(super) fn retry(&self) {
        let disk = &mut *self.disk.borrow_mut();
        if disk.is_rehearsing {
            return;
        }
        match disk.drain().and_then(|()| disk.storage.check_writes()) {
            Err(error) => disk.report(&error),
            Ok(()) if disk.is_behind && disk.storage.list().is_ok() => {
                disk.is_behind = false;
                disk.notices.push(Notice::Resumed);
            }
            Ok(()) => {}
        }
    }

    /// Whether storage has refused a read or a write, and has not recovered since.
    pub(super) fn is_behind(&self) -> bool {
        self.disk.borrow().is_behind
    }

    /// Whether a write to this particular file is waiting, so that its present contents exist only
    /// in memory.
    pub(super) fn is_held(&self, name: &str) -> bool {
        self.disk.borrow().ahead.contains_key(&self.path(name))
    }

    /// Returns the value in `outcome`. If that is an error, it tells the player that storage
    /// refuses and returns `None`.
    pub(super) fn reported<T>(&self, outcome: io::Result<T>) -> Option<T> {
        outcome
            .map_err(|error| self.disk.borrow_mut().report(&error))
            .ok()
    }

    pub(super) fn tell(&self, notice: Notice) {
        let disk = &mut *self.disk.borrow_mut();
        let is_old_news =
            notice == Notice::Newer && std::mem::replace(&mut disk.has_met_newer, true);
        if !is_old_news && !disk.notices.contains(&notice) {
            disk.notices.push(notice);
        }
    }

    pub(super) fn take_notices(&self) -> Vec<Notice> {
        std::mem::take(&mut self.disk.borrow_mut().notices)
    }
}
