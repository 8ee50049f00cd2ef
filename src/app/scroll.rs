//! How far a page is scrolled, and the fling that keeps it moving after the finger has left.

use crate::ui::Rect;

/// The share of its speed that a flung page keeps after gliding for a second.
const FLING_DECAY: f32 = 0.02;
/// The speed below which a flung page stops gliding, in layout units a second.
const SLOWEST_FLING: f32 = 20.0;
/// A wait between frames of more than this many seconds ends a fling, since the page would
/// otherwise jump.
const LONGEST_FRAME: f32 = 0.1;
const SHORTEST_FRAME: f32 = 0.008;
/// The weight of the latest frame in the running average of a drag's speed.
const RESPONSIVENESS: f32 = 0.6;

#[derive(Default)]
pub(super) struct Scroll {
    pub offset: f32,
    /// The largest offset to which the page can be scrolled, in layout units. It is 0 if the page
    /// fits.
    pub reach: f32,
    /// The part of the screen through which the scrolling page is seen.
    pub window: Rect,
    /// The speed at which the page glides on once the finger has left, in layout units a second.
    fling: f32,
}

impl Scroll {
    pub(super) fn move_by(&mut self, distance: f32) {
        self.offset = (self.offset + distance).clamp(0.0, self.reach);
    }

    pub(super) fn stop(&mut self) {
        self.fling = 0.0;
    }

    pub(super) fn note_drag(&mut self, distance: f32, seconds: f32) {
        let speed = distance / seconds.max(SHORTEST_FRAME);
        self.fling += RESPONSIVENESS * (speed - self.fling);
    }

    /// Scrolls a flung page on by this many seconds, and slows it. Returns false if the fling has
    /// ended, because it is too slow or the frame came too late.
    pub(super) fn glide(&mut self, seconds: f32) -> bool {
        self.fling *= FLING_DECAY.powf(seconds);
        if self.fling.abs() < SLOWEST_FLING || seconds > LONGEST_FRAME {
            self.stop();
            return false;
        }
        self.move_by(self.fling * seconds);
        true
    }
}
