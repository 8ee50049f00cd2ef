//! Jelly is a wobbly pink slab. Two layers differ from one in shape as well as in shade.

use super::{Look, Stuff};
use crate::ui::{Color, Sound, Sprite};

const PINK: Color = Color::hex(0xff9ccb);
const SPRITES: [Sprite; 2] = [Sprite::JELLY, Sprite::THICK_JELLY];
const LABELS: [&str; 2] = ["cell.jelly", "cell.thick-jelly"];

pub(super) static LOOK: Look = Look {
    draw: |canvas, cell, layers| canvas.sprite(SPRITES[usize::from(layers - 1)], cell),
    draw_over_fixed_item: |canvas, cell, layers| super::rim(canvas, cell, layers, PINK),
    stuff: Stuff::Wet(PINK),
    sound: |_| Sound::Jelly,
    describe: |strings, _, layers| strings.get(LABELS[usize::from(layers - 1)]).into(),
    tip: Some("new.jelly"),
    picture: Some(Sprite::JELLY),
    ..Look::DEFAULT
};
