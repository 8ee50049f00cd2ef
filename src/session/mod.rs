//! A session is one game that is being played. The window and text mode both use it, so they cannot
//! disagree about help or results.

pub mod achievements;
pub mod daily;
pub mod journey;
pub mod race;
pub mod training;

mod autoplay;
mod choice;
mod coaching;
mod game;
mod merits;
mod news;
mod receiving;
mod risk;
mod teaching;
mod thought;
mod timing;

pub use autoplay::Speed;
pub use choice::{game_to_resume, game_under_way, next_mode, Choice};
pub use game::Session;
pub use news::News;
pub use receiving::receive;
pub use risk::Risk;
pub use thought::{Answer, Hint, Query};
pub use timing::{LAST_SECONDS, TICK};
