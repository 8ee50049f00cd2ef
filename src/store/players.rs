//! Who shares this device. There is no list to lose: a player is known by their files' names.
//!
//! The first player's files have plain names, so a device with one player looks as it always has.
//! Any other file begins with its shelf, as in `2-owl-1.profile.txt`. Starting afresh begins the
//! player's next shelf, and leaves the last one as it is.

use super::files::Listing;
use crate::rules::ANIMALS;
use std::collections::BTreeSet;

pub const MOST_PLAYERS: usize = 6;
/// The player whom nobody had to add.
const FIRST: Shelf = Shelf {
    seat: 1,
    animal: "koala",
    life: 1,
};
/// How the names of a shelf's files begin, in the order in which they are removed. The caches go
/// first, so that a kill leaves no seeming loss.
pub(super) const FILE_STEMS: [&str; 9] = [
    "tally", "index", "save-", "results-", "games-", "game-", "loss.", "upgrade.", "profile",
];
/// A shelf is there while it has a file that begins in one of these ways.
const STEMS: [&str; 6] = [
    "profile.txt",
    "save-",
    "games-",
    "game-",
    "results-",
    "upgrade.txt",
];

/// One set of games, results and settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Shelf {
    /// Players are listed in this order.
    seat: u32,
    pub animal: &'static str,
    /// It rises each time that the player starts afresh.
    life: u32,
}

impl Shelf {
    pub fn prefix(self) -> String {
        match self {
            FIRST => String::new(),
            Self { seat, animal, life } => format!("{seat}-{animal}-{life}."),
        }
    }

    /// The shelf that a file lies on, and the rest of its name.
    pub fn of_file(name: &str) -> (Self, &str) {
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

    pub fn next_life(self) -> Self {
        Self {
            life: self.life + 1,
            ..self
        }
    }
}

/// Whether the store may use a file of this name.
pub fn is_own_file(name: &str) -> bool {
    let (_, name) = Shelf::of_file(name);
    matches!(name, "lock" | "writing.tmp" | "player.txt")
        || FILE_STEMS
            .iter()
            .any(|stem| name.starts_with(stem) && name.contains(".txt"))
}

/// The animal of this name, in any case.
pub(super) fn animal_named(name: &str) -> Option<&'static str> {
    ANIMALS
        .into_iter()
        .find(|animal| animal.eq_ignore_ascii_case(name.trim()))
}

/// Every shelf on the device. There is always at least one.
pub(super) struct Roster(BTreeSet<Shelf>);

impl Roster {
    pub fn of(listing: &Listing) -> Self {
        let files = listing.keys().map(|name| Shelf::of_file(name));
        let files = files.filter(|(_, name)| {
            name.ends_with(".txt") && STEMS.iter().any(|stem| name.starts_with(stem))
        });
        let mut shelves = BTreeSet::from_iter(files.map(|(shelf, _)| shelf));
        if shelves.is_empty() {
            shelves.insert(FIRST);
        }
        Self(shelves)
    }

    /// For a device whose files have not been listed.
    pub fn only(shelf: Shelf) -> Self {
        Self([shelf].into())
    }

    pub fn has(&self, shelf: Shelf) -> bool {
        self.0.contains(&shelf)
    }

    /// All of a player's shelves, from the oldest to the one in use.
    pub fn shelves_of(&self, animal: &str) -> Vec<Shelf> {
        Vec::from_iter(
            self.0
                .iter()
                .copied()
                .filter(|shelf| shelf.animal == animal),
        )
    }

    pub fn find(&self, animal: &str) -> Option<Shelf> {
        self.shelves_of(animal).pop()
    }

    /// The shelf that each player uses, the first player's first.
    pub fn players(&self) -> Vec<Shelf> {
        let in_use = self
            .0
            .iter()
            .copied()
            .filter(|&shelf| self.find(shelf.animal) == Some(shelf));
        in_use.collect()
    }

    /// The shelf that a new player would get.
    pub fn shelf_for(&self, animal: &'static str) -> Shelf {
        let seat = self.0.last().map_or(0, |shelf| shelf.seat) + 1;
        Shelf {
            seat,
            animal,
            life: 1,
        }
    }
}
