//! The tasks of a review, and the order in which they are done.

/// A review judges this many of a game's last moves first, and gives each a point on its graph of
/// the chance of success.
const LAST_MOVES: usize = 24;
/// The most points that a review's graph of chances has for the turns before the game's
/// `LAST_MOVES` last moves.
const EARLIER_POINTS: usize = 48;
/// Working out one point of a review's graph takes about as long as judging this many moves. The
/// review's percentage of progress allows for that.
const POINT_WEIGHT: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Task {
    Par,
    /// Judges the move that was played at this turn.
    Judge(usize),
    /// Checks each move that is suspected of being a mistake, by estimating the chance of success
    /// after it and after the better move.
    Weigh,
    Chance(usize),
}

pub(super) struct Agenda {
    tasks: Vec<Task>,
    done: usize,
    /// The number of a review's tasks that judge and weigh moves. They all come before the tasks
    /// that work out the graph of chances.
    judging: usize,
}

impl Agenda {
    pub(super) fn new(first: usize, end: usize, needs_par: bool, has_graph: bool) -> Self {
        let split = end.saturating_sub(LAST_MOVES).max(first);
        let mut tasks = Vec::from_iter((split..end).map(Task::Judge));
        tasks.extend(needs_par.then_some(Task::Par));
        tasks.push(Task::Weigh);
        tasks.extend((first..split).map(Task::Judge));
        tasks.push(Task::Weigh);
        let judging = tasks.len();
        if has_graph {
            let stride = (split - first).div_ceil(EARLIER_POINTS).max(1);
            let turns = (first..split).step_by(stride).chain(split..=end);
            tasks.extend(turns.map(Task::Chance));
        }
        Self {
            tasks,
            done: 0,
            judging,
        }
    }

    pub(super) fn next(&self) -> Option<Task> {
        self.tasks.get(self.done).copied()
    }

    pub(super) fn tick_off(&mut self) {
        self.done += 1;
    }

    pub(super) fn has_judged(&self) -> bool {
        self.done >= self.judging
    }

    pub(super) fn percent_done(&self) -> usize {
        let work = |tasks: usize| tasks + (POINT_WEIGHT - 1) * tasks.saturating_sub(self.judging);
        100 * work(self.done) / work(self.tasks.len())
    }
}
