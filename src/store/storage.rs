//! The interface that each platform implements to give the store somewhere to keep its files.

use std::io;

/// A set of named files, which other windows may be using too.
///
/// Each write names the bytes that the file must end with. If the file ends otherwise, the write
/// does nothing and returns false. Since files end in a checksum, that tells when another window
/// has got there first. Storage that is over its quota fails with [`io::ErrorKind::QuotaExceeded`].
pub trait Storage {
    /// Lists each file's name, with its length in bytes.
    fn list(&mut self) -> io::Result<Vec<(String, u64)>>;
    fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>>;
    /// Whether the file exists and ends with these bytes. The check costs the same however long the
    /// file is.
    fn ends_with(&mut self, name: &str, ending: &[u8]) -> io::Result<bool>;
    /// Adds bytes to the end of a file. Returns false, and writes nothing, unless the file exists
    /// and ends with `ending`. After an error, the file should be left as it was.
    fn append(&mut self, name: &str, ending: &[u8], bytes: &[u8]) -> io::Result<bool>;
    /// Replaces a file's contents, either completely or not at all. Returns false, and writes
    /// nothing, unless the file ends with `ending` or, if that is `None`, does not exist yet.
    fn replace(&mut self, name: &str, ending: Option<&[u8]>, bytes: &[u8]) -> io::Result<bool>;
    fn remove(&mut self, name: &str, ending: &[u8]) -> io::Result<bool>;

    /// Waits until the file would outlast a power cut. The store calls this before it removes
    /// another copy of the file's contents.
    fn sync(&mut self, _name: &str) -> io::Result<()> {
        Ok(())
    }

    /// Returns an error unless this many more bytes would fit.
    fn check_room(&mut self, _bytes: u64) -> io::Result<()> {
        Ok(())
    }

    /// Returns an error while writes that were accepted earlier cannot be carried out. Only a
    /// browser needs this, since it learns of a failure after the write's call has returned.
    fn check_writes(&mut self) -> io::Result<()> {
        Ok(())
    }
}
