//! Path finding on bit masks of the blocked cells.

use super::{Slot, LIMITS};
use crate::rules::{Cell, Grid, Size};

/// The cells of a Link board that block a path, as one bit mask for each row and each column. Bit
/// `n + 1` of a mask stands for cell `n`, which leaves room at -1 for the empty ring around the
/// board.
pub(super) struct Walls {
    size: Size,
    rows: [u64; LIMITS.1.rows as usize + 2],
    columns: [u64; LIMITS.1.columns as usize + 2],
}

/// How far a path can go from a cell without turning. `across` holds the lowest and the highest
/// column that it reaches, and `down` the lowest and the highest row.
pub(super) struct Sight {
    pub cell: Cell,
    across: (i32, i32),
    down: (i32, i32),
}

impl Sight {
    /// Whether the cell is shut in on all four sides.
    pub(super) fn is_blind(&self) -> bool {
        self.across.0 == self.across.1 && self.down.0 == self.down.1
    }
}

impl Walls {
    pub(super) fn of(slots: &Grid<Slot>) -> Self {
        let size = slots.size();
        let mut walls = Self {
            size,
            rows: [0; _],
            columns: [0; _],
        };
        for (y, row) in slots.values().chunks(size.columns as usize).enumerate() {
            for (x, &slot) in row.iter().enumerate() {
                let blocked = u64::from(slot != Slot::Empty);
                walls.rows[y + 1] |= blocked << (x + 1);
                walls.columns[x + 1] |= blocked << (y + 1);
            }
        }
        walls
    }

    pub(super) fn sight(&self, cell: Cell) -> Sight {
        let span = |line: u64, at: i32, length: i32| {
            let before = line & ((2 << at) - 1);
            let lowest = before.checked_ilog2().map_or(-1, |bit| bit as i32);
            let free_after = (line >> (at + 2)).trailing_zeros() as i32;
            (lowest, length.min(at + free_after))
        };
        Sight {
            cell,
            across: span(self.rows[cell.y as usize + 1], cell.x, self.size.columns),
            down: span(self.columns[cell.x as usize + 1], cell.y, self.size.rows),
        }
    }

    pub(super) fn links(&self, a: &Sight, b: &Sight) -> bool {
        self.bridges(a, b).next().is_some()
    }

    pub(super) fn path(&self, from: Cell, to: Cell) -> Option<Vec<Cell>> {
        let paths = self
            .bridges(&self.sight(from), &self.sight(to))
            .map(|(near, far)| {
                let mut path = vec![from, near, far, to];
                path.dedup();
                path
            });
        paths.min_by_key(|path| {
            let length: i32 = path.windows(2).map(|leg| leg[0].distance(leg[1])).sum();
            (path.len(), length)
        })
    }

    /// Returns the two corners of every path between two cells. Any path of at most two turns
    /// consists of a straight leg from each end, which may have no length, and a bridge that joins
    /// the legs at right angles.
    fn bridges(&self, a: &Sight, b: &Sight) -> impl Iterator<Item = (Cell, Cell)> + '_ {
        let from = a.cell;
        let to = b.cell;
        let shared = |apart: bool, p: (i32, i32), q: (i32, i32)| {
            p.0.max(q.0)..if apart { p.1.min(q.1) + 1 } else { -1 }
        };
        let between = |p: i32, q: i32| ((2u64 << p.max(q)) - 1) & !((4 << p.min(q)) - 1);
        let upright = shared(from.y != to.y, a.across, b.across)
            .filter(move |x| self.columns[(x + 1) as usize] & between(from.y, to.y) == 0)
            .map(move |x| (Cell::new(x, from.y), Cell::new(x, to.y)));
        let level = shared(from.x != to.x, a.down, b.down)
            .filter(move |y| self.rows[(y + 1) as usize] & between(from.x, to.x) == 0)
            .map(move |y| (Cell::new(from.x, y), Cell::new(to.x, y)));
        upright.chain(level)
    }
}
