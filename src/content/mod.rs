//! What the game is furnished with: its worlds, and the assets that go with them.

mod bundle;
mod shelf;
mod world;

pub use bundle::Bundle;
pub use shelf::{load_bundles_from, retry_missing_bundles};
pub use world::World;
