//! The pieces that wait in the tray, and the one in hand.

use super::drag::LIFT_TIME;
use super::draw::{self, Pose};
use super::hand::{handle, Hand};
use super::layout::Layout;
use crate::rules::blocks::{Blocks, Piece, Placement, TRAY_SLOTS};
use crate::ui::motion::{ease_out, lerp, overshoot};
use crate::ui::{Canvas, Color, Layer, Rect, Role, Sprite};

use crate::views::well::{self, LAMPLIGHT};

const SPRING_TIME: f64 = 0.26;
const DEAL_TIME: f64 = 0.28;
/// When a tray is dealt, each piece appears this many seconds after the one before.
const DEAL_STAGGER: f64 = 0.05;
const SHAKE_REACH: f32 = 6.0;
/// The opacity of a piece in the tray that fits nowhere on the board.
const HOMELESS_OPACITY: f32 = 0.35;
const RADIUS: f32 = 18.0;
const TURN_ICON: f32 = 15.0;

/// Everything that is needed to draw the tray in one frame.
pub(super) struct Tray<'a> {
    pub position: &'a Blocks,
    pub layout: &'a Layout,
    pub hand: &'a Hand,
    pub hint: Option<Placement>,
    pub dealt_at: Option<f64>,
}

impl Tray<'_> {
    pub(super) fn draw_ground(&self, canvas: &mut Canvas) {
        well::draw(canvas, self.layout.tray, RADIUS);
    }

    pub(super) fn draw_pieces(&self, canvas: &mut Canvas) {
        for slot in 0..TRAY_SLOTS {
            self.label(canvas, slot);
            if self.hand.drag.is_some_and(|drag| drag.slot == slot) {
                canvas.on_layer(Layer::Dragged, |canvas| self.draw_slot(canvas, slot));
            } else {
                self.draw_slot(canvas, slot);
            }
        }
    }

    fn label(&self, canvas: &mut Canvas, slot: usize) {
        let piece = self.hand.piece(self.position, slot);
        let Some(piece) = piece.filter(|_| canvas.takes_controls) else {
            return;
        };
        let key = if self.position.has_room_for(slot) {
            "blocks.piece"
        } else {
            "blocks.piece-homeless"
        };
        let number = slot + 1;
        let area = piece.area();
        let size = piece.size();
        let mut label = canvas.strings.fill(
            key,
            &[
                &number,
                &area,
                &size.columns,
                &size.rows,
                &piece.to_string(),
            ],
        );
        if let Some((_, gem)) = piece.gem() {
            let name = format!("face.{}", draw::gem_sprite(gem).name());
            label = format!("{label}, {}", canvas.strings.get(&name));
        }
        let control = canvas.control(("slot", slot), Role::Piece, self.layout.slots[slot], label);
        control.selected = Some(self.hand.selected == Some(slot));
        control.turns = self.position.rotates();
    }

    fn pose(&self, canvas: &mut Canvas, slot: usize, piece: Piece) -> Pose {
        if let Some(drag) = self.hand.drag.filter(|drag| drag.slot == slot) {
            canvas.is_moving |= canvas.now < drag.began + LIFT_TIME;
            return drag.pose(piece, self.layout, canvas.now);
        }
        let mut pose = Pose {
            centre: self.layout.slots[slot].centre(),
            pitch: self.layout.tray_pitch(piece),
        };
        if let Some(spring) = self.hand.spring.filter(|spring| spring.slot == slot) {
            let t = canvas.progress(spring.since, SPRING_TIME);
            pose.centre = spring.from.centre.lerp(pose.centre, overshoot(t));
            pose.pitch = lerp(spring.from.pitch, pose.pitch, ease_out(t));
        } else if let Some(dealt_at) = self.dealt_at {
            let start = dealt_at + DEAL_STAGGER * slot as f64;
            pose.pitch *= overshoot(canvas.progress(start, DEAL_TIME));
        }
        pose
    }

    fn draw_slot(&self, canvas: &mut Canvas, slot: usize) {
        let Some(piece) = self.hand.piece(self.position, slot) else {
            return;
        };

        let home = self.layout.slots[slot];
        let is_selected = self.hand.selected == Some(slot);
        if is_selected || self.hint.is_some_and(|hint| hint.slot == slot) {
            let stroke = if is_selected { 3.0 } else { 2.0 };
            canvas.ring(home.inset(3.0), RADIUS - 3.0, stroke, LAMPLIGHT);
        }
        let mut pose = self.pose(canvas, slot, piece);
        if self.hand.drag.is_some_and(|drag| drag.slot == slot) {
            draw::shadow(canvas, piece, pose);
        }
        if let Some(start) = self.hand.refused_at.filter(|_| is_selected) {
            pose.centre += canvas.shake(start, SHAKE_REACH);
        }
        let opacity = canvas.opacity;
        if !self.position.has_room_for(slot) {
            canvas.opacity *= HOMELESS_OPACITY;
        }
        draw::piece(canvas, piece, pose);
        canvas.opacity = opacity;
        if is_selected {
            let grip = pose.rect(piece, handle(piece)).centre();
            canvas.disc(grip, 0.17 * pose.pitch, Color::INK);
        }
        if is_selected && self.position.rotates() {
            let corner = Rect::square(home.corner() + TURN_ICON, TURN_ICON);
            canvas.icon(Sprite::RESTART, corner, LAMPLIGHT);
        }
    }
}
