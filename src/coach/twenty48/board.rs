//! The boards that the 2048 search works on. Up to 4×4 a board is 64 bits and moves by table
//! look-ups. Beyond that it is plain bytes.

use super::Weights;
use crate::rules::{mix, twenty48::Tile, Grid, Size};

/// How the search moves, fills and judges one kind of board.
pub(super) trait Mechanics {
    type Board: Copy + PartialEq;

    /// Returns the board after a slide in each of `Direction::ALL`, before a new tile comes, with
    /// how good that board looks. A slide that moves nothing gives the same board.
    fn slides(&self, board: Self::Board) -> [(Self::Board, f32); 4];
    fn value(&self, board: Self::Board) -> f32;
    /// Returns a mask with one bit set for each empty cell.
    fn empties(&self, board: Self::Board) -> u64;
    fn with_tile(board: Self::Board, bit: u64, rank: u8) -> Self::Board;
    fn key(board: Self::Board) -> u64;
}

/// Slides a row or column of tile exponents towards its start, and merges equal neighbours whose
/// exponent is below `largest`.
fn slide(line: &mut [u8], largest: u8) {
    let mut filled = 0;
    let mut unmerged = 0;
    for i in 0..line.len() {
        let rank = std::mem::take(&mut line[i]);
        if rank == unmerged && (1..largest).contains(&rank) {
            line[filled - 1] = rank + 1;
            unmerged = 0;
        } else if rank != 0 {
            line[filled] = rank;
            filled += 1;
            unmerged = rank;
        }
    }
}

/// Slides a row or column of tile exponents towards its end, and merges equal neighbours whose
/// exponent is below `largest`.
fn slide_back(line: &mut [u8], largest: u8) {
    line.reverse();
    slide(line, largest);
    line.reverse();
}

#[derive(Clone, Copy, Default)]
pub(super) struct Line {
    /// The row or column after a slide towards its start, and after one towards its end, at four
    /// bits for each cell.
    slid: [u16; 2],
    /// How good the row or column looks if it lies along an edge of the board, and how good if it
    /// lies inside. Higher is better.
    value: [f32; 2],
}

/// A table in which the search looks up how each possible row or column of one length slides, and
/// how good it looks. It is indexed by the line's cells, at four bits each.
#[derive(Default)]
pub(super) struct LineTable(Vec<Line>);

impl LineTable {
    const LINES: usize = 1 << 16;
    const LARGEST_RANK: u8 = 15;

    /// Works the table out, unless that has been done.
    pub(super) fn fill(&mut self, length: usize, weights: &Weights) {
        self.0.extend((self.0.len()..Self::LINES).map(|bits| {
            let ranks = [0, 4, 8, 12].map(|shift| (bits >> shift & 15) as u8);
            let mut forward = ranks;
            let mut backward = ranks;
            slide(&mut forward[..length], Self::LARGEST_RANK);
            slide_back(&mut backward[..length], Self::LARGEST_RANK);
            let pack = |ranks: [u8; 4]| {
                ranks
                    .into_iter()
                    .rev()
                    .fold(0, |bits, rank| bits << 4 | u16::from(rank))
            };
            Line {
                slid: [pack(forward), pack(backward)],
                value: [0, 1].map(|i| weights.lines[i].value(&ranks[..length])),
            }
        }));
    }

    fn whole(&self) -> &[Line; Self::LINES] {
        self.0
            .as_slice()
            .try_into()
            .expect("the table is built before a search")
    }
}

/// The 2048 search's fast way to slide and judge boards, which holds a board in 64 bits. It suits
/// boards up to 4×4, with tiles up to 32768.
pub(super) struct Packed<'a> {
    rows: &'a [Line; LineTable::LINES],
    columns: &'a [Line; LineTable::LINES],
    /// Which of a line's two values the board's third row, and its third column, take: 1 for an
    /// inner line, or 0 for one along an edge.
    third: [usize; 2],
    cells: u64,
}

impl<'a> Packed<'a> {
    /// Whether these tiles fit in a board of 64 bits. The board may be at most 4×4, with no tile
    /// above 32768 and only one of those, since two would merge into more than four bits can hold.
    pub(super) fn can_hold(tiles: &Grid<Tile>) -> bool {
        let huge: u32 = tiles
            .values()
            .iter()
            .map(|tile| u32::from(tile.0.saturating_sub(14)))
            .sum();
        tiles.size().columns <= 4 && tiles.size().rows <= 4 && huge <= 1
    }

    /// Makes the mechanics for a board of this size. `tables` are for lines of three cells and of
    /// four.
    pub(super) fn new(size: Size, tables: &'a [LineTable; 2]) -> Self {
        let wide = size.columns as usize - 3;
        let tall = size.rows as usize - 3;
        let cells = Self::board(&Grid::new(size, Tile(1)));
        Self {
            rows: tables[wide].whole(),
            columns: tables[tall].whole(),
            third: [tall, wide],
            cells,
        }
    }

    pub(super) fn board(tiles: &Grid<Tile>) -> u64 {
        tiles
            .iter()
            .map(|(cell, tile)| u64::from(tile.0) << (16 * cell.y + 4 * cell.x))
            .sum()
    }

