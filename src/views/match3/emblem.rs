//! Match 3 in small: on its card, and in the collection.

use crate::ui::{Canvas, Rect, Sprite};
use crate::views::poster::{sample_cells, square_in, Poster};

/// In the order of the kinds.
const FRUIT: [Sprite; 5] = [
    Sprite::STRAWBERRY,
    Sprite::BANANA,
    Sprite::BLUEBERRY,
    Sprite::PEAR,
    Sprite::GRAPE,
];
const RED: usize = 0;
const YELLOW: usize = 1;
const GREEN: usize = 3;
const PURPLE: usize = 4;

fn fruit(canvas: &mut Canvas, rect: Rect, kind: usize) {
    let sprite = match canvas.style.tile_set {
        Some(set) => set.sprite(kind),
        None => FRUIT[kind % FRUIT.len()],
    };
    canvas.sprite(sprite, rect);
}

pub(super) fn draw(canvas: &mut Canvas, rect: Rect) {
    let Some(poster) = Poster::begin(canvas, rect) else {
        return fruit(canvas, square_in(rect), RED);
    };
    for (kind, place, angle) in [
        (YELLOW, poster.square(-44.0, 10.0, 54.0), -0.15),
        (GREEN, poster.square(45.0, 9.0, 54.0), 0.2),
        (PURPLE, poster.square(0.0, -3.0, 66.0), 0.0),
    ] {
        canvas.tilted(place.centre(), angle, |canvas| fruit(canvas, place, kind));
    }
    poster.sparkle(canvas, 34.0, -31.0, 17.0);
    poster.sparkle(canvas, -37.0, -27.0, 11.0);
    poster.sparkle(canvas, 19.0, 35.0, 10.0);
}

pub(super) fn sample(canvas: &mut Canvas, rect: Rect) {
    for (kind, cell) in sample_cells(rect).into_iter().enumerate() {
        fruit(canvas, cell, kind);
    }
}
