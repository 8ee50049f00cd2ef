//! The filled cells of a board as bit masks, which is all that a search needs to know of it.

use super::piece::MAX_SIDE;
use super::{Block, Piece, Placement, Tray, LIMITS};
use crate::rules::{Cell, Grid, Size};

const MAX_ROWS: usize = LIMITS.1.rows as usize;

/// A set of cells of a Blocks board for fast searches, usually the filled ones, with one mask for
/// each row. Bit `x` of a mask is column `x`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Field {
    rows: [u16; MAX_ROWS],
    /// The filled cells that are in ice, and so outlast one clear.
    ice: [u16; MAX_ROWS],
    width: u8,
    height: u8,
    boxes: bool,
}

/// The answer to whether all the pieces of a tray can be placed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fit {
    Found(Vec<Placement>),
    Impossible,
    /// The search ran out of budget before it could tell.
    Unknown,
}

impl Field {
    pub(crate) fn new(blocks: &Grid<Block>, boxes: bool) -> Self {
        let Size { columns, rows } = blocks.size();
        let blank = Self {
            rows: [0; MAX_ROWS],
            ice: [0; MAX_ROWS],
            width: columns as u8,
            height: rows as u8,
            boxes,
        };
        Self {
            ice: blank.with_only(blocks.cells_where(|block| block.ice)).rows,
            ..blank.with_only(blocks.cells_where(Block::is_filled))
        }
    }

    /// Returns a field with the same size and boxes, in which only these cells are filled.
    pub fn with_only(mut self, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.rows = [0; MAX_ROWS];
        self.ice = [0; MAX_ROWS];
        for cell in cells {
            self.fill(Piece::SINGLE, cell);
        }
        self
    }

    /// Returns a field whose filled cells are this field's cells in ice.
    pub fn ice(&self) -> Self {
        Self {
            rows: self.ice,
            ..*self
        }
    }

    pub fn has_ice_at(&self, cell: Cell) -> bool {
        self.ice[cell.y as usize] >> cell.x & 1 == 1
    }

    pub fn size(&self) -> Size {
        Size::new(self.width.into(), self.height.into())
    }

    pub fn has_boxes(&self) -> bool {
        self.boxes
    }

    pub fn rows(&self) -> &[u16] {
        &self.rows[..self.height.into()]
    }

    pub fn full_row(&self) -> u16 {
        (1 << self.width) - 1
    }

    pub fn count(&self) -> u32 {
        self.rows.iter().map(|row| row.count_ones()).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.rows == [0; MAX_ROWS]
    }

    /// Returns the first filled cell in reading order.
    pub(super) fn first(&self) -> Option<Cell> {
        let y = self.rows.iter().position(|&row| row != 0)?;
        Some(Cell::new(self.rows[y].trailing_zeros() as i32, y as i32))
    }

    /// Returns a sort key for this field that orders by `cost` first. It puts equal fields of one
    /// cost side by side, so that a search can drop the duplicates.
    pub fn rank(&self, cost: i32) -> i64 {
        let fingerprint = self.rows.iter().fold(0u32, |sum, &row| {
            sum.wrapping_mul(0x9e37_79b1) ^ u32::from(row)
        });
        i64::from(cost) << 32 | i64::from(fingerprint)
    }

