//! One game being played, for the window and for text mode alike, so that they cannot disagree about help or results.

pub mod journey;
pub mod progress;

mod autoplay;
mod choice;
mod game;

pub use autoplay::Speed;
pub use choice::{next_mode, Choice};
pub use game::{Answer, Question, Session};
