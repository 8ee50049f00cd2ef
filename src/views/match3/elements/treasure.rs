//! Treasure is one picture under several cells. A golden frame shows where to dig.

use super::Look;
use crate::rules::match3::treasure_extent;
use crate::ui::{vec2, Canvas, Color, Rect, Sound, Sprite};
use std::f32::consts::FRAC_PI_2;

pub(super) static LOOK: Look = Look {
    draw,
    draw_over_floors,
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

fn draw(canvas: &mut Canvas, corner: Rect, state: u8) {
    draw_picture(canvas, area(corner, state));
}

/// Draws a treasure: a chest if `area` is square, and otherwise a vase, upright or on its side.
pub(in crate::views::match3) fn draw_picture(canvas: &mut Canvas, area: Rect) {
    let (sprite, angle) = match area.w / area.h {
        ..0.9 => (Sprite::AMPHORA, 0.0),
        1.1.. => (Sprite::AMPHORA, FRAC_PI_2),
        _ => (Sprite::CHEST, 0.0),
    };
    let rect = Rect::square(area.centre(), 0.96 * area.size().max_element());
    canvas.turned_sprite(sprite, rect, angle);
}

fn draw_over_floors(canvas: &mut Canvas, corner: Rect, state: u8) {
    let area = area(corner, state);
    let pitch = corner.w;
    canvas.ring(
        area.inset(-0.02 * pitch),
        0.22 * pitch,
        0.11 * pitch,
        Color::INK,
    );
    canvas.ring(area, 0.2 * pitch, 0.07 * pitch, Color::GOLD);
}
