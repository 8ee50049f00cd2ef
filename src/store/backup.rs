//! Everything in one file, and merging such a file in.

use super::finish::Past;
use super::journal::{self, Journal, FORMAT};
use super::ledger::Fact;
use super::lines::{self, hex, tagged};
use super::{code, format1, Entry, Ghost, Save, Store};
use crate::rules::Game;
use std::collections::{BTreeMap, BTreeSet};
use std::{fmt, io};

const KIND: &str = "backup";
pub const MAX_BACKUP_BYTES: usize = 64 << 20;
/// Far more than History keeps. Each game that comes in is looked for among the others.
const MAX_GAMES: usize = 20_000;
/// Where the player was belongs to one device.
const LOCAL_SETTING: &str = "place";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// Games with a move in them that were new here, or further along.
    pub games: usize,
    /// Lines that failed their check, with one more if the end is missing. The rest was imported.
    pub damaged: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BackupError {
    TooLarge,
    TooManyGames,
    Newer,
    NoBackup,
    /// For an export: it would hold nothing.
    Empty,
    Full,
    Storage(String),
}

impl fmt::Display for BackupError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::TooLarge => f.write_str("the file is larger than 64 MiB, the limit for a backup"),
            Self::TooManyGames => write!(
                f,
                "the file holds more than {MAX_GAMES} games, the limit for a backup"
            ),
            Self::Newer => f.write_str("the backup is from a newer version of Quadrille"),
            Self::NoBackup => f.write_str(
                "this is not a Quadrille backup: its first line is not a backup's heading",
            ),
            Self::Empty => f.write_str("there are no games or settings there"),
            Self::Full => f.write_str("the games could not be stored: storage is full"),
            Self::Storage(why) => write!(f, "the games could not be read or stored: {why}"),
        }
    }
}

impl std::error::Error for BackupError {}

impl From<io::Error> for BackupError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::QuotaExceeded | io::ErrorKind::StorageFull => Self::Full,
            _ => Self::Storage(error.to_string()),
        }
    }
}

/// A backup's lines, sorted by kind.
#[derive(Default)]
struct Parcel<'a> {
    settings: Vec<(&'a str, &'a str)>,
    games: Vec<&'a str>,
    /// By the id of the game that races each.
    ghosts: BTreeMap<Option<u64>, Ghost>,
    facts: Vec<Fact>,
    old_results: format1::Results,
    damaged: usize,
}

impl<'a> Parcel<'a> {
    fn read(bodies: impl Iterator<Item = Option<&'a str>>, format: u32) -> Self {
        let (mut parcel, mut is_complete) = (Self::default(), false);
        for line in bodies.map(Option::unwrap_or_default) {
            match (tagged(line), Fact::read(line).filter(|_| format == FORMAT)) {
                (("end", ""), _) => is_complete = true,
                (("game", game), _) => parcel.games.push(game),
                (("race", race), _) => {
                    let (id, ghost) = tagged(race);
                    parcel.ghosts.insert(hex(id), Ghost::read(ghost));
                }
                _ if format == 1 && parcel.old_results.add_line(line) => {}
                (("set", setting), _) => parcel.settings.push(tagged(setting)),
                (_, Some(fact)) => parcel.facts.push(fact),
                _ => parcel.damaged += 1,
            }
        }
        parcel.damaged += usize::from(!is_complete);
        parcel.old_results.count_streaks();
        parcel
    }
}

impl Store {
    /// Refuses if any file cannot be read, since such a backup would pass for a whole one. Gives its number of games.
    pub fn export(&mut self) -> Result<(String, usize), BackupError> {
        self.export_with(None)
    }

    /// As [`Store::export`], while a game is open that storage may have refused.
    pub fn export_with(&mut self, open: Option<&Save>) -> Result<(String, usize), BackupError> {
        // Where storage cannot even be listed, what is in memory is all there is, and that is worth saving.
        let read = self.try_refresh().and_then(|()| self.read_whole_ledger());
        let has_no_file =
            !self.cards.is_empty() && self.cards.values().all(|card| card.length.is_none());
        if !(has_no_file && self.storage.list().is_err()) {
            read?;
        }
        let settings = self
            .profile
            .settings
            .iter()
            .filter(|(key, _)| *key != LOCAL_SETTING);
        let mut lines: Vec<String> = settings
            .map(|(key, value)| format!("set {key} {value}"))
            .collect();
        let mut ids = BTreeSet::new();
        let keys: Vec<u64> = self
            .latest_first()
            .into_iter()
            .rev()
            .map(|(key, _)| key)
            .collect();
        for key in keys {
            let found = match self
                .stranded
                .iter()
                .chain(open)
                .find(|save| save.key == key && save.is_ahead())
            {
                Some(save) => Some((
                    save.game.duplicate(),
                    save.entry.clone(),
                    save.ghost.clone(),
                )),
                None => self
                    .read_save(key)?
                    .map(|save| (save.game, save.entry, save.ghost)),
            };
            let Some((game, entry, ghost)) = found else {
                continue;
            };
            let Ok(ruleset) = lines::ruleset(&self.rulesets, game.name()) else {
                continue;
            };
            lines.push(format!(
                "game {} {}",
                code::encode(game.record(), 0, ruleset),
                entry.write()
            ));
            lines.extend(ghost.map(|ghost| format!("race {:x} {}", entry.id, ghost.write())));
            ids.extend((entry.state.moves > 0).then_some(entry.id));
        }
        let results = self.results_by_id();
        ids.extend(results.keys());
        let known = &self.ledger.known;
        let facts = results.into_values().map(Fact::Result);
        let facts = facts.chain(known.seen.iter().copied().map(Fact::Seen));
        lines.extend(
            facts
                .chain(known.awards.iter().cloned().map(Fact::Award))
                .chain(known.practice.iter().cloned().map(Fact::Practice))
                .map(|fact| fact.write()),
        );
        if lines.is_empty() {
            return Err(BackupError::Empty);
        }
        let mut backup = Journal::default();
        backup.restart(KIND);
        lines.iter().for_each(|line| backup.add(line));
        backup.add("end");
        Ok((backup.into_text(), ids.len()))
    }

