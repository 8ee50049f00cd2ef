//! The cells of a level's small picture on the map.

use super::draw::juice_of_kind;
use crate::ui::{Canvas, Color, Rect};

pub(super) fn draw_cell(canvas: &mut Canvas, rect: Rect, cell: &str, chance: u32) {
    let floors = [('j', 0xf0b4d6), ('s', 0xe0cc9c), ('m', 0x8a1c4e)];
    let streams = ['<', '>', '^', '_'].map(|sign| (sign, 0x2f8fa3));
    let floor = floors
        .into_iter()
        .chain(streams)
        .find(|it| cell.contains(it.0));
    if let Some((_, color)) = floor {
        canvas.fill(rect, 0.0, Color::hex(color));
    }
    let mut block = |color| canvas.fill(rect.scaled(0.88), 0.12 * rect.w, Color::hex(color));
    let kind = match cell.as_bytes() {
        [b'x' | b'f' | b'n', ..] => return block(0xc9955a),
        [b'y', ..] => return block(0x2f9e4f),
        [b'c' | b'*', ..] => return block(0xffc933),
        [b'?', ..] => (1 + chance % 5) as u8,
        &[digit @ b'1'..=b'7', ..] => digit - b'0',
        _ => return,
    };
    let radius = if floor.is_some() { 0.26 } else { 0.42 };
    canvas.disc(rect.centre(), radius * rect.w, juice_of_kind(kind));
}
