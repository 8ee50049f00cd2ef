//! Exporting everything of one player as a single backup file, and merging such a file in.

use super::drafts::is_draft;
use super::files::{self, Write};
use super::journal::{self, FORMAT};
use super::kept::Packed;
use super::legacy::Gathering;
use super::merge::{Merger, Outcome, Seating};
use super::parcel::{self, Parcel};
use super::results::Fact;
use super::volumes::LOSS_FILE;
use super::{lines, Store};
use crate::rules::{gathered, sort_by_key};
use std::collections::{BTreeMap, BTreeSet};
use std::{fmt, io};

/// The size of the largest backup, which is enough for about a million games.
pub(crate) const MAX_BACKUP_BYTES: usize = 512 << 20;
/// The setting that says which game the player had open. It belongs to one device, so backups leave
/// it out.
const LOCAL_SETTING: &str = "place";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// The number of imported games with a move in them that were new here, or further along.
    pub games: usize,
    /// The number of drafts of levels that were new here.
    pub drafts: usize,
    /// The number of the backup's lines that could not be read, plus one if its end is missing. All
    /// the other lines were imported.
    pub damaged: usize,
    /// Whether the store had noted missing games or results, and this sound backup has cleared that
    /// note.
    pub has_mended: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BackupError {
    TooLarge,
    Newer,
    NoBackup,
    /// An export was refused because the backup would hold nothing.
    Empty,
    /// An export was refused because some stored games or results have been lost. The backup would
    /// pass for a whole one without being so.
    Incomplete,
    /// An import was refused because some stored games or results have been lost, and the backup
    /// has none of this player's games, so it may be someone else's.
    NotOwn,
    Full,
    Storage(String),
}

impl fmt::Display for BackupError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::TooLarge => f.write_str("it is larger than 512 MiB, the limit for a backup"),
            Self::Newer => f.write_str("the backup is from a newer version of Quadrille"),
            Self::NoBackup => f.write_str(
                "this is not a Quadrille backup: its first line is not a backup's heading",
            ),
            Self::Empty => f.write_str("there are no games or settings there"),
            Self::Incomplete => f.write_str(
                "some results or games there are damaged or missing: import your last backup to \
                 bring them back, or add --accept-loss to go on without them",
            ),
            Self::NotOwn => f.write_str(
                "nothing was imported: some games here are damaged or missing, and this backup has \
                 none of this player's. Import their own, or first export with --accept-loss",
            ),
            Self::Full => f.write_str("nothing was imported: storage is full"),
            Self::Storage(why) => write!(f, "the games could not be read or stored: {why}"),
        }
    }
}

impl std::error::Error for BackupError {}

impl From<io::Error> for BackupError {
    fn from(error: io::Error) -> Self {
        match files::is_full(&error) {
            true => Self::Full,
            false => Self::Storage(error.to_string()),
        }
    }
}

/// Whether pasted or shared text begins as a backup does.
pub(crate) fn is_backup(text: &str) -> bool {
    let heading = text.trim_start().lines().next().unwrap_or_default();
    heading.len() < 100
        && journal::format_of(
            lines::plain(&format!("{heading}\n")).as_bytes(),
            parcel::KIND,
        )
        .is_some()
}

impl Store {
    /// Returns the text of a backup of this player, and the number of games with a move in it. It
    /// refuses if anything is missing or unreadable, or if the backup would be empty or too large.
    pub fn export(&mut self) -> Result<(String, usize), BackupError> {
        let parcel = self.parcel()?;
        self.export_parcel(parcel)
    }

    /// Returns a backup's text and its number of games as [`Store::export`] does, but includes the
    /// games that the player put aside by starting afresh.
    pub fn export_with_aside(&mut self) -> Result<(String, usize), BackupError> {
        let mut parcel = self.parcel()?;
        let shelves = self.roster.shelves_of(self.player());
        for shelf in shelves.into_iter().filter(|&shelf| shelf != self.shelf) {
            let aside = self.at(shelf).parcel()?;
            parcel.games.extend(aside.games);
            parcel.facts.extend(aside.facts);
        }
        self.export_parcel(parcel)
    }

    fn export_parcel(&self, mut parcel: Parcel) -> Result<(String, usize), BackupError> {
        parcel
            .settings
            .retain(|(key, value)| key != LOCAL_SETTING && !(is_draft(key) && value.is_empty()));
        if self.has_loss() {
            return Err(BackupError::Incomplete);
        }
        if parcel.is_empty() {
            return Err(BackupError::Empty);
        }
        let text = parcel.write();
        if text.len() > MAX_BACKUP_BYTES {
            return Err(BackupError::TooLarge);
        }
        Ok((
            text,
            parcel
                .games
                .iter()
                .filter(|game| game.entry.state.moves > 0)
                .count(),
        ))
    }

    /// Whether stored games or results have gone missing, and the player has neither imported a
    /// backup since nor accepted the loss.
    pub fn has_loss(&self) -> bool {
        self.files.ends_with(LOSS_FILE, b"").unwrap_or(false)
    }

