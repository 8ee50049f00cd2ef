//! The app's screens, each in its own file or folder. A screen owns its state and its actions, and
//! lays itself out anew in every frame.

pub(crate) mod toolkit;

mod about;
mod collection;
mod daily;
mod drill;
mod duel;
mod history;
mod home;
mod invitation;
mod languages;
mod map;
mod modes;
mod play;
mod players;
mod replay;
mod review;
mod rules;
mod settings;
mod shortcuts;
mod statistics;
mod surprise;
mod top_ten;
mod train;
mod trouble;
mod village;
mod workshop;
mod you;

pub(crate) use collection::Collection;
pub(crate) use daily::Daily;
pub(crate) use history::History;
pub(crate) use home::Home;
pub(crate) use play::Play;
pub(crate) use shortcuts::Shortcuts;
pub(crate) use trouble::Trouble;
pub(crate) use workshop::Workshop;

use toolkit::{AnyScreen, Context, Tab};

/// Returns the screen that a tab lays over Home. It is `None` for the Play tab, which is Home
/// itself.
pub(crate) fn of_tab(tab: Tab, context: &mut Context) -> Option<Box<dyn AnyScreen>> {
    match tab {
        Tab::Play => None,
        Tab::Daily => Some(Daily::on(context.today(), context).into()),
        Tab::Journey => Some(map::Map::new(None, context).into()),
        Tab::You => Some(you::You.into()),
    }
}
