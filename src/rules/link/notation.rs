//! Link's cells and moves, and how they are written.

use super::MAX_KINDS;
use crate::rules::{quoted, refuse, Cell, Error, Grid, Move, Result};
use std::fmt;
use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Slot {
    Empty,
    Stone,
    /// Kinds count from 1.
    Tile(u8),
}

impl Slot {
    pub fn is_tile(self) -> bool {
        matches!(self, Self::Tile(_))
    }

    pub fn kind(self) -> Option<u8> {
        if let Self::Tile(kind) = self {
            Some(kind)
        } else {
            None
        }
    }

    pub(super) fn read(text: &str) -> Result<Self> {
        match (text, text.parse()) {
            (".", _) => Ok(Self::Empty),
            ("#", _) => Ok(Self::Stone),
            (_, Ok(kind @ 1..=MAX_KINDS)) => Ok(Self::Tile(kind)),
            _ => refuse!(
                "{} is not a Link cell: use a kind from 1 to {MAX_KINDS}, . or #",
                quoted(text)
            ),
        }
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Empty => f.write_str("."),
            Self::Stone => f.write_str("#"),
            Self::Tile(kind) => kind.fmt(f),
        }
    }
}

/// Every kind, with its number of tiles.
pub(super) fn census(slots: &Grid<Slot>) -> impl Iterator<Item = (u8, usize)> {
    let mut counts = [0; MAX_KINDS as usize];
    for slot in slots.values() {
        if let Slot::Tile(kind) = slot {
            counts[usize::from(kind - 1)] += 1;
        }
    }
    (1..=MAX_KINDS).zip(counts)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkMove {
    /// The cells are in reading order.
    Pair(Cell, Cell),
    Shuffle,
}

impl LinkMove {
    pub fn pair(a: Cell, b: Cell) -> Self {
        Self::Pair(a.min(b), a.max(b))
    }
}

impl Move for LinkMove {
    const BITS: u32 = 20;

    fn pack(self) -> u32 {
        match self {
            Self::Pair(a, b) => (a.y << 15 | a.x << 10 | b.y << 5 | b.x) as u32,
            Self::Shuffle => 0,
        }
    }

    fn unpack(packed: u32) -> Self {
        let cell = |bits: u32| Cell::new((bits & 31) as i32, (bits >> 5 & 31) as i32);
        match packed {
            0 => Self::Shuffle,
            _ => Self::pair(cell(packed >> 10), cell(packed)),
        }
    }
}

impl fmt::Display for LinkMove {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Pair(a, b) => write!(f, "{a}-{b}"),
            Self::Shuffle => f.write_str("shuffle"),
        }
    }
}

impl FromStr for LinkMove {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match Cell::read_pair(text) {
            Some(pair) => pair.map(|(a, b)| Self::Pair(a, b)),
            None if text == "shuffle" => Ok(Self::Shuffle),
            None => refuse!(
                "{} is not a Link move: write two cells, such as a1-c4, or shuffle",
                quoted(text)
            ),
        }
    }
}
