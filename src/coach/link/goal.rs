//! Runs the search that suits a Link position's goal: a clear board, a chain or a rescue.

use crate::rules::link::{dig, Dug, Link, LinkMove, Solver, Verdict};
use crate::rules::{Rules, Status};

/// The most effort for finding a line that clears the board, in the units of `Provable::effort`.
const BUDGET: u64 = 2_200_000;
/// The most effort for what is only nice to have: a win with a chain in it, or a win after the move
/// that looks best.
pub(super) const SMALL_BUDGET: u64 = 400_000;
/// The most effort for finding a line that frees a rescue's animals.
const DIGGING_BUDGET: u64 = 2_000_000;

pub(super) enum Finding {
    Wins(Vec<LinkMove>),
    /// No win was found. It holds the first move of the line that got furthest, or None if there is
    /// no pair at all.
    NoWin(Option<LinkMove>),
}

impl Finding {
    pub(super) fn line(self) -> Option<Vec<LinkMove>> {
        match self {
            Self::Wins(line) => Some(line),
            Self::NoWin(_) => None,
        }
    }
}

/// Searches for a line that clears the board, with a chain of this length in it unless that is zero.
pub(super) fn clear(position: &Link, chain: u8, budget: u64) -> Finding {
    let mut solver = Solver::with_chain(position, chain);
    match solver.work(position.nodes_for(budget)) {
        Some(Verdict::Clears(line)) => Finding::Wins(line),
        Some(Verdict::Dead) | None => Finding::NoWin(solver.best_try()),
    }
}

/// Searches for a win. Each degree of `haste` cuts the budget to a third.
pub(super) fn win(position: &Link, haste: usize) -> Finding {
    let share = 3u64.pow(haste as u32);
    match position.standing().status {
        _ if !position.is_rescue() => clear(position, 0, BUDGET / share),
        Status::Won => Finding::Wins(Vec::new()),
        Status::Lost => Finding::NoWin(None),
        _ => match dig(position, DIGGING_BUDGET / share) {
            Dug::Frees(line) => Finding::Wins(line),
            Dug::Nearest(first) => Finding::NoWin(first),
        },
    }
}
