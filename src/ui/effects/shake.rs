//! A short jolt of a whole board.

use crate::ui::motion::LONG_AGO;
use crate::ui::{vec2, Canvas, Vec2};
use std::f32::consts::TAU;

/// The number of swings that a shake makes horizontally and vertically. The two differ so that the
/// board does not move along a line.
const SWINGS: Vec2 = vec2(3.5, 2.5);

/// A short jolt of a board. A game's view keeps one, and draws its board through it. Hit areas stay
/// where they are, so no tap goes astray.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shake {
    pub start: f64,
    /// The furthest that the shake moves the board, in layout units.
    pub reach: f32,
}

impl Default for Shake {
    fn default() -> Self {
        Self {
            start: LONG_AGO,
            reach: 0.0,
        }
    }
}

impl Shake {
    pub(crate) const TIME: f64 = 0.26;

    pub(crate) fn offset(self, canvas: &mut Canvas) -> Vec2 {
        if canvas.style.calm {
            return Vec2::ZERO;
        }
        let t = canvas.progress(self.start, Self::TIME);
        let phase = TAU * SWINGS * t;
        vec2(0.7 * phase.x.sin(), phase.y.sin()) * self.reach * (1.0 - t).powi(2)
    }

    /// Runs `draw`, and shakes everything that it puts on the canvas's current layer. With reduced
    /// motion nothing shakes.
    pub(crate) fn draw(self, canvas: &mut Canvas, draw: impl FnOnce(&mut Canvas)) {
        let offset = self.offset(canvas);
        canvas.shifted(offset, draw);
    }
}
