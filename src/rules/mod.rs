//! The rules of the games, as plain structs that use no window, clock, float or global state.
//!
//! A [`Rules`] value is exactly what the player sees. The seed and everything still to come live in
//! the [`Timeline`] around it.

pub(crate) mod blocks;
pub(crate) mod link;
pub(crate) mod match3;
pub(crate) mod twenty48;

mod award;
mod blueprint;
mod cell;
mod daily;
mod date;
mod dealer;
mod error;
mod fault;
mod feature;
mod game;
mod gravity;
mod grid;
mod keys;
mod level_file;
mod medals;
mod mode;
mod options;
mod order;
mod puzzle;
mod record;
mod report;
mod rng;
mod ruleset;
mod spec;
mod standing;
mod stars;
mod steps;
mod timeline;
mod trays;

pub use award::Award;
pub(crate) use award::{Awards, Peak};
pub use blueprint::{Blueprint, LONGEST_NAME, MOST_MADE_MOVES};
pub use cell::{Cell, Direction, Size};
pub(crate) use daily::{Judge, Judging, Ruling};
pub use daily::{DAILY_REVISION, WEEKDAYS};
pub use date::Date;
pub use dealer::{Dealing, DEALER_REVISION};
pub(crate) use error::quoted;
pub(crate) use error::refuse;
pub use error::{Error, Result};
use fault::reject;
pub use fault::{Checked, Fault, Problem};
pub use feature::Feature;
pub use game::Game;
pub use gravity::Gravity;
pub use grid::Grid;
pub(crate) use grid::SizeLimits;
pub(crate) use keys::{read_number, tidied};
pub use level_file::WrittenLevel;
pub(crate) use link::PLAYER_ANIMALS;
pub use medals::{Medal, Medals};
pub use mode::{LevelId, Mode};
pub use options::Options;
pub(crate) use order::{gathered, sort_by_key, sort_by_rank};
pub use record::Head;
pub(crate) use record::Supply;
pub use record::{Record, MAX_MOVES};
pub(crate) use report::Details;
pub use report::Report;
pub use rng::{mix, Rng};
pub(crate) use ruleset::read_seed;
pub use ruleset::Ruleset;
pub use spec::LevelSpec;
pub(crate) use spec::{GoalSpec, MAX_GOALS};
pub use standing::{Climb, Goal, Standing, Status};
pub(crate) use standing::{Clock, GoalKind};
pub(crate) use stars::Conduct;
pub use stars::{Condition, Stars};
pub(crate) use steps::pause;
pub use steps::Steps;
pub(crate) use timeline::supply_by_lot;
pub use timeline::{HiddenState, Timeline};
pub use trays::Trays;

use std::fmt::{Debug, Display};
use std::str::FromStr;

