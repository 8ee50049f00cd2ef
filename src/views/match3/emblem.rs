//! The small pictures of Match 3, for its card and for the collection.

use super::fruit::fruit_sprite;
use crate::ui::{Canvas, Rect};
use crate::views::poster::{sample_cells, square_in, Poster};

const RED: u8 = 1;
const YELLOW: u8 = 2;
const GREEN: u8 = 4;
const PURPLE: u8 = 5;

fn fruit(canvas: &mut Canvas, rect: Rect, kind: u8) {
    canvas.sprite(fruit_sprite(kind, canvas.style), rect);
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
    for (kind, cell) in (RED..).zip(sample_cells(rect)) {
        fruit(canvas, cell, kind);
    }
}
