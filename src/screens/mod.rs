//! One file a screen. Each owns its state and its actions, and lays itself out anew in every frame.

pub mod toolkit;

mod about;
mod calendar;
mod collection;
mod farewell;
mod history;
mod home;
mod map;
mod modes;
mod play;
mod replay;
mod review;
mod rules;
mod settings;
mod shortcuts;
mod statistics;

pub use collection::Collection;
pub use home::Home;
pub use play::Play;
pub use shortcuts::Shortcuts;
