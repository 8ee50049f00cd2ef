//! A nudge is one fruit's own motion, which is added to whatever the shots do with it.

use super::cast::Tag;
use super::pose::Pose;
use super::shots::SWAP_TIME;
use crate::ui::motion::{bump, ease_in_out};
use crate::ui::{duration, Canvas, Vec2};

/// How far a fruit shakes when a swap is refused, in cells. `SWING_REACH` and `WIGGLE_REACH` are in
/// cells too.
const SHAKE_REACH: f32 = 0.1;
const SWING_REACH: f32 = 0.85;
const WIGGLE_REACH: f32 = 0.17;
pub(super) const WIGGLE_TIME: f64 = 0.7;

/// A short motion of one fruit, which is added to whatever a cascade does with it. Each vector is
/// an offset, in cells.
#[derive(Clone, Copy)]
pub(super) enum Motion {
    ArriveFrom(Vec2),
    /// The fruit swings out and back, for a swap that makes no match.
    SwingTowards(Vec2),
    /// The fruit moves a little way twice, for a player who is slow to find a swap.
    WiggleTowards(Vec2),
    Shake,
}

impl Motion {
    fn length(self) -> f64 {
        match self {
            Self::ArriveFrom(_) => SWAP_TIME,
            Self::SwingTowards(_) => 2.0 * SWAP_TIME,
            Self::WiggleTowards(_) => WIGGLE_TIME,
            Self::Shake => duration::SHAKE,
        }
    }

    fn offset(self, canvas: &mut Canvas, start: f64) -> Vec2 {
        let t = canvas.progress(start, self.length());
        match self {
            Self::ArriveFrom(step) => step * (1.0 - ease_in_out(t)),
            Self::SwingTowards(step) => step * SWING_REACH * bump(ease_in_out(t)),
            Self::WiggleTowards(step) => step * WIGGLE_REACH * bump((2.0 * t).fract()).powi(2),
            Self::Shake => canvas.shake(start, SHAKE_REACH),
        }
    }
}

struct Nudge {
    tag: Tag,
    start: f64,
    motion: Motion,
}

#[derive(Default)]
pub(super) struct Nudges(Vec<Nudge>);

impl Nudges {
    pub(super) fn add(&mut self, tag: Tag, start: f64, motion: Motion) {
        self.0.push(Nudge { tag, start, motion });
    }

    /// Moves each fruit in `poses` by its own shake, swing or other nudge, and brings it to the
    /// front. Nudges that have ended are dropped.
    pub(super) fn apply(&mut self, canvas: &mut Canvas, pitch: f32, poses: &mut Vec<Pose>) {
        self.0
            .retain(|nudge| canvas.now < nudge.start + nudge.motion.length());
        for nudge in &self.0 {
            let Some(index) = poses.iter().position(|pose| pose.actor.tag == nudge.tag) else {
                continue;
            };
            let mut pose = poses.remove(index);
            let offset = nudge.motion.offset(canvas, nudge.start);
            pose.rect = pose.rect.moved(offset * pitch);
            poses.push(pose);
        }
    }
}
