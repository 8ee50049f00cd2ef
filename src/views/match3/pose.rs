//! One item as it is drawn in one frame.

use super::cast::{Actor, Cast};
use crate::ui::Rect;
use crate::views::lattice::Lattice;

#[derive(Clone, Copy)]
pub(super) struct Pose {
    pub actor: Actor,
    /// The rectangle on screen that the item is drawn in. At rest, this is its whole cell.
    pub rect: Rect,
    /// The rectangle that the item is clipped to while it enters or leaves the board.
    pub window: Option<Rect>,
    /// The angle at which the item is drawn if it is a rainbow, in radians. Other items ignore it.
    pub spin: f32,
    /// Whether the item is drawn over the other items, and over the light of blasts.
    pub is_lifted: bool,
}

impl Pose {
    pub(super) fn new(actor: Actor, rect: Rect) -> Self {
        Self {
            actor,
            rect,
            window: None,
            spin: 0.0,
            is_lifted: false,
        }
    }

    pub(super) fn lifted(actor: Actor, rect: Rect) -> Self {
        Self {
            is_lifted: true,
            ..Self::new(actor, rect)
        }
    }

    pub(super) fn within(actor: Actor, rect: Rect, window: Rect) -> Self {
        Self {
            window: Some(window),
            ..Self::new(actor, rect)
        }
    }

    pub(super) fn all_at_rest(cast: &Cast, lattice: &Lattice) -> Vec<Self> {
        let at_rest = |(cell, actor)| Self::new(actor, lattice.rect(cell));
        cast.0.iter().map(at_rest).collect()
    }
}

/// What is needed to draw one moment of the board's animation: where the cells are, the time, and
/// whether motion is reduced.
pub(super) struct Frame {
    pub lattice: Lattice,
    /// The seconds since the animation of the current event began, counted as if it were not
    /// hurried.
    pub time: f64,
    /// Whether the player has asked for reduced motion.
    pub is_calm: bool,
}
