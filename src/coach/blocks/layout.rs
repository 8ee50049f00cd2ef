//! The rules of placing and clearing, on bitboards of any size.

use super::bits::Bits;
use crate::rules::blocks::{Field, Piece};
use crate::rules::{Cell, Size};

/// The lowest of each four bits. A count of gaps takes four bits, so a word holds sixteen.
const ONES: u64 = 0x1111_1111_1111_1111;
const COUNTS_PER_WORD: usize = 16;

/// A board as the search holds it. Cells are numbered in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board<const N: usize> {
    pub(super) filled: Bits<N>,
    pub(super) ice: Bits<N>,
    /// The number of free cells in each line. With it, one subtraction shows what a piece clears.
    gaps: Bits<N>,
}

/// Some cells, with the number of them in each line.
#[derive(Clone, Copy)]
pub(super) struct Patch<const N: usize> {
    cells: Bits<N>,
    counts: Bits<N>,
}

/// A piece in one rotation, on a board of one size.
pub(super) struct Shape<const N: usize> {
    /// How far each of its cells comes after the top left corner of its bounding box.
    pub offsets: Vec<u32>,
    /// The places of that corner at which the piece is within the board.
    pub corners: Bits<N>,
}

/// What is the same for all boards of one size, with boxes or without.
pub struct Layout<const N: usize> {
    pub(super) size: Size,
    pub(super) has_boxes: bool,
    pub(super) all: Bits<N>,
    /// The cells of each row, then of each column, and then of each box.
    pub(super) lines: Vec<Bits<N>>,
    /// Each cell by itself.
    singles: Vec<Patch<N>>,
    empty: Board<N>,
}

/// Whether two words are enough for such a board's cells, and for the counts of its lines.
pub(super) fn fits_two_words(size: Size, has_boxes: bool) -> bool {
    let cells = size.columns * size.rows;
    let lines = size.columns + size.rows + if has_boxes { cells / 9 } else { 0 };
    cells <= 128 && lines as usize <= 2 * COUNTS_PER_WORD
}

impl<const N: usize> Patch<N> {
    pub(super) const NONE: Self = Self {
        cells: Bits::NONE,
        counts: Bits::NONE,
    };
}

impl<const N: usize> Board<N> {
    #[inline(always)]
    pub(super) fn gaps_in(&self, line: usize) -> usize {
        (self.gaps.0[line / COUNTS_PER_WORD] >> (line % COUNTS_PER_WORD * 4) & 15) as usize
    }

    /// Returns how many lines have fewer than four gaps.
    #[inline(always)]
    pub(super) fn count_nearly_full(&self) -> i32 {
        self.gaps.map(|it| !(it >> 2 | it >> 3) & ONES).count()
    }

    #[inline(always)]
    pub(super) fn is_cleared_by(&self, patch: &Patch<N>) -> bool {
        zero_counts(self.gaps ^ patch.counts).any()
    }
}

/// Returns the lowest bit of each count that is zero.
#[inline(always)]
fn zero_counts<const N: usize>(counts: Bits<N>) -> Bits<N> {
    counts.map(|it| !(it | it >> 1 | it >> 2 | it >> 3) & ONES)
}

impl<const N: usize> Layout<N> {
    pub fn new(size: Size, has_boxes: bool) -> Self {
        let (columns, rows) = (size.columns as usize, size.rows as usize);
        let boxes = if has_boxes { columns * rows / 9 } else { 0 };
        let mut lines = vec![Bits::NONE; rows + columns + boxes];
        // A count that stands for no line stays at its highest, so that it never looks full.
        let mut gaps = Bits::of(4 * lines.len()..64 * N);
        let single = |index: usize| {
            let (x, y) = (index % columns, index / columns);
            let through = [y, rows + x, rows + columns + y / 3 * (columns / 3) + x / 3];
            let through = &through[..2 + usize::from(has_boxes)];
            let cells = Bits::of([index]);
            let counts = Bits::of(through.iter().map(|line| 4 * line));
            for &line in through {
                lines[line] = lines[line] | cells;
            }
            gaps = gaps.zip(counts, u64::wrapping_add);
            Patch { cells, counts }
        };
        let singles = (0..columns * rows).map(single).collect();
        Self {
            size,
            has_boxes,
            all: Bits::of(0..columns * rows),
            lines,
            singles,
            empty: Board {
                filled: Bits::NONE,
                ice: Bits::NONE,
                gaps,
            },
        }
    }

