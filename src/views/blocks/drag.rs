//! A piece that is being dragged: where it is held, and where it would land.

use super::draw::{middle, Pose};
use super::layout::Layout;
use crate::rules::blocks::{Field, Piece};
use crate::rules::Cell;
use crate::ui::motion::{ease_out, lerp, progress};
use crate::ui::{vec2, Touch, Vec2};
use crate::views::lattice::spot;

pub(super) const LIFT_TIME: f64 = 0.1;
/// A piece that has been pressed, but not yet dragged, moves this share of the way from its slot to
/// where it will be held.
const FIRST_LIFT: f32 = 0.25;
/// A dragged piece snaps to a place where it fits from up to this many cells away, on each axis.
const SNAP: f32 = 0.65;
/// The full gap between a finger and the piece that it carries, in layout units.
const FINGER_ROOM: f32 = 38.0;
/// How far a finger is outside the tray, in layout units, when the piece that it carries is on the
/// board's nearest row.
const TRAY_CLEARANCE: f32 = 14.0;
/// On a small screen, the gap between a finger and its piece starts below `FINGER_ROOM`. It then
/// opens by this share of the distance that the finger travels away from the tray.
const OPENING: f32 = 0.4;

#[derive(Clone, Copy)]
pub(super) struct Drag {
    /// The latest touch of the finger or mouse that drags the piece.
    pub touch: Touch,
    pub slot: usize,
    pub from: Vec2,
    pub began: f64,
    pub has_moved: bool,
}

fn ahead_of_finger(at: Vec2, piece: Piece, layout: &Layout) -> Vec2 {
    let pitch = layout.lattice.pitch;
    let board = layout.lattice.bounds();
    let nearest_edge = layout.beyond_tray(board.centre()) - layout.depth_of(board.size()) / 2.0;
    let opened = OPENING * (layout.beyond_tray(at) - TRAY_CLEARANCE).max(0.0);
    let room = (nearest_edge - TRAY_CLEARANCE + opened).min(FINGER_ROOM);
    let size = vec2(piece.size().columns as f32, piece.size().rows as f32) * pitch;
    at + layout.away * (room + layout.depth_of(size) / 2.0)
}

/// Returns where a finger must be on screen for the middle of the piece that it drags to be at
/// `target`.
pub(super) fn finger_for(target: Vec2, piece: Piece, layout: &Layout) -> Vec2 {
    // The lift depends on where the finger is, so the place is found by closing in on it.
    let closer = |at, _| at + (target - ahead_of_finger(at, piece, layout)) / (1.0 + OPENING);
    (0..16).fold(target, closer)
}

impl Drag {
    /// Returns where the middle of the dragged piece is on screen. A mouse holds the piece by the
    /// point where it took it. Under a finger the piece would be hidden, so it floats ahead.
    fn held_at(&self, piece: Piece, layout: &Layout) -> Vec2 {
        let at = self.touch.at;
        let pitch = layout.lattice.pitch;
        if !self.touch.is_finger() {
            let reach = middle(piece);
            let grip = (self.from - layout.slots[self.slot].centre()) / layout.tray_pitch(piece);
            return at - grip.clamp(-reach, reach) * pitch;
        }
        ahead_of_finger(at, piece, layout)
    }

    /// Returns where, and how large, to draw the dragged piece. As it is lifted, it grows from the
    /// tray's scale to the board's.
    pub(super) fn pose(&self, piece: Piece, layout: &Layout, now: f64) -> Pose {
        let height = if self.has_moved { 1.0 } else { FIRST_LIFT };
        let lifted = height * ease_out(progress(now, self.began, LIFT_TIME));
        let home = layout.slots[self.slot].centre();
        Pose {
            centre: home.lerp(self.held_at(piece, layout), lifted),
            pitch: lerp(layout.tray_pitch(piece), layout.lattice.pitch, lifted),
        }
    }

    /// Returns the cell on which the piece's top left corner would land. Returns None if the drag
    /// is still in the tray, or is near no place where the piece fits.
    pub(super) fn landing(&self, piece: Piece, field: &Field, layout: &Layout) -> Option<Cell> {
        if layout.beyond_tray(self.touch.at) <= 0.0 {
            return None;
        }
        let corner = layout.lattice.locate(self.held_at(piece, layout)) - middle(piece);
        let miss = |at: &Cell| spot(*at) - corner;
        let places = field.anchors(piece).cells();
        let near = places.filter(|at| miss(at).abs().max_element() <= SNAP);
        near.min_by(|a, b| miss(a).length().total_cmp(&miss(b).length()))
    }
}
