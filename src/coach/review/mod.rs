//! Reviews a game move by move. Each move is judged only from the position before it.

mod findings;
mod probing;
mod summary;
mod verdict;

pub(crate) use findings::Note;
pub(crate) use probing::Praise;
pub use summary::Summary;
pub use verdict::Verdict;

use super::graph::Graph;
use super::last_win::LastWin;
use super::{Aim, AnyCoach, Grade, Prospect, Shortfall};
use crate::rules::{Game, Standing, Status};
use findings::Findings;
use probing::Probes;
use std::ops::Range;

/// Only this many of a game's last moves are reviewed.
const LONGEST: usize = 20_000;
/// A game with luck is judged from this many moves before its end first, since most are decided
/// there.
const LAST_MOVES: usize = 24;
/// A game of more moves than this takes long enough to be worth a first note early on.
const LONG_GAME: usize = 300;
/// The effort for a game's graph, and for weighing its suspected mistakes, in the units of
/// `Provable::effort`. A long game gets the larger of each two.
const GRAPH_BUDGETS: [u64; 2] = [2_000_000, 8_000_000];
const WEIGHING_BUDGETS: [u64; 2] = [1_500_000, 5_000_000];

/// The coach's review of a played game, which grades its moves and notes the worst. It works one
/// position at a time, and begins with the game's last moves, which say most.
pub struct Review {
    game: Box<dyn Game>,
    coach: Box<dyn AnyCoach>,
    ending: Standing,
    turns: Range<usize>,
    aim: Aim,
    /// What is left to do, with the next task last.
    tasks: Vec<Task>,
    judged: usize,
    findings: Findings,
    graph: Graph,
    probes: Probes,
}

enum Task {
    /// Begins on a game without luck, from the dealer's last board or shuffle before this turn.
    Board(usize),
    /// Looks for the last turn with a win, among these of one board.
    Locate(Range<usize>, LastWin),
    Judge(Range<usize>),
    Graph,
    /// Checks suspected mistakes against the chances of success, while this much effort is left.
    Weigh(u64),
    /// Gives the notes that are left to mistakes which there was no effort left to check.
    Explain,
    Probe,
}

impl Review {
    pub fn new(game: &dyn Game, mut coach: Box<dyn AnyCoach>) -> Self {
        coach.be_brief();
        let end = game.turn();
        let first = end.saturating_sub(LONGEST);
        let split = end.saturating_sub(LAST_MOVES).max(first);
        let (aim, is_long) = (coach.aim(game), end > LONG_GAME);
        let mut tasks = vec![Task::Probe];
        if aim == Aim::Winnable {
            tasks.push(Task::Board(end));
        } else {
            let weigh = Task::Weigh(WEIGHING_BUDGETS[usize::from(is_long)]);
            tasks.extend([Task::Explain, weigh, Task::Graph, Task::Judge(first..split)]);
            tasks.extend(is_long.then_some(Task::Weigh(1)));
            tasks.push(Task::Judge(split..end));
        }
        Self {
            game: game.duplicate(),
            coach,
            ending: game.standing().clone(),
            turns: first..end,
            aim,
            tasks,
            judged: 0,
            findings: Findings::default(),
            graph: Graph::new(first, end, GRAPH_BUDGETS[usize::from(is_long)]),
            probes: Probes::default(),
        }
    }

    pub fn is_done(&self) -> bool {
        self.tasks.is_empty()
    }

    pub fn finish(mut self) -> Summary {
        while !self.is_done() {
            self.step();
        }
        self.summary()
    }

    /// Looks at one more position.
    pub fn step(&mut self) {
        match self.tasks.pop() {
            Some(Task::Board(end)) => self.begin_board(end),
            Some(Task::Locate(turns, search)) => self.locate(turns, search),
            Some(Task::Judge(mut turns)) => {
                if let Some(turn) = turns.next() {
                    self.tasks.push(Task::Judge(turns));
                    self.judge(turn);
                }
            }
            Some(Task::Graph) => {
                let goes_on = self
                    .graph
                    .step(&mut *self.game, &*self.coach, &mut self.aim);
                self.tasks.extend(goes_on.then_some(Task::Graph));
            }
            Some(Task::Weigh(budget)) => self.weigh(budget),
            Some(Task::Explain) => self.explain(),
            Some(Task::Probe) => {
                let goes_on = self
                    .probes
                    .step(&mut *self.game, &mut *self.coach, &self.findings);
                self.tasks.extend(goes_on.then_some(Task::Probe));
            }
            None => {}
        }
    }

    fn begin_board(&mut self, end: usize) {
        let start = LastWin::start_before(&*self.game, end).max(self.turns.start);
        if start > self.turns.start {
            self.tasks.push(Task::Board(start));
        }
        if self.follow(start..end, &[]) {
            self.graph.points.insert(end, 1.0);
            self.tasks.push(Task::Judge(start..end));
        } else {
            // Running out of time says nothing about the board.
            if end == self.turns.end && self.has_failed() && self.ending.clock.is_none() {
                self.graph.points.insert(end, 0.0);
            }
            self.tasks
                .push(Task::Locate(start..end, LastWin::new(start..end)));
        }
    }

    /// Returns whether the moves of these turns win if `rest` is played after them. If so, the coach
    /// knows of that win at each of them.
    fn follow(&mut self, turns: Range<usize>, rest: &[u32]) -> bool {
        self.game.seek(turns.start);
        let line = [&self.game.record().moves[turns.clone()], rest].concat();
        let wins = self.coach.recall(&*self.game, &line);
        if wins {
            self.graph.points.insert(turns.start, 1.0);
        }
        wins
    }

