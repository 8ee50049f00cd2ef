//! The search that suits a position's goal.

use crate::rules::link::{Digger, Dug, Link, LinkMove, Solver, Verdict};
use crate::rules::{Rules, Status};

/// In the solver's nodes.
const BUDGET: u64 = 4_000_000;
/// For what is only nice to have: a chain, or the move that looks best.
const SMALL_BUDGET: u64 = 400_000;
const SLICE: u64 = 1_500;
const DIGGING_WIDTH: usize = 48;

#[derive(Clone)]
pub(super) enum Finding {
    Wins(Vec<LinkMove>),
    /// With the first move of the line that got furthest, if there is a pair at all.
    NoWin(Option<LinkMove>),
}

pub(super) enum Search {
    Over(Finding),
    /// With its budget.
    Clear(Box<Solver>, u64),
    Rescue(Digger),
}

impl Search {
    pub fn for_chain(position: &Link, length: u8) -> Self {
        Self::Clear(Box::new(Solver::with_chain(position, length)), SMALL_BUDGET)
    }

    /// Whatever this finds, [`Search::for_win`] finds too.
    pub fn briefly(position: &Link) -> Self {
        Self::Clear(Box::new(Solver::new(position)), SMALL_BUDGET)
    }

    pub fn for_win(position: &Link) -> Self {
        let Some(pairs) = position.moves_left() else {
            return Self::Clear(Box::new(Solver::new(position)), BUDGET);
        };
        match position.standing().status {
            Status::Won => Self::Over(Finding::Wins(Vec::new())),
            Status::Lost => Self::Over(Finding::NoWin(None)),
            _ => Self::Rescue(Digger::new(position, pairs, DIGGING_WIDTH)),
        }
    }

    pub fn step(&mut self) -> Option<Finding> {
        match self {
            Self::Over(finding) => Some(finding.clone()),
            Self::Clear(solver, budget) => match solver.work(SLICE) {
                Some(Verdict::Clears(line)) => Some(Finding::Wins(line)),
                None if solver.nodes() < *budget => None,
                Some(Verdict::Dead) | None => Some(Finding::NoWin(solver.best_try())),
            },
            Self::Rescue(digger) => Some(match digger.step()? {
                Dug::Frees(line) => Finding::Wins(line),
                Dug::Nearest(first) => Finding::NoWin(first),
            }),
        }
    }
}
