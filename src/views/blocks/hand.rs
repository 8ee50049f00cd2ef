//! Picking a piece up and putting it down, by drag or by taps.

use super::drag::Drag;
use super::draw::{middle, Pose};
use super::layout::Layout;
use crate::rules::blocks::{Blocks, Piece, Placement, TRAY_SLOTS};
use crate::rules::Cell;
use crate::ui::{has_slipped, Effects, Phase, Sound, Touch, Vec2};
use crate::views::lattice::spot;

/// When the player turns a piece in the tray, it shrinks to this share of its size and grows back.
const TURNED_SCALE: f32 = 0.5;

/// The animation of a piece that springs back into its slot in the tray, after it is let go or
/// turned.
#[derive(Clone, Copy)]
pub(super) struct Spring {
    pub since: f64,
    pub slot: usize,
    pub from: Pose,
}

#[derive(Default)]
pub(super) struct Hand {
    /// The tray's pieces as they were in the frame that is on screen.
    pub on_screen: [Option<Piece>; TRAY_SLOTS],
    pub turns: [u8; TRAY_SLOTS],
    pub selected: Option<usize>,
    pub drag: Option<Drag>,
    pub spring: Option<Spring>,
    /// When the player last tried to put the selected piece where it does not fit, on the animation
    /// clock. The piece shakes from then.
    pub refused_at: Option<f64>,
    /// The point on screen at which the mouse, the keyboard's focus or a finger aims the selected
    /// piece.
    pointer: Option<Vec2>,
    /// The first touch of the finger that is aiming the selected piece.
    aiming: Option<Touch>,
}

/// Returns the piece's handle, which is its own cell nearest to its middle. A tap on the board says
/// where that cell goes.
pub(super) fn handle(piece: Piece) -> Cell {
    // Distances are measured in half cells, so that they are whole and ties are exact.
    let distance = |cell: &Cell| (2.0 * (spot(*cell) - middle(piece))).length_squared() as u32;
    piece.cells().min_by_key(distance).unwrap_or_default()
}

impl Hand {
    /// Returns the piece in `slot` as the player has turned it, or None if the slot is empty.
    pub(super) fn piece(&self, position: &Blocks, slot: usize) -> Option<Piece> {
        position.tray().0[slot].map(|piece| piece.turned(self.turns[slot]))
    }

    pub(super) fn is_empty(&self) -> bool {
        self.selected.is_none() && self.drag.is_none()
    }

    pub(super) fn let_go(&mut self) {
        self.selected = None;
        self.drag = None;
        self.spring = None;
        self.aiming = None;
    }

    fn placement(&self, slot: usize, at: Cell) -> Placement {
        let turns = self.turns[slot];
        Placement { slot, turns, at }
    }

    /// Returns where the piece in hand would land, or None if no piece is aimed at a place where it
    /// fits. A dragged piece follows the drag, and a selected piece follows the pointer.
    pub(super) fn target(&self, position: &Blocks, layout: &Layout) -> Option<Placement> {
        let Some(drag) = self.drag.filter(|drag| drag.has_moved) else {
            let cell = layout.lattice.cell_at(self.pointer?)?;
            return self.tapped_place(position, cell);
        };
        let piece = self.piece(position, drag.slot)?;
        let at = drag.landing(piece, position.field(), layout)?;
        Some(self.placement(drag.slot, at))
    }

    /// Returns where a tap on `cell` puts the selected piece: the place where it fits with its most
    /// central cell nearest to the tap. The piece must cover `cell`, unless the board's edge has
    /// pushed it off. Returns None if there is no such place, or no piece is selected.
    fn tapped_place(&self, position: &Blocks, cell: Cell) -> Option<Placement> {
        let slot = self.selected?;
        let piece = self.piece(position, slot)?;
        let size = position.field().size();
        let grip = handle(piece);
        let pushed_in = Cell::new(
            (cell.x - grip.x).clamp(0, size.columns - piece.size().columns),
            (cell.y - grip.y).clamp(0, size.rows - piece.size().rows),
        );
        let places = position.field().anchors(piece).cells();
        let covering =
            places.filter(|&at| at == pushed_in || piece.covers(cell.offset(-at.x, -at.y)));
        let at = covering.min_by_key(|at| grip.offset(at.x, at.y).distance(cell))?;
        Some(self.placement(slot, at))
    }

