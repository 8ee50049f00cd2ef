//! The layout of the small pictures that stand for a game or a tile set.

use crate::ui::{vec2, Canvas, Color, Rect, Vec2};

/// A game's emblem is designed at this width and height, and then scaled to fit.
const DESIGN: Vec2 = vec2(150.0, 100.0);
/// A rectangle gets a game's full emblem, instead of one tile, once its width is this many times
/// its height.
const WIDE: f32 = 1.25;
const LONGEST_SAMPLE: usize = 5;

/// The coordinates that a game's wide emblem is drawn in. Places are measured from the emblem's
/// centre, in hundredths of its height.
#[derive(Clone, Copy)]
pub(super) struct Poster {
    centre: Vec2,
    pub scale: f32,
}

impl Poster {
    /// Draws the halo that every wide emblem stands in, and returns the coordinates to draw the
    /// emblem in. Returns None, and draws nothing, if `rect` has room for only one tile.
    pub(super) fn begin(canvas: &mut Canvas, rect: Rect) -> Option<Self> {
        if rect.w < WIDE * rect.h {
            return None;
        }
        let scale = (rect.size() / DESIGN).min_element();
        let centre = rect.centre();
        canvas.disc(centre, 46.0 * scale, Color::WHITE.faded(0.16));
        Some(Self { centre, scale })
    }

    pub(super) fn point(self, x: f32, y: f32) -> Vec2 {
        self.centre + vec2(x, y) * self.scale
    }

    pub(super) fn square(self, x: f32, y: f32, side: f32) -> Rect {
        Rect::square(self.point(x, y), side * self.scale)
    }

    pub(super) fn sparkle(self, canvas: &mut Canvas, x: f32, y: f32, side: f32) {
        canvas.sparkle(self.point(x, y), side * self.scale, 0.0, Color::WHITE);
    }
}

/// Returns the largest square that fits in the middle of `rect`.
pub(super) fn square_in(rect: Rect) -> Rect {
    Rect::square(rect.centre(), rect.size().min_element())
}

/// Returns the cells in which a tile set's sample is drawn: a row of up to `LONGEST_SAMPLE` if
/// `rect` is wide enough, and otherwise two by two.
pub(super) fn sample_cells(rect: Rect) -> Vec<Rect> {
    let columns = ((rect.w / rect.h).round() as usize).min(LONGEST_SAMPLE);
    if columns < 3 {
        return square_in(rect).grid(2, 2, 0.0).collect();
    }
    let side = rect.h.min(rect.w / columns as f32);
    let row = Rect::around(rect.centre(), vec2(columns as f32 * side, side));
    row.grid(columns, 1, 0.0).collect()
}
