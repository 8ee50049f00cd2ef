//! Taking in the files that the store cannot use as they are: those of an earlier format, and the
//! copies that a sync tool or another tab leaves when two writers clash. Both are merged in as a
//! backup is.
//!
//! An upgrade first writes all that the old files hold into one new file. Only then are they
//! removed, and the new file is removed last. So an upgrade can be killed at any point, and carries
//! on at the next launch.

use super::files::{self, Files, Listing, Write};
use super::journal::{self, FORMAT};
use super::kept::Kept;
use super::legacy::{self, Gathering};
use super::library::{self, ARCHIVE_KIND};
use super::parcel::Parcel;
use super::reader::{self, Unusable};
use super::results::LEDGER_KIND;
use super::{profile, volumes, Entry, Notice};
use crate::rules::{joined, sort_by_key, Ruleset};
use std::io;

const UPGRADE_FILE: &str = "upgrade.txt";
/// The key of the last setting in the upgrade file. Its value lists the checksums of the old files
/// that the upgrade file was made from.
const SOURCES: &str = "upgraded-from";
/// The setting that is `due` from an upgrade until the window has told the player what is new.
pub(crate) const NEWS: &str = "news";

/// Tells from a file's name what kind of file it is, and whether it is a copy beside the one that
/// the store uses. Returns `None` for any other file.
fn kind_of(name: &str) -> Option<(&'static str, bool)> {
    let kinds = [
        library::KIND,
        ARCHIVE_KIND,
        "game",
        LEDGER_KIND,
        profile::KIND,
        "index",
        "tally",
    ];
    let kind = kinds
        .into_iter()
        .find(|kind| name.starts_with(kind) && name.ends_with(".txt"))?;
    let is_plain = match kind {
        library::KIND => library::key_of_file(name).is_some(),
        "game" => library::key_of_file(&name.replacen("game", library::KIND, 1)).is_some(),
        ARCHIVE_KIND | LEDGER_KIND => volumes::number_of_file(kind, name).is_some(),
        _ => name == format!("{kind}.txt"),
    };
    // The folder may hold the player's own files too, such as `saved games.txt`.
    let is_numbered = name[kind.len()..].starts_with('-');
    let may_be_ours = is_numbered || matches!(kind, profile::KIND | "index" | "tally");
    may_be_ours.then_some((kind, !is_plain))
}

/// Games, results and settings that were read from old files or a sync tool's copies and are to be
/// merged in, with the files to remove once that is done.
#[derive(Default)]
pub(super) struct Arrival {
    pub parcel: Parcel,
    sources: Vec<(String, Vec<u8>)>,
}

impl Arrival {
    pub(super) fn is_empty(&self) -> bool {
        self.sources.is_empty()
    }

    pub(super) fn remove_sources(sources: Vec<(String, Vec<u8>)>, files: &Files) {
        for (name, ending) in sources {
            files.write(&name, Write::Remove { ending });
        }
    }

    pub(super) fn split(self) -> (Parcel, Vec<(String, Vec<u8>)>) {
        (self.parcel, self.sources)
    }
}

pub(super) struct Intake<'a> {
    pub files: &'a Files,
    pub rulesets: &'a [Ruleset],
    pub listing: &'a Listing,
    /// Tells whether a file of this name and length has been read before, and so can be skipped.
    pub is_known: &'a dyn Fn(&str, u64) -> bool,
}

