//! Writes and reads backup files, and lets the player choose one.

use crate::store::{self, BackupError, MAX_BACKUP_BYTES};
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

const MOST_COPIES: u32 = 1000;

fn downloads() -> PathBuf {
    dirs::download_dir()
        .or_else(|| Some(dirs::home_dir()?.join("Downloads")))
        .filter(|folder| folder.is_dir())
        .or_else(dirs::home_dir)
        .unwrap_or_default()
}

/// Writes a backup into the downloads folder, or else the home folder, and returns its path. If
/// `name` is taken, a number is added to it, as in `name-2.txt`.
pub(super) fn export(name: &str, text: &str) -> io::Result<PathBuf> {
    for copy in 1..MOST_COPIES {
        let path = match copy {
            1 => downloads().join(name),
            _ => downloads().join(name.replace(".txt", &format!("-{copy}.txt"))),
        };
        if !path.exists() {
            write(&path, text)?;
            return Ok(path);
        }
    }
    Err(io::ErrorKind::AlreadyExists.into())
}

/// Whether writing to `path` could replace one of the files that the store keeps in `folder`. A
/// backup may lie in that folder too, but only under a name that the store never uses.
pub(super) fn is_in_store(path: &Path, folder: &Path) -> bool {
    let beside = path
        .parent()
        .filter(|parent| !parent.as_os_str().is_empty());
    let unresolved = || {
        Some(
            beside
                .unwrap_or(Path::new("."))
                .canonicalize()
                .ok()?
                .join(path.file_name()?),
        )
    };
    path.canonicalize()
        .ok()
        .or_else(unresolved)
        .is_some_and(|path| {
            let name = path
                .file_name()
                .unwrap_or_default()
                .to_string_lossy()
                .to_lowercase();
            path.parent() == folder.canonicalize().ok().as_deref() && store::is_own_file(&name)
        })
}

/// Writes `text` to `path`. An existing file is replaced only once the new one is complete, so a
/// failure leaves it whole.
pub(super) fn write(path: &Path, text: &str) -> io::Result<()> {
    if path.exists() && !path.is_file() {
        return fs::write(path, text);
    }
    let temporary = PathBuf::from(format!("{}.{}.tmp", path.display(), std::process::id()));
    let mut file = File::create(&temporary)?;
    let mut write_whole = || {
        file.write_all(text.as_bytes())?;
        file.sync_all()?;
        fs::rename(&temporary, path)
    };
    let written = write_whole();
    if written.is_err() {
        let _ = fs::remove_file(&temporary);
    }
    written
}

/// Asks the player to pick a file, and returns `None` if they cancel. It fails if no program for
/// choosing files is installed.
#[cfg(not(windows))]
pub(super) fn choose() -> io::Result<Option<PathBuf>> {
    // The rfd crate is not used here. "The file dialog" in docs/platforms.md says why.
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
    Err(io::ErrorKind::NotFound.into())
}

/// Asks the player to pick a file, and returns `None` if they cancel.
#[cfg(windows)]
pub(super) fn choose() -> io::Result<Option<PathBuf>> {
    Ok(rfd::FileDialog::new().pick_file())
}

pub(super) fn read(path: &Path) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    if file.metadata()?.len() > MAX_BACKUP_BYTES as u64 {
        return Err(io::Error::other(BackupError::TooLarge));
    }
    let mut bytes = Vec::new();
    file.take(MAX_BACKUP_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}
