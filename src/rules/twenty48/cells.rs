//! A set of a board's cells that needs no allocation.

use super::LIMITS;
use crate::rules::Cell;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Cells(pub u64);

fn bit(cell: Cell) -> u64 {
    1 << (cell.y * LIMITS.1.columns + cell.x)
}

impl Cells {
    pub(super) fn of(cells: Vec<Cell>) -> Self {
        Self(cells.into_iter().map(bit).sum())
    }

    pub(super) fn contains(self, cell: Cell) -> bool {
        self.0 & bit(cell) != 0
    }

    pub(super) fn remove(&mut self, cell: Cell) {
        self.0 &= !bit(cell);
    }

    pub(super) fn count(self) -> u64 {
        self.0.count_ones().into()
    }
}
