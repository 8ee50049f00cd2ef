//! A level's plan in the Workshop, and the pieces that it lists.

use super::draw::{self, Pose};
use crate::rules::blocks::{Block, Field};
use crate::rules::LevelSpec;
use crate::ui::{Canvas, Rect};
use crate::views::{plan, Lattice};

pub(super) fn draw(canvas: &mut Canvas, lattice: &Lattice, spec: &LevelSpec) {
    let Some(blocks) = plan::read(&spec.board, lattice, Block::read) else {
        return;
    };
    let has_boxes =
        spec.options.boxes && lattice.size.columns % 3 == 0 && lattice.size.rows % 3 == 0;
    draw::cells(canvas, lattice, &Field::new(&blocks, has_boxes));
    for (cell, block) in blocks.iter().filter(|it| it.1.is_filled()) {
        draw::block(canvas, lattice.rect(cell), block);
    }
}

pub(super) fn draw_piece(canvas: &mut Canvas, rect: Rect, text: &str) {
    if let Ok(piece) = text.parse::<crate::rules::blocks::Piece>() {
        let cells = piece.size().columns.max(piece.size().rows).max(3);
        draw::piece(
            canvas,
            piece,
            Pose {
                centre: rect.centre(),
                pitch: rect.w / cells as f32,
            },
        );
    }
}
