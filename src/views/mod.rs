//! The boards on screen. Each game has a folder here, in which gestures become moves and events
//! become animation.

mod about;
mod blocks;
mod ice;
mod lattice;
mod link;
mod live;
mod match3;
mod meters;
mod pinch;
mod plan;
mod poster;
mod twenty48;
mod view;
mod well;

pub(crate) use about::{About, Dial, Gauge, GoalLook, Highlight, Thing, Values};
pub(crate) use blocks::ABOUT as BLOCKS;
pub(crate) use lattice::Lattice;
pub(crate) use link::{animal, ABOUT as LINK};
pub use live::LiveBoard;
pub(crate) use match3::ABOUT as MATCH3;
pub(crate) use twenty48::ABOUT as TWENTY48;
pub use view::Scene;
pub(crate) use view::{Gesture, KeyReply, Lesson, View};

pub(crate) use about::DrawTile;
use about::{draw_if_any, those};
