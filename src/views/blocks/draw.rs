//! Draws blocks, pieces and outlines.

use crate::rules::blocks::{Block, Field, Gem, Piece};
use crate::rules::{Cell, Direction};
use crate::ui::{vec2, Canvas, Color, Figure, Rect, Scheme, Sprite, Style, Vec2};
use crate::views::ice;
use crate::views::lattice::{heading, spot, Lattice};
use crate::views::well::LAMPLIGHT;

const COLORS: [u32; 9] = [
    0xff7a6b, 0xffc23d, 0x3cc487, 0x4a8cf7, 0xa56bf0, 0x27bccf, 0xf77fbe, 0xff9a3d, 0x8d93b0,
];

/// The side of a block, as a share of a cell. `RADIUS` and `GEM` are shares of a cell too.
const BLOCK: f32 = 0.94;
pub(super) const RADIUS: f32 = 0.19;
const GEM: f32 = 0.76;

/// Returns the block colour with this number, counting from 1. Numbers wrap round past the last
/// colour, which comes sooner if the tile set has fewer.
pub(super) fn color(colour: u8, style: Style) -> Color {
    let count = style
        .tile_set
        .map_or(COLORS.len(), |set| set.sprites().len());
    Color::hex(COLORS[usize::from(colour - 1) % count.min(COLORS.len())])
}

/// Draws a block with its gem and ice, if it has any. `rect` is the whole cell.
pub(super) fn block(canvas: &mut Canvas, rect: Rect, block: Block) {
    match canvas.style.tile_set {
        Some(set) => {
            canvas.sprite(set.sprite(usize::from(block.colour) - 1), rect);
            // High contrast has pale cells, on which a pale block needs an outline.
            if canvas.style.scheme == Scheme::HighContrast {
                canvas.ring(rect.scaled(0.98), 0.1 * rect.w, 0.04 * rect.w, Color::BLACK);
            }
        }
        None => plain_block(canvas, rect, color(block.colour, canvas.style)),
    }
    if let Some(gem) = block.gem {
        // A dark socket with a pale edge sets the gem off from a block of any colour or pattern.
        let socket = rect.scaled(GEM).moved(vec2(0.0, -0.03 * rect.h));
        let color = color(block.colour, canvas.style);
        let radius = RADIUS * rect.w;
        canvas.fill(socket, radius, color.mix(Color::hex(0x130d22), 0.85));
        canvas.ring(socket, radius, 0.04 * rect.w, color.mix(Color::WHITE, 0.7));
        canvas.sprite(gem_sprite(gem), socket);
    }
    if block.ice {
        ice::draw(canvas, rect);
    }
}

pub(super) fn gem_sprite(gem: Gem) -> Sprite {
    match gem {
        Gem::Sapphire => Sprite::GEM,
        Gem::Ruby => Sprite::RUBY,
        Gem::Emerald => Sprite::EMERALD,
        Gem::Topaz => Sprite::TOPAZ,
    }
}

fn plain_block(canvas: &mut Canvas, rect: Rect, color: Color) {
    let side = rect.w;
    let face = canvas.cap(rect.scaled(BLOCK), RADIUS * side, color, false);
    let top = face.inset(0.11 * side);
    canvas.fill(top, 0.11 * side, color.mix(Color::WHITE, 0.2));
    let glint = Rect::new(
        top.x + 0.06 * side,
        top.y + 0.06 * side,
        0.32 * side,
        0.1 * side,
    );
    canvas.fill(glint, side, Color::WHITE.faded(0.6));
}

/// Whitens a block by `amount`, from 0 to 1.
pub(super) fn shine(canvas: &mut Canvas, rect: Rect, amount: f32) {
    canvas.fill(
        rect.scaled(BLOCK),
        RADIUS * rect.w,
        Color::WHITE.faded(amount),
    );
}

/// Returns the offset from a piece's top left cell to its middle, in cells.
pub(super) fn middle(piece: Piece) -> Vec2 {
    (vec2(piece.size().columns as f32, piece.size().rows as f32) - 1.0) / 2.0
}

/// Where, and at what cell size, to draw a piece that is off the board, in the tray or in hand.
#[derive(Clone, Copy)]
pub(super) struct Pose {
    pub centre: Vec2,
    pub pitch: f32,
}

impl Pose {
    pub(super) fn rect(self, piece: Piece, cell: Cell) -> Rect {
        let centre = self.centre + (spot(cell) - middle(piece)) * self.pitch;
        Rect::square(centre, self.pitch)
    }
}

pub(super) fn piece(canvas: &mut Canvas, piece: Piece, pose: Pose) {
    let plain = Block::plain(piece.colour());
    for cell in piece.cells() {
        let gem = piece.gem_at(cell);
        block(canvas, pose.rect(piece, cell), Block { gem, ..plain });
    }
}

/// Draws the shadow under a lifted piece.
pub(super) fn shadow(canvas: &mut Canvas, piece: Piece, pose: Pose) {
    let blur = 0.2 * pose.pitch;
    for cell in piece.cells() {
        let rect = pose.rect(piece, cell).moved(vec2(0.0, 0.25 * pose.pitch));
        canvas.glow(rect.scaled(0.85), blur, blur, Color::BLACK.faded(0.4));
    }
}

/// Marks where a piece would land, with a tint and with dashes along its outer edge.
pub(super) fn outline(canvas: &mut Canvas, lattice: &Lattice, piece: Piece, at: Cell) {
    let tint = color(piece.colour(), canvas.style);
    let pitch = lattice.pitch;
    let dash = tint.mix(canvas.theme.empty_cell.ink(), 0.6);
    for cell in piece.cells() {
        let rect = lattice.rect(cell.offset(at.x, at.y));
        canvas.fill(rect.scaled(BLOCK), RADIUS * pitch, tint.faded(0.38));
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

/// Draws the ground of every cell, for blocks to lie on. In a game where 3 × 3 boxes clear, each
/// box has a line round it.
pub(super) fn cells(canvas: &mut Canvas, lattice: &Lattice, field: &Field) {
    let theme = canvas.theme;
    let radius = RADIUS * lattice.pitch;
    for cell in lattice.size.cells() {
        canvas.fill(lattice.rect(cell).scaled(BLOCK), radius, theme.empty_cell);
    }
    let line = theme.board.mix(Color::WHITE, 0.5);
    let is_first = |cell: &Cell| field.has_boxes() && cell.x % 3 == 0 && cell.y % 3 == 0;
    for first in lattice.size.cells().filter(is_first) {
        let whole = lattice.rect(first).union(lattice.rect(first.offset(2, 2)));
        let width = 0.04 * lattice.pitch;
        canvas.ring(whole.inset(-width / 2.0), radius, width, line);
    }
}

/// Draws the light that spills from the edges of a line that the aimed piece would clear.
pub(super) fn line_halo(canvas: &mut Canvas, line: Rect, pitch: f32) {
    let halo = Figure::Rounded {
        radius: 0.45 * pitch,
        stroke: 0.44 * pitch,
        blur: 0.2 * pitch,
    };
    canvas.push(line.inset(-0.24 * pitch), LAMPLIGHT, 0.0, halo);
}

/// Draws the bright edge of a line that the aimed piece would clear. It goes over the line's
/// blocks.
pub(super) fn line_edge(canvas: &mut Canvas, line: Rect, pitch: f32) {
    let color = LAMPLIGHT.mix(Color::WHITE, 0.65);
    canvas.ring(line.inset(-0.03 * pitch), 0.24 * pitch, 0.06 * pitch, color);
}
