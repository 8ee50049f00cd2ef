//! The cells of a level's small picture on the map.

use super::draw;
use crate::ui::{Canvas, Color, Rect};

pub(super) fn draw_cell(canvas: &mut Canvas, rect: Rect, cell: &str, _: u32) {
    let &[digit @ b'1'..=b'9', ref rest @ ..] = cell.as_bytes() else {
        return;
    };
    let color = match rest {
        [] => draw::color(digit - b'0', canvas.style),
        b"i" => Color::hex(0xbfe9ff),
        _ => Color::WHITE,
    };
    canvas.fill(rect.scaled(0.88), 0.16 * rect.w, color);
}