    fn locate(&mut self, turns: Range<usize>, mut search: LastWin) {
        if let Some((turn, prospect)) = search.step(&mut *self.game, &mut *self.coach) {
            if prospect == Prospect::Lost {
                self.graph.points.insert(turn, 0.0);
            }
            return self.tasks.push(Task::Locate(turns, search));
        }
        let Some((last, line)) = search.found else {
            self.judged += turns.len();
            return;
        };
        self.judged += turns.end - last - 1;
        self.findings.note_sure(last);
        self.graph.points.insert(last, 1.0);
        self.follow(turns.start..last, &line);
        self.tasks
            .extend([Task::Judge(turns.start..last), Task::Judge(last..last + 1)]);
    }

    fn judge(&mut self, turn: usize) {
        self.judged += 1;
        self.game.seek(turn);
        let (game, played) = (&*self.game, self.game.record().moves[turn]);
        // Time passing is recorded as a move, but it is not one that the player chooses.
        if game.standing().status != Status::Playing || game.is_wait(played) {
            return;
        }
        let advice = self.coach.grade(game, played);
        let has_lost = turn + 1 == self.turns.end && self.ending.status == Status::Lost;
        if self.aim != Aim::Winnable {
            return self.findings.add(game, advice, has_lost);
        }
        let points = &mut self.graph.points;
        match advice.shortfall {
            // The game itself went on to show that a win was still there, though the search missed it.
            Some(_)
                if points
                    .range(turn + 1..)
                    .next()
                    .is_some_and(|it| *it.1 == 1.0)
                    && advice.shortfall == Some(Shortfall::NoWinFound) =>
            {
                return
            }
            Some(Shortfall::Loses(_)) => _ = points.insert(turn + 1, 0.0),
            None if turn + 1 == self.turns.end && advice.prospect.is_sure() => {
                points.entry(turn + 1).or_insert(1.0);
            }
            _ => {}
        }
        self.findings.add(game, advice, has_lost);
        if let Some(suspect) = self.findings.next_suspect(&self.graph) {
            self.findings.note(suspect, None, &*self.game, &*self.coach);
        }
    }

    fn explain(&mut self) {
        let Some(suspect) = self.findings.next_suspect(&self.graph) else {
            return;
        };
        self.tasks.push(Task::Explain);
        if Grade::of(suspect.advice.cost) >= Grade::Mistake {
            self.game.seek(suspect.turn);
            self.findings.note(suspect, None, &*self.game, &*self.coach);
        }
    }

    fn weigh(&mut self, budget: u64) {
        if self.aim.needs_par() {
            self.graph
                .step(&mut *self.game, &*self.coach, &mut self.aim);
        }
        let Some(suspect) = self.findings.next_suspect(&self.graph) else {
            return;
        };
        self.game.seek(suspect.turn);
        let moves = [suspect.played, suspect.advice.mv];
        let outcomes = moves.map(|mv| self.coach.trials(&*self.game, self.aim, Some(mv)));
        let chances = outcomes.each_ref().map(|it| it.chance(self.aim));
        if self.findings.confirms(&suspect, chances, &self.graph) {
            self.findings
                .note(suspect, Some(chances), &*self.game, &*self.coach);
        }
        let left = budget.saturating_sub(outcomes[0].effort + outcomes[1].effort);
        self.tasks.extend((left > 0).then_some(Task::Weigh(left)));
    }

    fn has_failed(&self) -> bool {
        matches!(self.ending.status, Status::Lost | Status::Stuck)
    }

    /// Returns all that the review has found so far.
    pub fn summary(&self) -> Summary {
        let Findings {
            notes, last_sure, ..
        } = &self.findings;
        let count = |grade| {
            self.findings
                .graded()
                .filter(|it| Grade::of(it.1) == grade)
                .count()
        };
        let judged = self.judged as f32 / self.turns.len().max(1) as f32;
        let graphed = if self.aim == Aim::Winnable {
            judged
        } else {
            self.graph.share_done()
        };
        let was_in_time = self.ending.clock.is_none();
        // The line passes through each note's own figure, so that a move has one chance and not two.
        let mut chances = self.graph.points.clone();
        chances.extend(
            notes
                .iter()
                .filter_map(|it| Some((it.turn, it.chances?[0]))),
        );
        let mut summary = Summary {
            first: self.turns.start,
            end: self.turns.end,
            aim: self.aim,
            notes: notes.clone(),
            mistakes: self.findings.mistakes().collect(),
            weightiest: self.findings.weightiest(),
            chances: chances.into_iter().collect(),
            counts: Grade::ALL.map(count),
            accuracy: self.findings.accuracy(),
            is_telling: self.probes.is_telling(&self.findings),
            best_move: None,
            last_winnable: last_sure.filter(|_| self.has_failed() && was_in_time),
            percent_done: (55.0 * judged + 35.0 * graphed) as u8,
            verdict: None,
        };
        if self.is_done() {
            summary.best_move = self.probes.best_move.clone().filter(|_| notes.is_empty());
            summary.verdict = Some(Verdict::of(
                self.aim,
                summary.is_telling,
                &self.findings,
                &self.graph,
                &self.ending,
            ));
        }
        summary
    }
}
