//! Blocks, pieces and outlines.

use crate::rules::blocks::{Block, Piece};
use crate::rules::Cell;
use crate::ui::{vec2, Canvas, Color, Rect, Sprite, Vec2};
use crate::views::lattice::{spot, Lattice};

const COLORS: [u32; 9] = [
    0xff7a6b, 0xffc23d, 0x3cc487, 0x4a8cf7, 0xa56bf0, 0x27bccf, 0xf77fbe, 0xff9a3d, 0x8d93b0,
];

pub(super) fn color(colour: u8) -> Color {
    Color::hex(COLORS[usize::from(colour - 1) % COLORS.len()])
}

/// `rect` is the whole cell.
pub(super) fn block(canvas: &mut Canvas, rect: Rect, color: Color, gem: bool) {
    let face = canvas.cap(rect.scaled(0.94), 0.2 * rect.w, color, false);
    if gem {
        canvas.sprite(Sprite::GEM, Rect::square(face.centre(), 0.74 * rect.w));
    } else {
        canvas.fill(
            Rect::new(
                face.x + 0.17 * face.w,
                face.y + 0.16 * face.h,
                0.4 * face.w,
                0.12 * face.h,
            ),
            rect.w,
            Color::WHITE.faded(0.45),
        );
    }
}

pub(super) fn placed(canvas: &mut Canvas, rect: Rect, placed: Block) {
    block(canvas, rect, color(placed.colour), placed.gem);
}

/// From a piece's top left cell to its middle, in cells.
pub(super) fn middle(piece: Piece) -> Vec2 {
    (vec2(piece.size().columns as f32, piece.size().rows as f32) - 1.0) / 2.0
}

pub(super) fn piece(canvas: &mut Canvas, piece: Piece, centre: Vec2, pitch: f32, color: Color) {
    for cell in piece.cells() {
        block(
            canvas,
            Rect::square(centre + (spot(cell) - middle(piece)) * pitch, pitch),
            color,
            false,
        );
    }
}

/// Where a piece would land: a tint, and dashes along its outer edge.
pub(super) fn outline(canvas: &mut Canvas, lattice: &Lattice, piece: Piece, at: Cell) {
    let (tint, pitch) = (color(piece.colour()), lattice.pitch);
    let dash = tint.mix(canvas.theme.ink, 0.45);
    for cell in piece.cells() {
        let rect = lattice.rect(cell.offset(at.x, at.y));
        canvas.fill(rect.scaled(0.94), 0.2 * pitch, tint.faded(0.35));
        for (dx, dy) in [(1, 0), (-1, 0), (0, 1), (0, -1)]
            .into_iter()
            .filter(|&(dx, dy)| !piece.covers(cell.offset(dx, dy)))
        {
            let (out, along) = (
                spot(Cell::new(dx, dy)) * pitch,
                spot(Cell::new(dy, dx)) * pitch,
            );
            for place in [-0.31, 0.0, 0.31] {
                let centre = rect.centre() + 0.47 * out + place * along;
                canvas.line(
                    centre - 0.06 * along,
                    centre + 0.06 * along,
                    (0.06 * pitch).max(1.2),
                    dash,
                );
            }
        }
    }
}

/// The empty cells, with every other box shaded where boxes clear.
pub(super) fn cells(canvas: &mut Canvas, lattice: &Lattice, has_boxes: bool) {
    let theme = canvas.theme;
    for cell in lattice.size.cells() {
        let is_shaded = has_boxes && (cell.x / 3 + cell.y / 3) % 2 == 1;
        let color = if is_shaded {
            theme.empty_cell.mix(theme.accent, 0.26)
        } else {
            theme.empty_cell
        };
        canvas.fill(lattice.rect(cell).scaled(0.94), 0.18 * lattice.pitch, color);
    }
}
