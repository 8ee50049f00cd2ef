//! Changing who plays: adding and removing players, and starting afresh.

use super::files::{Files, Write};
use super::journal::Journal;
use super::players::{animal_named, Roster, Shelf, FILE_STEMS, MOST_PLAYERS};
use super::{BackupError, Store, Tally};
use crate::rules::{joined, quoted, refuse, Result, PLAYER_ANIMALS};
use std::io;

/// Returns the file that names the player whom the window last showed.
fn last_player(device: &Files) -> Journal {
    Journal::new(device, "player.txt".into(), "player")
}

pub(super) fn roster(device: &Files) -> Roster {
    Roster::of(&device.list().unwrap_or_default())
}

/// The player for whom a store is opened.
#[derive(Clone, Copy)]
pub enum Who<'a> {
    First,
    /// The store is opened for the player whom the window last showed, or for the first player if
    /// that one is unknown.
    Last,
    /// The store is opened for the player with this animal's name, who is added if they are new.
    Named(&'a str),
}

impl Who<'_> {
    /// Returns the shelf that holds this player's files, and whether the player is new. It fails
    /// for a name that is not an animal's, or that would be one player too many.
    pub(super) fn shelf(self, device: &Files) -> Result<(Shelf, bool)> {
        let roster = roster(device);
        let players = roster.players();
        let name = match self {
            Self::First => return Ok((players[0], false)),
            Self::Last => {
                let lines = last_player(device).read().unwrap_or_default().lines;
                let last = lines.first().and_then(|animal| roster.find(animal));
                return Ok((last.unwrap_or(players[0]), false));
            }
            Self::Named(name) => name,
        };
        let Some(animal) = animal_named(name) else {
            refuse!(
                "{} is not a player's name: use {}",
                quoted(name),
                joined(PLAYER_ANIMALS, ", ")
            )
        };
        match roster.find(animal) {
            Some(shelf) => Ok((shelf, false)),
            None if players.len() < MOST_PLAYERS => Ok((roster.shelf_for(animal), true)),
            None => refuse!(
                "there are already {MOST_PLAYERS} players, which is the limit: use {}",
                joined(players.iter().map(|shelf| shelf.animal), ", ")
            ),
        }
    }
}

impl Store {
    /// Returns the name of the animal that stands for the present player.
    pub fn player(&self) -> &'static str {
        self.shelf.animal
    }

    /// Lists the animal of every player on the device with the tally of their results, beginning
    /// with the first player.
    pub fn players(&self) -> Vec<(&'static str, Tally)> {
        let tally_of = |shelf: Shelf| match shelf == self.shelf {
            true => self.tally().clone(),
            false => self.at(shelf).tally().clone(),
        };
        let players = roster(&self.device).players().into_iter();
        players
            .map(|shelf| (shelf.animal, tally_of(shelf)))
            .collect()
    }

    /// Whether more than one player shares the device, as far as the last refresh saw.
    pub fn is_shared(&self) -> bool {
        self.roster.players().len() > 1
    }

    /// Changes to another player. If they are new, they are added, and get the present player's
    /// values of the `inherited` settings. No game may be open.
    pub fn change_player(&mut self, who: Who, inherited: &[&str]) -> Result<()> {
        let (shelf, is_new) = who.shelf(&self.device)?;
        self.move_to(shelf, is_new.then_some(inherited));
        Ok(())
    }

    /// Makes the present player the one whom the window opens with.
    pub fn remember_player(&self) {
        let mut journal = last_player(&self.device);
        if journal.read_bytes().is_ok() {
            journal.rewrite(&[self.player().into()]);
        }
    }

    /// Turns this store into that of another shelf, which is one player's set of files. If
    /// `inherited` is given, the shelf is new, and those settings are copied to it.
    fn move_to(&mut self, shelf: Shelf, inherited: Option<&[&str]>) {
        let mut next = self.at(shelf);
        if let Some(keys) = inherited {
            // Both shelves get a profile, since a shelf with no file would not be there to come
            // back to.
            self.profile.create();
            next.profile.create();
            for (key, value) in keys
                .iter()
                .filter_map(|&key| Some((key, self.setting(key)?)))
            {
                next.set(key, value);
            }
            next.refresh();
        }
        *self = next;
    }

    /// Whether another window has removed this player, started them afresh or taken a fresh start
    /// back, as far as the last refresh saw.
    pub fn is_displaced(&self) -> bool {
        self.roster.find(self.player()) != Some(self.shelf)
    }

    /// Switches the store to the files that this player now uses, as after a fresh start in another
    /// window, or to the first player's if they have been removed. No game may be open.
    pub fn follow_player(&mut self) {
        let roster = roster(&self.device);
        self.move_to(
            roster.find(self.player()).unwrap_or(roster.players()[0]),
            None,
        );
    }

    /// Puts all of the player's games and results aside, and begins a new set of files for them.
    /// Only the `inherited` settings are carried over to it.
    pub fn start_afresh(&mut self, inherited: &[&str]) {
        self.move_to(self.shelf.next_life(), Some(inherited));
    }

    /// Whether the player has started afresh, and could take that back.
    pub fn has_games_aside(&self) -> bool {
        self.roster.shelves_of(self.player()).len() > 1
    }

    /// Brings back the games and results that the player's last fresh start put aside, and adds
    /// whatever has been played since. It does nothing if none are aside.
    pub fn take_back(&mut self) -> std::result::Result<(), BackupError> {
        let shelves = roster(&self.device).shelves_of(self.player());
        let [.., earlier, present] = shelves[..] else {
            return Ok(());
        };
        let mut store = self.at(earlier);
        store.merge_all_or_nothing(self.at(present).parcel()?)?;
        self.remove_shelves(&[present])?;
        *self = self.at(earlier);
        Ok(())
    }

    /// Removes a player with all their games, including those put aside. If that is the present
    /// player, the store changes to the first player. It does nothing if there is only one player.
    pub fn remove_player(&mut self, animal: &str) -> io::Result<()> {
        let roster = roster(&self.device);
        if roster.players().len() > 1 {
            self.remove_shelves(&roster.shelves_of(animal))?;
            self.follow_player();
        }
        Ok(())
    }

    /// Removes every file of these shelves, each of which is one player's set of files. Numbered
    /// files go from the last to the first, so that a kill leaves no gap in their numbers.
    fn remove_shelves(&self, shelves: &[Shelf]) -> io::Result<()> {
        let listing = self.device.list()?;
        for (shelf, stem) in shelves
            .iter()
            .flat_map(|shelf| FILE_STEMS.map(|stem| (*shelf, stem)))
        {
            for name in listing.keys().rev() {
                let (owner, rest) = Shelf::of_file(name);
                if owner == shelf && rest.starts_with(stem) && rest.contains(".txt") {
                    self.device.write(name, Write::discard());
                }
            }
        }
        Ok(())
    }
}
