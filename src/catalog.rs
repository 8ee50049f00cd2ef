//! The one place that names all the games.

use crate::coach::{self, Advisor, AnyCoach, Coach};
use crate::content::{weave, Campaign, Stage};
use crate::making::{self, Craft, Maker};
use crate::rules::{joined, quoted, refuse, Dealing, Mode, Result, Ruleset};
use crate::views::{self, About};
use std::hash::{Hash, Hasher};
use std::sync::OnceLock;

pub static GAMES: &[GameKind] = &KINDS;

static KINDS: [GameKind; 4] = [
    GameKind::of::<coach::link::LinkCoach>(&making::LINK),
    GameKind::of::<coach::match3::Match3Coach>(&making::MATCH3),
    GameKind::of::<coach::twenty48::Twenty48Coach>(&making::TWENTY48),
    GameKind::of::<coach::blocks::BlocksCoach>(&making::BLOCKS),
];

/// These stand apart from the rest, so that the web's module for thinking holds no view or font.
static ABOUTS: [About; 4] = [views::LINK, views::MATCH3, views::TWENTY48, views::BLOCKS];

/// One of the four puzzles, with all that the app needs to offer it: its rules, view, coach and
/// levels.
pub struct GameKind {
    pub ruleset: Ruleset,
    pub coach: fn() -> Box<dyn AnyCoach>,
    pub maker: Maker,
    campaign: OnceLock<Campaign>,
}

impl GameKind {
    const fn of<C: Coach>(craft: &'static Craft) -> Self {
        let ruleset = Ruleset::of::<C::Game>()
            .with_judge(coach::judge::<C::Game>)
            .with_composer(surprise);
        let coach: fn() -> Box<dyn AnyCoach> = || Box::<Advisor<C>>::default();
        Self {
            ruleset,
            coach,
            maker: Maker::new(ruleset, coach, craft),
            campaign: OnceLock::new(),
        }
    }

    pub fn about(&self) -> &'static About {
        let place = KINDS.iter().position(|kind| kind == self);
        &ABOUTS[place.expect("every kind is in the catalog")]
    }

    /// Returns the game's levels, each with its world and its number on the map. Only the first
    /// call reads the level file.
    pub fn campaign(&self) -> &Campaign {
        self.campaign.get_or_init(|| Campaign::read(&self.ruleset))
    }
}

/// Has a level generated, unless one that was generated before is to be dealt again.
fn surprise(ruleset: &Ruleset, mode: &Mode, blueprint: &str, seed: u64) -> Option<Dealing> {
    match (mode, blueprint) {
        (&Mode::Surprise(difficulty), "") => {
            Some(find(ruleset.name).ok()?.maker.surprise(difficulty, seed))
        }
        _ => None,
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

/// Returns every level of every game, in the order of the one path through the worlds.
pub fn path() -> &'static [&'static Stage] {
    static PATH: OnceLock<Vec<&Stage>> = OnceLock::new();
    PATH.get_or_init(|| weave(&Vec::from_iter(GAMES.iter().map(GameKind::campaign))))
}

/// Returns the index in [`GAMES`] of the game with this name, in upper or lower case. The error for
/// an unknown name lists the games.
pub(crate) fn index(name: &str) -> Result<usize> {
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
