//! The careful player, who takes the move that looks best one move ahead. Chances and levels are measured by it.

use super::Provable;
use crate::rules::{Rng, Status};

/// In the units of [`Provable::effort`].
const EFFORT_PER_STEP: u64 = 3_000;

/// How far the keen player looks.
pub struct Foresight {
    pub candidates: usize,
    /// Made-up games for each.
    pub samples: u64,
    /// Careful moves that are weighed in each.
    pub depth: u32,
}

pub trait Careful: Provable {
    const FORESIGHT: Foresight;
    /// The moves that a game with no goal is to last, if it can be lost at all.
    const HORIZON: Option<u32> = None;

    /// How good a move looks. Whatever comes by chance is made up.
    fn worth(&self, mv: Self::Move) -> i64;

    /// Whether the game is won, once that is settled. Getting stuck is a loss.
    fn outcome(&self) -> Option<bool> {
        match self.standing().status {
            _ if self.wants_supply() => None,
            Status::Playing => None,
            status => Some(status == Status::Won),
        }
    }

    /// Whether playing it out takes so long that a chance is only of getting some way.
    fn is_vast(&self) -> bool {
        false
    }

    /// In a position that has a move. `rng` settles ties.
    fn careful_move(&self, rng: &mut Rng) -> Option<Self::Move> {
        let mut weighing = Weighing::new(self, rng);
        while !weighing.is_done() {
            weighing.step(self);
        }
        weighing.best()
    }
}

/// The careful player's choice, a few moves at a time.
pub(super) struct Weighing<G: Careful> {
    waiting: Vec<G::Move>,
    best: Option<(i64, G::Move)>,
}

impl<G: Careful> Weighing<G> {
    pub fn new(position: &G, rng: &mut Rng) -> Self {
        let mut waiting = position.moves();
        rng.shuffle(&mut waiting);
        let best = None;
        Self { waiting, best }
    }

    pub fn is_done(&self) -> bool {
        self.waiting.is_empty()
    }

    pub fn step(&mut self, position: &G) {
        for _ in 0..=EFFORT_PER_STEP / position.effort() {
            let Some(mv) = self.waiting.pop() else { return };
            let worth = position.worth(mv);
            if self.best.is_none_or(|(best, _)| worth > best) {
                self.best = Some((worth, mv));
            }
        }
    }

    pub fn best(&self) -> Option<G::Move> {
        self.best.map(|(_, mv)| mv)
    }
}
