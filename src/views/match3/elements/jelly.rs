//! Jelly is a wobbly pink slab. Two layers differ from one in shape as well as in shade.

use super::{Look, Stuff};
use crate::ui::{Canvas, Color, Rect, Sound, Sprite};

const PINK: Color = Color::hex(0xff9ccb);
const SPRITES: [Sprite; 2] = [Sprite::JELLY, Sprite::THICK_JELLY];
const LABELS: [&str; 2] = ["cell.jelly", "cell.thick-jelly"];
/// For each layer, as a share of the cell.
const RIM_WIDTH: f32 = 0.07;

pub(super) static LOOK: Look = Look {
    draw: |canvas, cell, layers| canvas.sprite(SPRITES[usize::from(layers - 1)], cell),
    draw_over_fixed_item,
    stuff: Stuff::Wet(PINK),
    sound: |_| Sound::Jelly,
    describe: |strings, layers| strings.get(LABELS[usize::from(layers - 1)]).into(),
    tip: Some("new.jelly"),
    picture: Some(Sprite::JELLY),
};

fn draw_over_fixed_item(canvas: &mut Canvas, cell: Rect, layers: u8) {
    let width = RIM_WIDTH * cell.w * f32::from(layers);
    canvas.ring(cell, 0.2 * cell.w, width, PINK);
}
