//! Holds points and progress back from the meters until their cause is seen.

use crate::rules::{GoalKind, Standing, Status};

#[derive(Clone, Copy)]
pub(super) struct Gain {
    /// When it is seen to happen.
    pub at: f64,
    pub points: u64,
    /// The goal that it brings one nearer.
    pub goal: Option<GoalKind>,
}

#[derive(Default)]
pub(super) struct Tally {
    gains: Vec<Gain>,
    /// How the game seems to stand before each gain.
    standings: Vec<Standing>,
}

impl Tally {
    /// Adds a move's `gains` to those still unseen. `after` has them all.
    pub fn hold_back(&mut self, now: f64, gains: &[Gain], after: Standing) {
        self.gains.extend(gains);
        self.gains.retain(|gain| gain.at > now);
        self.gains.sort_by(|a, b| a.at.total_cmp(&b.at));
        self.standings.clear();
        let mut standing = Standing {
            status: Status::Playing,
            ..after
        };
        for gain in self.gains.iter().rev() {
            standing.score = standing.score.saturating_sub(gain.points);
            for goal in &mut standing.goals {
                if goal.kind.is_score() {
                    goal.have = goal.have.min(standing.score);
                } else if Some(goal.kind) == gain.goal {
                    goal.have = goal.have.saturating_sub(1);
                }
            }
            self.standings.push(standing.clone());
        }
        self.standings.reverse();
    }

    /// `None` once everything has been seen.
    pub fn on_screen(&self, now: f64) -> Option<&Standing> {
        let next = self.gains.iter().position(|gain| gain.at > now)?;
        Some(&self.standings[next])
    }

    pub fn end(&self) -> f64 {
        self.gains.last().map_or(0.0, |gain| gain.at)
    }
}
