//! Draws blocks, pieces and outlines.

use crate::rules::blocks::{Block, Field, Gem, Piece};
use crate::rules::{Cell, Direction};
use crate::ui::{vec2, Canvas, Color, Figure, Rect, Sprite, Style, Vec2};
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
        Some(set) => canvas.sprite(set.sprite(usize::from(block.colour) - 1), rect),
        None => plain_block(canvas, rect, color(block.colour, canvas.style)),
    }
    if let Some(gem) = block.gem {
        // A socket sets the gem off from a block of any colour or pattern.
        let socket = rect.scaled(GEM).moved(vec2(0.0, -0.03 * rect.h));
        canvas.fill(
            socket,
            RADIUS * rect.w,
            color(block.colour, canvas.style).mix(Color::hex(0x1d1433), 0.62),
        );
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

/// Draws the ground of every cell, for blocks to lie on. In a game where 3 × 3 boxes clear, every
/// other box is shaded.
pub(super) fn cells(canvas: &mut Canvas, lattice: &Lattice, field: &Field) {
    let theme = canvas.theme;
    for cell in lattice.size.cells() {
        let is_shaded = field.has_boxes() && (cell.x / 3 + cell.y / 3) % 2 == 1;
        let color = if is_shaded {
            theme
                .empty_cell
                .mix(canvas.theme.empty_cell.ink(), 0.08)
                .mix(theme.accent, 0.2)
        } else {
            theme.empty_cell
        };
        canvas.fill(
            lattice.rect(cell).scaled(BLOCK),
            RADIUS * lattice.pitch,
            color,
        );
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
