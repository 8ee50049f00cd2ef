//! The coach in a 2048 puzzle. It advises the first slide of the shortest answer.

use crate::coach::{Opinion, Provable};
use crate::rules::twenty48::{Solver, Twenty48, Verdict};
use crate::rules::{Direction, Rules};

const POSITIONS_PER_STEP: usize = 40;

pub(super) struct Solving {
    position: Twenty48,
    played: Option<Direction>,
    solver: Solver,
    /// The shortest line of slides that wins the puzzle. It is only set while the solver looks for
    /// a win after the player's move, to compare with.
    answer: Option<Vec<Direction>>,
}

impl Solving {
    pub(super) fn new(position: &Twenty48, played: Option<Direction>) -> Self {
        Self {
            position: position.clone(),
            played,
            solver: Solver::new(position),
            answer: None,
        }
    }

    pub(super) fn step(&mut self) -> Option<Opinion<Direction>> {
        let found = match (0..POSITIONS_PER_STEP).find_map(|_| self.solver.step())? {
            Verdict::Shortest(line) => Some(line),
            Verdict::Impossible | Verdict::Unknown => None,
        };
        if let Some(line) = self.answer.take() {
            return Some(Opinion::racing(line, found.map(|sequel| sequel.len())));
        }
        let Some(line) = found else {
            return Some(Opinion::without_win(*self.position.moves().first()?));
        };
        let Some(other) = self.played.filter(|&played| played != line[0]) else {
            return Some(Opinion::sure(line, 0.0));
        };
        self.solver = Solver::new(&self.position.after(other));
        self.answer = Some(line);
        None
    }
}
