//! A crate shows the hits that it still takes.

use super::{Look, Stuff};
use crate::ui::{Color, Sound, Sprite};

const SPRITES: [Sprite; 3] = [Sprite::CRATE1, Sprite::CRATE2, Sprite::CRATE3];

pub(super) static LOOK: Look = Look {
    draw: |canvas, cell, hits| canvas.sprite(SPRITES[usize::from(hits - 1)], cell.scaled(0.98)),
    stuff: Stuff::Brittle(Color::hex(0xdba267)),
    sound: |hits| match hits {
        1 => Sound::CrateBreak,
        _ => Sound::Crate,
    },
    describe: |strings, _, hits| strings.fill("cell.crate", &[&hits]),
    tip: Some("new.crate"),
    picture: Some(Sprite::CRATE2),
    ..Look::DEFAULT
};
