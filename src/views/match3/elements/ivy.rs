//! Ivy is a clump of leaves.

use super::{Look, Stuff};
use crate::ui::{Color, Sound, Sprite};

pub(super) static LOOK: Look = Look {
    draw: |canvas, cell, _| canvas.sprite(Sprite::IVY, cell.scaled(1.04)),
    stuff: Stuff::Brittle(Color::hex(0x4fb84e)),
    sound: |_| Sound::Snip,
    step_sound: Sound::Rustle,
    describe: |strings, _, _| strings.get("face.ivy").into(),
    tip: Some("new.ivy"),
    picture: Some(Sprite::IVY),
    ..Look::DEFAULT
};
