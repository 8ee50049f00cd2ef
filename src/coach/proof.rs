//! The proof checker, which decides whether a position is lost. It tries every line through the
//! rules, and shares nothing with any search.

use crate::rules::{Log, Move, Rng, Rules, Status};
use std::collections::BTreeSet;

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

pub(crate) enum Proved<M> {
    Lost,
    Wins(Vec<M>),
    /// The budget ran out before either a win or a loss was proved.
    Nothing,
}

/// Tries every line from a position, for as long as the `budget` of effort lasts.
pub(super) fn prove<G: Provable>(start: &G, budget: u64) -> Proved<G::Move> {
    explore(start, budget, &G::has_succeeded)
}

/// Tries every line of a level that leaves nothing to chance. Only a win with this many moves to
/// `spare` counts.
pub(crate) fn prove_level<G: Provable>(start: &G, spare: u32, budget: u64) -> Proved<u32> {
    let is_won =
        |position: &G| position.has_succeeded() && position.standing().conduct.spare_moves >= spare;
    match explore(start, budget, &is_won) {
        Proved::Wins(line) => Proved::Wins(line.into_iter().map(Move::pack).collect()),
        Proved::Lost => Proved::Lost,
        Proved::Nothing => Proved::Nothing,
    }
}

fn explore<G: Provable>(
    start: &G,
    budget: u64,
    is_success: &dyn Fn(&G) -> bool,
) -> Proved<G::Move> {
    // The path holds each position on the line being explored, with the moves that are left to try
    // there. The move being tried is the last in its list.
    let mut path = vec![(start.clone(), start.moves_to_try())];
    let mut seen = BTreeSet::new();
    let mut positions_left = budget / start.effort();
    while let Some((position, moves)) = path.last_mut() {
        let Some(&mv) = moves.last() else {
            path.pop();
            if let Some((_, moves)) = path.last_mut() {
                moves.pop();
            }
            continue;
        };
        if positions_left == 0 {
            return Proved::Nothing;
        }
        positions_left -= 1;
        let next = position.after(mv);
        if is_success(&next) {
            let line = path.iter().filter_map(|(_, moves)| moves.last());
            return Proved::Wins(line.copied().collect());
        }
        if seen.insert(next.fingerprint()) {
            let moves = next.moves_to_try();
            path.push((next, moves));
        } else {
            moves.pop();
        }
    }
    Proved::Lost
}
