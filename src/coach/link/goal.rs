//! The search that suits a position's goal.

use crate::rules::link::{Digger, Dug, Link, LinkMove, Solver, Verdict};
use crate::rules::{Rules, Status};

/// In the solver's nodes.
const BUDGET: u64 = 12_000_000;
const CHAIN_BUDGET: u64 = 400_000;
const SLICE: u64 = 1_500;
const DIGGING_WIDTH: usize = 48;

/// Each has the first move of the best line that was found, if there is a pair at all.
#[derive(Clone, Copy)]
pub(super) enum Finding {
    Wins(Option<LinkMove>),
    /// It is proved that the board cannot be cleared without a shuffle.
    Dead(Option<LinkMove>),
    NoWin(Option<LinkMove>),
}

impl Finding {
    pub fn first_move(self) -> Option<LinkMove> {
        let (Self::Wins(first) | Self::Dead(first) | Self::NoWin(first)) = self;
        first
    }
}

pub(super) enum Search {
    Over(Finding),
    /// With the position, to fall back on a line with no chain.
    Chain(Box<(Solver, Link)>),
    Clear(Box<Solver>),
    Rescue(Digger),
}

impl Search {
    pub fn for_stars(position: &Link) -> Self {
        match position.chain_wanted().filter(|_| !position.is_rescue()) {
            Some(length) => {
                let solver = Solver::with_chain(position, length);
                Self::Chain(Box::new((solver, position.clone())))
            }
            None => Self::for_win(position),
        }
    }

    pub fn for_win(position: &Link) -> Self {
        let Some(pairs) = position.moves_left() else {
            return Self::Clear(Box::new(Solver::new(position)));
        };
        match position.standing().status {
            Status::Won => Self::Over(Finding::Wins(None)),
            Status::Lost => Self::Over(Finding::NoWin(None)),
            _ => Self::Rescue(Digger::new(position, pairs, DIGGING_WIDTH)),
        }
    }

    pub fn step(&mut self) -> Option<Finding> {
        let wins = |line: Vec<LinkMove>| Some(Finding::Wins(line.first().copied()));
        match self {
            Self::Over(finding) => Some(*finding),
            Self::Chain(search) => {
                let (solver, position) = &mut **search;
                match solver.work(SLICE) {
                    Some(Verdict::Clears(line)) => return wins(line),
                    None if solver.nodes() < CHAIN_BUDGET => {}
                    _ => *self = Self::for_win(position),
                }
                None
            }
            Self::Clear(solver) => match solver.work(SLICE) {
                Some(Verdict::Clears(line)) => wins(line),
                Some(Verdict::Dead) => Some(Finding::Dead(solver.best_try())),
                None => (solver.nodes() >= BUDGET).then(|| Finding::NoWin(solver.best_try())),
            },
            Self::Rescue(digger) => match digger.step()? {
                Dug::Frees(line) => wins(line),
                Dug::Nearest(first) => Some(Finding::NoWin(first)),
            },
        }
    }
}
