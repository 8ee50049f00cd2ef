//! Learning what is in storage, and what other windows have put there since.

use super::finish::Past;
use super::index::Card;
use super::journal::{self, FORMAT};
use super::ledger::{self, Fact};
use super::reader::{self, Contents, Reading};
use super::{save, Entry, Notice, Save, Store, Tally};
use crate::rules::Game;
use std::collections::BTreeMap;
use std::io;

impl Store {
    /// Takes in every file that has changed. Its cost goes with the number of kept games, not of all games.
    pub fn refresh(&mut self) {
        match self.try_refresh() {
            Ok(()) => self.store_pending(),
            Err(error) => self.report(&error),
        }
    }

    /// One file that cannot be read does not keep the others from it.
    pub(super) fn try_refresh(&mut self) -> io::Result<()> {
        let mut outcome = self.profile.reload(&mut *self.storage, &mut self.notices);
        let files = self.storage.list()?;
        let volumes = files
            .iter()
            .filter_map(|(name, _)| ledger::volume_of_file(name));
        self.ledger.last_volume = volumes.max().unwrap_or(0);
        outcome = outcome.and(self.follow());
        let saves = files
            .iter()
            .filter_map(|(name, length)| Some((save::key_of_file(name)?, *length)));
        let saves: BTreeMap<u64, u64> = saves.collect();
        let gone = self
            .cards
            .iter()
            .filter(|(key, card)| card.length.is_some() && !saves.contains_key(key));
        for key in Vec::from_iter(gone.map(|(&key, _)| key)) {
            self.set_card(key, None);
        }
        for (key, length) in saves {
            let is_known = match self.cards.get(&key) {
                Some(card) => card.length.is_none_or(|known| known == length),
                None => self.passed_over.get(&save::file_name(key)) == Some(&length),
            };
            if !is_known {
                outcome = outcome.and(self.read_save(key).map(drop));
            }
        }
        outcome.and(self.migrate(&files))
    }

    /// Takes in the other windows' order and facts. It costs the same however many games there are.
    pub(super) fn follow(&mut self) -> io::Result<()> {
        // The index is only a cache, so all goes on without it.
        let order = self.index.follow(&mut *self.storage).unwrap_or(0);
        self.summary.order = self.summary.order.max(order);
        let mut news = Vec::new();
        let outcome = self.ledger.follow(&mut *self.storage, &mut news);
        self.take_in(&news);
        outcome
    }

    /// For what needs every result there is, and not just the tally.
    pub(super) fn read_whole_ledger(&mut self) -> io::Result<()> {
        self.follow()?;
        self.ledger.read_whole(&mut *self.storage)?;
        self.take_in(&[]);
        Ok(())
    }

    pub(super) fn take_in(&mut self, facts: &[Fact]) {
        let mut has_lost_results = false;
        for fact in facts {
            match fact {
                Fact::Result(entry) => {
                    self.summary.order = self.summary.order.max(entry.state.order);
                    self.summary.tally.add(entry);
                }
                Fact::Seen(_) | Fact::Practice(_) => {}
                Fact::Award(award) => self.summary.tally.add_award(award),
                Fact::Deleted { key, .. } => {
                    self.cards.remove(key);
                    self.stranded.retain(|save| save.key != *key);
                    has_lost_results = true;
                }
                &Fact::Reset(order) => {
                    self.summary.order = self.summary.order.max(order);
                    self.summary.reset_order = self.summary.reset_order.max(order);
                    has_lost_results = true;
                }
            }
        }
        if has_lost_results {
            self.count_afresh();
        }
        if std::mem::take(&mut self.ledger.met_damage) {
            self.tell(Notice::ResultsDamaged);
        }
        if std::mem::take(&mut self.ledger.met_newer) {
            self.tell(Notice::Newer);
        }
    }

    fn count_afresh(&mut self) {
        if let Err(error) = self.ledger.read_whole(&mut *self.storage) {
            return self.report(&error);
        }
        let mut tally = Tally::default();
        let kept = self
            .cards
            .values()
            .map(|card| &card.entry)
            .filter(|entry| self.is_counted(entry));
        kept.chain(self.ledger.known.entries.values())
            .for_each(|entry| tally.add(entry));
        self.ledger
            .known
            .awards
            .iter()
            .for_each(|award| tally.add_award(award));
        self.summary.tally = tally;
        self.index.is_outdated = true;
    }

    /// Opens a game, mending its file if need be. What went wrong is left as a notice.
    pub fn load(&mut self, key: u64) -> Option<Save> {
        if let Some(index) = self.stranded.iter().position(|save| save.key == key) {
            return Some(self.stranded.swap_remove(index));
        }
        let save = self.follow().and_then(|()| self.read_save(key));
        save.unwrap_or_else(|error| {
            self.report(&error);
            None
        })
    }

