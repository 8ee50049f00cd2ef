//! The small pictures of 2048, for its card and for the collection.

use super::tile;
use crate::rules::twenty48::Tile;
use crate::ui::{vec2, Canvas, Color, Rect};
use crate::views::poster::{sample_cells, square_in, Poster};

const SIXTEEN: Tile = Tile(4);
const SIXTY_FOUR: Tile = Tile(6);
const TWO_FIFTY_SIX: Tile = Tile(8);
const SAMPLE: [Tile; 5] = [Tile(1), Tile(3), Tile(6), Tile(9), Tile(11)];

pub(super) fn draw(canvas: &mut Canvas, rect: Rect) {
    let Some(poster) = Poster::begin(canvas, rect) else {
        return tile::draw(canvas, square_in(rect).scaled(0.92), SIXTEEN, 1.0);
    };
    for (number, place, angle) in [
        (SIXTY_FOUR, poster.square(-31.0, 4.0, 56.0), -0.17),
        (TWO_FIFTY_SIX, poster.square(30.0, -1.0, 60.0), 0.13),
    ] {
        let blur = 0.1 * place.w;
        let shadow = place.moved(vec2(0.0, blur));
        canvas.tilted(place.centre(), angle, |canvas| {
            canvas.glow(shadow, 2.0 * blur, blur, Color::INK.faded(0.3));
            tile::draw(canvas, place, number, 1.0);
        });
    }
    poster.sparkle(canvas, -7.0, -35.0, 17.0);
    poster.sparkle(canvas, 62.0, 33.0, 11.0);
}

pub(super) fn sample(canvas: &mut Canvas, rect: Rect) {
    for (number, cell) in SAMPLE.into_iter().zip(sample_cells(rect)) {
        tile::draw(canvas, cell.scaled(0.92), number, 1.0);
    }
}
