//! Takes the coach's and the dealers' searches off the frame.
//!
//! A screen puts a question to the [`Thinker`], and looks for the answer in each frame. The [`Mind`]
//! works it out on a thread, or in a Worker on the web. Only bytes pass between the two, so the same
//! code serves every platform.

mod job;
mod message;
mod mind;
mod thinker;

pub(crate) use message::Finding;
pub use mind::Mind;
pub(crate) use thinker::{Pending, Thinker};

/// One end of the line between the frames and the mind. Messages arrive whole and in order.
pub trait Line {
    fn send(&self, message: Vec<u8>);
    /// Returns the next message that has arrived, without waiting for one.
    fn receive(&self) -> Option<Vec<u8>>;
    /// Puts a quicker mind at the far end, if one has come, and returns whether it did. The new mind
    /// has been shown nothing.
    fn renew(&self) -> bool {
        false
    }
}