    /// Clears the note of a loss, so that the player goes on without what has gone missing.
    pub fn accept_loss(&mut self) {
        if self.has_loss() {
            self.files.write(LOSS_FILE, Write::discard());
        }
    }

    /// Gathers this player's games, results and settings since their last fresh start, reading each
    /// file afresh.
    pub(super) fn parcel(&mut self) -> io::Result<Parcel> {
        let read = self.try_refresh();
        // If storage has refused from the start, then what is in memory is all there is, and the
        // failure to read does not matter.
        let mut keys = self.library.cards().keys();
        let is_in_memory = self.files.list().is_err()
            && keys.len() > 0
            && keys.all(|&key| self.files.is_held(&super::library::file_name(key)));
        if !is_in_memory {
            read?;
        }
        self.ledger.read_all()?;
        self.library.load_all()?;
        let keys = Vec::from_iter(self.library.all().map(|game| game.key));
        let mut games = self.library.packed(&keys)?;
        self.count_games()?;
        sort_by_key(&mut games, |game| (game.entry.state.order, game.key));
        let entries: BTreeMap<_, _> =
            gathered(games.iter().map(|game| (game.entry.id, &game.entry)));
        let facts = self.ledger.results().facts().filter(|fact| match fact {
            Fact::Result(result) => entries.get(&result.id).is_none_or(|&entry| {
                result.state.order > entry.state.order || entry.clone().add_results(result)
            }),
            _ => true,
        });
        let facts = facts.collect();
        let settings = self.profile.settings.clone().into_iter().collect();
        Ok(Parcel {
            settings,
            games,
            facts,
            damaged: 0,
        })
    }

    /// Imports what the backup in `file` has and this player lacks, either all of it or nothing.
    /// Damaged lines are skipped and counted. It lowers no result, and importing the same backup
    /// again changes nothing.
    pub fn import(&mut self, file: &[u8]) -> Result<Imported, BackupError> {
        if file.len() > MAX_BACKUP_BYTES {
            return Err(BackupError::TooLarge);
        }
        let text = lines::plain(&decode(file));
        if journal::is_newer(text.as_bytes(), parcel::KIND, FORMAT) {
            return Err(BackupError::Newer);
        }
        let format = journal::format_of(text.as_bytes(), parcel::KIND);
        let lines = journal::unseal(text.as_bytes()).skip(1);
        let mut parcel = match format.ok_or(BackupError::NoBackup)? {
            FORMAT => Parcel::read(lines),
            format => {
                let mut gathering = Gathering::new(&self.rulesets);
                gathering.add_backup(format, lines);
                gathering.into_parcel()
            }
        };
        parcel.settings.retain(|(key, _)| key != LOCAL_SETTING);
        let damaged = parcel.damaged;
        // A player who is looking for their lost games must not be left with someone else's
        // results, which could never be removed.
        if self.has_loss() && !self.is_source_of(&parcel)? {
            return Err(BackupError::NotOwn);
        }
        let has_mended = damaged == 0 && self.has_loss();
        let drafts_before = self.drafts().len();
        let games = self.merge_all_or_nothing(parcel)?;
        if has_mended {
            self.accept_loss();
        }
        Ok(Imported {
            games,
            drafts: self.drafts().len().saturating_sub(drafts_before),
            damaged,
            has_mended,
        })
    }

    /// Whether a backup could be the player's own: either it has a game that is known here, or no
    /// game is known here. Somebody else's backup says nothing of what has gone missing.
    fn is_source_of(&mut self, parcel: &Parcel) -> io::Result<bool> {
        self.load_all()?;
        let games = self.library.all().map(|game| game.entry);
        let known = games.chain(self.ledger.results().games());
        let known: BTreeSet<_> = gathered(known.filter(|it| it.state.moves > 0).map(|it| it.id));
        let results = parcel.facts.iter().filter_map(|fact| match fact {
            Fact::Result(result) => Some(result),
            _ => None,
        });
        let mut brought = parcel.games.iter().map(|game| &game.entry).chain(results);
        Ok(brought.any(|entry| known.is_empty() || known.contains(&entry.id)))
    }

    pub(super) fn merge_all_or_nothing(&mut self, parcel: Parcel) -> io::Result<usize> {
        self.try_refresh()?;
        self.load_all()?;
        self.files.rehearse()?;
        let outcome = self.merge_backup(parcel);
        let outcome = self.files.commit_rehearsal(outcome);
        if outcome.is_err() {
            *self = self.at(self.shelf);
        }
        // The caches cannot be written during a rehearsal, so this refresh writes them.
        self.refresh();
        outcome
    }

