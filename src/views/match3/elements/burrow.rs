//! A burrow's two mouths lie on the edges of their cells. They have the same colour and the same
//! number of dots.

use super::Look;
use crate::rules::match3::Mouth;
use crate::ui::{vec2, Canvas, Color, Rect, Sprite};

const COLORS: [u32; 6] = [0xffb52e, 0x4fd6e8, 0xff7fb8, 0x8fe05a, 0xc49bff, 0xfff3d6];
const EARTH: Color = Color::hex(0x2a1a12);

pub(super) static LOOK: Look = Look {
    draw_over_items,
    describe: |strings, _, state| match Mouth::of_state(state) {
        Mouth::In(number) => strings.fill("cell.burrow-in", &[&number]),
        Mouth::Out(number) => strings.fill("cell.burrow-out", &[&number]),
    },
    tip: Some("new.burrow"),
    picture: Some(Sprite::BURROW),
    ..Look::DEFAULT
};

fn draw_over_items(canvas: &mut Canvas, cell: Rect, state: u8) {
    let (number, side) = match Mouth::of_state(state) {
        Mouth::In(number) => (number, 1.0),
        Mouth::Out(number) => (number, -1.0),
    };
    let color = Color::hex(COLORS[usize::from(number - 1)]);
    let pitch = cell.w;
    let centre = cell.centre() + vec2(0.0, 0.53 * side * pitch);
    let mouth = Rect::around(centre, vec2(0.92, 0.27) * pitch);
    canvas.fill(mouth, pitch, color);
    canvas.fill(mouth.inset(0.05 * pitch), pitch, EARTH);
    for dot in 0..number {
        let along = f32::from(dot) - f32::from(number - 1) / 2.0;
        canvas.disc(
            centre + vec2(0.12 * along * pitch, 0.0),
            0.042 * pitch,
            color,
        );
    }
}
