//! What the meters read while moves are being shown. A meter changes when the player sees the cause
//! of the change.

use crate::rules::{sort_by_key, Climb, Goal, GoalKind, Standing};

/// One change to what the meters read: the score, the moves left, a goal's count or the stage.
#[derive(Clone, Copy)]
pub(super) enum Delta {
    Points(u64),
    MovesSpent(u32),
    MovesGained(u32),
    /// The stage's bar fills by this much, as far as its end.
    Fills(u64),
    /// This stage begins.
    Climbs(Climb),
    Collected(GoalKind),
    /// Something on the board has grown, so the goal of this kind needs this many in all.
    Needs(GoalKind, u64),
    /// The meters take on this goal's count and target, in place of those of the goal of the same
    /// kind.
    Becomes(Goal),
}

/// Points, and perhaps one thing collected for a goal, that the meters hold back until the player
/// sees them earned.
#[derive(Clone, Copy)]
pub(super) struct Gain {
    /// When the meters show the gain, in seconds on the animation clock.
    pub at: f64,
    pub points: u64,
    pub goal: Option<GoalKind>,
}

struct Tick {
    start: f64,
    /// The seconds from `start` until the meter changes, which the counted thing spends flying to
    /// it.
    lag: f64,
    delta: Delta,
}

impl Tick {
    fn due(&self) -> f64 {
        self.start + self.lag
    }
}

#[derive(Default)]
pub(super) struct Meters {
    /// What the meters read before any of the scheduled changes.
    opening: Standing,
    ticks: Vec<Tick>,
    /// Each time at which the meters change, with what they read from then on, in order of time.
    readings: Vec<(f64, Standing)>,
}

impl Meters {
    /// Prepares the meters for a new move's changes. They start from `before`, the score and goals
    /// before that move, unless earlier changes are still to come. Then they carry on from what
    /// they read now.
    pub(super) fn begin_move(&mut self, before: Standing, now: f64) {
        self.ticks.retain(|tick| tick.due() > now);
        self.opening = if self.ticks.is_empty() {
            before
        } else {
            self.reading_at(now).clone()
        };
    }

    /// Schedules all the changes that one move makes to the meters. The `gains` are held back until
    /// they are seen, and everything else changes at once.
    pub(super) fn hold_back(
        &mut self,
        now: f64,
        gains: &[Gain],
        before: Standing,
        after: Standing,
    ) {
        let mut points_now = after.score - before.score;
        let spent = before.moves_left.unwrap_or(0) - after.moves_left.unwrap_or(0);
        self.begin_move(before, now);
        for gain in gains {
            points_now -= gain.points;
            self.add(gain.at, 0.0, Delta::Points(gain.points));
            gain.goal
                .inspect(|&goal| self.add(gain.at, 0.0, Delta::Collected(goal)));
        }
        let is_held = |kind| {
            self.ticks
                .iter()
                .any(|it| matches!(it.delta, Delta::Collected(held) if held == kind))
        };
        let others = after
            .goals
            .into_iter()
            .filter(|it| !it.kind.is_score() && !is_held(it.kind));
        let mut deltas = vec![Delta::Points(points_now), Delta::MovesSpent(spent)];
        deltas.extend(others.map(Delta::Becomes));
        deltas
            .into_iter()
            .for_each(|delta| self.add(now, 0.0, delta));
        self.work_out_readings();
    }

    /// Returns what the meters read, or None once every change has been seen.
    pub(super) fn on_screen(&self, now: f64) -> Option<&Standing> {
        (now < self.end()).then(|| self.reading_at(now))
    }

    pub(super) fn add(&mut self, start: f64, lag: f64, delta: Delta) {
        self.ticks.push(Tick { start, lag, delta });
    }

    /// Moves each change to the meters that has not begun by `now`. `retime` takes the change's
    /// start and the seconds by which the meter lags behind it, and returns the new ones.
    pub(super) fn reschedule(&mut self, now: f64, retime: impl Fn(f64, f64) -> (f64, f64)) {
        for tick in &mut self.ticks {
            if tick.start > now {
                let (start, lag) = retime(tick.start, tick.lag);
                tick.start = start;
                tick.lag = lag;
            }
        }
        self.work_out_readings();
    }

    pub(super) fn work_out_readings(&mut self) {
        sort_by_key(&mut self.ticks, |tick| tick.due());
        self.readings.clear();
        let mut standing = self.opening.clone();
        for tick in &self.ticks {
            apply(tick.delta, &mut standing);
            self.readings.push((tick.due(), standing.clone()));
        }
    }

    pub(super) fn reading_at(&self, now: f64) -> &Standing {
        let past = self.readings.partition_point(|&(time, _)| time <= now);
        match self.readings[..past].last() {
            Some((_, standing)) => standing,
            None => &self.opening,
        }
    }

    /// Returns when the last scheduled change to any meter is due, on the animation clock, or 0 if
    /// there is none.
    pub(super) fn end(&self) -> f64 {
        self.ticks.iter().map(Tick::due).fold(0.0, f64::max)
    }
}

fn apply(delta: Delta, standing: &mut Standing) {
    let mut change = |kind: GoalKind, change: &dyn Fn(&mut Goal)| {
        standing
            .goals
            .iter_mut()
            .filter(|it| it.kind == kind)
            .for_each(change)
    };
    match delta {
        Delta::Points(points) => {
            change(GoalKind::SCORE, &|it| {
                it.have = it.need.min(it.have + points)
            });
            standing.score += points;
        }
        Delta::MovesSpent(moves) => {
            standing.moves_left = standing.moves_left.map(|left| left.saturating_sub(moves));
        }
        Delta::MovesGained(moves) => {
            standing.moves_left = standing.moves_left.map(|left| left + moves);
        }
        Delta::Fills(amount) => {
            if let Some(climb) = &mut standing.climb {
                climb.done = climb.length.min(climb.done + amount);
            }
        }
        Delta::Climbs(climb) => standing.climb = Some(climb),
        Delta::Collected(kind) => change(kind, &|it| it.have = it.need.min(it.have + 1)),
        Delta::Needs(kind, need) => change(kind, &|it| it.need = need),
        Delta::Becomes(goal) => change(goal.kind, &|it| *it = goal),
    }
}
