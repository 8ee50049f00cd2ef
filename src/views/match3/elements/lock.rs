//! A lock is drawn over its fruit.

use super::{Look, Stuff};
use crate::ui::{Color, Sound, Sprite};

pub(super) static LOOK: Look = Look {
    draw: |canvas, cell, _| canvas.sprite(Sprite::LOCK, cell),
    stuff: Stuff::Brittle(Color::hex(0xc9cde2)),
    sound: |_| Sound::Lock,
    describe: |strings, _, _| strings.get("cell.locked").into(),
    tip: Some("new.lock"),
    picture: Some(Sprite::LOCK),
    ..Look::DEFAULT
};
