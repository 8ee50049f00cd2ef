//! Jam is a spread with a wavy edge, darker than any fruit.

use super::{Look, Stuff};
use crate::ui::{Canvas, Color, Rect, Sound, Sprite};

const COLOR: Color = Color::hex(0xc2327a);

pub(super) static LOOK: Look = Look {
    draw,
    stuff: Stuff::Wet(COLOR),
    sound: |_| Sound::Jam,
    describe: |strings, _, _| strings.get("cell.jam").into(),
    tip: Some("new.jam"),
    picture: Some(Sprite::JAM_JAR),
    ..Look::DEFAULT
};

fn draw(canvas: &mut Canvas, cell: Rect, _state: u8) {
    canvas.sprite(Sprite::JAM, cell);
    super::glint(canvas, cell);
}
