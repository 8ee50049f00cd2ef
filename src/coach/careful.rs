//! The careful player, who takes the move that looks best one move ahead. Chances and levels are
//! measured by how this player fares.

use super::Provable;
use crate::rules::{Rng, Status};

/// The effort that one step of weighing moves may spend, in the units of [`Provable::effort`].
const EFFORT_PER_STEP: u64 = 3_000;

/// How widely and how far the keen bot, the strongest one, looks ahead in one of the games.
pub struct Foresight {
    pub candidates: usize,
    /// The number of short games, each with its own made-up luck, that the keen bot plays to try
    /// out a candidate move.
    pub samples: u64,
    /// The number of moves that the keen bot looks ahead after a candidate move, taking the
    /// best-looking one each time.
    pub depth: u32,
}

pub trait Careful: Provable {
    const FORESIGHT: Foresight;
    /// The number of further moves that a game with no goal must last to count as a success when a
    /// chance is estimated. It is None if such a game cannot be lost.
    const HORIZON: Option<u32> = None;

    /// Returns how good a move looks, where higher is better. Whatever comes by chance is made up.
    fn worth(&self, mv: Self::Move) -> i64;

    /// Returns `Some(true)` if the game is won, `Some(false)` if it is lost or stuck, and None
    /// while it goes on.
    fn outcome(&self) -> Option<bool> {
        match self.standing().status {
            _ if self.wants_supply() => None,
            Status::Playing => None,
            status => Some(status == Status::Won),
        }
    }

    /// Whether the game takes so long to play out that a chance is only estimated for lasting some
    /// more moves.
    fn is_vast(&self) -> bool {
        false
    }

    /// Returns the move that looks best, or None if the position has no move. `rng` settles ties.
    fn careful_move(&self, rng: &mut Rng) -> Option<Self::Move> {
        let mut weighing = Weighing::new(self, rng);
        while !weighing.is_done() {
            weighing.step(self);
        }
        weighing.best()
    }
}

/// Finds the move that looks best one move ahead, which is the careful bot's choice. It weighs a
/// few moves at a time, so that no frame waits for it.
pub(super) struct Weighing<G: Careful> {
    waiting: Vec<G::Move>,
    best: Option<(i64, G::Move)>,
}

impl<G: Careful> Weighing<G> {
    pub(super) fn new(position: &G, rng: &mut Rng) -> Self {
        let mut waiting = position.moves();
        rng.shuffle(&mut waiting);
        let best = None;
        Self { waiting, best }
    }

    pub(super) fn is_done(&self) -> bool {
        self.waiting.is_empty()
    }

    pub(super) fn step(&mut self, position: &G) {
        for _ in 0..=EFFORT_PER_STEP / position.effort() {
            let Some(mv) = self.waiting.pop() else { return };
            let worth = position.worth(mv);
            if self.best.is_none_or(|(best, _)| worth > best) {
                self.best = Some((worth, mv));
            }
        }
    }

    pub(super) fn best(&self) -> Option<G::Move> {
        self.best.map(|(_, mv)| mv)
    }
}
