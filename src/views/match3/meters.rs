//! What the meters read while moves are being shown. Each changes when its cause is seen.

use crate::rules::match3::Target;
use crate::rules::Standing;

#[derive(Clone, Copy)]
pub(super) enum Count {
    Points(u64),
    MovesSpent(u32),
    Collected(Target),
    /// Something has grown, so its goal needs this many.
    Needs(Target, u64),
}

struct Tick {
    start: f64,
    /// The time that it spends in flight.
    lag: f64,
    count: Count,
}

impl Tick {
    fn due(&self) -> f64 {
        self.start + self.lag
    }
}

#[derive(Default)]
pub(super) struct Meters {
    /// Before any of the ticks.
    opening: Standing,
    ticks: Vec<Tick>,
    /// The standing from each time on, in order.
    readings: Vec<(f64, Standing)>,
}

impl Meters {
    /// `before` is how the rules stood, which is ahead of the meters if ticks are still to come.
    pub fn begin_move(&mut self, before: Standing, now: f64) {
        self.ticks.retain(|tick| tick.due() > now);
        self.opening = if self.ticks.is_empty() {
            before
        } else {
            self.reading_at(now).clone()
        };
    }

    pub fn add(&mut self, start: f64, lag: f64, count: Count) {
        self.ticks.push(Tick { start, lag, count });
    }

    /// Gives a new start and lag to each tick that has not begun.
    pub fn reschedule(&mut self, now: f64, retime: impl Fn(f64, f64) -> (f64, f64)) {
        for tick in &mut self.ticks {
            if tick.start > now {
                let (start, lag) = retime(tick.start, tick.lag);
                tick.start = start;
                tick.lag = lag;
            }
        }
        self.work_out_readings();
    }

    pub fn work_out_readings(&mut self) {
        self.ticks.sort_by(|a, b| a.due().total_cmp(&b.due()));
        self.readings.clear();
        let mut standing = self.opening.clone();
        for tick in &self.ticks {
            apply(tick.count, &mut standing);
            self.readings.push((tick.due(), standing.clone()));
        }
    }

    pub fn reading_at(&self, now: f64) -> &Standing {
        let past = self.readings.partition_point(|&(time, _)| time <= now);
        match self.readings[..past].last() {
            Some((_, standing)) => standing,
            None => &self.opening,
        }
    }

    /// When the last of them changes.
    pub fn end(&self) -> f64 {
        self.ticks.iter().map(Tick::due).fold(0.0, f64::max)
    }
}

fn apply(count: Count, standing: &mut Standing) {
    match count {
        Count::Points(points) => {
            standing.score += points;
            advance(standing, Target::Score, points);
        }
        Count::MovesSpent(moves) => {
            standing.moves_left = standing.moves_left.map(|left| left.saturating_sub(moves));
        }
        Count::Collected(target) => advance(standing, target, 1),
        Count::Needs(target, need) => {
            for goal in &mut standing.goals {
                if goal.kind == target.kind() {
                    goal.need = need;
                }
            }
        }
    }
}

fn advance(standing: &mut Standing, target: Target, amount: u64) {
    for goal in &mut standing.goals {
        if goal.kind == target.kind() {
            goal.have = goal.need.min(goal.have + amount);
        }
    }
}
