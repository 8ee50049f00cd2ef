//! Sand is a square slab. Two layers are darker than one, and have a pebble in each corner, where a
//! fruit leaves it in view.

use super::{Look, Stuff};
use crate::ui::{vec2, Canvas, Color, Rect, Sound, Sprite};

const COLORS: [Color; 2] = [Color::hex(0xe0cc9c), Color::hex(0xc2a468)];
const PEBBLE: Color = Color::hex(0x86683e);
const LABELS: [&str; 2] = ["cell.sand", "cell.thick-sand"];

pub(super) static LOOK: Look = Look {
    draw,
    stuff: Stuff::Wet(COLORS[0]),
    sound: |_| Sound::Sand,
    describe: |strings, _, layers| strings.get(LABELS[usize::from(layers - 1)]).into(),
    tip: Some("new.sand"),
    picture: Some(Sprite::HEAP),
    ..Look::DEFAULT
};

fn draw(canvas: &mut Canvas, cell: Rect, layers: u8) {
    let has_grains = !canvas.style.plain_floors;
    let color = COLORS[usize::from(layers - 1)];
    canvas.fill(cell.scaled(0.86), 0.05 * cell.w, color);
    let mut stone = |(x, y): (f32, f32), radius: f32| {
        canvas.disc(cell.centre() + vec2(x, y) * cell.w, radius * cell.w, PEBBLE);
    };
    if layers > 1 {
        for (x, y) in [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)] {
            stone((0.33 * x, 0.33 * y), 0.065);
        }
    }
    if has_grains {
        for place in [(-0.37, -0.18), (-0.2, -0.38), (0.38, 0.19), (0.2, 0.38)] {
            stone(place, 0.02);
        }
    }
}
