//! What the games share in drawing a level's plan: a layout that has not been dealt, and may be faulty.

use super::Lattice;
use crate::rules::{Checked, Grid, Size, SizeLimits};
use crate::ui::{Canvas, Color, Rect, TextStyle};

/// Reads a plan's cells. It gives `None` only for a board that no brush could have painted.
pub(super) fn read<T: Copy>(
    board: &str,
    lattice: &Lattice,
    read_cell: fn(&str) -> Checked<T>,
) -> Option<Grid<T>> {
    Grid::read(board, SizeLimits(Size::new(1, 1), lattice.size), read_cell).ok()
}

/// Marks a cell that holds nothing, but can be painted.
pub(super) fn draw_gap(canvas: &mut Canvas, cell: Rect) {
    canvas.ring(
        cell.scaled(0.86),
        0.16 * cell.w,
        1.2,
        Color::WHITE.faded(0.22),
    );
}

/// Stands for a tile or a fruit that the dealer will choose.
pub(super) fn draw_unknown(canvas: &mut Canvas, cell: Rect, ink: Color) {
    canvas.text(
        "?",
        cell.scaled(0.8),
        TextStyle::art(0.5 * cell.w, ink, 1.0),
    );
}
