//! Labelled hit areas.

use super::Rect;
use foldhash::quality::FixedState;
use std::hash::{BuildHasher, Hash};

/// A labelled hit area. Pointers, the keyboard, screen readers and tests all use these.
#[derive(Clone, Debug, PartialEq)]
pub struct Control {
    /// The same from frame to frame.
    pub id: u32,
    pub role: Role,
    pub label: String,
    pub rect: Rect,
    /// The part that is in view.
    pub visible: Rect,
    pub enabled: bool,
    /// For what can be on or chosen.
    pub selected: Option<bool>,
    /// What the player most likely wants here. The keyboard's focus begins on it.
    pub is_primary: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    Button,
    /// Dragged along its width, or moved by arrow keys.
    Slider,
    /// A board's cell, by its row and column on screen.
    Cell(i32, i32),
    /// A piece in a tray.
    Piece,
    /// A button that belongs to a game's view, which gets its touches.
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