    /// Adds what the backup has and this place lacks. It lowers nothing, and a second time it changes nothing.
    ///
    /// Only a place with no games yet takes the backup's settings.
    pub fn import(&mut self, file: &[u8]) -> Result<Imported, BackupError> {
        if file.len() > MAX_BACKUP_BYTES {
            return Err(BackupError::TooLarge);
        }
        let text = lines::plain(&decode(file));
        if journal::is_newer(text.as_bytes(), KIND, FORMAT) {
            return Err(BackupError::Newer);
        }
        let mut bodies = journal::unseal(text.as_bytes());
        let heading = bodies.next().flatten();
        let format = (1..=FORMAT).find(|&format| heading == Some(&journal::heading(KIND, format)));
        let format = format.ok_or(BackupError::NoBackup)?;
        let parcel = Parcel::read(bodies, format);
        if parcel.games.len() > MAX_GAMES {
            return Err(BackupError::TooManyGames);
        }
        self.try_refresh()?;
        self.read_whole_ledger()?;
        let imported = self.merge_parcel(parcel, format)?;
        self.mark_seen_games();
        self.store_pending();
        Ok(imported)
    }

    fn merge_parcel(&mut self, parcel: Parcel, format: u32) -> io::Result<Imported> {
        let Parcel {
            settings,
            games,
            ghosts,
            mut facts,
            old_results,
            mut damaged,
        } = parcel;
        let is_unused = self.cards.is_empty() && self.ledger.known.entries.is_empty();
        let (mut entries, mut written) = (Vec::new(), Vec::new());
        for line in games {
            let Some((entry, game)) = self.read_game(line, format, &old_results) else {
                damaged += 1;
                continue;
            };
            let ghost = ghosts.get(&Some(entry.id)).cloned();
            if let Some(mut save) = self.merge_game(&entry, game, ghost)? {
                self.write_save(&mut save)?;
                self.unindexed.insert(save.key);
                written.push(save.key);
            }
            entries.push(Fact::Result(entry));
        }
        facts.extend(entries.into_iter().chain(old_results.into_facts()));
        let mut ids = self.merge_facts(facts);
        for (key, value) in settings {
            if is_unused && key != LOCAL_SETTING && self.setting(key).is_none() {
                self.profile.set(key, value);
            }
        }
        self.write_pending()?;
        self.prune_outdated();
        let kept = written.into_iter().filter_map(|key| self.entry(key));
        ids.extend(
            kept.filter(|entry| entry.state.moves > 0)
                .map(|entry| entry.id),
        );
        Ok(Imported {
            games: ids.len(),
            damaged,
        })
    }

    fn read_game(
        &self,
        line: &str,
        format: u32,
        old: &format1::Results,
    ) -> Option<(Entry, Box<dyn Game>)> {
        let (first, rest) = tagged(line);
        if format == 1 {
            let game = code::open(rest, &self.rulesets).ok()?.game;
            return Some((old.entry_of(hex(first)?, None, &*game), game));
        }
        let game = code::open(first, &self.rulesets).ok()?.game;
        let mut entry = Entry::read(rest).filter(|entry| entry.state.game == game.name())?;
        entry.observe(&*game, Past::default());
        Some((entry, game))
    }
}

/// As its byte-order mark says, or else as UTF-8.
#[cfg(not(target_arch = "wasm32"))]
fn decode(file: &[u8]) -> std::borrow::Cow<'_, str> {
    encoding_rs::UTF_8.decode(file).0
}

/// The page has had the browser decode the file by the same standard, which spares the download a library.
#[cfg(target_arch = "wasm32")]
fn decode(file: &[u8]) -> std::borrow::Cow<'_, str> {
    String::from_utf8_lossy(file)
}
