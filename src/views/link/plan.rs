//! A level's plan in the Workshop.

use super::draw::{self, Mark, RADIUS};
use crate::rules::link::{animal_named, Slot, NO_KIND};
use crate::rules::LevelSpec;
use crate::ui::{Canvas, Color};
use crate::views::{ice, plan, Lattice};

const BLANK_TILE: Color = Color::hex(0xfffdf7);

pub(super) fn draw(canvas: &mut Canvas, lattice: &Lattice, spec: &LevelSpec) {
    for (cell, slot) in plan::read(&spec.board, lattice, Slot::read_layout)
        .iter()
        .flat_map(|it| it.iter())
    {
        let rect = lattice.rect(cell);
        match slot.kind() {
            Some(NO_KIND) => {
                let face = canvas.cap(
                    rect.scaled(if slot.is_frozen() { 0.78 } else { 0.94 }),
                    RADIUS * rect.w,
                    BLANK_TILE,
                    false,
                );
                plan::draw_unknown(canvas, face, Color::INK.faded(0.6));
                slot.is_frozen().then(|| ice::draw(canvas, rect));
            }
            None if slot == Slot::Empty => plan::draw_gap(canvas, rect),
            kind @ Some(_)
                if spec
                    .goals
                    .iter()
                    .any(|goal| animal_named(&goal.name) == kind) =>
            {
                draw::caged_tile(canvas, rect, slot, Mark::None)
            }
            _ => draw::tile(canvas, rect, slot, Mark::None),
        }
    }
}
