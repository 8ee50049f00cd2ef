//! Where a backup goes, and how one is chosen.

use crate::store::MAX_BACKUP_BYTES;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

fn downloads() -> PathBuf {
    dirs::download_dir()
        .filter(|folder| folder.is_dir())
        .or_else(dirs::home_dir)
        .unwrap_or_default()
}

/// Writes into the downloads folder, under a name that is not yet taken.
pub fn export(name: &str, text: &str) -> io::Result<PathBuf> {
    let numbered = |n: u32| {
        if n == 1 {
            name.into()
        } else {
            name.replace(".txt", &format!("-{n}.txt"))
        }
    };
    let path = (1..1000)
        .map(|n| downloads().join(numbered(n)))
        .find(|path| !path.exists())
        .ok_or(io::ErrorKind::AlreadyExists)?;
    write(&path, text).map(|()| path)
}

/// A file that was there stays whole unless the new one is.
pub fn write(path: &Path, text: &str) -> io::Result<()> {
    if path.exists() && !path.is_file() {
        return fs::write(path, text);
    }
    let temporary = PathBuf::from(format!("{}.{}.tmp", path.display(), std::process::id()));
    let mut file = File::create(&temporary)?;
    let written = file
        .write_all(text.as_bytes())
        .and_then(|()| file.sync_all());
    written
        .and_then(|()| fs::rename(&temporary, path))
        .inspect_err(|_| drop(fs::remove_file(&temporary)))
}

/// The file the player picks. Where there is no chooser, it is the latest backup in the downloads folder.
#[cfg(not(windows))]
pub fn choose() -> io::Result<Option<PathBuf>> {
    // Not rfd: see "The file dialog" in docs/platforms.md.
    const CHOOSERS: [(&str, &[&str]); 3] = [
        ("zenity", &["--file-selection"]),
        ("kdialog", &["--getopenfilename"]),
        ("osascript", &["-e", "POSIX path of (choose file)"]),
    ];
    for (program, arguments) in CHOOSERS {
        if let Ok(answer) = std::process::Command::new(program).args(arguments).output() {
            let path = String::from_utf8_lossy(&answer.stdout);
            let path = path.trim();
            return Ok((!path.is_empty()).then(|| path.into()));
        }
    }
    latest_backup().map(Some)
}

/// The file the player picks.
#[cfg(windows)]
pub fn choose() -> io::Result<Option<PathBuf>> {
    // On the window's thread, the dialog's message loop would call back into the frame that opened it.
    std::thread::spawn(|| rfd::FileDialog::new().pick_file())
        .join()
        .map_err(|_| io::Error::other("the file dialog failed"))
}

#[cfg(not(windows))]
fn latest_backup() -> io::Result<PathBuf> {
    let backups = fs::read_dir(downloads())?.flatten().filter(|entry| {
        entry
            .file_name()
            .to_string_lossy()
            .starts_with("quadrille-backup")
    });
    let latest = backups.max_by_key(|entry| {
        entry
            .metadata()
            .and_then(|metadata| metadata.modified())
            .ok()
    });
    latest
        .map(|entry| entry.path())
        .ok_or(io::ErrorKind::NotFound.into())
}

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    let (file, mut bytes) = (File::open(path)?, Vec::new());
    if file.metadata()?.len() > MAX_BACKUP_BYTES as u64 {
        return Err(io::Error::other(
            "the file is larger than 64 MiB, the limit for a backup",
        ));
    }
    file.take(MAX_BACKUP_BYTES as u64 + 1)
        .read_to_end(&mut bytes)
        .map(|_| bytes)
}
