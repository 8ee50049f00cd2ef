//! How a tile gets to its cell. Places are in cell coordinates.

use crate::rules::Cell;
use crate::ui::motion::{bump, ease_out, progress};
use crate::ui::{Canvas, Rect, Vec2};
use crate::views::lattice::{spot, Lattice};

/// A fall begins with its move, so that no tile seems settled that is not. It is slow at first, while the pair pops.
pub(super) const FALL_TIME: f64 = 0.32;
pub(super) const SHUFFLE_TIME: f64 = 0.45;
/// The next move gives a tile this long to finish the way that it is on.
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

/// A glide, as out of a shuffle or to catch up, on top of a fall. A tile at rest has neither.
#[derive(Clone, Copy, Default)]
pub(super) struct Flight {
    glide: Option<Leg>,
    fall: Option<Leg>,
}

impl Flight {
    pub fn out_of_shuffle(now: f64, from: Cell, to: Cell) -> Self {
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

    /// Straight on from where it is now, and soon over.
    pub fn hurried(self, now: f64, home: Cell) -> Self {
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

    /// A fall that is already planned is made longer.
    pub fn falling(self, start: f64, from: Cell, to: Cell) -> Self {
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

    pub fn end(&self) -> f64 {
        self.fall.or(self.glide).map_or(f64::MIN, |last| last.end())
    }

    pub fn at(&self, now: f64, home: Cell) -> Vec2 {
        let rest_of_glide = self
            .glide
            .map_or(Vec2::ZERO, |glide| glide.at(now, ease_out) - glide.to);
        rest_of_glide
            + self
                .fall
                .map_or(spot(home), |fall| fall.at(now, |t| t.powi(3)))
    }

    /// The tile's whole cell on screen, squashed as it lands.
    pub fn rect(&self, canvas: &mut Canvas, lattice: &Lattice, home: Cell) -> Rect {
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
