//! A stream is water, with an arrow where it leaves each cell. The arrow is drawn over whatever
//! lies on the stream.

use super::Look;
use crate::rules::match3::current;
use crate::ui::{Canvas, Color, Rect, Sound, Sprite};
use crate::views::lattice::heading;

const DEEP_WATER: Color = Color::hex(0x17508f);

pub(super) static LOOK: Look = Look {
    draw,
    draw_over_items,
    step_sound: Sound::Stream,
    describe: |strings, _, state| {
        strings
            .get(&format!("cell.stream-{}", current(state)))
            .into()
    },
    tip: Some("new.stream"),
    picture: Some(Sprite::STREAM),
    ..Look::DEFAULT
};

fn draw(canvas: &mut Canvas, cell: Rect, state: u8) {
    canvas.turned_sprite(Sprite::STREAM, cell, heading(current(state)).to_angle());
}

fn draw_over_items(canvas: &mut Canvas, cell: Rect, state: u8) {
    let way = heading(current(state));
    let edge = cell.centre() + way * cell.w / 2.0;
    canvas.disc(edge, 0.125 * cell.w, DEEP_WATER);
    canvas.arrow(Rect::square(edge, 0.19 * cell.w), way, Color::WHITE);
}