    /// Returns the filled cells, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..)
            .zip(self.rows)
            .flat_map(|(y, row)| set_bits(row).map(move |x| Cell::new(x, y)))
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.size().contains(cell) && self.rows[cell.y as usize] >> cell.x & 1 == 1
    }

    pub fn without(mut self, other: &Self) -> Self {
        for (row, gone) in self.rows.iter_mut().zip(other.rows) {
            *row &= !gone;
        }
        self
    }

    /// Returns this field less the cells that `piece` covers at `at`, or None unless they are all
    /// filled.
    pub(super) fn without_piece(&self, piece: Piece, at: Cell) -> Option<Self> {
        let (x, mut rest) = (u32::try_from(at.x).ok()?, *self);
        for (y, &piece_row) in (at.y as usize..).zip(piece.rows()) {
            let cells = u16::from(piece_row) << x;
            *rest.rows.get_mut(y).filter(|row| **row & cells == cells)? &= !cells;
        }
        Some(rest)
    }

    /// Returns this field with the row through `cell` filled, then with its column instead, and on
    /// a board with boxes then with its box.
    pub(super) fn with_each_line_through(self, cell: Cell) -> impl Iterator<Item = Self> {
        let (x, y) = (cell.x as usize, cell.y as usize);
        let lines = [
            (y..y + 1, self.full_row()),
            (0..self.height.into(), 1 << x),
            (y / 3 * 3..y / 3 * 3 + 3, 0b111 << (x / 3 * 3)),
        ];
        let lines = lines.into_iter().take(2 + usize::from(self.boxes));
        lines.map(move |(rows, cells)| {
            let mut field = self;
            field.rows[rows].iter_mut().for_each(|row| *row |= cells);
            field
        })
    }

    /// Returns a field whose filled cells are the places where `piece` fits, each given by the cell
    /// at the top left corner of the piece's bounding box.
    pub fn anchors(&self, piece: Piece) -> Self {
        let mut free = [0; MAX_ROWS + MAX_SIDE - 1];
        for (free, row) in free.iter_mut().zip(self.rows()) {
            *free = !row & self.full_row();
        }
        let mut rows = [self.full_row(); MAX_ROWS];
        for (dy, &piece_row) in piece.rows().iter().enumerate() {
            for dx in set_bits(piece_row.into()) {
                for (row, free) in rows.iter_mut().zip(&free[dy..dy + MAX_ROWS]) {
                    *row &= free >> dx;
                }
            }
        }
        Self { rows, ..*self }
    }

    pub fn has_room_for(&self, piece: Piece) -> bool {
        self.anchors(piece).rows != [0; MAX_ROWS]
    }

    /// Returns every legal placement from `tray`, each with its piece as that placement turns it.
    pub fn placements(self, tray: &Tray, rotate: bool) -> impl Iterator<Item = (Placement, Piece)> {
        tray.pieces().flat_map(move |(slot, piece)| {
            piece.turnings(rotate).flat_map(move |(turns, turned)| {
                self.anchors(turned)
                    .cells()
                    .map(move |at| (Placement { slot, turns, at }, turned))
            })
        })
    }

    pub(super) fn fill(&mut self, piece: Piece, at: Cell) {
        for (row, &piece_row) in self.rows[at.y as usize..].iter_mut().zip(piece.rows()) {
            *row |= u16::from(piece_row) << at.x;
        }
    }

    /// Empties every full row, column and box, except that a cell in ice only loses its ice.
    /// Returns the cells of those lines as a field, and the number of lines.
    pub(super) fn clear(&mut self) -> (Self, u32) {
        let columns = self
            .rows()
            .iter()
            .fold(self.full_row(), |all, row| all & row);
        let mut full = Self {
            rows: [0; MAX_ROWS],
            ..*self
        };
        let mut lines = columns.count_ones();
        for (full_row, &row) in full.rows.iter_mut().zip(self.rows()) {
            lines += u32::from(row == self.full_row());
            *full_row = if row == self.full_row() { row } else { columns };
        }
        if self.boxes {
            for (band, full_band) in self.rows.chunks(3).zip(full.rows.chunks_mut(3)) {
                let all = band[0] & band[1] & band[2];
                let corners = all & all >> 1 & all >> 2 & 0b001_001_001_001;
                lines += corners.count_ones();
                for row in full_band {
                    *row |= corners * 0b111;
                }
            }
        }
        for ((row, ice), full) in self.rows.iter_mut().zip(&mut self.ice).zip(full.rows) {
            *row &= !full | *ice;
            *ice &= !full;
        }
        (full, lines)
    }

    /// Places a piece that fits at `at`, and clears the full lines. Returns the field after it, the
    /// cells of the lines that it clears, and the number of those lines.
    pub fn after(mut self, piece: Piece, at: Cell) -> (Self, Self, u32) {
        self.fill(piece, at);
        let (full, lines) = self.clear();
        (self, full, lines)
    }

    /// Searches for a way to place the whole tray. It tries every order and place, and allows for
    /// the lines that clear on the way. Each placement that it tries takes one from `budget`. The
    /// answer is [`Fit::Unknown`] if the budget runs out.
    pub fn fit(&self, tray: &Tray, rotate: bool, budget: &mut u64) -> Fit {
        if tray.is_empty() {
            return Fit::Found(Vec::new());
        }
        for (placement, piece) in self.placements(tray, rotate) {
            let Some(left) = budget.checked_sub(1) else {
                return Fit::Unknown;
            };
            *budget = left;
            let (next, ..) = self.after(piece, placement.at);
            match next.fit(&tray.without(placement.slot), rotate, budget) {
                Fit::Found(rest) => return Fit::Found([vec![placement], rest].concat()),
                Fit::Unknown => return Fit::Unknown,
                Fit::Impossible => {}
            }
        }
        Fit::Impossible
    }
}

fn set_bits(mut bits: u16) -> impl Iterator<Item = i32> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as i32);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}
