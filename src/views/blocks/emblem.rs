//! The small pictures of Blocks, for its card and for the collection.

use super::draw::block;
use crate::rules::blocks::Block;
use crate::ui::{Canvas, Rect};
use crate::views::poster::{sample_cells, square_in, Poster};

const YELLOW: u8 = 2;
const BLUE: u8 = 4;
const PINK: u8 = 7;
const PITCH: f32 = 27.0;

/// Draws the emblem of Blocks, in which one piece is about to drop into the crook of another. If
/// `rect` is not wide, it draws a single block.
pub(super) fn draw(canvas: &mut Canvas, rect: Rect) {
    let Some(poster) = Poster::begin(canvas, rect) else {
        return block(canvas, square_in(rect), Block::plain(BLUE));
    };
    for (column, row) in [(0.0, -1.0), (0.0, 0.0), (1.0, 0.0), (2.0, 0.0)] {
        let cell = poster.square(-44.0 + column * PITCH, 24.0 + row * PITCH, PITCH);
        block(canvas, cell, Block::plain(YELLOW));
    }
    canvas.tilted(poster.point(24.0, -10.0), -0.2, |canvas| {
        for (column, row) in [(-2.0, 0.0), (-1.0, 0.0), (0.0, 0.0), (0.0, 1.0)] {
            let cell = poster.square(46.0 + column * PITCH, -19.0 + row * PITCH, PITCH);
            block(canvas, cell, Block::plain(PINK));
        }
    });
    poster.sparkle(canvas, -38.0, -31.0, 17.0);
    poster.sparkle(canvas, 40.0, 32.0, 11.0);
}

pub(super) fn sample(canvas: &mut Canvas, rect: Rect) {
    for (colour, cell) in (1..).zip(sample_cells(rect)) {
        block(canvas, cell, Block::plain(colour));
    }
}
