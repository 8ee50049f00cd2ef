//! The draw list: all that a platform has to render.

use super::{Color, Rect, Vec2, Weight};

#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    pub rect: Rect,
    pub color: Color,
    /// Clockwise about the centre, in radians. A turned shape is not clipped exactly.
    pub angle: f32,
    pub clip: Rect,
    pub figure: Figure,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    /// Filled, unless `stroke` gives the width of a ring inside its edge.
    Rounded { radius: f32, stroke: f32, blur: f32 },
    /// One of `assets/pictures`, multiplied by the colour.
    Sprite {
        name: &'static str,
        stripes: Stripes,
    },
    /// One line. Glyphs are cut at `size` and stretched by `scale`, so an animation cuts no new ones.
    Text {
        text: String,
        baseline: Vec2,
        size: f32,
        scale: f32,
        weight: Weight,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stripes {
    None,
    Across,
    Upright,
}

impl Shape {
    pub fn shift(&mut self, by: Vec2) {
        self.rect = self.rect.moved(by);
        self.clip = self.clip.moved(by);
        if let Figure::Text { baseline, .. } = &mut self.figure {
            *baseline += by;
        }
    }
}
