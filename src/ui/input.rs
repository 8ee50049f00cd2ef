//! Touches, keys and swipes, in a form that is the same on every platform.

use super::Vec2;

/// How far a finger may slip, in layout units, and still count as tapping the place where it
/// landed.
pub(crate) const SLOP: f32 = 12.0;

pub(crate) fn has_slipped(from: Vec2, to: Vec2) -> bool {
    // The extra hundredth allows for rounding when pixels are converted to layout units.
    from.distance(to) > SLOP + 0.01
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Down,
    /// The pointer moved. This includes a mouse that moves with no button held.
    Move,
    Up,
    /// The touch was called off, as when the system takes it away, so its gesture must not count.
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Touch {
    pub id: u64,
    pub phase: Phase,
    pub at: Vec2,
}

impl Touch {
    pub const MOUSE: u64 = u64::MAX;
    /// The id of a touch that stands for the keyboard or a screen reader acting on a cell.
    pub const FOCUS: u64 = u64::MAX - 1;

    pub fn is_finger(&self) -> bool {
        self.id < Self::FOCUS
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// An arrow key, given as its step in x and y. For example, Left is `Arrow(-1, 0)`.
    Arrow(i32, i32),
    Enter,
    /// The space bar, which does what Enter does unless text is being typed.
    Space,
    /// Backspace, which only serves in typing.
    Erase,
    Tab,
    BackTab,
    /// The Escape key, or the system's Back button.
    Back,
    /// A typed character, in lower case.
    Char(char),
    /// A key whose place on the keyboard stands for a direction, as with WASD and the keypad. The
    /// fields are its step in x, its step in y, and the character that it types.
    Compass(i32, i32, char),
    Paste,
    /// A button of a gamepad or a remote that stands for the shortcut with this letter. It never types.
    Shortcut(char),
    FullScreen,
}

/// A drag that is being watched for a swipe. Once it is long enough, it gives one direction, along
/// the axis on which it has moved further.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Swipe {
    pub id: u64,
    pub from: Vec2,
}

impl Swipe {
    /// The length, in layout units, that a swipe must reach if it may begin anywhere on the screen.
    pub(crate) const LENGTH: f32 = 22.0;

    pub(crate) fn direction(&self, to: Vec2, threshold: f32) -> Option<(i32, i32)> {
        let delta = to - self.from;
        let is_level = delta.x.abs() > delta.y.abs();
        (delta.length() >= threshold && has_slipped(self.from, to)).then(|| {
            if is_level {
                (delta.x.signum() as i32, 0)
            } else {
                (0, delta.y.signum() as i32)
            }
        })
    }
}
