//! A nudge is one fruit's own motion, which is added to whatever the shots do with it.

use super::cast::Tag;
use super::pose::Pose;
use super::shots::SWAP_TIME;
use crate::ui::motion::{bump, ease_in_out};
use crate::ui::{duration, Canvas, Vec2};

/// How far a fruit shakes, swings and wiggles, in cells.
const SHAKE_REACH: f32 = 0.1;
const SWING_REACH: f32 = 0.85;
const WIGGLE_REACH: f32 = 0.17;
pub(super) const WIGGLE_TIME: f64 = 0.7;

/// The ways in which a fruit can be nudged. Each vector is a step, in cells.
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

    /// Moves the pose of each nudged fruit, and brings it to the front.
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
