use std::io;

/// Named files in one place, which other windows may be using too.
///
/// A write names the bytes that the file must end with, and returns false if it does not. Since files end in a
/// checksum, that tells when another window got there first. A place that is over its quota fails with
/// [`io::ErrorKind::QuotaExceeded`].
pub trait Storage {
    /// Each file's name and length.
    fn list(&mut self) -> io::Result<Vec<(String, u64)>>;
    fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>>;
    /// False if there is no such file. It costs the same however long the file is.
    fn ends_with(&mut self, name: &str, ending: &[u8]) -> io::Result<bool>;
    /// On failure the file should be as it was.
    fn append(&mut self, name: &str, ending: &[u8], bytes: &[u8]) -> io::Result<bool>;
    /// All or nothing. With no `ending`, the file must not exist.
    fn replace(&mut self, name: &str, ending: Option<&[u8]>, bytes: &[u8]) -> io::Result<bool>;
    fn remove(&mut self, name: &str, ending: &[u8]) -> io::Result<bool>;

    /// Waits until the file would outlast a power cut, before another copy of it goes.
    fn sync(&mut self, _name: &str) -> io::Result<()> {
        Ok(())
    }

    /// Fails unless this many more bytes would fit.
    fn check_room(&mut self, _bytes: u64) -> io::Result<()> {
        Ok(())
    }

    /// Fails while writes that were accepted cannot be carried out. Only a browser finds that out
    /// after the call has returned.
    fn check_writes(&mut self) -> io::Result<()> {
        Ok(())
    }
}
