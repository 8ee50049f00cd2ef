//! The kinds of a board's fruit as plain bytes, on which matches are quick to find.

use super::elements::NO_KIND;
use super::{Board, LIMITS};
use crate::rules::Cell;

const SHORTEST_RUN: i32 = 3;
/// A match reaches this far from a cell, so with this margin no look leaves the table.
const MARGIN: i32 = 2;
const STRIDE: usize = 16;
const CELLS: usize = STRIDE * (LIMITS.1.rows + 2 * MARGIN) as usize;
/// What a cell without fruit holds, and every cell off the board.
const NO_FRUIT: u8 = u8::MAX;

pub(super) struct Kinds([u8; CELLS]);

#[inline(always)]
fn index(cell: Cell) -> usize {
    (cell.y + MARGIN) as usize * STRIDE + (cell.x + MARGIN) as usize
}

impl Kinds {
    pub(super) fn of(squares: &Board) -> Self {
        let mut kinds = [NO_FRUIT; CELLS];
        let rows = squares.values().chunks(squares.size().columns as usize);
        for (row, bytes) in rows.zip(kinds[index(Cell::new(0, 0))..].chunks_mut(STRIDE)) {
            for (square, byte) in row.iter().zip(bytes) {
                *byte = square.item.kind().unwrap_or(NO_FRUIT);
            }
        }
        Self(kinds)
    }

    /// Returns the kinds from the start of a row on, with its margin after it.
    #[inline(always)]
    pub(super) fn row(&self, y: i32) -> &[u8] {
        &self.0[index(Cell::new(0, y))..]
    }

    /// Adds to `runs` the cells of each run of three or more like fruit in one row or column, whose
    /// cells `cell` gives by their index.
    pub(super) fn add_runs(
        &self,
        length: i32,
        cell: impl Fn(i32) -> Cell,
        runs: &mut Vec<Vec<Cell>>,
    ) {
        let mut start = 0;
        while start + SHORTEST_RUN <= length {
            let kind = self.0[index(cell(start))];
            let mut end = start + 1;
            while end < length && self.0[index(cell(end))] == kind {
                end += 1;
            }
            if end - start >= SHORTEST_RUN && kind != NO_KIND && kind != NO_FRUIT {
                runs.push((start..end).map(&cell).collect());
            }
            start = end;
        }
    }

    /// Whether a fruit of `kind` at `cell` would be in a run, or in a square if those count, once the
    /// cell `vacated` is empty. That is `cell` itself, or one beside it.
    #[inline(always)]
    pub(super) fn complete(
        &self,
        cell: Cell,
        kind: u8,
        vacated: Cell,
        squares_count: bool,
    ) -> bool {
        let matches = |dx: i32, dy: i32| self.0[index(cell.offset(dx, dy))] == kind;
        let reach = |dx: i32, dy: i32| {
            let is_near = matches(dx, dy) & (cell.offset(dx, dy) != vacated);
            i32::from(is_near) + i32::from(is_near & matches(2 * dx, 2 * dy))
        };
        let [left, right, up, down] = [reach(-1, 0), reach(1, 0), reach(0, -1), reach(0, 1)];
        if left + right >= 2 || up + down >= 2 {
            return true;
        }
        // There is no run, so the fruit has a neighbour of its kind on at most one side in its row,
        // and likewise in its column. A square needs both, and the cell in the corner between them.
        let (dx, dy) = (right - left, down - up);
        squares_count && dx != 0 && dy != 0 && matches(dx, dy)
    }
}
