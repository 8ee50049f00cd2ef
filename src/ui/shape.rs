//! The draw list: all that a platform has to render.

use super::{Color, Line, Rect, Sprite, Vec2};
use crate::content::{Light, Subject, World};

#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    pub rect: Rect,
    pub color: Color,
    /// How far the shape is turned clockwise about its centre, in radians. A turned shape is not
    /// clipped exactly.
    pub angle: f32,
    pub clip: Rect,
    pub layer: Layer,
    pub figure: Figure,
}

/// The layers of a frame, listed from back to front. Within a layer, what is drawn later lies on
/// top.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    Scenery,
    /// The layer of a screen's cards, buttons and board.
    #[default]
    Page,
    /// The layer of the card at a game's end, and of the veil behind it.
    Result,
    /// The layer of the bars and buttons that stay in reach over a page.
    Controls,
    /// The layer of the pointing hand that shows a lesson's move.
    Hand,
    /// The layer of words that a lesson's pointing hand must not hide.
    Captions,
    /// The layer of sparks, praise, and whatever flies over the page.
    Effects,
    /// The layer of a piece that the player's finger is dragging.
    Dragged,
    /// The layer of what covers a screen: menus, dialogs, and the veil of a transition.
    Overlay,
    Toasts,
    /// The topmost layer, of the ring that marks the keyboard's focus.
    Focus,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    /// A rounded rectangle. It is filled if `stroke` is zero. Otherwise it is a ring of that width,
    /// just inside its edge. `blur` softens the edge, for a glow.
    Rounded { radius: f32, stroke: f32, blur: f32 },
    /// A vertical gradient from the shape's colour at the top to `bottom`. The opacity of the
    /// shape's colour applies to `bottom` too.
    Gradient { bottom: Color },
    /// A strip that joins each pair of points to the next pair. The points are measured from the
    /// shape's top left corner.
    Ribbon { rungs: Vec<[Vec2; 2]> },
    /// One of a world's vector drawings. It covers the shape, and is multiplied by the shape's
    /// colour.
    Drawing(Artwork),
    /// A picture from `assets/pictures` or from a tile set, multiplied by the shape's colour.
    Sprite { sprite: Sprite, stripes: Stripes },
    /// One line of text. Its glyphs are rasterised at `size` and stretched by `scale`, so animating
    /// the scale needs no new glyphs.
    Text {
        text: Line,
        size: f32,
        scale: f32,
        /// The colour of the text's outline, if it has one. The outline fades when the shape's
        /// colour does.
        outline: Option<Color>,
    },
}

impl Figure {
    /// Makes the figure of a filled box whose corners have this radius, in layout units.
    pub fn solid(radius: f32) -> Self {
        Self::rounded(radius, 0.0, 0.0)
    }

    pub(super) fn rounded(radius: f32, stroke: f32, blur: f32) -> Self {
        Self::Rounded {
            radius,
            stroke,
            blur,
        }
    }

    /// Makes the figure that draws a sprite as it is, with no stripes over it.
    pub fn picture(sprite: Sprite) -> Self {
        let stripes = Stripes::None;
        Self::Sprite { sprite, stripes }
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
    }
}

/// Names one of a world's drawings, by day or at dusk, for the platform to paint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Artwork {
    pub world: World,
    pub subject: Subject,
    pub light: Light,
}
