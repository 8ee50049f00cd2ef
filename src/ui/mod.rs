//! Drawing, input and words, with no knowledge of any game or platform. Lengths are in layout
//! units, each of which is about one density-independent pixel (dp).

pub(crate) mod motion;

mod canvas;
mod color;
mod control;
mod curve;
mod effects;
mod fonts;
mod geometry;
mod heat;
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

pub(crate) use canvas::Pass;
pub use canvas::{Canvas, Style};
pub use color::Color;
pub use control::{Control, Role};
pub use curve::smooth;
pub(crate) use curve::CURVE_STEPS;
pub(crate) use effects::{Effects, Firework, Flyer, Shake};
pub use fonts::{Fonts, Weight};
pub use geometry::Rect;
pub use glam::{vec2, Vec2};
pub(crate) use heat::Heat;
pub(crate) use input::{has_slipped, Swipe, SLOP};
pub use input::{Key, Phase, Touch};
pub use language::{Language, LANGUAGES};
pub(crate) use measures::duration;
pub use measures::space;
pub use palette::Palette;
pub use scenery::Placement;
pub use shape::{Artwork, Figure, Layer, Shape, Stripes};
pub use sound::{Mixer, Music, Resampler, Score, Sound, SAMPLE_RATE};
pub use sprite::Sprite;
pub use strings::{grouped, Strings};
pub(crate) use text::OUTLINE_WIDTH;
pub use text::{TextSize, TextStyle};
pub(crate) use theme::Tint;
pub use theme::{Scheme, Theme};
pub use tile_set::TileSet;
