//! Sand is drawn with pebbles in it where it is two layers deep.

use super::{Look, Stuff};
use crate::ui::{Color, Sound, Sprite};

const COLOR: Color = Color::hex(0xd9b877);
const SPRITES: [Sprite; 2] = [Sprite::SAND, Sprite::THICK_SAND];
const LABELS: [&str; 2] = ["cell.sand", "cell.thick-sand"];

pub(super) static LOOK: Look = Look {
    draw: |canvas, cell, layers| canvas.sprite(SPRITES[usize::from(layers - 1)], cell),
    draw_over_fixed_item: |canvas, cell, layers| super::rim(canvas, cell, layers, COLOR),
    stuff: Stuff::Wet(COLOR),
    sound: |_| Sound::Sand,
    describe: |strings, _, layers| strings.get(LABELS[usize::from(layers - 1)]).into(),
    tip: Some("new.sand"),
    picture: Some(Sprite::SAND),
    ..Look::DEFAULT
};
