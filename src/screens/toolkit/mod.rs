//! The parts that screens are built from, such as buttons, sheets and the `Screen` trait.

pub mod marks;

mod button;
mod chart;
mod coaching;
mod context;
mod pictures;
mod prizes;
mod qr;
mod reel;
mod scene;
mod screen;
mod sheet;
mod tabs;
mod toasts;
mod transport;
mod ui;
mod widgets;

pub use button::Button;
pub use chart::Chart;
pub use coaching::Coaching;
pub use context::Context;
pub use pictures::{dim_if_racing, picture};
pub use prizes::{medal_color, medal_sprite};
pub use qr::Qr;
pub use reel::Reel;
pub use scene::{Starlight, GOLD};
pub use screen::{AnyScreen, Board, Bound, Household, Navigation, NoAction, Screen, Start, Work};
pub use sheet::Sheet;
pub use toasts::Destination;
pub use transport::{Cue, Transport};
pub use ui::{Command, Manner, Surface, Tab, Ui, GAP, MARGIN, RADIUS, TARGET};
