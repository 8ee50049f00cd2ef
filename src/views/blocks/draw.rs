//! Blocks, pieces and outlines.

use crate::rules::blocks::{Block, Field, Piece};
use crate::rules::{Cell, Direction};
use crate::ui::{vec2, Canvas, Color, Rect, Sprite, Vec2};
use crate::views::lattice::{heading, spot, Lattice};

const COLORS: [u32; 9] = [
    0xff7a6b, 0xffc23d, 0x3cc487, 0x4a8cf7, 0xa56bf0, 0x27bccf, 0xf77fbe, 0xff9a3d, 0x8d93b0,
];

pub(super) fn color(colour: u8) -> Color {
    Color::hex(COLORS[usize::from(colour - 1) % COLORS.len()])
}

/// `rect` is the whole cell.
pub(super) fn block(canvas: &mut Canvas, rect: Rect, block: Block) {
    if let Some(set) = canvas.style.tile_set {
        canvas.sprite(set.sprite(usize::from(block.colour) - 1), rect);
        if block.gem {
            canvas.sprite(Sprite::GEM, rect.scaled(0.74));
        }
        return;
    }
    let face = canvas.cap(rect.scaled(0.94), 0.2 * rect.w, color(block.colour), false);
    if block.gem {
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

/// From a piece's top left cell to its middle, in cells.
pub(super) fn middle(piece: Piece) -> Vec2 {
    (vec2(piece.size().columns as f32, piece.size().rows as f32) - 1.0) / 2.0
}

/// Where a piece is on screen, off the board.
#[derive(Clone, Copy)]
pub(super) struct Pose {
    pub centre: Vec2,
    pub pitch: f32,
}

impl Pose {
    pub fn rect(self, piece: Piece, cell: Cell) -> Rect {
        let centre = self.centre + (spot(cell) - middle(piece)) * self.pitch;
        Rect::square(centre, self.pitch)
    }
}

pub(super) fn piece(canvas: &mut Canvas, piece: Piece, pose: Pose) {
    let plain = Block {
        colour: piece.colour(),
        gem: false,
    };
    for cell in piece.cells() {
        block(canvas, pose.rect(piece, cell), plain);
    }
}

/// Under a piece that is lifted.
pub(super) fn shadow(canvas: &mut Canvas, piece: Piece, pose: Pose) {
    let blur = 0.2 * pose.pitch;
    for cell in piece.cells() {
        let rect = pose.rect(piece, cell).moved(vec2(0.0, 0.25 * pose.pitch));
        canvas.glow(rect.scaled(0.85), blur, blur, Color::INK.faded(0.22));
    }
}

/// Where a piece would land: a tint, and dashes along its outer edge.
pub(super) fn outline(canvas: &mut Canvas, lattice: &Lattice, piece: Piece, at: Cell) {
    let tint = color(piece.colour());
    let pitch = lattice.pitch;
    let dash = tint.mix(canvas.theme.ink, 0.45);
    for cell in piece.cells() {
        let rect = lattice.rect(cell.offset(at.x, at.y));
        canvas.fill(rect.scaled(0.94), 0.2 * pitch, tint.faded(0.35));
        for direction in Direction::ALL {
            if piece.covers(cell.step(direction)) {
                continue;
            }
            let out = heading(direction) * pitch;
            let along = out.perp();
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
pub(super) fn cells(canvas: &mut Canvas, lattice: &Lattice, field: &Field) {
    let theme = canvas.theme;
    for cell in lattice.size.cells() {
        let is_shaded = field.has_boxes() && (cell.x / 3 + cell.y / 3) % 2 == 1;
        let color = if is_shaded {
            theme.empty_cell.mix(theme.accent, 0.26)
        } else {
            theme.empty_cell
        };
        canvas.fill(lattice.rect(cell).scaled(0.94), 0.18 * lattice.pitch, color);
    }
}
