//! Keeping the library and the ledger in step with storage, and with each other.

use super::intake::{Arrival, Intake};
use super::merge::Seating;
use super::players::Roster;
use super::results::Fact;
use super::{profile, Notice, Store};
use std::io;

/// The most deals that are kept waiting for their first move, each the latest of its mode. They do
/// not count as games yet.
const MOST_UNPLAYED: usize = 12;

impl Store {
    /// Takes in every stored file that has changed, including old formats and a sync tool's copies,
    /// and retries any waiting writes. Its usual cost does not grow with the length of the history.
    pub fn refresh(&mut self) {
        let outcome = self.try_refresh();
        if self.files.reported(outcome).is_some() {
            self.files.retry();
        }
    }

    pub(super) fn try_refresh(&mut self) -> io::Result<()> {
        let mut everything = self.device.list()?;
        self.roster = Roster::of(&everything);
        // A shelf that another window has removed must not be mended, which would bring it back.
        if !self.roster.has(self.shelf) && self.profile.exists() {
            return Ok(());
        }
        let listing = self.files.own_part(&everything);
        let is_known = |name: &str, length| match name {
            profile::FILE => self.profile.knows(length),
            _ => self.library.knows(name, length) || self.ledger.knows(name, length),
        };
        let (files, rulesets) = (&self.files, &*self.rulesets);
        let intake = Intake {
            files,
            rulesets,
            listing: &listing,
            is_known: &is_known,
        };
        let (upgrade, copies) = (intake.upgrade()?, intake.copies()?);
        if intake.has_copy_of_ledger() {
            self.ledger.expect_nothing();
        }
        if !upgrade.is_empty() {
            everything = self.device.list()?;
        }
        let listing = self.files.own_part(&everything);
        // All three parts are refreshed, even if one of them cannot be read.
        let outcomes = [
            self.profile.refresh(),
            self.library.refresh(&listing),
            self.ledger.refresh(&listing),
        ];
        self.count_lightly();
        outcomes.into_iter().collect::<io::Result<()>>()?;
        self.count_games()?;

        self.take_in(upgrade, true)?;
        let mut games = 0;
        for copy in copies {
            games += self.take_in(copy, false)?;
        }
        if games > 0 {
            self.files.tell(Notice::TookInCopies(games));
        }
        Ok(())
    }

    fn take_in(&mut self, arrival: Arrival, is_upgrade: bool) -> io::Result<usize> {
        let (parcel, sources) = arrival.split();
        let mut games = 0;
        if !parcel.is_empty() {
            self.load_all()?;
            let seating = if is_upgrade {
                Seating::AsTheyWere
            } else {
                self.seating_behind()
            };
            games = self.merge(parcel, seating)?;
        }
        if !sources.is_empty() {
            self.library.sync();
            Arrival::remove_sources(sources, &self.files);
        }
        Ok(games)
    }

    pub(super) fn load_all(&mut self) -> io::Result<()> {
        self.library.load_all()?;
        self.ledger.load_all()?;
        self.count_games()
    }

    /// Hands the ledger the results that would otherwise be lost with a game's file. If storage has
    /// been refusing, it also tries the waiting writes again.
    pub(super) fn count_lightly(&mut self) {
        self.ledger.record_results(&self.library.take_uncounted());
        if self.files.is_behind() {
            self.files.retry();
        }
    }

    /// Sees to it that the tally and the results include every game. After damage, the ledger gets
    /// back from the games whatever results they still have.
    pub(super) fn count_games(&mut self) -> io::Result<()> {
        if self.ledger.take_doubt() | std::mem::take(&mut self.library.is_in_doubt) {
            self.library
                .load_all()
                .inspect_err(|_| self.library.is_in_doubt = true)?;
            self.ledger.start_over()?;
            let entries = self
                .library
                .all()
                .map(|game| Fact::Result(game.entry.clone()));
            self.ledger.record_news(entries);
            self.ledger.take_doubt();
        }
        for card in self
            .library
            .cards()
            .values()
            .filter(|card| !card.is_counted)
        {
            self.ledger.count(&card.entry);
        }
        Ok(())
    }

    /// Drops the surplus deals that were never played, and packs the older games into the archive.
    /// Nothing is packed while storage refuses, since packing would only ask it for more room.
    pub(super) fn tidy(&mut self) {
        let due = self
            .library
            .drop_unplayed(MOST_UNPLAYED)
            .and_then(|()| match self.is_behind() {
                true => Ok(Vec::new()),
                false => self.library.due_for_packing(),
            });
        if let Some(saves) = self.files.reported(due).filter(|saves| !saves.is_empty()) {
            let uncounted = saves.iter().filter(|save| !save.is_counted);
            self.ledger
                .record_results(uncounted.map(|save| &save.entry));
            self.ledger.sync();
            self.library.pack(saves);
        }
        self.count_lightly();
    }

    /// Deletes a game's moves and takes it out of History, in every window. Its results stay.
    /// Returns false if storage refused.
    pub fn delete(&mut self, key: u64) -> bool {
        let deleted = self.try_refresh().and_then(|()| {
            if let Some(mut save) = self.library.open_game(key)? {
                self.settle(&mut save);
                self.ledger.sync();
            }
            self.library.delete(key)?;
            // An older game may take over the place that this one filled, and then needs its own
            // file. It may have been in the archive when the player had help with its deal.
            self.library.put(Vec::new())?;
            self.ledger.load_all()?;
            self.spread_knowledge();
            Ok(())
        });
        self.count_lightly();
        self.files.reported(deleted).is_some()
    }
}