    /// Selects the piece in `slot`, if there is one. A further tap turns it, or lets go of it in a
    /// game where pieces do not turn. Each of these plays a sound.
    pub(super) fn tap_slot(
        &mut self,
        slot: usize,
        position: &Blocks,
        layout: &Layout,
        effects: &mut Effects,
    ) {
        let Some(piece) = position.tray().0[slot] else {
            return;
        };
        if self.selected != Some(slot) {
            self.selected = Some(slot);
            effects.sound(0.0, Sound::Lift);
        } else if position.rotates() {
            self.turns[slot] = (self.turns[slot] + 1) % piece.turnings(true).count() as u8;
            let from = Pose {
                centre: layout.slots[slot].centre(),
                pitch: TURNED_SCALE * layout.tray_pitch(piece),
            };
            let since = effects.now;
            self.spring = Some(Spring { since, slot, from });
            effects.sound(0.0, Sound::Turn);
        } else {
            self.selected = None;
            effects.sound(0.0, Sound::Tap);
        }
    }

    pub(super) fn follow(
        &mut self,
        touch: Touch,
        position: &Blocks,
        layout: &Layout,
        effects: &mut Effects,
    ) -> Option<Placement> {
        if let Some(drag) = self.drag {
            if drag.touch.id != touch.id {
                return None;
            }
            if touch.phase != Phase::Down {
                return self.carry(Drag { touch, ..drag }, position, layout, effects);
            }
        }
        let slot = layout.slots.iter().position(|slot| slot.contains(touch.at));
        match slot {
            Some(slot) if touch.phase == Phase::Down && self.on_screen[slot].is_some() => {
                self.pick_up(slot, touch, position, effects);
                None
            }
            _ => self.preview(touch, position, layout, effects),
        }
    }

    fn pick_up(&mut self, slot: usize, touch: Touch, position: &Blocks, effects: &mut Effects) {
        if self.on_screen[slot] != position.tray().0[slot] {
            return effects.refuse(touch.at);
        }
        self.drag = Some(Drag {
            touch,
            slot,
            from: touch.at,
            began: effects.now,
            has_moved: false,
        });
    }

    /// Follows a touch that aims the selected piece. A press on the board shows where the piece
    /// would go, and the release returns that placement. A release where the piece does not fit
    /// shows a refusal, and returns None.
    fn preview(
        &mut self,
        touch: Touch,
        position: &Blocks,
        layout: &Layout,
        effects: &mut Effects,
    ) -> Option<Placement> {
        if touch.phase == Phase::Down && self.selected.is_some() {
            self.aiming = Some(touch);
        }
        let Some(landing) = self.aiming.filter(|landing| landing.id == touch.id) else {
            let is_hovering = !touch.is_finger() && touch.phase == Phase::Move;
            self.pointer = is_hovering.then_some(touch.at);
            return None;
        };
        // A tap aims where it landed. Once the finger has left that place, it aims wherever it is.
        let is_tap = !has_slipped(landing.at, touch.at)
            && self.pointer.is_none_or(|pointer| pointer == landing.at);
        let at = if is_tap { landing.at } else { touch.at };
        if matches!(touch.phase, Phase::Down | Phase::Move) {
            self.pointer = Some(at);
            return None;
        }
        self.pointer = None;
        self.aiming = None;
        if touch.phase == Phase::Cancel {
            return None;
        }
        let place = self.tapped_place(position, layout.lattice.cell_at(at)?);
        if place.is_none() {
            self.refused_at = Some(effects.now);
            effects.refuse(at);
        }
        place
    }

    fn carry(
        &mut self,
        mut drag: Drag,
        position: &Blocks,
        layout: &Layout,
        effects: &mut Effects,
    ) -> Option<Placement> {
        let Drag { touch, slot, .. } = drag;
        if !drag.has_moved && has_slipped(drag.from, touch.at) {
            drag.has_moved = true;
            self.selected = None;
            effects.sound(0.0, Sound::Lift);
        }
        self.drag = Some(drag);
        if touch.phase == Phase::Move {
            return None;
        }
        let target = self.target(position, layout);
        self.drag = None;
        if target.is_some() && drag.has_moved && touch.phase == Phase::Up {
            return target;
        }
        let since = effects.now;
        let from = drag.pose(self.piece(position, slot)?, layout, since);
        self.spring = Some(Spring { since, slot, from });
        match touch.phase {
            Phase::Up if drag.has_moved => effects.sound(0.0, Sound::Undo),
            Phase::Up => self.tap_slot(slot, position, layout, effects),
            _ => {}
        }
        None
    }
}
