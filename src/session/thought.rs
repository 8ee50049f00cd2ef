//! What the coach can be asked, and what it answers.

use crate::coach::{Advice, Ground, Prospect, Turning, WayBack};

/// What the coach is asked to do in a position: give a hint, check for a dead end, or pick its own
/// move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Query {
    Hint,
    /// The coach checks whether the position can be proved lost.
    DeadEnd,
    /// The coach chooses the move that it will play next.
    Autoplay,
}

pub(super) enum Thought {
    Move(Query),
    WayBack(WayBack),
}

pub(crate) enum Answer {
    /// A hint is ready, and [`Session::advice`](super::Session::advice) returns it.
    Hint,
    DeadEnd(Ground),
    Autoplay(Advice),
    WayBack(Turning),
}

/// A hint that the coach has given. It tells its idea first, and shows its move only when the
/// player asks again. A hint that has no idea to tell skips that first part.
pub(crate) struct Hint {
    pub advice: Advice,
    pub shows_move: bool,
}

impl Hint {
    pub(crate) fn new(advice: Advice) -> Self {
        let has_no_idea = advice.prospect.is_bleak()
            || matches!(advice.claim.ground, Ground::OnlyMove | Ground::Stuck);
        Self {
            advice,
            shows_move: has_no_idea,
        }
    }

    /// Returns the move to show. It is `None` while only the idea has been told, and in a lost
    /// position, where no move is worth showing.
    pub(crate) fn shown_move(&self) -> Option<u32> {
        let is_lost = self.advice.prospect == Prospect::Lost;
        (self.shows_move && !is_lost).then_some(self.advice.mv)
    }
}
