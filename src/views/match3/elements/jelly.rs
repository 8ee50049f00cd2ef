//! Jelly is a pale pink slab with round corners. A second layer is a smaller, darker slab on top.

use super::{Look, Stuff};
use crate::ui::{Canvas, Color, Rect, Sound, Sprite};

const COLORS: [Color; 2] = [Color::hex(0xf0b4d6), Color::hex(0xd466a4)];
const LABELS: [&str; 2] = ["cell.jelly", "cell.thick-jelly"];

pub(super) static LOOK: Look = Look {
    draw,
    stuff: Stuff::Wet(COLORS[0]),
    sound: |_| Sound::Jelly,
    describe: |strings, _, layers| strings.get(LABELS[usize::from(layers - 1)]).into(),
    tip: Some("new.jelly"),
    picture: Some(Sprite::JELLY),
    ..Look::DEFAULT
};

fn draw(canvas: &mut Canvas, cell: Rect, layers: u8) {
    canvas.card(cell.scaled(0.99), 0.36 * cell.w, COLORS[0]);
    if layers > 1 {
        canvas.fill(cell.scaled(0.78), 0.15 * cell.w, COLORS[1]);
    }
    super::glint(canvas, cell);
}