    /// A look at a game that changes nothing.
    pub fn peek(&mut self, key: u64) -> Option<(Box<dyn Game>, Entry)> {
        match self.stranded.iter().find(|save| save.key == key) {
            Some(save) => Some((save.game.duplicate(), save.entry.clone())),
            None => self.load(key).map(|save| (save.game, save.entry)),
        }
    }

    /// Reads a file, and brings its card up to date.
    pub(super) fn read_save(&mut self, key: u64) -> io::Result<Option<Save>> {
        let name = save::file_name(key);
        let bytes = self.storage.read(&name)?;
        let reading = bytes
            .as_ref()
            .map(|bytes| reader::read(&name, bytes, (save::KIND, FORMAT), &self.rulesets));
        let bytes = bytes.unwrap_or_default();
        if let Some(Reading::Game(contents)) = reading {
            return Ok(Some(self.restore(key, *contents, bytes)));
        }
        if self
            .cards
            .get(&key)
            .is_some_and(|card| card.length.is_some())
        {
            self.set_card(key, None);
            // The card is the last copy of its results. If that fails, the next write tries again.
            let _ = self.write_ledger();
        }
        if let Some(reading) = reading {
            self.pass_over(name, &bytes, &reading);
        }
        Ok(None)
    }

    /// For a file that holds no game that this release can open.
    pub(super) fn pass_over(&mut self, name: String, bytes: &[u8], reading: &Reading) {
        if matches!(reading, Reading::Newer) {
            self.tell(Notice::Newer);
        } else {
            self.tell(Notice::Unreadable);
            // If that fails, the file stays as it is.
            let _ = journal::set_aside(&mut *self.storage, &name, bytes)
                .and_then(|()| self.storage.remove(&name, journal::ending(bytes)));
        }
        self.passed_over.insert(name, bytes.len() as u64);
    }

    fn restore(&mut self, key: u64, contents: Contents, bytes: Vec<u8>) -> Save {
        let Contents {
            game,
            ghost,
            entry,
            later_steps,
            seconds,
            is_sound,
            mut journal,
        } = contents;
        let noted = entry
            .as_deref()
            .and_then(Entry::read)
            .filter(|entry| entry.state.game == game.name());
        let mut entry = noted.clone().unwrap_or_else(|| Entry::unknown(key, &*game));
        entry.state.steps += later_steps;
        entry.seconds = entry.seconds.max(seconds.into());
        entry.observe(&*game, Past::default());
        // A file that was cut short has forgotten what its card still knows.
        let card = self
            .cards
            .get(&key)
            .filter(|card| card.length.is_some())
            .map(|card| &card.entry);
        let card = card.filter(|card| self.is_counted(card) || !self.is_counted(&entry));
        let forgotten = card.filter(|card| {
            (card.id == entry.id || noted.is_none()) && !has_results_of(&entry, card)
        });
        let needs_mending = !is_sound || forgotten.is_some() || !journal.can_append();
        if let Some(card) = forgotten.cloned() {
            entry.id = card.id;
            entry.join(&card);
            entry.state.steps += 1;
            entry.observe(&*game, Past::default());
            self.retire(card);
            // If that fails, the next write tries again.
            let _ = self.write_ledger();
        }
        if !is_sound {
            journal.set_aside(bytes);
            self.tell(Notice::Recovered {
                game: game.name().into(),
                moves: game.turn(),
            });
        }
        let (stored, length) = (Some(entry.state.progress()), journal.length);
        let mut save = Save {
            key,
            noted: noted.unwrap_or_else(|| entry.clone()),
            entry,
            game,
            ghost,
            journal,
            stored,
        };
        if needs_mending {
            save.rewrite();
            // If that fails, the next write tries again.
            let _ = save.journal.flush(&mut *self.storage);
        }
        let card = Card {
            entry: save.entry.clone(),
            length: Some(save.journal.length),
        };
        let known = self.cards.get(&key);
        if known
            .is_none_or(|known| known.length.is_some_and(|known| known != length) || needs_mending)
        {
            // The card's own time may be a little later than the file's, which is not worth a line in the ledger.
            self.cards.remove(&key);
            self.set_card(key, Some(card));
            self.unindexed.insert(key);
        }
        save
    }
}

/// A file notes the time only now and then, so that may lag.
fn has_results_of(entry: &Entry, card: &Entry) -> bool {
    let mut card = card.clone();
    card.state.time = entry.state.time;
    card.seconds = entry.seconds;
    entry.covers(&card)
}
