//! The older games, packed one to a line. It is read only when one of them is wanted.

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

/// Of two lines of one game, the one with the greater progress stands.
fn progress(entry: &Entry) -> (u64, usize) {
    (entry.state.order, entry.state.moves)
}

pub(super) struct Archive {
    volumes: Volumes,
    /// By their games' keys. It is complete only after [`Archive::load`].
    pub rows: BTreeMap<u64, Row>,
    /// The keys and volumes of lines that a later line of the same game has outdated. Two windows
    /// that pack at once, or a kill, can leave those.
    outdated: Vec<(u64, usize)>,
    /// The volumes that have yet to be read.
    unread: Vec<usize>,
}

impl Archive {
    /// `count` volumes are known to have existed.
    pub fn new(files: &Files, count: usize) -> Self {
        let mut volumes = Volumes::new(files, KIND, false);
        volumes.extents = vec![Extent::default(); count];
        Self {
            volumes,
            rows: BTreeMap::new(),
            outdated: Vec::new(),
            unread: Vec::new(),
        }
    }

    pub fn volume_count(&self) -> usize {
        self.volumes.extents.len()
    }

    /// Notes which volumes have changed. One that is missing or empty is found out at once.
    pub fn refresh(&mut self, listing: &Listing) -> io::Result<()> {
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

    /// Reads the volumes that have not been read as they now are.
    pub fn load(&mut self) -> io::Result<()> {
        let unread = &self.unread;
        if !unread.is_empty() {
            self.rows
                .retain(|_, row| unread.binary_search(&row.volume).is_err());
        }
        while let Some(&volume) = self.unread.first() {
            for line in self.volumes.read(volume)? {
                Packed::read(&line)
                    .into_iter()
                    .for_each(|game| self.note(game, volume));
            }
            self.unread.remove(0);
        }
        Ok(())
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

    pub fn get(&mut self, key: u64) -> io::Result<Option<Packed>> {
        Ok(self.get_all(&[key])?.pop())
    }

    /// Those of these games that are here, in any order. Each volume is read once.
    pub fn get_all(&mut self, keys: &[u64]) -> io::Result<Vec<Packed>> {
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

    pub fn add(&mut self, games: Vec<Packed>) {
        let lines = Vec::from_iter(games.iter().map(Packed::write));
        for (game, volume) in games.into_iter().zip(self.volumes.add(&lines)) {
            self.note(game, volume);
        }
        self.volumes.sync();
    }

    /// Puts a game in place of its line, or else adds it.
    pub fn replace(&mut self, game: Packed) -> io::Result<()> {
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

    pub fn remove(&mut self, key: u64) -> io::Result<()> {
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
