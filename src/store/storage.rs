use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io;
use std::rc::Rc;

/// Named files in one place, which other windows may be using too.
///
/// A write names the bytes that the file must end with, and returns false if it does not. Since files end in a
/// checksum of all they hold, that tells when another window got there first.
pub trait Storage {
    fn list(&mut self) -> io::Result<Vec<String>>;
    fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>>;
    /// On failure the file should be as it was.
    fn append(&mut self, name: &str, ending: &[u8], bytes: &[u8]) -> io::Result<bool>;
    /// All or nothing. With no `ending`, the file must not exist.
    fn replace(&mut self, name: &str, ending: Option<&[u8]>, bytes: &[u8]) -> io::Result<bool>;
    fn remove(&mut self, name: &str) -> io::Result<()>;
}

/// Storage that lasts as long as its clones do.
#[derive(Clone, Default)]
pub struct Memory {
    pub files: Rc<RefCell<BTreeMap<String, Vec<u8>>>>,
    /// While set, every write fails.
    pub is_full: Rc<std::cell::Cell<bool>>,
}

impl Memory {
    fn check(&self) -> io::Result<()> {
        if self.is_full.get() {
            Err(io::ErrorKind::StorageFull.into())
        } else {
            Ok(())
        }
    }
}

impl Storage for Memory {
    fn list(&mut self) -> io::Result<Vec<String>> {
        Ok(self.files.borrow().keys().cloned().collect())
    }

    fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.files.borrow().get(name).cloned())
    }

    fn append(&mut self, name: &str, ending: &[u8], bytes: &[u8]) -> io::Result<bool> {
        self.check()?;
        let mut files = self.files.borrow_mut();
        Ok(files.get_mut(name).filter(|file| file.ends_with(ending)).map(|file| file.extend(bytes)).is_some())
    }

    fn replace(&mut self, name: &str, ending: Option<&[u8]>, bytes: &[u8]) -> io::Result<bool> {
        self.check()?;
        let mut files = self.files.borrow_mut();
        let is_expected = match (files.get(name), ending) {
            (Some(file), Some(ending)) => file.ends_with(ending),
            (file, ending) => file.is_none() && ending.is_none(),
        };
        if is_expected {
            files.insert(name.into(), bytes.into());
        }
        Ok(is_expected)
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.check()?;
        self.files.borrow_mut().remove(name);
        Ok(())
    }
}
