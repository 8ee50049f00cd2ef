//! A burrow's two ends are mounds just outside their cells, with the same sign in their holes. An
//! arrow leads into the one, and out of the other.

use super::{Look, Site, OUTLINE};
use crate::rules::match3::Mouth;
use crate::ui::{vec2, Canvas, Color, Figure, Rect, Sprite, Vec2};
use std::f32::consts::FRAC_PI_2;

/// How far a mound reaches beyond its cell. Like every length in this file, it is in cells. The
/// mounds above and below a single row of holes just meet.
pub(in crate::views::match3) const REACH: f32 = 0.5;
/// The height of the mound, which fills only the middle of its square picture.
const HEIGHT: f32 = 0.6;
const SIGN: f32 = 0.3;
const COLORS: [u32; 6] = [0xffc933, 0x4fd6e8, 0xff8fc2, 0x8fe05a, 0xcfadff, 0xffffff];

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

fn draw_over_items(canvas: &mut Canvas, site: Site) {
    let (number, side, arrow_from_mound) = match Mouth::of_state(site.state) {
        Mouth::In(number) => (number, 1.0, -0.27),
        Mouth::Out(number) => (number, -1.0, 0.35),
    };
    let color = Color::hex(COLORS[usize::from(number - 1)]);
    let pitch = site.lattice.pitch;
    let down = |cells: f32| vec2(0.0, cells * pitch);
    let mound = site.rect().moved(down(side * (0.5 + REACH - HEIGHT / 2.0)));
    canvas.sprite(Sprite::BURROW, mound);
    let arrow = mound.centre() + down(arrow_from_mound);
    canvas.disc(arrow, 0.16 * pitch, OUTLINE);
    canvas.disc(arrow, 0.13 * pitch, color);
    canvas.arrow(Rect::square(arrow, 0.21 * pitch), Vec2::Y, OUTLINE);
    draw_sign(canvas, mound.scaled(SIGN).moved(down(0.05)), number, color);
}

/// Draws the shape that marks both ends of the burrow of this number.
fn draw_sign(canvas: &mut Canvas, rect: Rect, number: u8, color: Color) {
    let (scale, angle, sprite) = match number {
        1 => (1.2, 0.0, Sprite::STAR),
        2 => return canvas.ring(rect.scaled(0.95), rect.w, 0.24 * rect.w, color),
        3 => (1.3, -FRAC_PI_2, Sprite::PLAY),
        4 => return canvas.fill(rect.scaled(0.8), 0.0, color),
        5 => (1.2, 0.0, Sprite::PLUS),
        _ => return canvas.fill(rect.padded(0.0, 0.33 * rect.h), rect.h, color),
    };
    canvas.push(rect.scaled(scale), color, angle, Figure::picture(sprite));
}
