//! The game's content: its worlds, the levels in them, and the assets that go with them.

mod bundle;
mod campaign;
mod course;
mod illustration;
mod path;
mod scenery;
// The desktop has every bundle built in, so no host fills its stock.
#[cfg_attr(
    not(any(target_arch = "wasm32", target_os = "android")),
    allow(dead_code)
)]
mod stock;
mod village;
mod world;

pub use bundle::Bundle;
pub use campaign::{Campaign, Stage};
pub use course::course;
pub(crate) use course::Exercise;
pub(crate) use illustration::{illustrations, Illustration};
pub(crate) use path::weave;
pub use scenery::{Drawing, Light, Mood, Polygon, Subject};
#[cfg(any(target_arch = "wasm32", target_os = "android"))]
pub(crate) use stock::{load_bundles_from, retry_missing_bundles};
pub use village::{Piece, PIECES};
pub use world::World;