impl Intake<'_> {
    /// Reads the copies that sync tools left if `are_copies`, and otherwise the files that may be
    /// of an earlier format. Returns the kind, name and bytes of each that was not read before. The
    /// games come last, since they need what the other files say.
    fn read_files(&self, are_copies: bool) -> io::Result<Vec<(&'static str, &str, Vec<u8>)>> {
        let mut found = Vec::new();
        for (name, &length) in self.listing {
            let Some((kind, _)) = kind_of(name).filter(|it| it.1 == are_copies) else {
                continue;
            };
            let may_be_old = !matches!(kind, ARCHIVE_KIND | "index" | "tally");
            if (are_copies || may_be_old) && !(self.is_known)(name, length) {
                found.extend(
                    self.files
                        .read(name)?
                        .map(|bytes| (kind, name.as_str(), bytes)),
                );
            }
        }
        sort_by_key(&mut found, |(kind, ..)| {
            matches!(*kind, library::KIND | "game")
        });
        Ok(found)
    }

    /// Gathers the files of an earlier format, if there are any, into the upgrade file, and removes
    /// them. Returns what is to be merged in.
    pub(super) fn upgrade(&self) -> io::Result<Arrival> {
        let mut old = self.read_files(false)?;
        old.retain(|(_, name, bytes)| legacy::is_legacy(name, bytes));
        if old.is_empty() && !self.listing.contains_key(UPGRADE_FILE) {
            return Ok(Arrival::default());
        }
        let mut gathering = Gathering::new(self.rulesets);
        let mut taken: Vec<&(&str, &str, Vec<u8>)> = Vec::new();
        let (games, others): (Vec<_>, Vec<_>) = old
            .iter()
            .partition(|(kind, ..)| matches!(*kind, library::KIND | "game"));
        taken.extend(
            others
                .into_iter()
                .filter(|it| self.gather(&mut gathering, it)),
        );
        let index = self.files.read("index.txt")?.unwrap_or_default();
        let reached = gathering.add_index(&index);
        taken.extend(
            games
                .into_iter()
                .filter(|it| self.gather(&mut gathering, it)),
        );
        let fingerprint = |bytes: &[u8]| format!("{:08x}", crc32fast::hash(bytes));
        let bytes = match self.files.read(UPGRADE_FILE)? {
            // An upgrade was interrupted, so its file is used as it is. Some of the old files may
            // be gone already, and the rest must not be read without them.
            Some(bytes) => bytes,
            None if taken.is_empty() => return Ok(Arrival::default()),
            None => {
                self.check_old_ledger(reached);
                gathering
                    .notices
                    .drain(..)
                    .for_each(|notice| self.files.tell(notice));
                let mut parcel = gathering.into_parcel();
                let sources = joined(taken.iter().map(|(.., bytes)| fingerprint(bytes)), ",");
                parcel.settings.push((NEWS.into(), "due".into()));
                parcel.settings.push((SOURCES.into(), sources));
                let bytes = parcel.write().into_bytes();
                self.files.write(UPGRADE_FILE, Write::create(bytes.clone()));
                self.files.sync(UPGRADE_FILE);
                bytes
            }
        };
        let mut parcel = Parcel::read(journal::unseal(&bytes).skip(1));
        let (_, sources) = parcel
            .settings
            .pop_if(|(key, _)| key == SOURCES)
            .unwrap_or_default();
        for (_, name, bytes) in taken {
            // If an earlier release has written this file since the upgrade began, it is kept as a
            // copy, to be taken in later.
            if !sources.contains(&fingerprint(bytes)) {
                self.files.write(
                    &files::name_of_copy(name, bytes),
                    Write::create(bytes.clone()),
                );
            }
            self.files.write(
                name,
                Write::Remove {
                    ending: journal::ending(bytes),
                },
            );
        }
        Ok(Arrival {
            parcel,
            sources: vec![(UPGRADE_FILE.into(), journal::ending(&bytes))],
        })
    }

    /// Notes a loss if a volume of the old ledger is missing, or is shorter than the old index
    /// says. `reached` is the number and length of the last volume that the index knew of.
    fn check_old_ledger(&self, reached: Option<(usize, u64)>) {
        let length_of = |number| {
            self.listing
                .get(&volumes::file_name(LEDGER_KIND, number))
                .copied()
        };
        let numbers = self
            .listing
            .keys()
            .filter_map(|it| volumes::number_of_file(LEDGER_KIND, it));
        let (known_volume, known_length) = reached.unwrap_or_default();
        let last = numbers.max().unwrap_or(0).max(known_volume);
        let has_gap = (0..last).any(|number| length_of(number).unwrap_or(0) == 0);
        // In format 2 a browser keeps its full volumes deflated, so only the last one's length can
        // be compared.
        if has_gap || known_volume == last && length_of(last).unwrap_or(0) + 1 < known_length {
            volumes::note_loss(self.files);
        }
    }

    /// Reads one file of an earlier format into `gathering`, and sets it aside if it is damaged.
    /// Returns false if a later release wrote it, so that it must be left where it is.
    fn gather(
        &self,
        gathering: &mut Gathering,
        (kind, name, bytes): &(&str, &str, Vec<u8>),
    ) -> bool {
        let is_sound = match *kind {
            profile::KIND => Ok(gathering.add_profile(bytes)),
            LEDGER_KIND => Ok(gathering.add_volume(bytes)),
            _ => gathering.add_game(name, bytes),
        };
        if *kind == LEDGER_KIND && is_sound == Ok(false) {
            volumes::note_loss(self.files);
        }
        self.is_done_with(name, bytes, is_sound)
    }

    /// Deals with the outcome of reading a file: it keeps a copy of a damaged one, and tells the
    /// player of an unusable one. Returns whether the file may be removed, which is false only for
    /// a file of a later release.
    fn is_done_with(&self, name: &str, bytes: &[u8], is_sound: Result<bool, Unusable>) -> bool {
        match is_sound {
            Ok(true) => {}
            Ok(false) => self.files.set_aside(name, bytes),
            Err(Unusable::Newer) => self.files.tell(Notice::Newer),
            Err(Unusable::Unreadable) => {
                self.files.tell(Notice::Unreadable);
                self.files.set_aside(name, bytes);
            }
        }
        is_sound != Err(Unusable::Newer)
    }

    /// Whether a sync tool or another tab has left a second copy of one of the files of results.
    pub(super) fn has_copy_of_ledger(&self) -> bool {
        self.listing
            .keys()
            .any(|name| kind_of(name) == Some((LEDGER_KIND, true)))
    }

    /// Reads each copy of a file that a sync tool or another tab has left, and returns their
    /// contents separately. Two copies of one game must be merged one after the other, since either
    /// may descend from the other.
    pub(super) fn copies(&self) -> io::Result<Vec<Arrival>> {
        let mut arrivals = Vec::new();
        for file @ (kind, name, bytes) in &self.read_files(true)? {
            let mut parcel = Parcel::default();
            let is_ours = bytes
                .windows(10)
                .take(4)
                .any(|start| start == b"quadrille ");
            let is_taken = if !is_ours {
                false
            } else if legacy::is_legacy(name, bytes) {
                let mut gathering = Gathering::new(self.rulesets);
                let is_taken = self.gather(&mut gathering, file);
                parcel = gathering.into_parcel();
                is_taken
            } else {
                self.is_done_with(name, bytes, self.read_copy(kind, name, bytes, &mut parcel))
            };
            if is_taken {
                let sources = vec![(name.to_string(), journal::ending(bytes))];
                arrivals.push(Arrival { parcel, sources });
            }
        }
        Ok(arrivals)
    }

    fn read_copy(
        &self,
        kind: &str,
        name: &str,
        bytes: &[u8],
        parcel: &mut Parcel,
    ) -> Result<bool, Unusable> {
        if journal::is_newer(bytes, kind, FORMAT) {
            return Err(Unusable::Newer);
        }
        if matches!(kind, "index" | "tally") {
            return Ok(true);
        }
        if kind != library::KIND {
            let lines = journal::unseal(bytes).skip(1);
            return Ok(lines
                .filter(|line| !line.is_some_and(|it| parcel.add_line(it)))
                .count()
                == 0);
        }
        let contents = reader::read(bytes, (kind, FORMAT), self.rulesets)?;
        let mut entry = Entry::read(&contents.entry).ok_or(Unusable::Unreadable)?;
        let game = super::lines::replay(self.rulesets, contents.record.clone());
        entry.observe(
            &*game.map_err(|_| Unusable::Unreadable)?,
            Default::default(),
        );
        entry.seconds = entry.seconds.max(contents.seconds.into());
        let key = name
            .get(5..21)
            .and_then(super::lines::hex)
            .unwrap_or(entry.id);
        let (record, trail, ghost) = (contents.record, contents.trail, contents.ghost);
        parcel.games.push(
            Kept {
                key,
                entry,
                record,
                trail,
                ghost,
            }
            .packed(self.rulesets),
        );
        Ok(contents.is_sound)
    }
}
