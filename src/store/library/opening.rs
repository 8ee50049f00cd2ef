//! Opening a game, and mending its file if that is damaged.

use super::{Card, Library, KIND};
use crate::store::journal::{Journal, FORMAT};
use crate::store::kept::{Kept, Packed};
use crate::store::reader::{self, Unusable};
use crate::store::{lines, Entry, Notice, Save};
use std::io;

impl Library {
    /// Opens the game with this key, from its own file or from the archive. Returns `None` if there
    /// is no such game, or if its moves are gone or cannot be read.
    pub(crate) fn open_game(&mut self, key: u64) -> io::Result<Option<Save>> {
        if let Some(save) = self.open_file(key)? {
            return Ok(Some(save));
        }
        // Another window may have packed the game a moment ago, so the archive is checked afresh.
        self.archive.refresh(&self.files.list()?)?;
        let Some(packed) = self
            .archive
            .get(key)?
            .filter(|packed| packed.moves.is_some())
        else {
            return Ok(None);
        };
        let kept = packed.unpacked(&self.rulesets);
        let save = kept.and_then(|kept| Save::open(kept, self.journal(key), &self.rulesets).ok());
        if save.is_none() {
            self.files.tell(Notice::Unreadable);
        }
        Ok(save.map(|save| Save {
            is_counted: true,
            ..save
        }))
    }

    /// Opens a game from its own file, mends the file if it is damaged, and updates the game's
    /// cached summary. Returns `None` if the file is missing or cannot be used.
    pub(super) fn open_file(&mut self, key: u64) -> io::Result<Option<Save>> {
        let mut journal = self.journal(key);
        let Some(bytes) = journal.read_bytes()? else {
            self.drop_card(key);
            return Ok(None);
        };
        let (mut save, is_sound) = match self.read(key, &bytes, journal.clone()) {
            Ok(read) => read,
            Err(unusable) => {
                self.give_up(key, unusable, &journal, &bytes);
                return Ok(None);
            }
        };
        let card = self.index.cards.get(&key).cloned();
        // A file that was cut short may have lost results that its card still has.
        let longer = card
            .as_ref()
            .filter(|card| card.length > journal.length || !is_sound);
        let has_forgotten = longer.is_some_and(|card| save.entry.add_results(&card.entry));
        if !is_sound {
            self.files.set_aside(journal.name(), &bytes);
            let (game, moves) = (save.game().name().into(), save.game().turn());
            self.files.tell(Notice::Recovered { game, moves });
            self.is_in_doubt = true;
        }
        if !is_sound || has_forgotten {
            save.is_counted = false;
            self.uncounted.push(save.entry.clone());
            self.rewrite(&mut save);
        } else if card != Some(Card::of(&save)) {
            self.note_card(&save);
        }
        Ok(Some(save))
    }

    fn read(&self, key: u64, bytes: &[u8], journal: Journal) -> Result<(Save, bool), Unusable> {
        let contents = reader::read(bytes, (KIND, FORMAT), &self.rulesets)?;
        let known = self.index.cards.get(&key).map(|card| card.entry.clone());
        let noted = Entry::read(&contents.entry).or(known);
        let mut entry = match noted.filter(|entry| entry.state.game == contents.record.head.game) {
            Some(entry) => entry,
            None => {
                let game = lines::replay(&self.rulesets, contents.record.clone());
                Entry::unknown(key, &*game.map_err(|_| Unusable::Unreadable)?)
            }
        };
        entry.seconds = entry.seconds.max(contents.seconds.into());
        let (record, trail, ghost) = (contents.record, contents.trail, contents.ghost);
        let kept = Kept {
            key,
            entry,
            record,
            trail,
            ghost,
        };
        let save = Save::open(kept, journal, &self.rulesets).map_err(|_| Unusable::Unreadable)?;
        Ok((
            Save {
                is_counted: contents.is_counted,
                ..save
            },
            contents.is_sound,
        ))
    }

    /// Gives up on a game's file that cannot be used, and tells the player. If a later release
    /// wrote it, it is left alone. Otherwise it is set aside, and its game stays in History without
    /// its moves.
    fn give_up(&mut self, key: u64, unusable: Unusable, journal: &Journal, bytes: &[u8]) {
        let entry = self.index.cards.get(&key).map(|card| card.entry.clone());
        self.drop_card(key);
        if unusable == Unusable::Newer {
            self.passed_over.insert(key, journal.length);
            return self.files.tell(Notice::Newer);
        }
        self.files.tell(Notice::Unreadable);
        self.files.set_aside(journal.name(), bytes);
        if let Some(entry) = entry.filter(|entry| entry.state.moves > 0) {
            self.archive.add(vec![Packed::without_moves(key, entry)]);
        }
        journal.remove();
    }
}
