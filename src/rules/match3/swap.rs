//! Match 3's move, and how it is written.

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
    pub fn new(a: Cell, b: Cell) -> Self {
        Self(a.min(b), a.max(b))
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
        write!(f, "{}-{}", self.0, self.1)
    }
}

impl FromStr for Swap {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match Cell::read_pair(text) {
            Some(pair) => Ok(pair.map(|(a, b)| Self(a, b))?),
            None => refuse!(
                "{} is not a Match 3 move: write two cells side by side, such as c4-c5",
                quoted(text)
            ),
        }
    }
}
