//! Hints and reviews. A coach is given positions, which hold only what the player sees: no seed
//! reaches it.
//!
//! A [`Coach`] searches, and gives an [`Opinion`]. The [`Advisor`] around it takes only the move on
//! trust: it checks the rest against the rules, and only then turns it into [`Advice`].

pub mod blocks;
pub mod link;
pub mod match3;
pub mod twenty48;

mod advisor;
mod answer;
mod bots;
mod careful;
mod chance;
mod claim;
mod grade;
mod medals;
mod opinion;
mod proof;
mod review;
mod way_back;

pub use advisor::{Advice, Advisor, AnyCoach};
pub use bots::Bot;
pub use careful::{Careful, Foresight};
pub use chance::{Aim, Trials};
pub use claim::{Claim, Contrast, Deed, Explained, Ground, Merit, Scale, Shortfall, Stake};
pub use grade::{Grade, AS_GOOD};
pub use medals::judge;
pub use opinion::{Opinion, Prospect};
pub use proof::Provable;
pub use review::{Depth, Note, Review, Verdict};
pub use way_back::{Turning, WayBack};

use crate::rules::Rules;

/// The search that picks moves in one game. It counts its effort in nodes, not in time, so it gives
/// the same opinion on every platform and at every pace.
pub trait Coach: Default + 'static {
    type Game: Careful + Explained + Provable;

    /// Starts a search of a position, which must have a legal move. If `played` is given, the
    /// opinion also tells what that move costs.
    fn begin(&mut self, position: &Self::Game, played: Option<MoveOf<Self>>);
    /// Thinks for a fraction of a millisecond. Returns the opinion once it is ready, and None until
    /// then.
    fn step(&mut self) -> Option<Opinion<MoveOf<Self>>>;

    fn opinion(
        &mut self,
        position: &Self::Game,
        played: Option<MoveOf<Self>>,
    ) -> Opinion<MoveOf<Self>> {
        self.begin(position, played);
        until_some(|| self.step())
    }
}

pub fn until_some<T>(mut step: impl FnMut() -> Option<T>) -> T {
    loop {
        if let Some(result) = step() {
            return result;
        }
    }
}

pub type MoveOf<C> = <<C as Coach>::Game as Rules>::Move;
