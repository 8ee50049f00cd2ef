//! The players who share this device. There is no list of them that could be lost, since a player
//! is known by the names of their files.
//!
//! The first player's files have plain names, so a device with one player needs no prefixes. The
//! name of any other file begins with its shelf, as in `2-owl-1.profile.txt`. Starting afresh
//! begins the player's next shelf, and leaves the last one as it is.

use super::files::Listing;
use crate::rules::{gathered, PLAYER_ANIMALS};
use std::collections::BTreeSet;

pub(crate) const MOST_PLAYERS: usize = 6;
/// The shelf, or set of files, of the player that every device starts with. Its files have no
/// prefix.
const FIRST: Shelf = Shelf {
    seat: 1,
    animal: "koala",
    life: 1,
};
/// The beginnings of the names of a player's files, in the order in which the files are removed.
/// The caches go first, so that a kill partway through does not look like a loss.
pub(super) const FILE_STEMS: [&str; 9] = [
    "tally", "index", "save-", "results-", "games-", "game-", "loss.", "upgrade.", "profile",
];
/// A player's shelf, or set of files, exists as long as it has a file whose name begins in one of
/// these ways.
const STEMS: [&str; 6] = [
    "profile.txt",
    "save-",
    "games-",
    "game-",
    "results-",
    "upgrade.txt",
];

/// One player's files since a fresh start: their games, results and settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Shelf {
    /// The player's position in the list of players.
    seat: u32,
    pub animal: &'static str,
    /// The number of this shelf, or set of files, among the player's own. It starts at 1, and rises
    /// each time that the player starts afresh.
    life: u32,
}

impl Shelf {
    pub(super) fn prefix(self) -> String {
        match self {
            FIRST => String::new(),
            Self { seat, animal, life } => format!("{seat}-{animal}-{life}."),
        }
    }

    /// Returns the shelf, or player's set of files, that a file belongs to, and the file's name
    /// without the shelf's prefix. A name with no prefix belongs to the first shelf.
    pub(super) fn of_file(name: &str) -> (Self, &str) {
        let named = || {
            let (prefix, rest) = name.split_once('.')?;
            let [seat, animal, life] = Vec::from_iter(prefix.splitn(4, '-'))[..] else {
                return None;
            };
            let shelf = Self {
                seat: seat.parse::<u16>().ok()?.into(),
                animal: animal_named(animal)?,
                life: life.parse::<u16>().ok()?.into(),
            };
            Some((shelf, rest))
        };
        named().unwrap_or((FIRST, name))
    }

    pub(super) fn next_life(self) -> Self {
        Self {
            life: self.life + 1,
            ..self
        }
    }
}

/// Whether this is a name that the store gives to its own files, for any player.
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
pub(crate) fn is_own_file(name: &str) -> bool {
    let (_, name) = Shelf::of_file(name);
    matches!(name, "lock" | "writing.tmp" | "player.txt")
        || FILE_STEMS
            .iter()
            .any(|stem| name.starts_with(stem) && name.contains(".txt"))
}

/// Finds the player's animal of this name, in upper or lower case.
pub(super) fn animal_named(name: &str) -> Option<&'static str> {
    PLAYER_ANIMALS
        .into_iter()
        .find(|animal| animal.eq_ignore_ascii_case(name.trim()))
}

/// Every shelf on the device, which is a set of files for each player and each of their fresh
/// starts. There is always at least one.
pub(super) struct Roster(BTreeSet<Shelf>);

impl Roster {
    pub(super) fn of(listing: &Listing) -> Self {
        let files = listing.keys().map(|name| Shelf::of_file(name));
        let files = files.filter(|(_, name)| {
            name.ends_with(".txt") && STEMS.iter().any(|stem| name.starts_with(stem))
        });
        let mut shelves: BTreeSet<_> = gathered(files.map(|(shelf, _)| shelf));
        if shelves.is_empty() {
            shelves.insert(FIRST);
        }
        Self(shelves)
    }

    /// Makes a roster of just this shelf, for use until the device's files have been listed.
    pub(super) fn only(shelf: Shelf) -> Self {
        Self([shelf].into())
    }

    pub(super) fn has(&self, shelf: Shelf) -> bool {
        self.0.contains(&shelf)
    }

    /// Returns all of a player's shelves, one set of files for each fresh start, from the oldest to
    /// the one in use.
    pub(super) fn shelves_of(&self, animal: &str) -> Vec<Shelf> {
        Vec::from_iter(
            self.0
                .iter()
                .copied()
                .filter(|shelf| shelf.animal == animal),
        )
    }

    pub(super) fn find(&self, animal: &str) -> Option<Shelf> {
        self.shelves_of(animal).pop()
    }

    /// Returns the shelf, or set of files, that each player is using, beginning with the first
    /// player's.
    pub(super) fn players(&self) -> Vec<Shelf> {
        let in_use = self
            .0
            .iter()
            .copied()
            .filter(|&shelf| self.find(shelf.animal) == Some(shelf));
        in_use.collect()
    }

    /// Returns the shelf, or set of files, that a new player would get, which comes after all
    /// others.
    pub(super) fn shelf_for(&self, animal: &'static str) -> Shelf {
        let seat = self.0.last().map_or(0, |shelf| shelf.seat) + 1;
        Shelf {
            seat,
            animal,
            life: 1,
        }
    }
}
