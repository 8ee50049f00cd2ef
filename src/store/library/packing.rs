//! Deciding which games have a file of their own, and which are packed into the archive. Keeping
//! the number of files small is what keeps a launch quick.

use super::Library;
use crate::rules::gathered;
use crate::store::kept::Packed;
use crate::store::{Origin, Places, Save};
use std::collections::BTreeSet;
use std::io;

/// The number of recent games that keep their own files, besides those that fill a place such as
/// Continue.
const RECENT: usize = 32;
/// Games are moved into the archive only when at least this many are due, since each such packing
/// waits for the disk.
const PACKED_AT_ONCE: usize = 8;

impl Library {
    /// Drops each deal with no move in it that a later such deal of the same mode has replaced. Of
    /// the other deals with no move, only the `most` latest are kept.
    pub(crate) fn drop_unplayed(&mut self, most: usize) -> io::Result<()> {
        let mut modes = BTreeSet::new();
        let places = self.places();
        let unplayed = places.iter().filter(|(_, entry)| entry.state.moves == 0);
        let replaced = unplayed.filter(|(_, entry)| {
            let state = &entry.state;
            // The deals of two friends do not replace each other, even in one mode.
            let friends_deal = (state.origin != Origin::Own).then_some(state.deal);
            !modes.insert((&state.game, &state.mode, friends_deal)) || modes.len() > most
        });
        for key in Vec::from_iter(replaced.map(|(key, _)| key)) {
            // The file is checked, and not just its card, since another window may have made a
            // move.
            let save = self
                .open_file(key)?
                .filter(|save| save.entry.state.moves == 0);
            if save.is_some_and(|save| save.journal.remove()) {
                self.drop_card(key);
            }
        }
        Ok(())
    }

    /// Opens the older games that are due to be moved into the archive, or none if too few are due.
    /// The lowest in rank comes first, so that a finished game never leaves an older one of its
    /// mode behind to take its place.
    pub(crate) fn due_for_packing(&mut self) -> io::Result<Vec<Save>> {
        let places = self.places();
        let holders = places.holders();
        let others = places.iter().rev();
        let others = others.filter(|(key, entry)| entry.state.moves > 0 && !holders.contains(key));
        let mut keys = Vec::from_iter(others.map(|(key, _)| key));
        let excess = keys.len().saturating_sub(RECENT);
        keys.truncate(if excess < PACKED_AT_ONCE { 0 } else { excess });
        let saves = keys.into_iter().map(|key| self.open_file(key));
        saves.filter_map(Result::transpose).collect()
    }

    /// Moves these games from their own files into the archive. The ledger must already have their
    /// results.
    pub(crate) fn pack(&mut self, saves: Vec<Save>) {
        self.archive.add(Vec::from_iter(
            saves.iter().map(|it| it.kept().packed(&self.rulesets)),
        ));
        self.index.note_volumes(self.archive.volume_count());
        for save in saves.into_iter().filter(|save| save.journal.remove()) {
            self.index.cards.remove(&save.key);
            self.index.publish(save.key);
        }
        self.index.mend();
    }

    /// Stores games from elsewhere, each replacing any game that has its key. The ledger must
    /// already have their results. Afterwards, every game that is recent or fills a place, such as
    /// Continue, is given a file of its own.
    pub(crate) fn put(&mut self, games: Vec<Packed>) -> io::Result<()> {
        self.archive.load()?;
        let incoming: BTreeSet<_> = gathered(games.iter().map(|game| game.key));
        let here = self
            .all()
            .filter(|it| it.has_moves && !incoming.contains(&it.key));
        let with_moves = games.iter().filter(|game| game.moves.is_some());
        let all = here
            .map(|it| (it.key, it.entry))
            .chain(with_moves.map(|it| (it.key, &it.entry)));
        let places = Places::of(all);
        let mut wanted = places.holders();
        wanted.extend(places.iter().take(RECENT).map(|(key, _)| key));

        let mut packed = Vec::new();
        for game in games {
            let has_file = self.index.cards.contains_key(&game.key);
            if has_file || wanted.contains(&game.key) || game.entry.state.moves == 0 {
                if self.unpack(&game)? || has_file {
                    continue;
                }
            } else if self.archive.rows.contains_key(&game.key) {
                self.archive.replace(game)?;
                continue;
            }
            packed.push(game);
        }
        self.archive.add(packed);
        self.index.note_volumes(self.archive.volume_count());
        wanted.retain(|key| !self.index.cards.contains_key(key));
        for game in self.archive.get_all(&Vec::from_iter(wanted))? {
            self.unpack(&game)?;
        }
        Ok(())
    }

    /// Gives a packed game a file of its own and takes it out of the archive, if the rules accept
    /// its moves. Returns whether the file was written.
    fn unpack(&mut self, game: &Packed) -> io::Result<bool> {
        let mut journal = self.journal(game.key);
        journal.read_bytes()?;
        let kept = game.unpacked(&self.rulesets);
        let Some(mut save) = kept.and_then(|it| Save::open(it, journal, &self.rulesets).ok())
        else {
            return Ok(false);
        };
        save.is_counted = true;
        let is_written = self.rewrite(&mut save);
        if is_written && self.archive.rows.contains_key(&game.key) {
            self.files.sync(save.journal.name());
            self.archive.remove(game.key)?;
        }
        Ok(is_written)
    }
}
