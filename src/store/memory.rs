//! Storage that is held in memory, for tests and for text mode when it has no folder.

use super::Storage;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::io;
use std::rc::Rc;

/// Storage in memory. Its clones share the same files, which last until the last clone is dropped.
#[derive(Clone, Default)]
pub struct Memory {
    pub files: Rc<RefCell<BTreeMap<String, Vec<u8>>>>,
    /// While this is set, every write fails as it would on a full disk.
    pub is_full: Rc<Cell<bool>>,
    /// The most bytes that all the files may hold together, as in a browser, or `None` for no
    /// limit. Replacing a file needs room for both its old and its new contents.
    pub quota: Rc<Cell<Option<usize>>>,
    /// How many more writes may succeed, or `None` for no limit. All later writes fail, as if the
    /// process had been killed.
    pub writes_left: Rc<Cell<Option<usize>>>,
}

impl Memory {
    fn allow(&self, added: usize) -> io::Result<()> {
        let writes_left = self.writes_left.get();
        self.writes_left
            .set(writes_left.map(|left| left.saturating_sub(1)));
        if self.is_full.get() || writes_left == Some(0) {
            return Err(io::ErrorKind::StorageFull.into());
        }
        let used = || self.files.borrow().values().map(Vec::len).sum::<usize>();
        if added > 0 && self.quota.get().is_some_and(|quota| used() + added > quota) {
            return Err(io::ErrorKind::QuotaExceeded.into());
        }
        Ok(())
    }
}

impl Storage for Memory {
    fn list(&mut self) -> io::Result<Vec<(String, u64)>> {
        Ok(self
            .files
            .borrow()
            .iter()
            .map(|(name, bytes)| (name.clone(), bytes.len() as u64))
            .collect())
    }

    fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.files.borrow().get(name).cloned())
    }

    fn ends_with(&mut self, name: &str, ending: &[u8]) -> io::Result<bool> {
        Ok(self
            .files
            .borrow()
            .get(name)
            .is_some_and(|file| file.ends_with(ending)))
    }

    fn append(&mut self, name: &str, ending: &[u8], bytes: &[u8]) -> io::Result<bool> {
        self.allow(bytes.len())?;
        let mut files = self.files.borrow_mut();
        Ok(files
            .get_mut(name)
            .filter(|file| file.ends_with(ending))
            .map(|file| file.extend(bytes))
            .is_some())
    }

    fn replace(&mut self, name: &str, ending: Option<&[u8]>, bytes: &[u8]) -> io::Result<bool> {
        self.allow(bytes.len())?;
        let is_expected = match ending {
            Some(ending) => self.ends_with(name, ending)?,
            None => !self.ends_with(name, b"")?,
        };
        if is_expected {
            self.files.borrow_mut().insert(name.into(), bytes.into());
        }
        Ok(is_expected)
    }

    fn remove(&mut self, name: &str, ending: &[u8]) -> io::Result<bool> {
        self.allow(0)?;
        Ok(self.ends_with(name, ending)? && self.files.borrow_mut().remove(name).is_some())
    }

    fn check_room(&mut self, bytes: u64) -> io::Result<()> {
        self.allow(bytes as usize)
    }
}
