//! Keeps the store's files in a folder on the disk.

use crate::store::Storage;
use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;
use std::sync::mpsc::{sync_channel, Receiver, SyncSender};
use std::time::Duration;

/// The size in bytes of the largest file that is read. A larger one cannot be a save, and reading
/// it gives an error.
const MAX_FILE_BYTES: u64 = 512 << 20;

const TEMPORARY: &str = "writing.tmp";

/// How long a written file waits before it is synced to the disk. A sync can hold up a write to the
/// same file, so the delay lets quick moves share one sync.
const SYNC_DELAY: Duration = Duration::from_secs(1);
const SYNC_QUEUE: usize = 16;

#[derive(Clone, Copy, PartialEq)]
enum Access {
    Read,
    Write,
}

pub struct Folder {
    path: PathBuf,
    /// Hands written files to a thread that syncs them, so that no frame waits for the disk. It is
    /// `None` until the first write.
    to_sync: Option<SyncSender<File>>,
}

impl Folder {
    pub fn new(path: PathBuf) -> Self {
        Self {
            path,
            to_sync: None,
        }
    }

    /// Locks the folder of saves against other windows until the returned file is dropped, and
    /// creates the folder if need be. Where the system has no file locks, there is only one window,
    /// so a failure to lock is ignored.
    fn lock(&self) -> io::Result<File> {
        let open = || {
            OpenOptions::new()
                .create(true)
                .truncate(false)
                .write(true)
                .open(self.path.join("lock"))
        };
        let lock = open().or_else(|_| {
            fs::create_dir_all(&self.path)?;
            open()
        })?;
        let _ = lock.lock();
        Ok(lock)
    }

    /// Opens an existing file in the folder of saves. Returns `None` if there is no such file.
    fn open(&self, name: &str, access: Access) -> io::Result<Option<File>> {
        let mut options = OpenOptions::new();
        options.read(true).write(access == Access::Write);
        match options.open(self.path.join(name)) {
            Ok(file) => Ok(Some(file)),
            Err(error) => match error.kind() {
                ErrorKind::NotFound | ErrorKind::NotADirectory => Ok(None),
                _ => Err(error),
            },
        }
    }

    fn sync_later(&mut self, file: File) {
        let sender = self.to_sync.get_or_insert_with(|| {
            let (sender, files) = sync_channel(SYNC_QUEUE);
            let _ = std::thread::Builder::new().spawn(move || keep_syncing(&files));
            sender
        });
        // If the queue is full, the sync is skipped. The system writes the file back by itself
        // within a few seconds.
        let _ = sender.try_send(file);
    }
}

fn keep_syncing(files: &Receiver<File>) {
    for first in files {
        std::thread::sleep(SYNC_DELAY);
        let _ = first.sync_data();
        for file in files.try_iter().take(SYNC_QUEUE) {
            let _ = file.sync_data();
        }
    }
}

/// Whether the file's last bytes are `ending`. If they are, the file's position is left at its end.
fn ends_with(file: &mut File, ending: &[u8]) -> io::Result<bool> {
    let Some(start) = file.metadata()?.len().checked_sub(ending.len() as u64) else {
        return Ok(false);
    };
    let mut found = vec![0; ending.len()];
    file.seek(SeekFrom::Start(start))?;
    file.read_exact(&mut found)?;
    Ok(found == ending)
}

impl Storage for Folder {
    fn list(&mut self) -> io::Result<Vec<(String, u64)>> {
        let entries = match fs::read_dir(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries?,
        };
        let mut files = Vec::new();
        for entry in entries {
            let entry = entry?;
            // Another window may have just removed the file.
            if let Ok(metadata) = entry.metadata() {
                files.push((entry.file_name().to_string_lossy().into(), metadata.len()));
            }
        }
        Ok(files)
    }

    fn ends_with(&mut self, name: &str, ending: &[u8]) -> io::Result<bool> {
        match self.open(name, Access::Read)? {
            Some(mut file) => ends_with(&mut file, ending),
            None => Ok(false),
        }
    }

    fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>> {
        // If there is no lock file, nobody has ever written here. A read must not create one.
        let lock = File::open(self.path.join("lock"));
        if let Ok(lock) = &lock {
            let _ = lock.lock_shared();
        }
        let Some(mut file) = self.open(name, Access::Read)? else {
            return Ok(None);
        };
        if file.metadata()?.len() > MAX_FILE_BYTES {
            return Err(io::Error::other(format!("{name} is larger than 512 MiB")));
        }
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes)?;
        Ok(Some(bytes))
    }

    fn append(&mut self, name: &str, ending: &[u8], bytes: &[u8]) -> io::Result<bool> {
        let _lock = self.lock()?;
        let Some(mut file) = self.open(name, Access::Write)? else {
            return Ok(false);
        };
        if !ends_with(&mut file, ending)? {
            return Ok(false);
        }
        let length = file.stream_position()?;
        if let Err(error) = file.write_all(bytes) {
            let _ = file.set_len(length);
            return Err(error);
        }
        self.sync_later(file);
        Ok(true)
    }

    fn replace(&mut self, name: &str, ending: Option<&[u8]>, bytes: &[u8]) -> io::Result<bool> {
        let _lock = self.lock()?;
        let is_expected = match (self.open(name, Access::Read)?, ending) {
            (Some(mut file), Some(ending)) => ends_with(&mut file, ending)?,
            (file, ending) => file.is_none() && ending.is_none(),
        };
        if !is_expected {
            return Ok(false);
        }
        let temporary = self.path.join(TEMPORARY);
        let mut file = File::create(&temporary)?;
        let mut write_whole = || {
            file.write_all(bytes)?;
            // A replacement must be safely on the disk before the old file goes.
            if ending.is_some() {
                file.sync_data()?;
            }
            fs::rename(&temporary, self.path.join(name))
        };
        if let Err(error) = write_whole() {
            let _ = fs::remove_file(&temporary);
            return Err(error);
        }
        self.sync_later(file);
        Ok(true)
    }

    fn remove(&mut self, name: &str, ending: &[u8]) -> io::Result<bool> {
        let _lock = self.lock()?;
        let is_expected = self.ends_with(name, ending)?;
        if is_expected {
            fs::remove_file(self.path.join(name))?;
        }
        Ok(is_expected)
    }

    /// Checks that the disk has room for `bytes` more bytes, by writing and removing a temporary
    /// file of that size. Nothing else is reliable, since a disk may have a quota or be shared.
    fn check_room(&mut self, bytes: u64) -> io::Result<()> {
        let _lock = self.lock()?;
        let temporary = self.path.join(TEMPORARY);
        let filled = io::copy(
            &mut io::repeat(b'#').take(bytes),
            &mut File::create(&temporary)?,
        );
        fs::remove_file(&temporary).and(filled.map(drop))
    }

    fn sync(&mut self, name: &str) -> io::Result<()> {
        match self.open(name, Access::Write)? {
            Some(file) => file.sync_all(),
            None => Ok(()),
        }
    }
}
