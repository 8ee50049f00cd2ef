//! Every sound, synthesised as it plays.

mod deed;
mod materials;
mod mixer;
mod recipes;
mod tone;

pub use deed::Sound;
pub use mixer::Mixer;
pub use tone::SAMPLE_RATE;
