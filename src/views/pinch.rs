//! Tells a pinch from a swipe, on a board that cannot be zoomed. People try to zoom such a board
//! anyway, and that must not cost them a move.

use crate::ui::{has_slipped, Phase, Touch, Vec2};

/// A finger that has lain still for this many seconds when another lands is only resting.
const RESTING_TIME: f64 = 0.4;
/// A resting finger takes part in a pinch after all if it moves this many layout units.
const STIR: f32 = 5.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Undecided,
    /// The finger set off alone, so a second one that lands now is the other thumb taking its turn.
    Swiping,
    Pinching,
}

#[derive(Clone, Copy)]
struct Finger {
    id: u64,
    part: Part,
    landed_at: f64,
    from: Vec2,
    at: Vec2,
    /// Where the finger was when the latest finger landed. A resting finger drifts over time, so
    /// only what it has done since then counts as stirring.
    settled: Vec2,
}

impl Finger {
    fn pinches_with(&self, mover: &Self) -> bool {
        let is_resting = self.landed_at + RESTING_TIME < mover.landed_at
            && self.at.distance(self.settled) < STIR;
        self.id != mover.id && self.part != Part::Swiping && !is_resting
    }
}

/// Watches the fingers on a board for a pinch or a spread.
#[derive(Default)]
pub(super) struct PinchGuard(Vec<Finger>);

impl PinchGuard {
    /// Returns the touch as the board should see it, which is cancelled if its finger is pinching.
    /// That is decided as a finger leaves the place where it landed, so no swipe is delayed.
    pub(super) fn filter(&mut self, touch: Touch, now: f64) -> Touch {
        if !touch.is_finger() {
            return touch;
        }
        if touch.phase == Phase::Down {
            self.land(touch, now);
            return touch;
        }
        let Some(index) = self.0.iter().position(|finger| finger.id == touch.id) else {
            return touch;
        };
        self.0[index].at = touch.at;
        let mover = self.0[index];
        if mover.part == Part::Undecided && has_slipped(mover.from, touch.at) {
            let mut part = Part::Swiping;
            for other in self.0.iter_mut().filter(|it| it.pinches_with(&mover)) {
                (other.part, part) = (Part::Pinching, Part::Pinching);
            }
            self.0[index].part = part;
        }
        let phase = match self.0[index].part {
            Part::Pinching => Phase::Cancel,
            _ => touch.phase,
        };
        if touch.phase != Phase::Move {
            self.0.remove(index);
        }
        Touch { phase, ..touch }
    }

    fn land(&mut self, touch: Touch, now: f64) {
        self.0.retain(|finger| finger.id != touch.id);
        for finger in &mut self.0 {
            finger.settled = finger.at;
        }
        self.0.push(Finger {
            id: touch.id,
            part: Part::Undecided,
            landed_at: now,
            from: touch.at,
            at: touch.at,
            settled: touch.at,
        });
    }
}
