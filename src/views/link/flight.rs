//! How a tile gets to its cell. Places are in cell coordinates.

use crate::rules::Cell;
use crate::ui::motion::{bump, ease_out, progress};
use crate::ui::{Canvas, Rect, Vec2};
use crate::views::lattice::{spot, Lattice};

/// The seconds that a tile takes to fall. The fall begins as soon as the move is made, so that no
/// tile looks settled when it is not. It is slow at first, while the pair pops.
pub(super) const FALL_TIME: f64 = 0.32;
pub(super) const SHUFFLE_TIME: f64 = 0.45;
/// When the next move is made, a tile that is still moving has at most this many seconds to reach
/// its cell.
const CATCH_UP_TIME: f64 = 0.1;
const SQUASH_TIME: f64 = 0.12;

#[derive(Clone, Copy)]
struct Leg {
    start: f64,
    length: f64,
    from: Vec2,
    to: Vec2,
}

impl Leg {
    fn end(&self) -> f64 {
        self.start + self.length
    }

    fn at(&self, now: f64, ease: impl Fn(f32) -> f32) -> Vec2 {
        self.from
            .lerp(self.to, ease(progress(now, self.start, self.length)))
    }
}

/// A tile's motion towards its cell. It is the sum of a fall and a glide, which brings the tile out
/// of a shuffle or lets it catch up. A tile at rest has neither.
#[derive(Clone, Copy, Default)]
pub(super) struct Flight {
    glide: Option<Leg>,
    fall: Option<Leg>,
}

impl Flight {
    pub(super) fn out_of_shuffle(now: f64, from: Cell, to: Cell) -> Self {
        Self {
            glide: Some(Leg {
                start: now,
                length: SHUFFLE_TIME,
                from: spot(from),
                to: spot(to),
            }),
            fall: None,
        }
    }

    /// Returns a motion that takes the tile straight from where it is now to its cell, `home`,
    /// within `CATCH_UP_TIME`.
    pub(super) fn hurried(self, now: f64, home: Cell) -> Self {
        let length = (self.end() - now).min(CATCH_UP_TIME);
        let glide = Leg {
            start: now,
            length,
            from: self.at(now, home),
            to: spot(home),
        };
        Self {
            glide: (length > 0.0).then_some(glide),
            fall: None,
        }
    }

    /// Returns this motion with a fall added, which begins at `start`. If it already has a fall,
    /// the new one replaces it, and runs from the old one's origin to `to`.
    pub(super) fn falling(self, start: f64, from: Cell, to: Cell) -> Self {
        let from = self.fall.map_or(spot(from), |fall| fall.from);
        Self {
            fall: Some(Leg {
                start,
                length: FALL_TIME,
                from,
                to: spot(to),
            }),
            ..self
        }
    }

    pub(super) fn end(&self) -> f64 {
        self.fall.or(self.glide).map_or(f64::MIN, |last| last.end())
    }

    pub(super) fn at(&self, now: f64, home: Cell) -> Vec2 {
        let rest_of_glide = self
            .glide
            .map_or(Vec2::ZERO, |glide| glide.at(now, ease_out) - glide.to);
        rest_of_glide
            + self
                .fall
                .map_or(spot(home), |fall| fall.at(now, |t| t.powi(3)))
    }

    /// Returns the tile's cell-sized rectangle on screen, which is squashed as the tile lands. It
    /// asks for another frame while the tile moves.
    pub(super) fn rect(&self, canvas: &mut Canvas, lattice: &Lattice, home: Cell) -> Rect {
        canvas.is_moving |= canvas.now < self.end();
        let rect = Rect::square(lattice.point(self.at(canvas.now, home)), lattice.pitch);
        let Some(fall) = self.fall else { return rect };
        let way = (fall.to - fall.from).normalize_or_zero();
        let squash = 0.12 * bump(canvas.progress(fall.end(), SQUASH_TIME)) * lattice.pitch;
        Rect::around(
            rect.centre() + way * squash / 2.0,
            rect.size() + (0.5 - 1.5 * way.abs()) * squash,
        )
    }
}
