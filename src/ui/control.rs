//! Labelled hit areas.

use super::Rect;
use foldhash::quality::FixedState;
use std::hash::{BuildHasher, Hash};

/// A labelled hit area. Pointers, the keyboard, screen readers and tests all use these.
#[derive(Clone, Debug, PartialEq)]
pub struct Control {
    /// The control's identity, which stays the same from frame to frame.
    pub id: u32,
    pub role: Role,
    pub label: String,
    pub rect: Rect,
    /// The part of `rect` that is in view.
    pub visible: Rect,
    pub enabled: bool,
    /// Whether the control is switched on or chosen. It is `None` for a control that has no such
    /// state.
    pub selected: Option<bool>,
    /// Whether this is the control that the player most likely wants here. The keyboard's focus
    /// begins on it, unless there is a board.
    pub is_primary: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    Button,
    /// A slider, which is dragged along its width or moved by the arrow keys.
    Slider,
    /// A cell of a board. The fields are its row and its column on screen.
    Cell(i32, i32),
    /// A piece in a tray.
    Piece,
    /// A button that belongs to a game's view. Touches on it are passed to the view.
    ViewButton,
    Heading,
    Text,
}

impl Control {
    pub fn takes_focus(&self) -> bool {
        self.enabled && !matches!(self.role, Role::Heading | Role::Text)
    }

    pub fn is_button(&self) -> bool {
        matches!(self.role, Role::Button | Role::Slider | Role::ViewButton)
    }

    pub(super) fn id_of(identity: impl Hash) -> u32 {
        FixedState::default().hash_one(identity) as u32 >> 1
    }
}
