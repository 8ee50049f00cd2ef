//! Labelled hit areas.

use super::Rect;
use foldhash::quality::FixedState;
use std::hash::{BuildHasher, Hash};

/// A labelled area of the screen, such as a button or a board's cell. Pointers, the keyboard,
/// screen readers and tests all find what to press or read through such controls.
#[derive(Clone, Debug, PartialEq)]
pub struct Control {
    /// The control's identity, which stays the same from frame to frame.
    pub id: u32,
    pub role: Role,
    pub label: String,
    pub rect: Rect,
    /// The part of the control's rectangle that is in view, and not clipped or scrolled away.
    pub visible: Rect,
    pub enabled: bool,
    /// Whether the control is switched on or chosen. It is `None` for a control that has no such
    /// state.
    pub selected: Option<bool>,
    /// Whether this is the control that the player most likely wants on its screen. The keyboard's
    /// focus begins on it.
    pub is_primary: bool,
    /// Whether the keyboard's focus passes it by, because it lies under a card, or is only a wide
    /// place to tap for what a button does too.
    pub is_passed_by: bool,
    /// Whether this is a cell where OK can do nothing, so that the focus had better begin elsewhere.
    pub is_bare: bool,
    /// Whether this is a piece that a second press turns, so that the focus stays on it.
    pub turns: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    Button,
    /// A slider, which is dragged along its width or moved by the arrow keys.
    Slider,
    /// A cell of a board. The fields are its row and its column on screen.
    Cell(i32, i32),
    /// A piece in the tray of Blocks, which the player can pick up.
    Piece,
    /// A button that a game draws as part of its board. Touches on it go to that game's view, and
    /// not to the screen.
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
