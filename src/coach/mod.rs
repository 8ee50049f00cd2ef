//! Hints and reviews. A coach is given positions, which hold only what the player sees: no seed
//! reaches it.
//!
//! A [`Coach`] searches, and gives an [`Opinion`]. The [`Advisor`] around it takes only the move on
//! trust: it checks the rest against the rules, and only then turns it into [`Advice`].

pub mod blocks;
pub mod link;
pub mod match3;
pub(crate) mod twenty48;

mod advisor;
mod answer;
mod bots;
mod careful;
mod chance;
mod claim;
mod deed;
mod grade;
mod graph;
mod last_win;
mod medals;
mod opinion;
mod proof;
mod review;
mod way_back;

pub(crate) use advisor::Advisor;
pub use advisor::{Advice, AnyCoach};
pub use bots::Bot;
pub use careful::Careful;
pub(crate) use careful::Foresight;
pub use chance::Aim;
pub(crate) use claim::Contrast;
pub use claim::{Claim, Explained, Ground, Shortfall, Stake};
pub use deed::Scale;
pub(crate) use deed::{Deed, Merit};
pub(crate) use grade::Grade;
pub use grade::AS_GOOD;
pub(crate) use medals::judge;
pub(crate) use opinion::Opinion;
pub use opinion::Prospect;
pub(crate) use proof::{prove_level, Provable, Proved};
pub(crate) use review::Note;
pub use review::{Review, Summary, Verdict};
pub use way_back::{Turning, WayBack};

use crate::rules::Rules;

/// The search that picks moves in one game. It counts its effort in nodes, not in time, so it gives
/// the same opinion on every platform and at every pace.
pub trait Coach: Default + 'static {
    type Game: Careful + Explained + Provable;

    /// Searches a position, which must have a legal move, within a budget. If `played` is given, the
    /// opinion also tells what that move costs.
    fn opinion(
        &mut self,
        position: &Self::Game,
        played: Option<MoveOf<Self>>,
    ) -> Opinion<MoveOf<Self>>;

    /// Lowers the coach's budgets for good, since it is to look at a whole game's positions.
    fn be_brief(&mut self) {}

    /// Tells the coach of a line that wins from this position, which may spare it some searches.
    fn recall(&mut self, _position: &Self::Game, _line: &[MoveOf<Self>]) {}
}

pub fn until_some<T>(mut step: impl FnMut() -> Option<T>) -> T {
    loop {
        if let Some(result) = step() {
            return result;
        }
    }
}

pub(crate) type MoveOf<C> = <<C as Coach>::Game as Rules>::Move;
