//! Storage in a folder.

use crate::store::Storage;
use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;
use std::sync::mpsc::{sync_channel, SyncSender};
use std::time::Duration;

/// A file past this size is no save, and is not read.
const MAX_FILE_BYTES: u64 = 512 << 20;

/// A write can be held up while its file is being synced, so quick moves share one sync.
const SYNC_DELAY: Duration = Duration::from_secs(1);
const SYNC_QUEUE: usize = 16;

pub struct Folder {
    path: PathBuf,
    /// Hands files to a thread that waits for the disk, so that no frame has to.
    to_sync: Option<SyncSender<File>>,
}

impl Folder {
    pub fn new(path: PathBuf) -> Self {
        Self {
            path,
            to_sync: None,
        }
    }

    /// Keeps other windows out until it is dropped. Where the system has no locks, there is only one window.
    fn lock(&self) -> io::Result<File> {
        let open = || {
            OpenOptions::new()
                .create(true)
                .truncate(false)
                .write(true)
                .open(self.path.join("lock"))
        };
        let lock = open().or_else(|_| fs::create_dir_all(&self.path).and_then(|()| open()))?;
        let _ = lock.lock();
        Ok(lock)
    }

    fn open(&self, name: &str, for_writing: bool) -> io::Result<Option<File>> {
        match OpenOptions::new()
            .read(true)
            .write(for_writing)
            .open(self.path.join(name))
        {
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                Ok(None)
            }
            file => file.map(Some),
        }
    }

    fn sync_later(&mut self, file: File) {
        let sender = self.to_sync.get_or_insert_with(|| {
            let (sender, files) = sync_channel::<File>(SYNC_QUEUE);
            let _ = std::thread::Builder::new().spawn(move || {
                for first in &files {
                    std::thread::sleep(SYNC_DELAY);
                    [first]
                        .into_iter()
                        .chain(files.try_iter().take(SYNC_QUEUE))
                        .for_each(|file| drop(file.sync_data()));
                }
            });
            sender
        });
        // If the queue is full, the system's own write-back is a few seconds away.
        let _ = sender.try_send(file);
    }
}

/// Leaves the file's position at its end.
fn ends_with(file: &mut File, ending: &[u8]) -> io::Result<bool> {
    let Some(start) = file.metadata()?.len().checked_sub(ending.len() as u64) else {
        return Ok(false);
    };
    let mut found = vec![0; ending.len()];
    file.seek(SeekFrom::Start(start))?;
    file.read_exact(&mut found).map(|()| found == ending)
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
            // Another window may have removed it this very moment.
            if let Ok(metadata) = entry.metadata() {
                files.push((entry.file_name().to_string_lossy().into(), metadata.len()));
            }
        }
        Ok(files)
    }

    fn ends_with(&mut self, name: &str, ending: &[u8]) -> io::Result<bool> {
        self.open(name, false)?
            .map_or(Ok(false), |mut file| ends_with(&mut file, ending))
    }

    fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>> {
        // Without a lock file, nobody has ever written here. Reading must not make one.
        let lock = File::open(self.path.join("lock"));
        let _ = lock.as_ref().map(File::lock_shared);
        let Some(mut file) = self.open(name, false)? else {
            return Ok(None);
        };
        if file.metadata()?.len() > MAX_FILE_BYTES {
            return Err(io::Error::other(format!("{name} is larger than 512 MiB")));
        }
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes).map(|_| Some(bytes))
    }

    fn append(&mut self, name: &str, ending: &[u8], bytes: &[u8]) -> io::Result<bool> {
        let _lock = self.lock()?;
        let Some(mut file) = self.open(name, true)? else {
            return Ok(false);
        };
        if !ends_with(&mut file, ending)? {
            return Ok(false);
        }
        let length = file.stream_position()?;
        file.write_all(bytes)
            .inspect_err(|_| drop(file.set_len(length)))?;
        self.sync_later(file);
        Ok(true)
    }

    fn replace(&mut self, name: &str, ending: Option<&[u8]>, bytes: &[u8]) -> io::Result<bool> {
        let _lock = self.lock()?;
        let is_expected = match (self.open(name, false)?, ending) {
            (Some(mut file), Some(ending)) => ends_with(&mut file, ending)?,
            (file, ending) => file.is_none() && ending.is_none(),
        };
        if !is_expected {
            return Ok(false);
        }
        let temporary = self.path.join("writing.tmp");
        let mut file = File::create(&temporary)?;
        // What takes the place of a file must be on the disk before the old one goes.
        let written = file.write_all(bytes).and_then(|()| {
            if ending.is_some() {
                file.sync_data()
            } else {
                Ok(())
            }
        });
        written
            .and_then(|()| fs::rename(&temporary, self.path.join(name)))
            .inspect_err(|_| drop(fs::remove_file(&temporary)))?;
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

    fn sync(&mut self, name: &str) -> io::Result<()> {
        self.open(name, true)?
            .map_or(Ok(()), |file| file.sync_all())
    }
}
