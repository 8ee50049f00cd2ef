//! A fruit crate has its fruit on a label.

use super::{Look, Stuff};
use crate::ui::{vec2, Canvas, Color, Rect, Sound, Sprite};
use crate::views::match3::fruit::fruit_sprite;

/// The size of the fruit on a fruit crate's label, as a share of the cell.
const LABEL_SIZE: f32 = 0.54;

pub(super) static LOOK: Look = Look {
    draw,
    stuff: Stuff::Brittle(Color::hex(0xfff1d0)),
    sound: |_| Sound::FruitCrate,
    describe: |strings, style, kind| {
        let fruit = strings.get(&format!("face.{}", fruit_sprite(kind, style).name()));
        strings.fill("cell.fruit-crate", &[&fruit])
    },
    tip: Some("new.fruit-crate"),
    picture: Some(Sprite::FRUIT_CRATE),
    ..Look::DEFAULT
};

fn draw(canvas: &mut Canvas, cell: Rect, kind: u8) {
    canvas.sprite(Sprite::FRUIT_CRATE, cell.scaled(0.98));
    let label = cell.scaled(LABEL_SIZE).moved(vec2(0.0, -0.02 * cell.h));
    canvas.sprite(fruit_sprite(kind, canvas.style), label);
}
