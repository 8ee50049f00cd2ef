//! How far a page is scrolled, and the fling that carries it on.

use crate::ui::Rect;

/// How much of a fling's speed is left after a second.
const FLING_DECAY: f32 = 0.02;
/// In units a second.
const SLOWEST_FLING: f32 = 20.0;
/// A longer wait between frames ends a fling, which would otherwise jump.
const LONGEST_FRAME: f32 = 0.1;
const SHORTEST_FRAME: f32 = 0.008;
/// The share of a drag's speed that its latest frame decides.
const RESPONSIVENESS: f32 = 0.6;

#[derive(Default)]
pub struct Scroll {
    pub offset: f32,
    /// The largest offset.
    pub reach: f32,
    /// What the page shows through.
    pub window: Rect,
    /// In units a second.
    fling: f32,
}

impl Scroll {
    pub fn move_by(&mut self, distance: f32) {
        self.offset = (self.offset + distance).clamp(0.0, self.reach);
    }

    pub fn stop(&mut self) {
        self.fling = 0.0;
    }

    pub fn note_drag(&mut self, distance: f32, seconds: f32) {
        let speed = distance / seconds.max(SHORTEST_FRAME);
        self.fling += RESPONSIVENESS * (speed - self.fling);
    }

    /// Returns whether it still moves.
    pub fn glide(&mut self, seconds: f32) -> bool {
        self.fling *= FLING_DECAY.powf(seconds);
        if self.fling.abs() < SLOWEST_FLING || seconds > LONGEST_FRAME {
            self.stop();
            return false;
        }
        self.move_by(self.fling * seconds);
        true
    }
}
