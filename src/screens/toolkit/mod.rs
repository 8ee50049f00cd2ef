//! The parts that screens are built from, such as buttons, sheets and the `Screen` trait.

pub(crate) mod marks;

mod button;
mod chart;
mod coaching;
mod context;
mod note;
mod pictures;
mod prizes;
mod qr;
mod reel;
mod scene;
mod screen;
mod sheet;
mod tabs;
mod thumbnail;
mod toasts;
mod transport;
mod ui;
mod village;
mod widgets;

pub(crate) use button::Button;
pub(crate) use chart::Chart;
pub(crate) use coaching::Coaching;
pub(crate) use context::{classic, Context};
pub(crate) use note::Note;
pub(crate) use pictures::{dim_if_racing, picture};
pub(crate) use prizes::{medal_color, medal_sprite};
pub(crate) use qr::Qr;
pub(crate) use reel::Reel;
pub(crate) use scene::{GOLD, PURSE};
pub(crate) use screen::{AnyScreen, Board, Bound, Household, Navigation, NoAction, Screen, Start};
pub(crate) use sheet::Sheet;
pub(crate) use thumbnail::{draw_medley_emblem, Thumbnail};
pub(crate) use toasts::Destination;
pub(crate) use transport::{Cue, Transport};
pub(crate) use ui::{Command, Manner, Surface, Tab, Ui, GAP, MARGIN, RADIUS, TARGET};
pub(crate) use village::{draw_reward, VillageScene};
