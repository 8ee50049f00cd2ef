//! One item as it is drawn in one frame.

use super::cast::{Actor, Cast};
use crate::ui::Rect;
use crate::views::lattice::Lattice;

#[derive(Clone, Copy)]
pub(super) struct Pose {
    pub actor: Actor,
    /// Its whole cell.
    pub rect: Rect,
    /// What comes onto the board, or leaves it, shows only inside this.
    pub window: Option<Rect>,
    /// How far a rainbow has turned, in radians.
    pub spin: f32,
    /// It is drawn over the other items, and over the light of blasts.
    pub is_lifted: bool,
}

impl Pose {
    pub fn new(actor: Actor, rect: Rect) -> Self {
        Self {
            actor,
            rect,
            window: None,
            spin: 0.0,
            is_lifted: false,
        }
    }

    pub fn lifted(actor: Actor, rect: Rect) -> Self {
        Self {
            is_lifted: true,
            ..Self::new(actor, rect)
        }
    }

    pub fn within(actor: Actor, rect: Rect, window: Rect) -> Self {
        Self {
            window: Some(window),
            ..Self::new(actor, rect)
        }
    }

    pub fn all_at_rest(cast: &Cast, lattice: &Lattice) -> Vec<Self> {
        let at_rest = |(cell, actor)| Self::new(actor, lattice.rect(cell));
        cast.0.iter().map(at_rest).collect()
    }
}

/// The moment of a shot that is being drawn.
pub(super) struct Frame {
    pub lattice: Lattice,
    /// In seconds from its start, as if it were unhurried.
    pub time: f64,
    /// Motion is reduced.
    pub is_calm: bool,
}
