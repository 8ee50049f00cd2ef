//! Picking a piece up and putting it down, by drag or by taps.

use super::{draw, BlocksView};
use crate::rules::blocks::{Blocks, Piece, Placement};
use crate::rules::Cell;
use crate::ui::{vec2, Effects, Phase, Sound, Touch, Vec2, SLOP};
use crate::views::lattice::spot;

/// How far from a place, in cells, a piece still snaps to it.
const SNAP: f32 = 0.65;
/// The gap between a finger and the piece above it.
const FINGER_ROOM: f32 = 38.0;

#[derive(Clone, Copy)]
pub(super) struct Drag {
    pub touch: Touch,
    pub slot: usize,
    pub from: Vec2,
    pub began: f64,
    pub has_moved: bool,
}

/// The piece's own cell nearest its middle. A tap on the board says where that cell goes.
pub(super) fn handle(piece: Piece) -> Cell {
    let distance = |cell: &Cell| (4.0 * spot(*cell).distance_squared(draw::middle(piece))) as u32;
    piece.cells().min_by_key(distance).unwrap_or_default()
}

impl BlocksView {
    pub(super) fn piece(&self, position: &Blocks, slot: usize) -> Option<Piece> {
        position.tray().0[slot].map(|piece| piece.turned(self.turns[slot]))
    }

    /// From the pointer to the middle of the piece it carries.
    pub(super) fn lift(&self, piece: Piece, is_finger: bool) -> Vec2 {
        vec2(0.0, if is_finger { -FINGER_ROOM - (draw::middle(piece).y + 0.5) * self.lattice.pitch } else { 0.0 })
    }

    fn placement(&self, slot: usize, at: Cell) -> Placement {
        Placement { slot, turns: self.turns[slot], at }
    }

    /// Where the piece in hand would land: under a drag, or under the pointer once it is selected.
    pub(super) fn target(&self, position: &Blocks) -> Option<Placement> {
        let Some(Drag { touch, slot, .. }) = self.drag.filter(|drag| drag.has_moved) else {
            return self.tapped_place(position, self.lattice.cell_at(self.pointer?)?);
        };
        let piece = self.piece(position, slot)?;
        let corner = self.lattice.locate(touch.at + self.lift(piece, touch.is_finger())) - draw::middle(piece);
        let near =
            position.field().anchors(piece).cells().filter(|&at| (spot(at) - corner).abs().max_element() <= SNAP);
        near.min_by(|a, b| spot(*a).distance(corner).total_cmp(&spot(*b).distance(corner)))
            .map(|at| self.placement(slot, at))
    }

    /// The place that puts the handle nearest to `cell`. It covers that cell, or fails to only because of the edge.
    fn tapped_place(&self, position: &Blocks, cell: Cell) -> Option<Placement> {
        let slot = self.selected?;
        let piece = self.piece(position, slot)?;
        let (size, grip) = (self.lattice.size, handle(piece));
        let pushed_in = Cell::new(
            (cell.x - grip.x).clamp(0, size.columns - piece.size().columns),
            (cell.y - grip.y).clamp(0, size.rows - piece.size().rows),
        );
        let covering = position
            .field()
            .anchors(piece)
            .cells()
            .filter(|&at| at == pushed_in || piece.covers(cell.offset(-at.x, -at.y)));
        covering.min_by_key(|at| handle(piece).offset(at.x, at.y).distance(cell)).map(|at| self.placement(slot, at))
    }

    /// Selects a piece. A further tap turns it, or lets go of it where pieces do not turn.
    pub(super) fn tap_slot(&mut self, slot: usize, position: &Blocks, effects: &mut Effects) {
        let Some(piece) = position.tray().0[slot] else { return };
        if self.selected != Some(slot) {
            self.selected = Some(slot);
        } else if position.rotates() {
            self.turns[slot] = (self.turns[slot] + 1) % piece.turnings(true).count() as u8;
            self.sprung = Some((effects.now, slot, self.slots[slot].centre(), 0.5 * self.tray_pitch));
        } else {
            self.selected = None;
        }
        effects.sound(0.0, Sound::Select);
    }

    pub(super) fn handle_touch(&mut self, touch: Touch, position: &Blocks, effects: &mut Effects) -> Option<Placement> {
        match self.drag {
            Some(drag) if drag.touch.id == touch.id && touch.phase != Phase::Down => {
                self.carry(drag, touch, position, effects)
            }
            Some(drag) if drag.touch.id != touch.id => None,
            _ => {
                let slot =
                    (0..3).find(|&slot| self.slots[slot].contains(touch.at) && position.tray().0[slot].is_some());
                if let (Some(slot), Phase::Down) = (slot, touch.phase) {
                    self.drag = Some(Drag { touch, slot, from: touch.at, began: effects.now, has_moved: false });
                    return None;
                }
                self.aim(touch, position, effects)
            }
        }
    }

    /// A press on the board shows where the selected piece would go, and the release puts it there.
    fn aim(&mut self, touch: Touch, position: &Blocks, effects: &mut Effects) -> Option<Placement> {
        match touch.phase {
            Phase::Down => self.aiming = self.selected.map(|_| touch.id),
            Phase::Move => {}
            Phase::Up | Phase::Cancel => {
                self.pointer = None;
                let was_aiming = self.aiming.take() == Some(touch.id) && touch.phase == Phase::Up;
                let place = self.tapped_place(position, self.lattice.cell_at(touch.at).filter(|_| was_aiming)?);
                if place.is_none() {
                    self.refused = Some(effects.now);
                    effects.sound(0.0, Sound::Refuse);
                }
                return place;
            }
        }
        self.pointer = Some(touch.at).filter(|_| !touch.is_finger() || self.aiming == Some(touch.id));
        None
    }

    fn carry(&mut self, drag: Drag, touch: Touch, position: &Blocks, effects: &mut Effects) -> Option<Placement> {
        let has_moved = drag.has_moved || touch.at.distance(drag.from) > SLOP;
        if has_moved && !drag.has_moved {
            self.selected = None;
            effects.sound(0.0, Sound::Select);
        }
        self.drag = Some(Drag { touch, has_moved, ..drag });
        if touch.phase == Phase::Move {
            return None;
        }
        let target = self.target(position).filter(|_| has_moved && touch.phase == Phase::Up);
        self.drag = None;
        if target.is_none() {
            let (centre, pitch) =
                self.carried(Drag { touch, has_moved, ..drag }, self.piece(position, drag.slot)?, effects.now);
            self.sprung = Some((effects.now, drag.slot, centre, pitch));
            match touch.phase {
                Phase::Up if has_moved => effects.sound(0.0, Sound::Undo),
                Phase::Up => self.tap_slot(drag.slot, position, effects),
                _ => {}
            }
        }
        target
    }
}
