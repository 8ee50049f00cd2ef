//! The one place that names all the games.

use crate::coach::{self, AnyCoach, Coach};
use crate::rules::{joined, quoted, refuse, Kit, Result};
use crate::views::{self, About, AnyView, View};
use std::hash::{Hash, Hasher};

pub static GAMES: &[Listing] = &[
    Listing::of::<views::link::LinkView, coach::link::LinkCoach>(),
    Listing::of::<views::match3::Match3View, coach::match3::Match3Coach>(),
    Listing::of::<views::twenty48::Twenty48View, coach::twenty48::Twenty48Coach>(),
    Listing::of::<views::blocks::BlocksView, coach::blocks::BlocksCoach>(),
];

/// One game's rules, view and coach.
pub struct Listing {
    pub kit: Kit,
    pub about: About,
    pub view: fn() -> Box<dyn AnyView>,
    pub coach: fn() -> Box<dyn AnyCoach>,
}

impl Listing {
    const fn of<V: View, C: Coach<Game = V::Game>>() -> Self {
        Self {
            kit: Kit::of::<V::Game>(),
            about: V::ABOUT,
            view: || Box::<V>::default(),
            coach: || Box::<C>::default(),
        }
    }
}

impl PartialEq for Listing {
    fn eq(&self, other: &Self) -> bool {
        self.kit.name == other.kit.name
    }
}

impl Eq for Listing {}

impl Hash for Listing {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.kit.name.hash(hasher);
    }
}

pub fn kits() -> Vec<Kit> {
    GAMES.iter().map(|listing| listing.kit).collect()
}

/// A game's place in [`GAMES`], by its name in any case.
pub fn index(name: &str) -> Result<usize> {
    match GAMES
        .iter()
        .position(|listing| listing.kit.name.eq_ignore_ascii_case(name))
    {
        Some(index) => Ok(index),
        None => refuse!(
            "{} is not a game: use {}",
            quoted(name),
            joined(GAMES.iter().map(|listing| listing.kit.name), ", ")
        ),
    }
}

pub fn find(name: &str) -> Result<&'static Listing> {
    index(name).map(|index| &GAMES[index])
}