    /// Merges a backup in, and returns the number of games that were new or further along. A new
    /// player takes it as it is, with its settings. Anyone else keeps their settings, and gets its
    /// games ranked behind their own.
    fn merge_backup(&mut self, mut parcel: Parcel) -> io::Result<usize> {
        let has_played = self.library.all().any(|game| game.entry.state.moves > 0);
        if has_played || self.ledger.results().games().next().is_some() {
            parcel.settings.retain(|(key, _)| is_draft(key));
            return self.merge(parcel, self.seating_behind());
        }
        for (key, value) in parcel.settings.iter().filter(|(key, _)| !is_draft(key)) {
            self.profile.set(key, value);
        }
        // A deal that was only looked at must not hide the backup's game of that mode.
        self.library.drop_unplayed(0)?;
        self.merge(parcel, Seating::AsTheyWere)
    }

    /// Returns the seating that ranks incoming games behind every game here, so that they displace
    /// none. The whole library must be loaded first.
    pub(super) fn seating_behind(&self) -> Seating {
        let last = self.library.all().map(|game| game.entry.state.tier).max();
        Seating::Behind(last.map_or(0, |tier| tier.saturating_add(1)))
    }

    /// Adds a parcel's games and results to the store, with those of its settings that are not set
    /// here. Returns the number of games that were new or further along. The whole library and
    /// ledger must be loaded first.
    pub(super) fn merge(&mut self, parcel: Parcel, seating: Seating) -> io::Result<usize> {
        for (key, value) in gathered::<_, BTreeMap<_, _>>(parcel.settings) {
            if is_draft(&key) {
                self.merge_draft(&key, &value);
            } else if self.setting(&key).is_none() {
                self.profile.set(&key, &value);
            }
        }
        let first_row = self.library.all().filter(|game| game.entry.state.moves > 0);
        let first_row = first_row
            .map(|game| (game.entry.state.order, game.key))
            .max();
        let last_order = parcel.games.iter().map(|game| game.entry.state.order).max();
        self.ledger.note_order(last_order.unwrap_or(0));
        let results = parcel
            .games
            .iter()
            .map(|game| Fact::Result(game.entry.clone()));
        self.ledger.record_news(results.chain(parcel.facts));
        self.ledger.sync();

        let (games, count) = self.choose_games(parcel.games, seating)?;
        // A game in play is counted in memory without being recorded in the ledger. Its results are
        // recorded here, since its file is about to be replaced.
        let replaced = games
            .iter()
            .filter_map(|game| self.library.cards().get(&game.key));
        self.ledger.record_results(
            replaced
                .filter(|card| !card.is_counted)
                .map(|card| &card.entry),
        );
        let highest = games.iter().map(|game| game.entry.state.order).max();
        self.library.put(games)?;
        // The game that was last played here stays at the top of History.
        if let Some((_, key)) = first_row.filter(|&(order, _)| Some(order) < highest) {
            if seating != Seating::AsTheyWere {
                self.lift(key);
            }
        }
        self.spread_knowledge();
        self.tidy();
        Ok(count)
    }

    fn choose_games(
        &mut self,
        games: Vec<Packed>,
        seating: Seating,
    ) -> io::Result<(Vec<Packed>, usize)> {
        let ids: BTreeSet<_> = gathered(games.iter().map(|game| game.entry.id));
        let namesakes = self
            .library
            .all()
            .filter(|game| ids.contains(&game.entry.id));
        let keys = Vec::from_iter(namesakes.map(|game| game.key));
        let mut merger = Merger {
            rulesets: &self.rulesets,
            seating,
            here: BTreeMap::new(),
        };
        for game in self.library.packed(&keys)? {
            merger.here.entry(game.entry.id).or_default().push(game);
        }
        let (mut chosen, mut count) = (BTreeMap::new(), 0);
        for game in games {
            let (game, is_news) = match merger.merge(game) {
                Outcome::Known => continue,
                Outcome::Replaces { game, has_advanced } => (game, has_advanced),
                // A deal with no move is not a game yet, and would only get in the way of one.
                Outcome::New(game)
                    if game.entry.state.moves == 0 && seating != Seating::AsTheyWere =>
                {
                    continue
                }
                Outcome::New(mut game) => {
                    game.key = self
                        .library
                        .free_key(game.key, |key| chosen.contains_key(&key));
                    (game, true)
                }
            };
            count += usize::from(is_news && game.entry.state.moves > 0);
            chosen.insert(game.key, game);
        }
        let mut games = Vec::from_iter(chosen.into_values());
        sort_by_key(&mut games, |game| (game.entry.state.order, game.key));
        Ok((games, count))
    }
}

/// Decodes a file in the encoding that its byte-order mark names, or else as UTF-8.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn decode(file: &[u8]) -> std::borrow::Cow<'_, str> {
    encoding_rs::UTF_8.decode(file).0
}

/// Reads a file as UTF-8. The web page has already had the browser decode it by the same standard
/// as other platforms use, which keeps a library out of the download.
#[cfg(target_arch = "wasm32")]
pub(crate) fn decode(file: &[u8]) -> std::borrow::Cow<'_, str> {
    String::from_utf8_lossy(file)
}
