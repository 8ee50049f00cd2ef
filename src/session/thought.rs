//! What the coach can be asked, and what it answers.

use crate::coach::{Advice, Ground, Prospect, Turning, WayBack};

/// What the coach is thinking about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Query {
    Hint,
    /// Whether the position is proved lost.
    DeadEnd,
    /// Its own next move.
    Autoplay,
}

pub(super) enum Thought {
    Move(Query),
    WayBack(WayBack),
}

pub enum Answer {
    /// It is in `Session::advice`.
    Hint,
    DeadEnd(Ground),
    Autoplay(Advice),
    WayBack(Turning),
}

/// It gives its idea first, and its move only when asked again.
pub struct Hint {
    pub advice: Advice,
    pub shows_move: bool,
}

impl Hint {
    pub fn new(advice: Advice) -> Self {
        let has_no_idea = advice.prospect.is_bleak()
            || matches!(advice.claim.ground, Ground::OnlyMove | Ground::Stuck);
        Self {
            advice,
            shows_move: has_no_idea,
        }
    }

    /// In a lost position no move is worth showing.
    pub fn shown_move(&self) -> Option<u32> {
        let is_lost = self.advice.prospect == Prospect::Lost;
        (self.shows_move && !is_lost).then_some(self.advice.mv)
    }
}
