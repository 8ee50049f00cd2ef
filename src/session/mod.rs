//! A session is one game that is being played. The window and text mode both use it, so they cannot
//! disagree about help or results.

pub(crate) mod achievements;
pub(crate) mod daily;
pub(crate) mod journey;
mod preparing;
pub(crate) mod race;
pub(crate) mod training;
pub(crate) mod workshop;

mod achieved;
mod autoplay;
mod choice;
mod coaching;
mod game;
mod medley;
mod merits;
mod news;
mod path;
mod ranks;
mod receiving;
mod risk;
mod teaching;
mod thought;
mod timing;
mod village;

pub(crate) use achieved::Achieved;
pub(crate) use autoplay::Speed;
pub(crate) use choice::{game_to_resume, game_under_way, next_mode, Choice};
pub(crate) use game::Session;
pub(crate) use news::News;
pub(crate) use path::Path;
pub(crate) use ranks::{Aim, Goal, Ranks, Runs};
pub(crate) use receiving::receive;
pub(crate) use risk::Risk;
pub(crate) use teaching::{experience, Extra};
pub(crate) use thought::{Answer, Hint, Query, Told};
pub(crate) use timing::{LAST_SECONDS, TICK};
pub(crate) use village::{Village, REWARDS};
