//! Reviews a game move by move. Each move is judged only from the position before it.

mod agenda;
mod findings;
mod verdict;

pub(crate) use findings::Note;
pub use verdict::Verdict;

use super::{grade, Aim, AnyCoach, Grade, Trials};
use crate::rules::{Game, Standing, Status};
use agenda::{Agenda, Task};
use findings::Findings;

/// Only this many of a game's last moves are reviewed.
const LONGEST: usize = 20_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    Notes,
    /// The review also works out the graph of chances, which takes longer than all the rest.
    WithGraph,
}

/// The coach's review of a played game, which grades its moves and notes the worst. It works a
/// little at a time, and begins with the game's last moves, which say most.
pub struct Review {
    game: Box<dyn Game>,
    ending: Standing,
    /// The turn of the first position that is reviewed. `end` is the turn of the last.
    pub first: usize,
    pub end: usize,
    /// What counts as success in the review's chances.
    pub aim: Aim,
    agenda: Agenda,
    findings: Findings,
    work: Option<Work>,
}

enum Work {
    Thinking,
    Trying(Trials),
}

impl Review {
    pub fn new(game: &dyn Game, coach: &dyn AnyCoach, depth: Depth) -> Self {
        let end = game.turn();
        let first = end.saturating_sub(LONGEST);
        let aim = coach.aim(game);
        Self {
            game: game.duplicate(),
            ending: game.standing().clone(),
            first,
            end,
            aim,
            agenda: Agenda::new(first, end, aim.needs_par(), depth == Depth::WithGraph),
            findings: Findings::new(end, game.standing().status),
            work: None,
        }
    }

    pub fn is_done(&self) -> bool {
        self.agenda.next().is_none()
    }

    /// Whether the review has finished grading the moves and writing its notes, so that at most its
    /// graph of chances is unfinished.
    pub fn has_judged(&self) -> bool {
        self.agenda.has_judged()
    }

    pub fn percent_done(&self) -> usize {
        self.agenda.percent_done()
    }

    /// Returns the notes on the costliest moves found so far, in the order played.
    pub fn notes(&self) -> &[Note] {
        &self.findings.notes
    }

    /// Returns the points of the review's graph that are known so far, in order. Each is a turn
    /// with its chance of success, from 0 to 1.
    pub fn chances(&self) -> impl Iterator<Item = (usize, f32)> + '_ {
        let chances = self.findings.chances.iter();
        chances.map(|(&turn, &chance)| (turn, chance))
    }

    /// Counts the moves that have this grade. Forced moves, and those in a position with no known
    /// win, are not graded.
    pub fn count(&self, grade: Grade) -> usize {
        let costs = self.findings.costs.values();
        costs.filter(|&&cost| Grade::of(cost) == grade).count()
    }

    pub fn graded(&self) -> usize {
        self.findings.costs.len()
    }

    /// Returns the accuracy of the moves graded so far, from 0 to 100.
    pub fn accuracy(&self) -> u8 {
        grade::accuracy(self.findings.costs.values().copied())
    }

    /// Returns the last turn at which a win or a whole tray was proved possible. It is None if
    /// there was no such turn, if the game is neither lost nor stuck, or if it was played against
    /// the clock.
    pub fn last_winnable(&self) -> Option<usize> {
        let has_failed = matches!(self.ending.status, Status::Lost | Status::Stuck);
        let was_in_time = self.ending.clock.is_none();
        self.findings
            .last_sure
            .filter(|_| has_failed && was_in_time)
    }

    pub fn verdict(&self) -> Verdict {
        Verdict::of(&self.findings, &self.ending, self.accuracy())
    }

    /// Works on the review for a fraction of a millisecond.
    pub fn step(&mut self, coach: &mut dyn AnyCoach) {
        let Some(task) = self.agenda.next() else {
            return;
        };
        match &mut self.work {
            None => self.begin(task, coach),
            Some(Work::Thinking) => {
                let Some(advice) = coach.think() else { return };
                let played = self.game.record().moves[self.game.turn()];
                self.findings.add(&*self.game, played, advice);
                self.finish();
            }
            Some(Work::Trying(trials)) => {
                let Some(outcomes) = trials() else { return };
                let chance = outcomes.chance(self.aim);
                match task {
                    Task::Par => self.aim = self.aim.with_par(outcomes),
                    Task::Chance(turn) => _ = self.findings.chances.insert(turn, chance),
                    _ => {
                        self.findings.weigh(chance);
                        self.work = None;
                        return;
                    }
                }
                self.finish();
            }
        }
    }

    fn begin(&mut self, task: Task, coach: &mut dyn AnyCoach) {
        let (turn, first) = match task {
            Task::Par => (0, None),
            Task::Judge(turn) | Task::Chance(turn) => (turn, None),
            Task::Weigh => match self.findings.next_to_weigh() {
                Some((turn, mv)) => (turn, Some(mv)),
                None => return self.finish(),
            },
        };
        if !self.game.step_towards(turn) {
            return;
        }
        let game = &*self.game;
        self.work = Some(match task {
            Task::Judge(_) if self.findings.can_skip(game) => return self.finish(),
            Task::Judge(_) => {
                coach.consider(game, Some(game.record().moves[turn]));
                Work::Thinking
            }
            _ => Work::Trying(coach.trials(game, self.aim, first)),
        });
    }

    fn finish(&mut self) {
        self.work = None;
        self.agenda.tick_off();
    }
}
