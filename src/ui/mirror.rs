//! Mirrors the screens for a language that is written from right to left.
//!
//! Screens lay themselves out in one way for every language: their x runs from the edge at which
//! reading begins, so "left" in a screen's code means that edge. The canvas turns each shape and
//! control over as it is added. Boards and pictures are never mirrored, and are drawn straight in
//! the window's own coordinates, which are also those of touches.

use super::{Canvas, Figure, Rect, Shape, Sprite, Vec2};
use std::f32::consts::PI;

impl Canvas<'_> {
    /// Turns a place in the present coordinates into one in the window, or the other way.
    pub fn in_window(&self, rect: Rect) -> Rect {
        match self.is_mirrored {
            true => Rect {
                x: self.width - rect.right(),
                ..rect
            },
            false => rect,
        }
    }

    pub fn point_in_window(&self, point: Vec2) -> Vec2 {
        self.in_window(Rect::square(point, 0.0)).corner()
    }

    /// Turns mirroring on or off, and returns how it was. The clip stays where it is in the window, and
    /// so does the player's thumb.
    pub fn set_mirrored(&mut self, is_mirrored: bool) -> bool {
        let was_mirrored = self.is_mirrored;
        if is_mirrored != was_mirrored {
            self.clip.x = self.width - self.clip.right();
            self.style.left_handed ^= true;
            self.is_mirrored = is_mirrored;
        }
        was_mirrored
    }

    /// Runs `draw` in the window's own coordinates, and gives it the place that `area` has there.
    pub fn unmirrored<T>(&mut self, area: Rect, draw: impl FnOnce(&mut Self, Rect) -> T) -> T {
        let (area, outer) = (self.in_window(area), self.set_mirrored(false));
        let result = draw(self, area);
        self.set_mirrored(outer);
        result
    }

    /// Words and pictures move to the other side, but keep their own look. Only the icons that point
    /// along the screen turn round.
    pub(super) fn turn_over(&self, shape: &mut Shape) {
        (shape.rect, shape.clip) = (self.in_window(shape.rect), self.in_window(shape.clip));
        shape.angle = -shape.angle;
        match &mut shape.figure {
            Figure::Ribbon { rungs } => {
                for point in rungs.as_flattened_mut() {
                    point.x = shape.rect.w - point.x;
                }
            }
            Figure::Sprite { sprite, .. } => match *sprite {
                Sprite::BACK => *sprite = Sprite::FORWARD,
                Sprite::FORWARD => *sprite = Sprite::BACK,
                Sprite::ARROW => shape.angle += PI,
                _ => {}
            },
            _ => {}
        }
    }
}
