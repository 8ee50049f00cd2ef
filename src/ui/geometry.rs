//! Rectangles, and the ways of cutting and dividing them that layout uses.

use super::{vec2, Vec2};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub w: f32,
    pub h: f32,
}

// These two functions replace `f32::max` and `f32::min` for speed. Every shape passes through them,
// and in WebAssembly `f32::max` is a function call that has to handle NaN.
fn max(a: f32, b: f32) -> f32 {
    if a > b {
        a
    } else {
        b
    }
}

fn min(a: f32, b: f32) -> f32 {
    if a < b {
        a
    } else {
        b
    }
}

impl Rect {
    pub fn new(x: f32, y: f32, w: f32, h: f32) -> Self {
        Self {
            x,
            y,
            w: max(w, 0.0),
            h: max(h, 0.0),
        }
    }

    pub fn around(centre: Vec2, size: Vec2) -> Self {
        Self::new(
            centre.x - size.x / 2.0,
            centre.y - size.y / 2.0,
            size.x,
            size.y,
        )
    }

    pub fn square(centre: Vec2, side: f32) -> Self {
        Self::around(centre, Vec2::splat(side))
    }

    pub fn corner(self) -> Vec2 {
        vec2(self.x, self.y)
    }

    pub fn size(self) -> Vec2 {
        vec2(self.w, self.h)
    }

    pub fn centre(self) -> Vec2 {
        self.corner() + self.size() / 2.0
    }

    pub fn right(self) -> f32 {
        self.x + self.w
    }

    pub fn bottom(self) -> f32 {
        self.y + self.h
    }

    pub fn is_empty(self) -> bool {
        self.w <= 0.0 || self.h <= 0.0
    }

    pub fn contains(self, point: Vec2) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    pub fn inset(self, by: f32) -> Self {
        self.padded(by, by)
    }

    pub fn padded(self, x: f32, y: f32) -> Self {
        Self::around(self.centre(), self.size() - 2.0 * vec2(x, y))
    }

    pub fn moved(self, by: Vec2) -> Self {
        Self {
            x: self.x + by.x,
            y: self.y + by.y,
            ..self
        }
    }

    pub fn scaled(self, factor: f32) -> Self {
        Self::around(self.centre(), self.size() * factor)
    }

    /// Returns a rectangle with the same centre and height, but no wider than `width`.
    pub fn narrowed(self, width: f32) -> Self {
        Self::around(self.centre(), vec2(self.w.min(width), self.h))
    }

    pub fn intersection(self, other: Self) -> Self {
        let x = max(self.x, other.x);
        let y = max(self.y, other.y);
        Self::new(
            x,
            y,
            min(self.right(), other.right()) - x,
            min(self.bottom(), other.bottom()) - y,
        )
    }

    /// Returns the smallest rectangle that contains both rectangles.
    pub fn union(self, other: Self) -> Self {
        let corner = self.corner().min(other.corner());
        let right = self.right().max(other.right());
        let bottom = self.bottom().max(other.bottom());
        Self::new(corner.x, corner.y, right - corner.x, bottom - corner.y)
    }

    pub fn cut_top(&mut self, height: f32) -> Self {
        let cut = Self {
            h: height.min(self.h),
            ..*self
        };
        self.y += cut.h;
        self.h -= cut.h;
        cut
    }

    pub fn cut_bottom(&mut self, height: f32) -> Self {
        let h = height.min(self.h);
        self.h -= h;
        Self {
            y: self.bottom(),
            h,
            ..*self
        }
    }

    pub fn cut_left(&mut self, width: f32) -> Self {
        let cut = Self {
            w: width.min(self.w),
            ..*self
        };
        self.x += cut.w;
        self.w -= cut.w;
        cut
    }

    pub fn cut_right(&mut self, width: f32) -> Self {
        let w = width.min(self.w);
        self.w -= w;
        Self {
            x: self.right(),
            w,
            ..*self
        }
    }

    /// Divides the rectangle into equal cells with `gap` between them, and returns the cells in
    /// reading order.
    pub fn grid(
        self,
        columns: usize,
        rows: usize,
        gap: f32,
    ) -> impl DoubleEndedIterator<Item = Self> {
        let pitch = (self.size() + gap) / vec2(columns as f32, rows as f32);
        (0..columns * rows).map(move |i| {
            let corner = self.corner() + pitch * vec2((i % columns) as f32, (i / columns) as f32);
            Self::new(corner.x, corner.y, pitch.x - gap, pitch.y - gap)
        })
    }
}
