//! The small pictures of Link, for its card and for the collection.

use super::draw::{tile, Mark};
use crate::rules::link::Slot;
use crate::ui::{Canvas, Color, Rect};
use crate::views::poster::{sample_cells, square_in, Poster};

const FROG: Slot = Slot::Tile(2);
const PANDA: Slot = Slot::Tile(3);
const PIG: Slot = Slot::Tile(5);

pub(super) fn draw(canvas: &mut Canvas, rect: Rect) {
    let Some(poster) = Poster::begin(canvas, rect) else {
        return tile(canvas, square_in(rect), PANDA, Mark::None);
    };
    let path = [
        poster.point(-47.0, 0.0),
        poster.point(-47.0, -29.0),
        poster.point(47.0, -29.0),
        poster.point(47.0, 0.0),
    ];
    canvas.beam(&path, 5.5 * poster.scale, Color::GOLD);
    for (x, slot) in [(-47.0, FROG), (0.0, PIG), (47.0, FROG)] {
        tile(canvas, poster.square(x, 12.0, 47.0), slot, Mark::None);
    }
    poster.sparkle(canvas, 47.0, -30.0, 22.0);
    poster.sparkle(canvas, -24.0, -39.0, 10.0);
}

pub(super) fn sample(canvas: &mut Canvas, rect: Rect) {
    for (kind, cell) in (1..).zip(sample_cells(rect)) {
        tile(canvas, cell, Slot::Tile(kind), Mark::None);
    }
}
