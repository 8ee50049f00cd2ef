//! The one place that names all the games.

use crate::coach::{self, Advisor, AnyCoach, Coach};
use crate::content::Campaign;
use crate::rules::{joined, quoted, refuse, Award, Game, Result, Ruleset};
use crate::views::{self, About, AnyView, View};
use std::hash::{Hash, Hasher};
use std::sync::OnceLock;

pub static GAMES: &[GameKind] = &KINDS;

static KINDS: [GameKind; 4] = [
    GameKind::of::<views::link::LinkView, coach::link::LinkCoach>(),
    GameKind::of::<views::match3::Match3View, coach::match3::Match3Coach>(),
    GameKind::of::<views::twenty48::Twenty48View, coach::twenty48::Twenty48Coach>(),
    GameKind::of::<views::blocks::BlocksView, coach::blocks::BlocksCoach>(),
];

/// One game's rules, view and coach.
pub struct GameKind {
    pub ruleset: Ruleset,
    pub about: About,
    pub view: fn() -> Box<dyn AnyView>,
    pub coach: fn() -> Box<dyn AnyCoach>,
    /// The achievements that a game's last move has earned.
    pub feats: fn(&dyn Game) -> Vec<Award>,
    campaign: OnceLock<Campaign>,
}

impl GameKind {
    const fn of<V: View<Game = C::Game>, C: Coach>() -> Self {
        Self {
            ruleset: Ruleset::of::<V::Game>().with_judge(coach::judge::<C::Game>),
            about: V::ABOUT,
            view: || Box::<V>::default(),
            feats: views::feats::<V>,
            coach: || Box::<Advisor<C>>::default(),
            campaign: OnceLock::new(),
        }
    }

    /// Returns the game's levels as the map has them. Only the first call reads their file.
    pub fn campaign(&self) -> &Campaign {
        self.campaign.get_or_init(|| Campaign::read(&self.ruleset))
    }
}

impl PartialEq for GameKind {
    fn eq(&self, other: &Self) -> bool {
        self.ruleset.name == other.ruleset.name
    }
}

impl Eq for GameKind {}

impl Hash for GameKind {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.ruleset.name.hash(hasher);
    }
}

pub fn rulesets() -> Vec<Ruleset> {
    GAMES.iter().map(|kind| kind.ruleset).collect()
}

/// A game's place in [`GAMES`], by its name in any case.
pub fn index(name: &str) -> Result<usize> {
    match GAMES
        .iter()
        .position(|kind| kind.ruleset.name.eq_ignore_ascii_case(name))
    {
        Some(index) => Ok(index),
        None => refuse!(
            "{} is not a game: use {}",
            quoted(name),
            joined(GAMES.iter().map(|kind| kind.ruleset.name), ", ")
        ),
    }
}

pub fn find(name: &str) -> Result<&'static GameKind> {
    index(name).map(|index| &GAMES[index])
}
