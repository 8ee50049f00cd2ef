//! Jam is a glossy spread.

use super::{Look, Stuff};
use crate::ui::{Color, Sound, Sprite};

const COLOR: Color = Color::hex(0xd2491f);

pub(super) static LOOK: Look = Look {
    draw: |canvas, cell, _| canvas.sprite(Sprite::JAM, cell),
    draw_over_fixed_item: |canvas, cell, _| super::rim(canvas, cell, 1, COLOR),
    stuff: Stuff::Wet(COLOR),
    sound: |_| Sound::Jam,
    describe: |strings, _, _| strings.get("cell.jam").into(),
    tip: Some("new.jam"),
    picture: Some(Sprite::JAM_JAR),
    ..Look::DEFAULT
};
