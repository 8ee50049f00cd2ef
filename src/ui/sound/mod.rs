//! Every sound and all the music, synthesised as it plays.

mod clears;
mod deed;
mod elements;
mod instruments;
mod materials;
mod mixer;
mod music;
mod recipes;
mod resampler;
mod room;
mod score;
mod tone;

pub use deed::Sound;
pub use mixer::Mixer;
pub use music::Music;
pub use resampler::Resampler;
pub use score::Score;
pub use tone::SAMPLE_RATE;
