//! Chooses and runs the search that suits a Link position's goal: a clear board, a chain or a
//! rescue.

use crate::rules::link::{Digger, Dug, Link, LinkMove, Solver, Verdict};
use crate::rules::{Rules, Status};

/// The most nodes that the solver may visit in looking for a line that clears the board.
const BUDGET: u64 = 4_000_000;
/// The most nodes that the solver may visit for what is only nice to have: a win with a chain in
/// it, or a win after the move that looks best.
const SMALL_BUDGET: u64 = 400_000;
const SLICE: u64 = 1_500;
/// The beam widths, in positions kept per move, of the searches for a line that frees a rescue's
/// animals. Each is tried only if the one before finds no line.
const DIGGING_WIDTHS: &[usize] = &[48, 400];

#[derive(Clone)]
pub(super) enum Finding {
    Wins(Vec<LinkMove>),
    /// No win was found. It holds the first move of the line that got furthest, or None if there is
    /// no pair at all.
    NoWin(Option<LinkMove>),
}

pub(super) enum Search {
    Over(Finding),
    /// A search for a line that clears the board, with its budget in nodes.
    Clear(Box<Solver>, u64),
    /// A beam search for a line that frees a rescue's animals, with its starting position and the
    /// beam widths that are still to be tried.
    Rescue(Digger, Box<Link>, &'static [usize]),
}

impl Search {
    pub(super) fn for_chain(position: &Link, length: u8) -> Self {
        Self::Clear(Box::new(Solver::with_chain(position, length)), SMALL_BUDGET)
    }

    /// Starts a search, on a small budget of nodes, for a line that clears the board. Whatever it
    /// finds, [`Search::for_win`] finds too.
    pub(super) fn briefly(position: &Link) -> Self {
        Self::Clear(Box::new(Solver::new(position)), SMALL_BUDGET)
    }

    pub(super) fn for_win(position: &Link) -> Self {
        if position.moves_left().is_none() {
            return Self::Clear(Box::new(Solver::new(position)), BUDGET);
        }
        match position.standing().status {
            Status::Won => Self::Over(Finding::Wins(Vec::new())),
            Status::Lost => Self::Over(Finding::NoWin(None)),
            _ => Self::digging(position, DIGGING_WIDTHS),
        }
    }

    fn digging(position: &Link, widths: &'static [usize]) -> Self {
        let digger = Digger::new(position, position.moves_left().unwrap_or(0), widths[0]);
        Self::Rescue(digger, Box::new(position.clone()), &widths[1..])
    }

    pub(super) fn step(&mut self) -> Option<Finding> {
        match self {
            Self::Over(finding) => Some(finding.clone()),
            Self::Clear(solver, budget) => match solver.work(SLICE) {
                Some(Verdict::Clears(line)) => Some(Finding::Wins(line)),
                None if solver.nodes() < *budget => None,
                Some(Verdict::Dead) | None => Some(Finding::NoWin(solver.best_try())),
            },
            Self::Rescue(digger, position, widths) => match digger.step()? {
                Dug::Frees(line) => Some(Finding::Wins(line)),
                Dug::Nearest(first) if widths.is_empty() => Some(Finding::NoWin(first)),
                Dug::Nearest(_) => {
                    *self = Self::digging(position, widths);
                    None
                }
            },
        }
    }
}
