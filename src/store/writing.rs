//! Getting what is waiting into storage, beside other windows and when storage refuses.

use super::index::Card;
use super::journal::Journal;
use super::{log, save, Notice, Save, Store};
use std::io;

impl Store {
    /// Stores a game's new lines, and then all else that is waiting.
    pub(super) fn write(&mut self, save: &mut Save) {
        match self.with_room(|store| store.write_save(save)) {
            Ok(()) => self.store_pending(),
            Err(error) => {
                if save.is_ahead() {
                    self.set_card(
                        save.key,
                        Some(Card {
                            entry: save.entry.clone(),
                            length: None,
                        }),
                    );
                }
                self.report(&error);
            }
        }
    }

    pub(super) fn write_save(&mut self, save: &mut Save) -> io::Result<()> {
        for _ in 0..log::TRIES {
            if save.journal.flush(&mut *self.storage)? {
                save.stored = Some(save.entry.state.progress());
                self.set_card(
                    save.key,
                    Some(Card {
                        entry: save.entry.clone(),
                        length: Some(save.journal.length),
                    }),
                );
                return Ok(());
            }
            if !save.is_ahead() {
                // This window only looked. If it ever makes a move, that will branch off.
                return Ok(());
            }
            self.make_way(save)?;
        }
        Err(log::crowded())
    }

    /// The file is not as this window left it. Its moves go on in that file only if no others have been made there.
    fn make_way(&mut self, save: &mut Save) -> io::Result<()> {
        if self
            .cards
            .get(&save.key)
            .is_some_and(|card| card.length.is_none())
        {
            self.cards.remove(&save.key);
        }
        match self.read_save(save.key)? {
            Some(stored) if stored.stored == save.stored => {
                save.entry.seconds = save.entry.seconds.max(stored.entry.seconds);
                save.move_to(save.key, stored.journal);
            }
            None if !self.storage.ends_with(&save::file_name(save.key), b"")? => {
                save.move_to(save.key, Journal::new(save::file_name(save.key)));
            }
            _ => {
                let id = self.fresh_id();
                save.entry.id = id;
                save.entry.state.order = self.next_order();
                save.move_to(id, Journal::new(save::file_name(id)));
                self.tell(Notice::Forked);
            }
        }
        self.unindexed.insert(save.key);
        Ok(())
    }

    /// Tells the player when storage stops working, and when it works again.
    pub(super) fn store_pending(&mut self) {
        match self.with_room(Self::write_pending) {
            Ok(()) => {
                if self.is_behind && self.cards.values().any(|card| card.length.is_none()) {
                    // The tally now has moves that no file has, so it must not be stored either.
                    return;
                }
                // The index is only a cache, so all goes on without it.
                let _ = self.write_index();
                if self.is_behind && self.can_write() {
                    self.is_behind = false;
                    self.tell(Notice::Resumed);
                }
            }
            Err(error) => self.report(&error),
        }
    }

    /// With nothing waiting, a write that was never tried proves nothing.
    fn can_write(&mut self) -> bool {
        self.profile
            .reload(&mut *self.storage, &mut self.notices)
            .is_ok()
            && self
                .profile
                .flush(&mut *self.storage, &mut self.notices)
                .is_ok()
    }

    pub(super) fn write_pending(&mut self) -> io::Result<()> {
        while let Some(mut save) = self.stranded.pop() {
            if let Err(error) = self.write_save(&mut save) {
                self.stranded.push(save);
                return Err(error);
            }
            self.unindexed.insert(save.key);
        }
        self.write_ledger()?;
        // A place that holds nothing is left as it is. Elsewhere the profile's heading warns the first release off.
        if self.profile.has_changes() || self.profile.exists() || !self.cards.is_empty() {
            self.profile.flush(&mut *self.storage, &mut self.notices)?;
        }
        Ok(())
    }

    pub(super) fn write_ledger(&mut self) -> io::Result<()> {
        let mut news = Vec::new();
        let outcome = self.ledger.flush(&mut *self.storage, &mut news);
        self.take_in(&news);
        outcome
    }

    fn write_index(&mut self) -> io::Result<()> {
        for _ in 0..log::TRIES {
            self.summary.position = self.ledger.position();
            let is_empty = self.cards.is_empty() && self.summary.position == Default::default();
            let is_written =
                if !is_empty && self.index.needs_rewriting(self.cards.len(), &self.summary) {
                    self.index
                        .rewrite(&mut *self.storage, &self.cards, &self.summary)?
                } else {
                    let cards = self
                        .unindexed
                        .iter()
                        .filter_map(|&key| Some((key, self.cards.get(&key)?)));
                    let cards: Vec<_> = cards.filter(|(_, card)| card.length.is_some()).collect();
                    cards.is_empty() || self.index.append(&mut *self.storage, &cards)?
                };
            if is_written {
                self.unindexed.clear();
                return Ok(());
            }
            self.follow()?;
        }
        Err(log::crowded())
    }

    /// Tries again for as long as a full quota can be eased.
    pub(super) fn with_room(
        &mut self,
        mut write: impl FnMut(&mut Self) -> io::Result<()>,
    ) -> io::Result<()> {
        loop {
            match write(self) {
                Err(error) if error.kind() == io::ErrorKind::QuotaExceeded && self.make_room() => {}
                outcome => return outcome,
            }
        }
    }
}
