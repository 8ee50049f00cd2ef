//! The Medley: a run of short boards from all four games, with one purse of spare moves.
//!
//! A run is a game like any other to the store. Its moves are those of its boards, and all else that
//! touches the purse, so an undo is a move too. The boards to choose from are its supplies.

mod board;
mod course;
mod moves;
mod run;

pub use board::Board;
pub(crate) use course::path_with_finales;
pub use course::Course;
pub use moves::RunMove;
pub use run::Run;
pub(crate) use run::{GIVING_UP, UNDO};

use crate::catalog::{self, GameKind, GAMES};
use crate::rules::{Deal, Dealing, Game, Mode, Result, Rules, Ruleset};

pub const NAME: &str = Run::NAME;
pub static RULESET: Ruleset = Ruleset::of::<Run>().with_composer(begin);
/// The boards won at which the ranks above the first begin. `docs/figures.md` says how the bots set them.
pub(crate) const RANKS: [u64; 6] = [3, 6, 10, 15, 25, 40];

fn begin(_: &Ruleset, mode: &Mode, games: &str, seed: u64) -> Option<Dealing> {
    let (course, games) = (Course::new(mode, games)?, games.to_string());
    Some(Dealing::by(mode, async move {
        let first = course.clone().offers(seed, 0).await?.remove(0);
        Deal::new(Run::new(course.clone(), first), Vec::new()).start(&course.mode(), seed, &games)
    }))
}

/// Lists the rules of everything that can be stored: the four games, and the Medley.
pub fn rulesets() -> Vec<Ruleset> {
    GAMES
        .iter()
        .map(|kind| kind.ruleset)
        .chain([RULESET])
        .collect()
}

pub(crate) fn ruleset_named(name: &str) -> Result<&'static Ruleset> {
    match name.eq_ignore_ascii_case(NAME) {
        true => Ok(&RULESET),
        false => Ok(&catalog::find(name)?.ruleset),
    }
}

pub fn run_of(game: &dyn Game) -> Option<&Run> {
    (game.name() == NAME).then(|| game.now())
}

/// Returns the board that a game shows, which in any game but a Medley is the game itself.
pub fn board_of(game: &dyn Game) -> &dyn Game {
    run_of(game).map_or(game, |run| run.board().game())
}

pub(crate) fn kind_of(game: &dyn Game) -> Result<&'static GameKind> {
    catalog::find(board_of(game).name())
}
