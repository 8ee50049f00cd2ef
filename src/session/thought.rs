//! What the coach can be asked, and what it answers.

use crate::coach::{Advice, Ground, Prospect, Turning};
use crate::rules::Supply;
use crate::thinking::Pending;
use std::cell::OnceCell;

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
    Move(Query, Pending<Advice>),
    WayBack(Pending<Turning>),
}

/// How far the dealing of the next stage or shuffle has got, ahead of its move.
pub(super) enum Preparation {
    Unasked,
    Waiting(u32, Pending<Option<Supply>>),
    Done,
}

/// How far the search for the move that shows a beginner's lesson has got, in the present position.
#[derive(Default)]
pub(super) struct Teaching {
    /// The moves that suit the lesson. The coach's answer leaves one of them.
    pub moves: OnceCell<Vec<u32>>,
    pub advice: Option<Pending<Advice>>,
}

pub(crate) enum Answer {
    /// A hint is ready, and [`Session::advice`](super::Session::advice) returns it.
    Hint,
    DeadEnd(Ground),
    Autoplay(Advice),
    WayBack(Turning),
}

/// A hint that is on screen.
pub(crate) struct Hint {
    pub advice: Advice,
    pub told: Told,
}

/// How much of a hint the player has been told.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Told {
    /// Only the idea, and where to look. A drill's hint starts here.
    Idea,
    /// The move, with nothing else on the board. A game's hint starts here.
    Move,
    /// The move and its reason, with the tempting move that it beats.
    Reason,
}

impl Hint {
    /// Starts a hint at `told`. Where the coach has found no win, or there is no pair to link, the
    /// reason is all that there is to say, so it starts there.
    pub(crate) fn new(advice: Advice, told: Told) -> Self {
        let ground = &advice.claim.ground;
        let has_no_idea = told == Told::Idea && matches!(ground, Ground::OnlyMove);
        let is_reason_first =
            has_no_idea || advice.prospect.is_bleak() || matches!(ground, Ground::Stuck);
        Self {
            advice,
            told: if is_reason_first { Told::Reason } else { told },
        }
    }

    /// Returns the move to show. It is `None` while only the idea has been told, and in a lost
    /// position, where no move is worth showing.
    pub(crate) fn shown_move(&self) -> Option<u32> {
        let is_lost = self.advice.prospect == Prospect::Lost;
        (self.told != Told::Idea && !is_lost).then_some(self.advice.mv)
    }
}

/// How far the dealing of the next boards of a Medley has got, ahead of the present one's end.
pub(super) enum NextBoards {
    Unasked,
    Waiting(Pending<Option<String>>),
    Dealt(Option<String>),
}
