//! The cell that a puzzle marks as its goal, and what a screen reader says of each cell.

use super::{tile, TILE};
use crate::rules::twenty48::{Content, Tile, TileAt, Twenty48};
use crate::rules::Cell;
use crate::ui::{vec2, Canvas, Color, Rect, Sprite, Strings, TextStyle};
use crate::views::lattice::Lattice;
use crate::views::well::LAMPLIGHT;

/// The size of the flag on a puzzle's marked cell, as a share of a cell.
const BADGE: f32 = 0.3;

/// Tints the cell that a puzzle marks as its goal, and writes there the number that belongs in it.
/// Both lie under the tiles.
pub(super) fn draw_mark_ground(canvas: &mut Canvas, lattice: &Lattice, mark: TileAt) {
    let rect = lattice.rect(mark.at).scaled(TILE);
    canvas.fill(rect, 0.17 * lattice.pitch, LAMPLIGHT.faded(0.14));
    let cell = canvas.theme.empty_cell;
    let ink = cell.mix(canvas.theme.empty_cell.ink(), 0.85);
    let style = TextStyle::art(0.36 * rect.w, ink, 1.0);
    canvas.text(&tile::label(mark.tile, rect.w), rect.scaled(0.7), style);
}

/// Draws a ring and a flag on the cell that a puzzle marks as its goal. They go over the tiles, so
/// that a tile in that cell does not hide them.
pub(super) fn draw_mark(canvas: &mut Canvas, lattice: &Lattice, mark: TileAt) {
    let rect = lattice.rect(mark.at);
    let pitch = lattice.pitch;
    canvas.ring(rect, 0.21 * pitch, 0.045 * pitch, LAMPLIGHT);
    let corner = rect.centre() + vec2(-0.35, -0.35) * pitch;
    canvas.disc(corner, 0.56 * BADGE * pitch, Color::INK);
    canvas.disc(corner, 0.5 * BADGE * pitch, LAMPLIGHT);
    canvas.icon(
        Sprite::FLAG,
        Rect::square(corner, 0.64 * BADGE * pitch),
        Color::INK,
    );
}

/// Returns what a screen reader says of a cell.
pub(super) fn describe(strings: &Strings, position: &Twenty48, cell: Cell) -> String {
    let mut words = vec![match position.content(cell) {
        Content::Loose(Tile::EMPTY) => strings.get("cell.empty").into(),
        Content::Loose(tile) => tile.to_string(),
        Content::Frozen(tile) => format!("{tile}, {}", strings.get("cell.frozen")),
        Content::Stone => strings.get("face.stone").into(),
    }];
    if let Some(mark) = position.mark().filter(|mark| mark.at == cell) {
        words.push(strings.fill("cell.marked", &[&mark.tile.to_string()]));
    }
    words.join(", ")
}
