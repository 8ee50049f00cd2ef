//! What a puzzle shows beside its tiles: the marked cell, and the tiles to come.

use super::{tile, TILE};
use crate::rules::twenty48::{Content, Tile, TileAt, Twenty48};
use crate::rules::{joined, Cell};
use crate::ui::{vec2, Canvas, Color, Rect, Sprite, Strings, TextStyle};
use crate::views::lattice::Lattice;
use crate::views::well::{self, LAMPLIGHT};

const RADIUS: f32 = 16.0;
const PADDING: f32 = 6.0;
const WIDEST_ENTRY: f32 = 92.0;
/// The size of the flag on a puzzle's marked cell, as a share of a cell. `NEXT_TILE` is such a
/// share too.
const BADGE: f32 = 0.3;
const NEXT_TILE: f32 = 0.36;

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

/// Draws the next tile that a puzzle will add, small, in a corner of the cell where it will appear.
pub(super) fn draw_next(canvas: &mut Canvas, lattice: &Lattice, next: TileAt) {
    let pitch = lattice.pitch;
    let corner = lattice.centre(next.at) + vec2(0.31, 0.31) * pitch;
    let rect = Rect::square(corner, NEXT_TILE * pitch);
    canvas.fill(rect.inset(-0.025 * pitch), 0.09 * pitch, Color::INK);
    tile::draw(canvas, rect, next.tile, 1.0);
    let badge = rect.corner();
    canvas.disc(badge, 0.085 * pitch, Color::INK);
    canvas.icon(
        Sprite::PLUS,
        Rect::square(badge, 0.11 * pitch),
        Color::WHITE,
    );
}

/// Draws the tiles that a puzzle adds, in order, each with a plan of the board that shows its cell.
/// Those that have already come are faded, and the rest are described to screen readers.
pub(super) fn draw_coming(canvas: &mut Canvas, band: Rect, position: &Twenty48) {
    let count = position.listed().len();
    let is_upright = band.h > band.w;
    let length = (WIDEST_ENTRY * count as f32 + 2.0 * PADDING).min(band.size().max_element());
    let (size, columns) = if is_upright {
        (vec2(band.w, length), 1)
    } else {
        (vec2(length, band.h), count)
    };
    let band = Rect::around(band.centre(), size);
    well::draw(canvas, band, RADIUS);
    let entries = band.inset(PADDING).grid(columns, count / columns, 2.0);
    let come = count - position.coming().len();
    for (index, (entry, &spawn)) in entries.zip(position.listed()).enumerate() {
        if index == come {
            canvas.ring(entry.inset(-2.0), RADIUS - 4.0, 2.0, LAMPLIGHT);
        }
        let opacity = canvas.opacity;
        canvas.opacity *= if index < come { 0.2 } else { 1.0 };
        draw_entry(canvas, entry.inset(2.0), spawn, position);
        canvas.opacity = opacity;
    }
    let strings = canvas.strings;
    let words = position.coming().iter();
    let words = words.map(|it| strings.fill("coming.tile", &[&it.tile, &it.at]));
    canvas.describe(band, strings.fill("coming.list", &[&joined(words, "; ")]));
}

fn draw_entry(canvas: &mut Canvas, mut entry: Rect, spawn: TileAt, position: &Twenty48) {
    let first = if entry.w > entry.h {
        entry.cut_left(entry.w / 2.0)
    } else {
        entry.cut_top(entry.h / 2.0)
    };
    let side = 0.92 * first.size().min_element();
    tile::draw(canvas, Rect::square(first.centre(), side), spawn.tile, 1.0);
    let plan = Lattice::fit(position.tiles().size(), entry, 0.1);
    let faint = canvas.theme.board.mix(Color::WHITE, 0.3);
    for cell in plan.size.cells() {
        let color = if cell == spawn.at { LAMPLIGHT } else { faint };
        if position.content(cell) != Content::Stone {
            canvas.fill(plan.rect(cell).scaled(0.84), 0.15 * plan.pitch, color);
        }
    }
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
        words.push(strings.fill("cell.marked", &[&mark.tile]));
    }
    words.join(", ")
}
