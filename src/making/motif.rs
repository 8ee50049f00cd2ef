//! The shapes that generated levels are drawn from. Each is the same on its left and on its right,
//! which is most of what makes a board look designed.

use super::Drawing;
use crate::rules::{mix, sort_by_key, Cell, Rng, Size};
use std::ops::RangeInclusive;

const TRIES: usize = 60;

/// Where a cell lies on its board, in terms that its mirror image shares.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    /// The number of cells between it and the nearer side, the top, and the bottom.
    pub side: i32,
    pub top: i32,
    pub bottom: i32,
    /// The number of cells between it and the middle column, and the middle row.
    pub across: i32,
    pub along: i32,
}

impl Spot {
    pub(super) fn of(cell: Cell, Size { columns, rows }: Size) -> Self {
        let (side, bottom) = (cell.x.min(columns - 1 - cell.x), rows - 1 - cell.y);
        Self {
            side,
            top: cell.y,
            bottom,
            across: (columns - 1) / 2 - side,
            along: (rows - 1) / 2 - cell.y.min(bottom),
        }
    }

    /// Returns the number of cells between it and the nearest edge.
    pub(super) fn depth(self) -> i32 {
        self.side.min(self.end())
    }

    fn end(self) -> i32 {
        self.top.min(self.bottom)
    }
}

/// Says which cells a shape covers. The number, from 0 to 2, varies it.
type Shape = fn(Spot, i32) -> bool;

/// The cells that are cut away to give a board its outline.
const OUTLINES: [Shape; 9] = [
    |it, n| it.side + it.end() < 1 + n % 2,
    |it, n| it.side + it.top < 1 + n,
    |it, n| it.side + it.bottom < 1 + n,
    // A heart.
    |it, n| it.side + it.bottom < 2 + n / 2 || it.top == 0 && (it.side == 0 || it.across == 0),
    // An hourglass.
    |it, n| it.side + it.along < 1 + n % 2,
    // An arch.
    |it, n| it.side + it.top < 1 || it.across == 0 && it.bottom <= n % 2,
    // A castle's battlements.
    |it, n| it.top == 0 && it.side % 2 == n % 2,
    // A butterfly.
    |it, n| it.across + it.end() < 1 + n / 2 || it.side + it.along < 1,
    // A mushroom.
    |it, n| it.side + it.top < 2 || it.side == 0 && it.bottom <= n,
];

const MOTIFS: [Shape; 15] = [
    // A diamond, and a hollow one.
    |it, n| it.across + it.along <= 1 + n,
    |it, n| it.across + it.along == 2 + n % 2,
    // A ring.
    |it, n| it.depth() == n,
    // A hill, and a valley.
    |it, n| it.bottom + it.across <= 1 + n,
    |it, n| it.bottom + it.side <= 1 + n,
    // Shelves, and pillars.
    |it, n| it.bottom % 2 == n % 2 && it.bottom <= 3 && it.side >= n / 2,
    |it, n| it.side % 2 == n % 2 && it.bottom <= 2 + n,
    // An upright cross, and a slanting one.
    |it, n| (it.across == 0 || it.along == 0) && it.depth() >= n % 2,
    |it, n| it.across == it.along || it.across == it.along - n / 2,
    // Four corners.
    |it, n| it.side + it.end() <= 1 + n,
    // A chessboard.
    |it, n| (it.side + it.top) % 2 == n % 2 && it.depth() >= 1,
    // An arrow down, and one up.
    |it, n| (0..=1).contains(&(it.bottom - it.across - n)),
    |it, n| (0..=1).contains(&(it.bottom + it.across - 2 - n)),
    // A face.
    |it, n| {
        it.across == 1 && it.top == 2
            || it.bottom == 1 + n % 2 && it.across <= 1
            || it.bottom == 2 + n % 2 && it.across == 2
    },
    // Two windows.
    |it, n| (1..=2).contains(&it.across) && (n..=n + 2).contains(&it.bottom),
];

fn cells_of(shape: Shape, variety: i32, size: Size) -> Vec<Cell> {
    size.cells()
        .filter(|&cell| shape(Spot::of(cell, size), variety))
        .collect()
}

/// Returns a number from the range, each as likely as any other.
pub(super) fn among(range: RangeInclusive<i32>, rng: &mut Rng) -> i32 {
    range.start() + rng.below(range.clone().count()) as i32
}

/// Returns the cells to cut away from a board.
pub(super) fn outline(size: Size, rng: &mut Rng) -> Vec<Cell> {
    cells_of(OUTLINES[rng.below(OUTLINES.len())], among(0..=2, rng), size)
}

/// Returns the cells of a shape, as far as they hold `word` and are `allowed`. Their number lies in
/// `count`, or else no shape was found.
pub(super) fn motif(
    drawing: &Drawing,
    word: &str,
    count: RangeInclusive<usize>,
    allowed: fn(Spot) -> bool,
    rng: &mut Rng,
) -> Option<Vec<Cell>> {
    (0..TRIES).find_map(|_| {
        let mut cells = cells_of(
            MOTIFS[rng.below(MOTIFS.len())],
            among(0..=2, rng),
            drawing.size,
        );
        cells.retain(|&cell| drawing[cell] == word && allowed(Spot::of(cell, drawing.size)));
        count.contains(&cells.len()).then_some(cells)
    })
}

/// Picks up to this many of the cells by lot, each with its mirror image if that is among them.
pub(super) fn pairs_among(cells: &[Cell], pairs: usize, size: Size, rng: &mut Rng) -> Vec<Cell> {
    let salt = rng.below(u32::MAX as usize) as u64;
    let lot = |cell: &Cell| {
        mix(
            salt,
            (size.rows * Spot::of(*cell, size).side + cell.y) as u64,
        )
    };
    let mut lots = Vec::from_iter(cells.iter().map(lot));
    sort_by_key(&mut lots, |&it| it);
    lots.dedup();
    lots.truncate(pairs);
    cells
        .iter()
        .copied()
        .filter(|cell| lots.contains(&lot(cell)))
        .collect()
}
