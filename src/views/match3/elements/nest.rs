//! A nest holds eggs, from which chicks fly to their counter.

use super::{Look, Stuff};
use crate::ui::{Color, Sound, Sprite};

pub(super) static LOOK: Look = Look {
    draw: |canvas, cell, _| canvas.sprite(Sprite::NEST, cell),
    stuff: Stuff::Brittle(Color::hex(0xfff6e0)),
    sound: |_| Sound::Chick,
    describe: |strings, _, _| strings.get("cell.nest").into(),
    tip: Some("new.nest"),
    picture: Some(Sprite::NEST),
    prize: Some(Sprite::CHICK),
    ..Look::DEFAULT
};
