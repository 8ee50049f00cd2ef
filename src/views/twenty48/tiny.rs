//! The cells of a level's small picture on the map.

use super::tile;
use crate::rules::twenty48::Tile;
use crate::ui::{Canvas, Color, Rect};

pub(super) fn draw_cell(canvas: &mut Canvas, rect: Rect, cell: &str, _: u32) {
    let (square, radius) = (rect.scaled(0.88), 0.16 * rect.w);
    let color = match cell.trim_end_matches('i').parse::<u64>() {
        Ok(value) => tile::color(Tile(value.trailing_zeros() as u8)),
        Err(_) if cell == "#" => Color::hex(0x8a8fa3),
        Err(_) => Color::WHITE.faded(0.1),
    };
    canvas.fill(square, radius, color);
    if cell.ends_with('i') {
        canvas.ring(square, radius, 0.16 * rect.w, Color::hex(0x8fd8ff));
    }
}
