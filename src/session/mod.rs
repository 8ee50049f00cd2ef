//! One game being played, for the window and for text mode alike, so that they cannot disagree about help or results.

pub mod daily;
pub mod journey;
pub mod progress;
pub mod race;
pub mod training;

mod autoplay;
mod choice;
mod coaching;
mod game;
mod thought;

pub use autoplay::Speed;
pub use choice::{next_mode, Choice};
pub use game::Session;
pub use thought::{Answer, Hint, Question};
