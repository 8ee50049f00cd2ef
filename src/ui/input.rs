use super::Vec2;

/// A finger that moves less than this has tapped.
pub const SLOP: f32 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Down,
    /// Also a mouse that moves with no button held.
    Move,
    Up,
    /// The system took the gesture away.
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
    /// The keyboard or a screen reader, acting on a cell.
    pub const FOCUS: u64 = u64::MAX - 1;

    pub fn is_finger(&self) -> bool {
        self.id < Self::FOCUS
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// By its step in x and y.
    Arrow(i32, i32),
    Enter,
    Tab,
    BackTab,
    /// Escape, or the system's Back.
    Back,
    /// In lower case.
    Char(char),
}

/// A drag that counts once, as soon as it is long enough, along its dominant axis.
#[derive(Clone, Copy, Debug)]
pub struct Swipe {
    pub id: u64,
    pub from: Vec2,
}

impl Swipe {
    pub fn direction(&self, to: Vec2, threshold: f32) -> Option<(i32, i32)> {
        let delta = to - self.from;
        let is_level = delta.x.abs() > delta.y.abs();
        (delta.length() >= threshold).then(|| {
            if is_level {
                (delta.x.signum() as i32, 0)
            } else {
                (0, delta.y.signum() as i32)
            }
        })
    }
}
