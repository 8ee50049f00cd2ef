//! The archive, which holds the older games, packed one to a line. It is read only when one of them
//! is wanted.

use crate::store::files::{Files, Listing};
use crate::store::kept::Packed;
use crate::store::volumes::{self, Extent, Volumes};
use crate::store::Entry;
use std::collections::BTreeMap;
use std::io;

pub(in crate::store) const KIND: &str = "games";

pub(super) struct Row {
    pub entry: Entry,
    pub has_moves: bool,
    volume: usize,
}

/// Measures how far a game has got, by when it was last played and then by its number of moves. If
/// a game has two lines in the archive, the one with more progress stands.
fn progress(entry: &Entry) -> (u64, usize) {
    (entry.state.order, entry.state.moves)
}

pub(super) struct Archive {
    volumes: Volumes,
    /// The summary and whereabouts of each archived game, by the game's key. The map is complete
    /// only after [`Archive::load`].
    pub rows: BTreeMap<u64, Row>,
    /// The key and volume of each line that a later line of the same game has outdated. Such lines
    /// can be left when two windows pack at once, or when the process is killed.
    outdated: Vec<(u64, usize)>,
    /// The numbers of the archive's files that are new or changed, and have yet to be read.
    unread: Vec<usize>,
}

impl Archive {
    /// Makes an archive that has not been read yet. `count` is the number of files that it is known
    /// to have had.
    pub(super) fn new(files: &Files, count: usize) -> Self {
        let mut volumes = Volumes::new(files, KIND, false);
        volumes.extents = vec![Extent::default(); count];
        Self {
            volumes,
            rows: BTreeMap::new(),
            outdated: Vec::new(),
            unread: Vec::new(),
        }
    }

    pub(super) fn volume_count(&self) -> usize {
        self.volumes.extents.len()
    }

    /// Notes which of the archive's files have changed, so that they are read when they are needed.
    /// One that is missing or empty is read at once, so that the loss is noticed.
    pub(super) fn refresh(&mut self, listing: &Listing) -> io::Result<()> {
        self.unread = self.volumes.changed(listing);
        for number in self.unread.clone() {
            if listing
                .get(&volumes::file_name(KIND, number))
                .is_none_or(|&length| length == 0)
            {
                self.volumes.read(number)?;
            }
        }
        Ok(())
    }

    /// Reads those of the archive's files that have never been read, or have changed since they
    /// were.
    pub(super) fn load(&mut self) -> io::Result<()> {
        self.load_some(usize::MAX).map(drop)
    }

    /// Reads at most `count` of those files, and returns how many are left.
    pub(super) fn load_some(&mut self, count: usize) -> io::Result<usize> {
        let unread = &self.unread;
        if !unread.is_empty() {
            self.rows
                .retain(|_, row| unread.binary_search(&row.volume).is_err());
        }
        for _ in 0..count.min(unread.len()) {
            let volume = self.unread[0];
            for line in self.volumes.read(volume)? {
                Packed::read(&line)
                    .into_iter()
                    .for_each(|game| self.note(game, volume));
            }
            self.unread.remove(0);
        }
        Ok(self.unread.len())
    }

    fn note(&mut self, game: Packed, volume: usize) {
        let row = Row {
            has_moves: game.moves.is_some(),
            entry: game.entry,
            volume,
        };
        let progress = |row: &Row| (row.has_moves, progress(&row.entry));
        let outdated = match self.rows.get(&game.key) {
            Some(known) if progress(known) > progress(&row) => Some(row),
            _ => self.rows.insert(game.key, row),
        };
        self.outdated
            .extend(outdated.map(|row| (game.key, row.volume)));
    }

    pub(super) fn get(&mut self, key: u64) -> io::Result<Option<Packed>> {
        Ok(self.get_all(&[key])?.pop())
    }

    /// Returns the games with these keys that are in the archive, in any order. Each volume that
    /// holds some of them is read once for them all.
    pub(super) fn get_all(&mut self, keys: &[u64]) -> io::Result<Vec<Packed>> {
        self.load()?;
        let mut by_volume: BTreeMap<usize, BTreeMap<u64, Option<Packed>>> = BTreeMap::new();
        for (&key, row) in keys.iter().filter_map(|key| self.rows.get_key_value(key)) {
            by_volume.entry(row.volume).or_default().insert(key, None);
        }
        for (&volume, wanted) in &mut by_volume {
            for game in self
                .volumes
                .read(volume)?
                .iter()
                .filter_map(|line| Packed::read(line))
            {
                let is_current = self
                    .rows
                    .get(&game.key)
                    .is_some_and(|it| progress(&it.entry) == progress(&game.entry));
                if let Some(found) = wanted.get_mut(&game.key) {
                    *found = if is_current {
                        Some(game)
                    } else {
                        found.take().or(Some(game))
                    };
                }
            }
        }
        Ok(by_volume
            .into_values()
            .flat_map(BTreeMap::into_values)
            .flatten()
            .collect())
    }

    pub(super) fn add(&mut self, games: Vec<Packed>) {
        let lines = Vec::from_iter(games.iter().map(Packed::write));
        for (game, volume) in games.into_iter().zip(self.volumes.add(&lines)) {
            self.note(game, volume);
        }
        self.volumes.sync();
    }

    /// Replaces a game's line in the archive, or adds one if the game has none.
    pub(super) fn replace(&mut self, game: Packed) -> io::Result<()> {
        self.load()?;
        let Some(row) = self.rows.get_mut(&game.key) else {
            self.add(vec![game]);
            return Ok(());
        };
        let start = Packed::line_start(game.key);
        self.volumes.edit(row.volume, |lines| {
            lines.retain(|line| !line.starts_with(&start));
            lines.push(game.write());
        })?;
        (row.has_moves, row.entry) = (game.moves.is_some(), game.entry);
        Ok(())
    }

    pub(super) fn remove(&mut self, key: u64) -> io::Result<()> {
        self.load()?;
        let outdated = self
            .outdated
            .iter()
            .filter(|line| line.0 == key)
            .map(|line| line.1);
        let start = Packed::line_start(key);
        for volume in outdated.chain(self.rows.get(&key).map(|row| row.volume)) {
            self.volumes.edit(volume, |lines| {
                lines.retain(|line| !line.starts_with(&start))
            })?;
        }
        self.rows.remove(&key);
        Ok(())
    }
}
