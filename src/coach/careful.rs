//! The careful player, who takes the move that looks best one move ahead. Chances and levels are
//! measured by how this player fares.

use super::Provable;
use crate::rules::{supply_by_lot, Rng, Status};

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

    /// Whether chance has a say in how the game goes on. If not, a win is proved and not estimated.
    fn has_luck(&self) -> bool {
        true
    }

    /// Gives a trial game the shuffle or the tray that it waits for.
    fn supply_in_trial(&mut self, seed: u64) {
        supply_by_lot(self, seed);
    }

    /// Whether the game is sure to go on for more than this many moves, whatever is played.
    fn outlasts(&self, _moves: u32) -> bool {
        false
    }

    /// Returns the move that looks best, or None if the position has no move. `rng` settles ties.
    fn careful_move(&self, rng: &mut Rng) -> Option<Self::Move> {
        self.best_looking(self.moves(), rng)
    }

    fn best_looking(&self, mut moves: Vec<Self::Move>, rng: &mut Rng) -> Option<Self::Move> {
        rng.shuffle(&mut moves);
        moves.into_iter().max_by_key(|&mv| self.worth(mv))
    }
}
