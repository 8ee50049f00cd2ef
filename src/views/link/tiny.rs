//! The cells of a level's small picture on the map.

use crate::ui::{Canvas, Color, Rect};

pub(super) fn draw_cell(canvas: &mut Canvas, rect: Rect, cell: &str, _: u32) {
    let color = match cell.as_bytes() {
        b"." => return,
        b"#" => 0x8a8fa3,
        [b'g', ..] => 0xc98a3a,
        [b'k', ..] => 0xffc933,
        [.., b'i'] => 0x8fd8ff,
        b"?" => 0xfffdf7,
        _ => 0xff8fc2,
    };
    canvas.fill(rect.scaled(0.84), 0.18 * rect.w, Color::hex(color));
}