    #[inline(always)]
    fn both_ways(&self, rows: u64, columns: u64) -> f32 {
        let sum = |table: &[Line; LineTable::LINES], bits: u64, third: usize| {
            let line = |i: u32| &table[usize::from((bits >> (16 * i)) as u16)].value;
            (line(0)[0] + line(1)[1]) + (line(2)[third & 1] + line(3)[0])
        };
        sum(self.rows, rows, self.third[0]) + sum(self.columns, columns, self.third[1])
    }
}

fn transposed(bits: u64) -> u64 {
    let swap = |bits: u64, mask: u64, shift: u32| {
        let differing = (bits ^ bits >> shift) & mask;
        bits ^ differing ^ differing << shift
    };
    swap(
        swap(bits, 0x0000_f0f0_0000_f0f0, 12),
        0x0000_0000_ff00_ff00,
        24,
    )
}

impl Mechanics for Packed<'_> {
    type Board = u64;

    #[inline(always)]
    fn slides(&self, board: u64) -> [(u64, f32); 4] {
        let slid = |table: &[Line; LineTable::LINES], bits: u64, way: usize| {
            let line = |i: u32| {
                u64::from(table[usize::from((bits >> (16 * i)) as u16)].slid[way]) << (16 * i)
            };
            line(0) | line(1) | line(2) | line(3)
        };
        let across = |rows: u64| (rows, self.both_ways(rows, transposed(rows)));
        let along = |columns: u64| {
            (
                transposed(columns),
                self.both_ways(transposed(columns), columns),
            )
        };
        let columns = transposed(board);
        [
            across(slid(self.rows, board, 0)),
            across(slid(self.rows, board, 1)),
            along(slid(self.columns, columns, 0)),
            along(slid(self.columns, columns, 1)),
        ]
    }

    fn value(&self, board: u64) -> f32 {
        self.both_ways(board, transposed(board))
    }

    fn empties(&self, board: u64) -> u64 {
        !(board | board >> 1 | board >> 2 | board >> 3) & self.cells
    }

    fn with_tile(board: u64, bit: u64, rank: u8) -> u64 {
        board | (bit * u64::from(rank))
    }

    fn key(board: u64) -> u64 {
        board
    }
}

/// The 2048 search's slow way to slide and judge boards, which holds a byte for each cell. It suits
/// any size of board and any tile.
pub(super) struct Plain<'a> {
    pub size: Size,
    pub weights: &'a Weights,
}

type Ranks = [[u8; 8]; 8];

impl Plain<'_> {
    pub(super) fn board(tiles: &Grid<Tile>) -> Ranks {
        let mut ranks = Ranks::default();
        for (cell, tile) in tiles.iter() {
            ranks[cell.y as usize][cell.x as usize] = tile.0;
        }
        ranks
    }

    /// Sums `judge` over every row and column of the board. Each line is judged with the weights
    /// for an edge line or an inner one, as it lies.
    pub(super) fn sum(&self, board: Ranks, judge: fn(&super::LineWeights, &[u8]) -> f32) -> f32 {
        let columns = self.size.columns as usize;
        let rows = self.size.rows as usize;
        let lines = |ranks: Ranks, count: usize, length: usize| -> f32 {
            (0..count)
                .map(|i| {
                    judge(
                        &self.weights.lines[usize::from(i % (count - 1) != 0)],
                        &ranks[i][..length],
                    )
                })
                .sum()
        };
        lines(board, rows, columns) + lines(flipped(board), columns, rows)
    }
}

fn flipped(ranks: Ranks) -> Ranks {
    std::array::from_fn(|x| std::array::from_fn(|y| ranks[y][x]))
}

impl Mechanics for Plain<'_> {
    type Board = Ranks;

    fn slides(&self, board: Ranks) -> [(Ranks, f32); 4] {
        let slid = |mut ranks: Ranks, length: i32, slide_line: fn(&mut [u8], u8)| {
            for line in &mut ranks {
                slide_line(&mut line[..length as usize], Tile::LARGEST.0);
            }
            ranks
        };
        let Size { columns, rows } = self.size;
        let left = slid(board, columns, slide);
        let right = slid(board, columns, slide_back);
        let up = flipped(slid(flipped(board), rows, slide));
        let down = flipped(slid(flipped(board), rows, slide_back));
        [left, right, up, down].map(|board| (board, self.value(board)))
    }

    fn value(&self, board: Ranks) -> f32 {
        self.sum(board, super::LineWeights::value)
    }

    fn empties(&self, board: Ranks) -> u64 {
        let empty = self
            .size
            .cells()
            .filter(|cell| board[cell.y as usize][cell.x as usize] == 0);
        empty.map(|cell| 1 << (8 * cell.y + cell.x)).sum()
    }

    fn with_tile(mut board: Ranks, bit: u64, rank: u8) -> Ranks {
        board.as_flattened_mut()[bit.trailing_zeros() as usize] = rank;
        board
    }

    fn key(board: Ranks) -> u64 {
        board.into_iter().map(u64::from_le_bytes).fold(0, mix)
    }
}
