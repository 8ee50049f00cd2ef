use super::Vec2;

/// A finger may slip this far, and has still tapped the place where it landed.
pub const SLOP: f32 = 12.0;

pub fn has_slipped(from: Vec2, to: Vec2) -> bool {
    // The hundredth allows for rounding on the way from pixels.
    from.distance(to) > SLOP + 0.01
}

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
    /// A key whose place stands for a step in x and y, as with WASD and the keypad, and the character on it.
    Compass(i32, i32, char),
    Paste,
}

/// A drag that counts once, as soon as it is long enough, along its dominant axis.
#[derive(Clone, Copy, Debug)]
pub struct Swipe {
    pub id: u64,
    pub from: Vec2,
}

impl Swipe {
    /// How long a swipe is that may begin anywhere on the screen.
    pub const LENGTH: f32 = 22.0;

    pub fn direction(&self, to: Vec2, threshold: f32) -> Option<(i32, i32)> {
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
