//! Picking a piece up and putting it down, by drag or by taps.

use super::{draw, BlocksView};
use crate::rules::blocks::{Blocks, Piece, Placement};
use crate::rules::Cell;
use crate::ui::{has_slipped, vec2, Effects, Phase, Rect, Sound, Touch, Vec2};
use crate::views::lattice::spot;

/// How far from a place, in cells, a piece still snaps to it.
const SNAP: f32 = 0.65;
/// The gap between a finger and the piece that it carries.
const FINGER_ROOM: f32 = 38.0;
/// How far a finger is from the tray when its piece is on the nearest row.
const TRAY_CLEARANCE: f32 = 14.0;
/// Where the screen has no room for both, the gap opens by this share of the finger's way.
const OPENING: f32 = 0.4;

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

    /// The middle of a piece in hand. A mouse holds it where it took it; it floats ahead of a finger.
    pub(super) fn held_at(
        &self,
        piece: Piece,
        Drag {
            touch, slot, from, ..
        }: Drag,
    ) -> Vec2 {
        if !touch.is_finger() {
            let reach = draw::middle(piece);
            let grip = ((from - self.slots[slot].centre()) / self.tray_pitch).clamp(-reach, reach);
            return touch.at - grip * self.lattice.pitch;
        }
        let board = self.lattice.bounds();
        let nearest_edge = self.beyond_tray(board.centre()) - self.half_depth(board);
        let opened = OPENING * (self.beyond_tray(touch.at) - TRAY_CLEARANCE).max(0.0);
        let room = (nearest_edge - TRAY_CLEARANCE + opened).min(FINGER_ROOM);
        let size = vec2(piece.size().columns as f32, piece.size().rows as f32) * self.lattice.pitch;
        touch.at + self.away * (room + size.dot(self.away.abs()) / 2.0)
    }

    /// How far a point is out of the tray, towards the board.
    fn beyond_tray(&self, point: Vec2) -> f32 {
        (point - self.slots[0].centre()).dot(self.away) - self.half_depth(self.slots[0])
    }

    fn half_depth(&self, rect: Rect) -> f32 {
        rect.size().dot(self.away.abs()) / 2.0
    }

    fn placement(&self, slot: usize, at: Cell) -> Placement {
        Placement {
            slot,
            turns: self.turns[slot],
            at,
        }
    }

    /// Where the piece in hand would land: under a drag, or under the pointer once it is selected.
    pub(super) fn target(&self, position: &Blocks) -> Option<Placement> {
        let Some(drag @ Drag { touch, slot, .. }) = self.drag.filter(|drag| drag.has_moved) else {
            return self.tapped_place(position, self.lattice.cell_at(self.pointer?)?);
        };
        let piece = self
            .piece(position, slot)
            .filter(|_| self.beyond_tray(touch.at) > 0.0)?;
        let corner = self.lattice.locate(self.held_at(piece, drag)) - draw::middle(piece);
        let near = position
            .field()
            .anchors(piece)
            .cells()
            .filter(|&at| (spot(at) - corner).abs().max_element() <= SNAP);
        near.min_by(|a, b| {
            spot(*a)
                .distance(corner)
                .total_cmp(&spot(*b).distance(corner))
        })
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
        covering
            .min_by_key(|at| handle(piece).offset(at.x, at.y).distance(cell))
            .map(|at| self.placement(slot, at))
    }

    /// Selects a piece. A further tap turns it, or lets go of it where pieces do not turn.
    pub(super) fn tap_slot(&mut self, slot: usize, position: &Blocks, effects: &mut Effects) {
        let Some(piece) = position.tray().0[slot] else {
            return;
        };
        if self.selected != Some(slot) {
            self.selected = Some(slot);
        } else if position.rotates() {
            self.turns[slot] = (self.turns[slot] + 1) % piece.turnings(true).count() as u8;
            self.sprung = Some((
                effects.now,
                slot,
                self.slots[slot].centre(),
                0.5 * self.tray_pitch,
            ));
        } else {
            self.selected = None;
        }
        effects.sound(0.0, Sound::Select);
    }

    pub(super) fn handle_touch(
        &mut self,
        touch: Touch,
        position: &Blocks,
        effects: &mut Effects,
    ) -> Option<Placement> {
        match self.drag {
            Some(drag) if drag.touch.id == touch.id && touch.phase != Phase::Down => {
                self.carry(drag, touch, position, effects)
            }
            Some(drag) if drag.touch.id != touch.id => None,
            _ => {
                let slot = (0..3).find(|&slot| {
                    self.slots[slot].contains(touch.at) && self.on_screen[slot].is_some()
                });
                if let (Some(slot), Phase::Down) = (slot, touch.phase) {
                    if self.on_screen[slot] == position.tray().0[slot] {
                        self.drag = Some(Drag {
                            touch,
                            slot,
                            from: touch.at,
                            began: effects.now,
                            has_moved: false,
                        });
                    } else {
                        effects.refuse(touch.at);
                    }
                    return None;
                }
                self.aim(touch, position, effects)
            }
        }
    }

    /// A press on the board shows where the selected piece would go, and the release puts it there.
    fn aim(&mut self, touch: Touch, position: &Blocks, effects: &mut Effects) -> Option<Placement> {
        if touch.phase == Phase::Down && self.selected.is_some() {
            self.aiming = Some(touch);
        }
        let Some(landing) = self.aiming.filter(|landing| landing.id == touch.id) else {
            self.pointer = (!touch.is_finger() && touch.phase == Phase::Move).then_some(touch.at);
            return None;
        };
        // Once it has left the place where it landed, it aims wherever it is.
        let is_tap = !has_slipped(landing.at, touch.at)
            && self.pointer.is_none_or(|pointer| pointer == landing.at);
        let at = if is_tap || touch.phase == Phase::Down {
            landing.at
        } else {
            touch.at
        };
        self.pointer = Some(at);
        if matches!(touch.phase, Phase::Down | Phase::Move) {
            return None;
        }
        self.pointer = None;
        self.aiming = None;
        let place = self.tapped_place(
            position,
            self.lattice
                .cell_at(at)
                .filter(|_| touch.phase == Phase::Up)?,
        );
        if place.is_none() {
            self.refused = Some(effects.now);
            effects.refuse(at);
        }
        place
    }

    fn carry(
        &mut self,
        drag: Drag,
        touch: Touch,
        position: &Blocks,
        effects: &mut Effects,
    ) -> Option<Placement> {
        let has_moved = drag.has_moved || has_slipped(drag.from, touch.at);
        if has_moved && !drag.has_moved {
            self.selected = None;
            effects.sound(0.0, Sound::Select);
        }
        self.drag = Some(Drag {
            touch,
            has_moved,
            ..drag
        });
        if touch.phase == Phase::Move {
            return None;
        }
        let target = self
            .target(position)
            .filter(|_| has_moved && touch.phase == Phase::Up);
        self.drag = None;
        if target.is_none() {
            let (centre, pitch) = self.carried(
                Drag {
                    touch,
                    has_moved,
                    ..drag
                },
                self.piece(position, drag.slot)?,
                effects.now,
            );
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
