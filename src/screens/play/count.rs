//! Numbers on their way from how the game stood to how it stands.

use super::playfield::Playfield;
use crate::rules::Standing;
use crate::ui::motion::ease_out;
use crate::ui::Canvas;

const SHORTEST_COUNT_TIME: f64 = 0.25;

pub struct Count<'a> {
    pub before: &'a Standing,
    pub now: &'a Standing,
    progress: f32,
}

impl<'a> Count<'a> {
    pub fn of(canvas: &mut Canvas, field: &'a Playfield) -> Self {
        let now = field.session.game().standing();
        if let Some(before) = field.view.standing_on_screen(canvas.now) {
            return Self {
                before,
                now,
                progress: 0.0,
            };
        }
        let before = &field.standing_before;
        let duration = (field.view.busy_until() - field.changed_at).max(SHORTEST_COUNT_TIME);
        let progress = if before == now {
            1.0
        } else {
            ease_out(canvas.progress(field.changed_at, duration))
        };
        Self {
            before,
            now,
            progress,
        }
    }

    pub fn between(&self, from: u64, to: u64) -> u64 {
        (from as f64 + (to as f64 - from as f64) * f64::from(self.progress)).round() as u64
    }

    pub fn score(&self) -> u64 {
        self.between(self.before.score, self.now.score)
    }

    /// What each goal still needs.
    pub fn left(&self) -> impl Iterator<Item = u64> + '_ {
        let goals = self.before.goals.iter().zip(&self.now.goals);
        goals.map(|(before, now)| self.between(before.need - before.have, now.need - now.have))
    }

    pub fn moves_left(&self) -> Option<u64> {
        Some(self.between(self.before.moves_left?.into(), self.now.moves_left?.into()))
    }
}
