//! What the game is furnished with: its worlds, and the assets that go with them.

mod world;

pub use world::World;