    pub fn empty(&self) -> Board<N> {
        self.empty
    }

    pub fn board(&self, field: &Field) -> Board<N> {
        let bits = |field: Field| Bits::of(field.cells().map(|cell| self.index(cell)));
        let patch = self.patch(bits(*field));
        Board {
            filled: patch.cells,
            ice: bits(field.ice()),
            gaps: self.empty.gaps.zip(patch.counts, u64::wrapping_sub),
        }
    }

    /// Returns how many places a piece has on a board.
    pub fn count_places(&self, board: &Board<N>, piece: Piece) -> i32 {
        self.shape(piece).places(board).count()
    }

    pub(super) fn area(&self) -> usize {
        self.singles.len()
    }

    pub(super) fn index(&self, cell: Cell) -> usize {
        (cell.y * self.size.columns + cell.x) as usize
    }

    pub(super) fn cell(&self, index: usize) -> Cell {
        let columns = self.size.columns;
        Cell::new(index as i32 % columns, index as i32 / columns)
    }

    pub(super) fn cells_where(&self, is_in: &dyn Fn(Cell) -> bool) -> Bits<N> {
        Bits::of((0..self.area()).filter(|&index| is_in(self.cell(index))))
    }

    pub(super) fn shape(&self, piece: Piece) -> Shape<N> {
        let (size, own) = (self.size, piece.size());
        let union = |first: i32, last: i32| {
            let lines = self.lines[first as usize..=last as usize].iter();
            lines.fold(Bits::NONE, |all, &line| all | line)
        };
        Shape {
            offsets: piece.cells().map(|it| self.index(it) as u32).collect(),
            corners: union(0, size.rows - own.rows)
                & union(size.rows, size.rows + size.columns - own.columns),
        }
    }

    #[inline(always)]
    pub(super) fn patch(&self, cells: impl IntoIterator<Item = usize>) -> Patch<N> {
        let mut patch = Patch::NONE;
        for cell in cells {
            let single = &self.singles[cell];
            patch.cells = patch.cells | single.cells;
            patch.counts = patch.counts.zip(single.counts, u64::wrapping_add);
        }
        patch
    }

    /// Fills free cells and clears the full lines. Returns the board, and the number of those
    /// lines.
    #[inline(always)]
    pub(super) fn after(&self, board: &Board<N>, patch: &Patch<N>) -> (Board<N>, u32) {
        let mut next = Board {
            filled: board.filled | patch.cells,
            ice: board.ice,
            gaps: board.gaps.zip(patch.counts, u64::wrapping_sub),
        };
        let full = zero_counts(next.gaps);
        if !full.any() {
            return (next, 0);
        }
        let mut cleared = Bits::NONE;
        for bit in full {
            cleared = cleared | self.lines[bit / 4];
        }
        let freed = self.patch(cleared & !next.ice);
        next.filled = next.filled ^ freed.cells;
        next.ice = next.ice & !cleared;
        next.gaps = next.gaps.zip(freed.counts, u64::wrapping_add);
        (next, full.count() as u32)
    }

    /// Returns how many cells must be filled to empty the board along rows alone, or along columns
    /// alone.
    pub(super) fn gaps_to_sweep(&self, board: &Board<N>) -> i32 {
        let (columns, rows) = (self.size.columns, self.size.rows);
        let untouched = zero_counts(board.gaps ^ self.empty.gaps);
        let count = |counts: u64| counts.count_ones() as i32;
        let first_two = u128::from(untouched.0[1]) << 64 | u128::from(untouched.0[0]);
        let empty_rows = count(first_two as u64 & ((1 << (4 * rows)) - 1));
        let empty_columns = count((first_two >> (4 * rows)) as u64 & ((1 << (4 * columns)) - 1));
        ((rows - empty_rows) * columns).min((columns - empty_columns) * rows) - board.filled.count()
    }
}

impl<const N: usize> Shape<N> {
    /// Returns the places where the piece fits, each given by its top left corner.
    #[inline(always)]
    pub(super) fn places(&self, board: &Board<N>) -> Bits<N> {
        let mut blocked = Bits::NONE;
        for &offset in &self.offsets {
            blocked = blocked | board.filled >> offset;
        }
        self.corners & !blocked
    }
}
