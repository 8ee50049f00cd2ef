//! Finds the whole rows, columns and boxes among a set of cleared cells.

use crate::rules::blocks::Field;
use crate::rules::{Cell, Size};
use crate::ui::Rect;
use crate::views::lattice::Lattice;

const BOX_SIDE: i32 = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Row,
    Column,
    Box,
}

#[derive(Clone, Copy)]
pub(super) struct Line {
    pub kind: Kind,
    pub first: Cell,
    pub last: Cell,
}

impl Line {
    pub(super) fn rect(&self, lattice: &Lattice) -> Rect {
        lattice.rect(self.first).union(lattice.rect(self.last))
    }
}

pub(super) fn among(cells: &[Cell], field: &Field) -> Vec<Line> {
    let Size { columns, rows } = field.size();
    let line = |kind, first, last| Line { kind, first, last };
    let mut lines = Vec::new();
    for y in 0..rows {
        lines.push(line(Kind::Row, Cell::new(0, y), Cell::new(columns - 1, y)));
    }
    for x in 0..columns {
        lines.push(line(Kind::Column, Cell::new(x, 0), Cell::new(x, rows - 1)));
    }
    if field.has_boxes() {
        for place in Size::new(columns / BOX_SIDE, rows / BOX_SIDE).cells() {
            let first = Cell::new(BOX_SIDE * place.x, BOX_SIDE * place.y);
            lines.push(line(
                Kind::Box,
                first,
                first.offset(BOX_SIDE - 1, BOX_SIDE - 1),
            ));
        }
    }
    lines.retain(|&Line { first, last, .. }| {
        let size = Size::new(last.x - first.x + 1, last.y - first.y + 1);
        size.cells()
            .all(|cell| cells.contains(&cell.offset(first.x, first.y)))
    });
    lines
}
