//! Match 3's move, and how it is written.

use super::Match3;
use crate::rules::{quoted, refuse, Cell, Error, Move, Result};
use std::fmt;
use std::str::FromStr;

/// The row length, in cells, by which a swap's first cell is numbered when the swap is packed,
/// whatever the board's size.
const PACKED_ROW: i32 = 10;

/// A move of Match 3: the two cells whose items change places, in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swap(pub Cell, pub Cell);

impl Swap {
    /// The free shuffle of a board that was given with no swap. It packs as the highest number, whose
    /// cells are on no board.
    pub const SHUFFLE: Self = Self(Cell::new(7, 12), Cell::new(7, 13));

    pub fn new(a: Cell, b: Cell) -> Self {
        Self(a.min(b), a.max(b))
    }
}

impl Match3 {
    /// Refuses a move that cannot be played here, and says why.
    pub(super) fn check(&self, swap: Swap) -> Result<()> {
        let Swap(a, b) = swap;
        if swap == Swap::SHUFFLE {
            if !self.can_shuffle {
                refuse!("a shuffle is only for a board that was set up with no swap");
            }
            return Ok(());
        }
        for cell in [a, b] {
            self.squares.size().check(cell)?;
            if !self.squares[cell].is_loose() {
                refuse!("there is nothing at {cell} that can move");
            }
        }
        if a.distance(b) != 1 {
            refuse!("{a} and {b} are not side by side");
        }
        if self.is_over() {
            refuse!("the game is over");
        }
        if !self.patterns.allow(&self.squares, swap) {
            refuse!("swapping {a} and {b} makes no run of three");
        }
        Ok(())
    }
}

impl Move for Swap {
    const BITS: u32 = 8;

    fn pack(self) -> u32 {
        let Self(first, second) = self;
        let index = first.y * PACKED_ROW + first.x;
        let downward = second.y - first.y;
        (index * 2 + downward) as u32
    }

    fn unpack(packed: u32) -> Self {
        let packed = (packed % (1 << Self::BITS)) as i32;
        let index = packed / 2;
        let downward = packed % 2;
        let first = Cell::new(index % PACKED_ROW, index / PACKED_ROW);
        Self(first, first.offset(1 - downward, downward))
    }
}

impl fmt::Display for Swap {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::SHUFFLE => f.write_str("shuffle"),
            Self(a, b) => write!(f, "{a}-{b}"),
        }
    }
}

impl FromStr for Swap {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match Cell::read_pair(text) {
            Some(pair) => Ok(pair.map(|(a, b)| Self(a, b))?),
            None if text == "shuffle" => Ok(Self::SHUFFLE),
            None => refuse!(
                "{} is not a Match 3 move: write two cells side by side, such as c4-c5",
                quoted(text)
            ),
        }
    }
}
