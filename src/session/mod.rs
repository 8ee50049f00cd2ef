//! One game being played, for the window and for text mode alike, so that they cannot disagree about help or results.

pub mod achievements;
pub mod daily;
pub mod journey;
pub mod race;
pub mod training;

mod autoplay;
mod choice;
mod coaching;
mod game;
mod receiving;
mod stakes;
mod thought;

pub use autoplay::Speed;
pub use choice::{game_under_way, next_mode, Choice};
pub use game::Session;
pub use receiving::receive;
pub use stakes::Stake;
pub use thought::{Answer, Hint, Question};