/// One game's position and how moves change it.
///
/// A position holds no history and no seed. The caller of [`Rules::play`] passes in the random
/// numbers that the move needs.
///
/// # Examples
///
/// ```
/// use quadrille::testing::rules::twenty48::Twenty48;
/// use quadrille::testing::rules::{Direction, LevelSpec, Log, Rng, Rules};
///
/// let mut position = Twenty48::read(&LevelSpec::of("2,2,./.,.,./.,.,."))?;
/// assert!(!position.moves().contains(&Direction::Up));
///
/// position.play(Direction::Left, &mut Rng::new(7), &mut Log::off())?;
/// assert_eq!(position.standing().score, 4);
/// # Ok::<(), quadrille::testing::rules::Error>(())
/// ```
pub trait Rules: Clone + PartialEq + Debug + 'static {
    /// The game's name in commands, links and saves.
    const NAME: &'static str;
    /// The options of the mode that the window calls Classic.
    const CLASSIC: Options = Options::USUAL;
    /// The names of the `key=value` options that this game accepts in free play, with spaces
    /// between them.
    const FREE_KEYS: &'static str;
    /// The names of the `key=value` settings that this game accepts with a finished board, as in
    /// `setup` or a save, with spaces between them.
    const BOARD_KEYS: &'static str;
    /// The names of the `key=value` settings that a level of this game may have, with spaces
    /// between them.
    const LEVEL_KEYS: &'static str;
    /// The text of the game's file of recipes, from which the dealer makes each weekday's daily
    /// deal.
    const DAILY: &'static str;
    /// The text of the game's level file, which holds the levels of its map.
    const LEVELS: &'static str;
    /// The revision of the rules. Raise it whenever a recorded move would play out differently. See
    /// [`Rules::under_revision`].
    const REVISION: u32 = 1;
    /// Whether two games of one deal can be compared move by move.
    const CAN_BE_RACED: bool = true;

    type Move: Move;
    type Event: Clone + Debug;
    /// A request for a deal that has been checked, in the form that [`Rules::deal`] takes.
    type Plan: 'static;

    /// Checks the options of free play, and makes from them the plan that the dealer deals from.
    /// Any option that has its usual value is removed from `options`.
    fn plan_free(options: &mut Options) -> Checked<Self::Plan>;

    fn plan_level(spec: &LevelSpec) -> Checked<Self::Plan>;

    /// Checks a daily recipe, and makes from it the plan that the dealer deals from. A recipe is a
    /// level that is played for points.
    fn plan_daily(spec: &LevelSpec) -> Checked<Self::Plan> {
        Self::plan_level(spec)
    }

    /// Makes one short attempt at a fair deal, and returns `None` if another attempt is needed.
    /// `attempt` counts from 0, and once it passes the dealer's limit, the dealer constructs a deal
    /// or fails.
    fn deal(plan: &Self::Plan, seed: u64, attempt: u32) -> Checked<Option<Deal<Self>>>;

    /// Deals a level's opening without looking for a win, for its maker and for the checker's bots.
    fn deal_unproved(plan: &Self::Plan, seed: u64) -> Checked<Deal<Self>>;

    /// Lists what sets the planned level apart from a plain board.
    fn features(_plan: &Self::Plan) -> Vec<Feature> {
        Vec::new()
    }

    /// Reads an opening position from a finished board and its keys, or returns the fault in them.
    fn read(spec: &LevelSpec) -> Checked<Self>;
    /// Makes an opening position follow an earlier [`Rules::REVISION`], so that a record replays by
    /// the rules under which it was made.
    fn under_revision(self, _revision: u32) -> Self {
        self
    }
    /// Returns the opening position with the supplies that are fixed in advance, such as a puzzle's
    /// later trays. A game that has no such supplies refuses any script but an empty one.
    fn with_script(self, script: &[String]) -> Checked<Self> {
        if !script.is_empty() {
            reject!(NoScript);
        }
        Ok(self)
    }
    /// Whether the seed still affects the game after the deal. If not, two games with the same
    /// opening have the same solution.
    fn is_left_to_chance(&self) -> bool {
        true
    }
    fn board(&self) -> String;
    /// Returns the `key=value` words that [`Rules::read`] needs, beside the board, to restore this
    /// opening position.
    fn keys(&self) -> String;

    fn moves(&self) -> Vec<Self::Move>;
    /// Plays a move. An illegal move returns an error and changes nothing.
    fn play(&mut self, mv: Self::Move, rng: &mut Rng, log: &mut Log<Self::Event>) -> Result<()>;
    fn standing(&self) -> Standing;
    /// Returns the move that lets this many tenths of a second pass on the [`Standing::clock`], or
    /// `None` if this game can never have a clock.
    fn wait(_tenths: u32) -> Option<Self::Move> {
        None
    }
    fn is_wait(_mv: Self::Move) -> bool {
        false
    }

    /// Whether the position is waiting for the dealer to supply something, such as a shuffle or a
    /// tray.
    fn wants_supply(&self) -> bool {
        false
    }
    /// Deals the supply, such as a shuffle or a tray, that the position is waiting for, but does
    /// not apply it. Returns the supply in notation, and a winning line from there, which is empty
    /// if none is known.
    fn supply(&self, _hidden: &HiddenState<Self>) -> Result<(String, Vec<Self::Move>)> {
        refuse!("{} needs no dealer after the start", Self::NAME)
    }
    /// Checks a supply, such as a shuffle or a tray in notation, and applies it to the position.
    /// The supply may be newly dealt, or come from a record.
    fn receive(&mut self, _supply: &str, _log: &mut Log<Self::Event>) -> Result<()> {
        refuse!("{} needs no dealer after the start", Self::NAME)
    }

    /// Searches, within a budget, for a line that wins from here. Returns an error if it finds
    /// none, or if the game has no end to solve for.
    fn solve(&self, _hidden: &HiddenState<Self>) -> Result<Vec<Self::Move>> {
        refuse!("{} has no end to solve for", Self::NAME)
    }

    /// Returns what text mode tells about this position, beside its board and standing.
    fn details(&self) -> Details {
        Details::default()
    }
    /// Returns what text mode tells about the move that had these events.
    fn report(events: &[Self::Event]) -> Report;
}

/// A move of some game. It can be written in notation, or packed into a number for codes and for
/// callers that do not know which game it is.
pub trait Move: Copy + Eq + Debug + Display + FromStr<Err = Error> + 'static {
    const BITS: u32;
    fn pack(self) -> u32;
    fn unpack(packed: u32) -> Self;
}

/// An opening position that a dealer has found, with a line that wins from it and any trays that
/// are fixed in advance.
#[derive(Clone, Debug)]
pub struct Deal<G: Rules> {
    pub opening: G,
    /// What the dealer will add during the game, where that is fixed in advance: a puzzle's later
    /// trays, in notation.
    pub script: Vec<String>,
    /// The moves that win from the deal's opening. The list is empty if the game has no win to aim
    /// for.
    pub line: Vec<G::Move>,
}

impl<G: Rules> Deal<G> {
    pub fn new(opening: G, line: Vec<G::Move>) -> Self {
        Self {
            opening,
            script: Vec::new(),
            line,
        }
    }
}

/// A collector of a move's events. A log that is off skips the work of making them, which speeds up
/// searches and loading.
pub struct Log<E>(Option<Vec<E>>);

impl<E> Log<E> {
    pub fn on() -> Self {
        Self(Some(Vec::new()))
    }

    pub fn off() -> Self {
        Self(None)
    }

    pub fn is_on(&self) -> bool {
        self.0.is_some()
    }

    pub fn note(&mut self, event: impl FnOnce() -> E) {
        if let Some(events) = &mut self.0 {
            events.push(event());
        }
    }

    pub fn into_events(self) -> Vec<E> {
        self.0.unwrap_or_default()
    }
}

/// Returns a string of the `items` with `separator` between them.
pub fn joined<T: Display>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    use std::fmt::Write;
    let mut text = String::new();
    for (i, item) in items.into_iter().enumerate() {
        let _ = write!(text, "{}{item}", if i == 0 { "" } else { separator });
    }
    text
}
