//! Drawing, input and words, with no knowledge of any game or platform. Lengths are in layout
//! units, each of which is about one density-independent pixel (dp).

pub mod motion;

mod canvas;
mod color;
mod control;
mod curve;
mod effects;
mod fonts;
mod geometry;
mod input;
mod language;
mod measures;
mod palette;
mod scenery;
mod shape;
mod sound;
mod sprite;
mod strings;
mod text;
mod theme;
mod tile_set;
mod transform;

pub use canvas::{Canvas, Pass, Style};
pub use color::Color;
pub use control::{Control, Role};
pub use curve::{smooth, CURVE_STEPS};
pub use effects::{Effects, Flyer, Shake, Spot};
pub use fonts::{Fonts, Weight};
pub use geometry::Rect;
pub use glam::{vec2, Vec2};
pub use input::{has_slipped, Key, Phase, Swipe, Touch, SLOP};
pub use language::{Language, LANGUAGES};
pub use measures::{duration, space};
pub use palette::Palette;
pub use scenery::Placement;
pub use shape::{Artwork, Figure, Layer, Shape, Stripes};
pub use sound::{Mixer, Music, Resampler, Score, Sound, SAMPLE_RATE};
pub use sprite::Sprite;
pub use strings::{grouped, Strings};
pub use text::{TextStyle, OUTLINE_WIDTH};
pub use theme::{Scheme, Theme, Tint};
pub use tile_set::TileSet;
