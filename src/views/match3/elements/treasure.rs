//! Treasure lies under several cells. A golden frame shows where to dig, and the treasure pokes out
//! of a heap of sand where four cells meet, since only there no fruit hides it.

use super::{Look, Site};
use crate::rules::match3::treasure_extent;
use crate::ui::{vec2, Canvas, Color, Rect, Sound, Sprite};
use std::f32::consts::FRAC_PI_2;

/// The sizes of what pokes out of the sand, in cells. An amphora is slim, so it can be taller.
const CHEST: f32 = 0.7;
const AMPHORA: f32 = 0.8;
const HEAP: f32 = 0.76;
/// How far a buried treasure leans, in radians.
const TILT: f32 = 0.16;

pub(super) static LOOK: Look = Look {
    draw_over_floors,
    draw_over_items,
    sound: |_| Sound::Treasure,
    describe: |strings, _, _| strings.get("cell.treasure").into(),
    tip: Some("new.treasure"),
    picture: Some(Sprite::CHEST),
    ..Look::DEFAULT
};

/// Returns the rectangle that a whole treasure covers, given that of its top left cell.
pub(in crate::views::match3) fn area(corner: Rect, state: u8) -> Rect {
    let size = treasure_extent(state);
    let size = vec2(size.columns as f32, size.rows as f32) * corner.size();
    Rect::new(corner.x, corner.y, size.x, size.y)
}

/// Returns a treasure's picture, and its angle once it is dug out: a chest if `area` is square, and
/// otherwise an amphora, upright or on its side.
fn picture(area: Rect) -> (Sprite, f32) {
    match area.w / area.h {
        ..0.9 => (Sprite::AMPHORA, 0.0),
        1.1.. => (Sprite::AMPHORA, FRAC_PI_2),
        _ => (Sprite::CHEST, 0.0),
    }
}

/// Draws a treasure that has been dug out.
pub(in crate::views::match3) fn draw_picture(canvas: &mut Canvas, area: Rect) {
    let (sprite, angle) = picture(area);
    let rect = Rect::square(area.centre(), 0.96 * area.size().max_element());
    canvas.turned_sprite(sprite, rect, angle);
}

/// Draws a treasure small, in a frame of its shape.
pub(in crate::views::match3) fn draw_sample(canvas: &mut Canvas, cell: Rect, state: u8) {
    let frame = Rect::around(cell.centre(), area(cell, state).size() * 0.31);
    canvas.fill(frame, 0.08 * cell.w, Color::GOLD);
    draw_picture(canvas, frame.scaled(0.9));
}

fn draw_over_floors(canvas: &mut Canvas, site: Site) {
    let area = area(site.rect(), site.state);
    let pitch = site.lattice.pitch;
    let edge = area.inset(-0.02 * pitch);
    canvas.ring(edge, 0.14 * pitch, 0.09 * pitch, Color::INK);
    canvas.ring(area, 0.12 * pitch, 0.05 * pitch, Color::GOLD);
}

fn draw_over_items(canvas: &mut Canvas, site: Site) {
    let (extent, board) = (treasure_extent(site.state), site.board.size());
    // This is the seam nearest to the middle. A treasure that is one cell wide has seams only at
    // its sides, and takes one that is not the board's edge.
    let seam = |first: i32, cells: i32, limit: i32| (first + (cells + 1) / 2).min(limit - 1) as f32;
    let x = seam(site.cell.x, extent.columns, board.columns);
    let y = seam(site.cell.y, extent.rows, board.rows);
    let at = site.lattice.point(vec2(x, y) - 0.5);
    let pitch = site.lattice.pitch;
    let (sprite, _) = picture(area(site.rect(), site.state));
    let side = if sprite == Sprite::CHEST {
        CHEST
    } else {
        AMPHORA
    };
    let rect = Rect::square(at - vec2(0.0, 0.02 * pitch), side * pitch);
    canvas.turned_sprite(sprite, rect, TILT);
    canvas.sprite(
        Sprite::HEAP,
        Rect::square(at + vec2(0.0, 0.4 * side * pitch), HEAP * pitch),
    );
}
