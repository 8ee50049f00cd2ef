//! Storage that fills, and files that are damaged.

use super::attempt::{Attempt, Step};
use super::device::{Backup, Device};
use super::playing::Way;
use quadrille::testing::app::Event;

#[derive(Clone, Copy, Debug)]
pub enum Outage {
    /// Every write is refused, and then the device is killed.
    Fatal,
    /// Every write is refused, and then there is room again.
    Passing,
    /// Only so many more bytes fit, and then there is room again.
    Quota(usize),
}

impl Device {
    pub fn play_through(&mut self, outage: Outage, way: Way, backup: Option<&Backup>) {
        // What waits in one window's memory is unknown to the others, so only one is open.
        self.kill();
        let stored = self.shelf.clone();
        let used: usize = self.memory.files.borrow().values().map(Vec::len).sum();
        match outage {
            Outage::Quota(room) => self.memory.quota.set(Some(used + room)),
            _ => self.memory.is_full.set(true),
        }
        if let Some(backup) = backup {
            // An import takes all or nothing, and says which.
            self.player()
                .send(&[Event::File(backup.text.clone().into())]);
            if self.player().shows("Imported") {
                self.take_in(&backup.shelf);
            }
            self.check_window();
        }
        self.open(way);
        let moves = self.rng.pick(&[3, 99]).unwrap();
        self.play(moves, true);
        self.check_window();
        // Storage that refuses every write refuses to remove a file too.
        if matches!(outage, Outage::Quota(_)) {
            self.delete();
        }
        self.check_backup();
        self.memory.quota.set(None);
        self.memory.is_full.set(false);
        if let Outage::Fatal = outage {
            self.shelf = stored;
            self.kill();
        } else {
            self.show();
        }
    }

    pub fn names_with(&self, part: &str) -> Vec<String> {
        let files = self.memory.files.borrow();
        let names = files.keys().filter(|name| name.ends_with(".txt"));
        names.filter(|name| name.contains(part)).cloned().collect()
    }

    /// The windows stay open meanwhile.
    pub fn damage_caches(&mut self) {
        for name in [self.names_with("index"), self.names_with("tally")].concat() {
            let mut files = self.memory.files.borrow_mut();
            let bytes = files.get_mut(&name).unwrap();
            let place = self.rng.below(bytes.len().max(1));
            match self.rng.below(4) {
                0 => drop(files.remove(&name)),
                1 => bytes.truncate(place),
                2 if !bytes.is_empty() => bytes[place] ^= 4,
                _ => {}
            }
        }
    }

    /// Changes the open game, whatever state it is in.
    fn stir(&mut self) {
        match self.in_hand() {
            Some(table) if table.is_over() => self.step(Step::Undo),
            _ => self.play(1, false),
        }
    }

    /// Plays a game and closes it, and gives it with the name of its file.
    fn play_and_close(&mut self, way: Way) -> Option<(Attempt, String)> {
        self.kill();
        self.open(way);
        self.stir();
        let before = self.memory.files.borrow().clone();
        let moves = self.rng.pick(&[3, 99]).unwrap();
        self.play(moves, true);
        let mut names = self.names_with("save-").into_iter();
        let name = names.find(|it| before.get(it) != self.memory.files.borrow().get(it))?;
        let attempt = self.in_hand().filter(|it| !it.is_days_result())?;
        self.go(&[]);
        Some((attempt, name))
    }

    pub fn cut_save_and_mend(&mut self, way: Way) {
        let Some((attempt, name)) = self.play_and_close(way) else {
            return;
        };
        let backup = self.export().unwrap();
        let length = self.rng.below(self.memory.files.borrow()[&name].len());
        let mut files = self.memory.files.borrow_mut();
        files.get_mut(&name).unwrap().truncate(length);
        drop(files);
        if self.rng.below(2) == 0 {
            self.damage_caches();
        }
        self.kill();

        // The rules do not say how many moves a cut file keeps, but it keeps every result.
        self.screens_in_window()
            .check_results(&self.shelf, self.today());
        self.import(&backup);
        // Nor do they say which places the mended game fills, until it is played again.
        self.open_row(&attempt);
        self.stir();
    }

    pub fn lose_results_and_mend(&mut self, way: Way) {
        let Some((_, save)) = self.play_and_close(way) else {
            return;
        };
        let backup = self.export().unwrap();
        let volume = format!("{}results-0000.txt", save.split("save-").next().unwrap());
        let mut files = self.memory.files.borrow_mut();
        match self.rng.below(2) {
            0 => drop(files.remove(&volume).unwrap()),
            _ => files.get_mut(&volume).unwrap().clear(),
        }
        drop(files);
        self.kill();

        // The games may give every result back. If they do not, no backup may be made.
        if self.export().is_some() {
            self.check_window();
            self.check_backup();
        }
        self.import(&backup);
        assert!(self.export().is_some(), "the backup has not mended it");
    }
}
