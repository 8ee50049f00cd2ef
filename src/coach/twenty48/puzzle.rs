//! The coach in a puzzle: the first slide of its shortest answer.

use crate::coach::{Opinion, Reason};
use crate::rules::twenty48::{Solver, Twenty48, Verdict};
use crate::rules::{Direction, Log, Rng, Rules};

const POSITIONS_PER_STEP: usize = 40;

pub(super) struct Solving {
    position: Twenty48,
    played: Option<Direction>,
    solver: Solver,
    /// Set while the solver looks at the played move.
    answer: Option<Vec<Direction>>,
}

impl Solving {
    pub fn new(position: &Twenty48, played: Option<Direction>) -> Self {
        Self {
            position: position.clone(),
            played,
            solver: Solver::new(position),
            answer: None,
        }
    }

    pub fn step(&mut self) -> Option<Opinion<Direction>> {
        let verdict = (0..POSITIONS_PER_STEP).find_map(|_| self.solver.step())?;
        let doomed = verdict == Verdict::Impossible;
        if let (None, Verdict::Shortest(line)) = (&self.answer, verdict) {
            let other = self.played.filter(|&played| played != line[0]);
            self.answer = Some(line);
            if let Some(other) = other {
                let mut next = self.position.clone();
                let _ = next.play(other, &mut Rng::new(0), &mut Log::off());
                self.solver = Solver::new(&next);
                return None;
            }
        }
        Some(match &self.answer {
            Some(line) => Opinion {
                mv: line[0],
                reason: Reason::with("why.wins-in", line.len()),
                outlook: 1.0,
                regret: if doomed { 1.0 } else { 0.0 },
                doomed: false,
            },
            None => Opinion {
                mv: *self.position.moves().first()?,
                reason: Reason::plain(if doomed {
                    "why.dead-puzzle"
                } else {
                    "why.no-answer"
                }),
                outlook: if doomed { 0.0 } else { 0.5 },
                regret: 0.0,
                doomed,
            },
        })
    }
}
