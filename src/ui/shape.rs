//! The draw list: all that a platform has to render.

use super::{Color, Rect, Sprite, Vec2, Weight};
use crate::content::{Light, Subject, World};

#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    pub rect: Rect,
    pub color: Color,
    /// Clockwise about the centre, in radians. A turned shape is not clipped exactly.
    pub angle: f32,
    pub clip: Rect,
    pub layer: Layer,
    pub figure: Figure,
}

/// From back to front. Within a layer, what is drawn later lies on top.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    Scenery,
    /// A screen's cards, buttons and board.
    #[default]
    Page,
    /// The card at a game's end, and the veil behind it.
    Result,
    /// Bars and buttons that stay in reach over a page.
    Controls,
    /// The hand that shows a lesson's move.
    Hand,
    /// Words that the hand must not hide.
    Captions,
    /// Sparks, praise, and whatever flies over the page.
    Effects,
    /// A piece under the player's finger.
    Dragged,
    /// What covers a screen: menus, dialogs, and the veil of a transition.
    Overlay,
    Toasts,
    /// The keyboard's ring.
    Focus,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    /// Filled, unless `stroke` gives the width of a ring inside its edge.
    Rounded { radius: f32, stroke: f32, blur: f32 },
    /// From the shape's colour at the top. `bottom` fades with that.
    Gradient { bottom: Color },
    /// A strip between pairs of points, which are measured from the shape's corner.
    Ribbon { rungs: Vec<[Vec2; 2]> },
    /// A world's vector drawing, covering the shape and multiplied by its colour.
    Drawing(Artwork),
    /// One of `assets/pictures`, multiplied by the colour.
    Sprite { sprite: Sprite, stripes: Stripes },
    /// One line. Glyphs are cut at `size` and stretched by `scale`, so an animation cuts no new ones.
    Text {
        text: String,
        baseline: Vec2,
        size: f32,
        scale: f32,
        weight: Weight,
        /// It fades with the shape's colour.
        outline: Option<Color>,
    },
}

impl Figure {
    /// A filled rectangle with sharp edges and round corners.
    pub fn solid(radius: f32) -> Self {
        Self::Rounded {
            radius,
            stroke: 0.0,
            blur: 0.0,
        }
    }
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

/// One of a world's drawings, by day or at dusk.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Artwork {
    pub world: World,
    pub subject: Subject,
    pub light: Light,
}
