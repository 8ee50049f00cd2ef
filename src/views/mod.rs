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
mod poster;
mod twenty48;
mod view;
mod well;

pub use about::{About, Dial, Gauge, GoalLook, Illustration, Novelty, Values};
pub use blocks::ABOUT as BLOCKS;
pub use lattice::Lattice;
pub use link::{animal, ABOUT as LINK};
pub use live::LiveBoard;
pub use match3::ABOUT as MATCH3;
pub use twenty48::ABOUT as TWENTY48;
pub use view::{Gesture, KeyReply, Lesson, Scene, View};

use about::{draw_if_any, those};
