//! The proof checker, which decides whether a position is lost. It tries every line through the
//! rules, and shares nothing with any search.

use crate::rules::{Log, Rng, Rules, Status};
use std::collections::BTreeSet;

/// The effort that one step of a proof may spend, in the units of [`Provable::effort`].
const EFFORT_PER_STEP: u64 = 2_500;

/// A game in which some positions hide nothing that matters, so that a win or a loss can be proved.
pub trait Provable: Rules {
    /// Whether the player can see all that decides this position's outcome. If not, no win or loss
    /// can be proved.
    fn hides_nothing(&self) -> bool;
    /// Returns a hash by which a proof knows positions that it has seen. Two positions of one game
    /// may share it only if the same lines succeed in both.
    fn fingerprint(&self) -> u64;
    /// Returns roughly the time that playing one move takes, in tenths of a microsecond.
    fn effort(&self) -> u64;

    fn has_succeeded(&self) -> bool {
        self.standing().status == Status::Won
    }

    /// Returns the moves that a proof has to try. If any move succeeds, one of these does.
    fn moves_to_try(&self) -> Vec<Self::Move> {
        self.moves()
    }

    /// Returns the position after a legal move. Any luck comes from a fixed seed, so the result is
    /// only true to the game where nothing is hidden.
    fn after(&self, mv: Self::Move) -> Self {
        let mut next = self.clone();
        let _ = next.play(mv, &mut Rng::new(0), &mut Log::off());
        next
    }

    /// Checks a line that is said to win, by playing it on a copy of the position. Returns whether
    /// every move is legal and the line ends in success.
    fn is_won_by(&self, line: &[Self::Move]) -> bool {
        let mut position = self.clone();
        for &mv in line {
            let next = position.after(mv);
            if next == position {
                return false;
            }
            position = next;
        }
        position.has_succeeded()
    }
}

pub(super) enum Proved<M> {
    Lost,
    Wins(Vec<M>),
    /// The budget ran out before either a win or a loss was proved.
    Nothing,
}

pub(super) struct Proof<G: Provable> {
    /// Each position on the line being explored, with the moves that are left to try there. The
    /// move being tried is the last in its list.
    path: Vec<(G, Vec<G::Move>)>,
    seen: BTreeSet<u64>,
    positions_left: u64,
    positions_per_step: u64,
}

impl<G: Provable> Proof<G> {
    pub(super) fn new(position: G, budget: u64) -> Self {
        let moves = position.moves_to_try();
        Self {
            seen: BTreeSet::new(),
            positions_left: budget / position.effort(),
            positions_per_step: 1 + EFFORT_PER_STEP / position.effort(),
            path: vec![(position, moves)],
        }
    }

    pub(super) fn step(&mut self) -> Option<Proved<G::Move>> {
        (0..self.positions_per_step).find_map(|_| self.try_next_move())
    }

    fn try_next_move(&mut self) -> Option<Proved<G::Move>> {
        let Some((position, moves)) = self.path.last_mut() else {
            return Some(Proved::Lost);
        };
        let Some(&mv) = moves.last() else {
            self.path.pop();
            if let Some((_, moves)) = self.path.last_mut() {
                moves.pop();
            }
            return None;
        };
        if self.positions_left == 0 {
            return Some(Proved::Nothing);
        }
        self.positions_left -= 1;
        let next = position.after(mv);
        if next.has_succeeded() {
            let line = self.path.iter().filter_map(|(_, moves)| moves.last());
            return Some(Proved::Wins(line.copied().collect()));
        }
        if self.seen.insert(next.fingerprint()) {
            let moves = next.moves_to_try();
            self.path.push((next, moves));
        } else {
            moves.pop();
        }
        None
    }
}
