//! 2048's cells and moves, and how they are written.

use crate::rules::{quoted, refuse, reject, Cell, Checked, Direction, Error, Fault, Move, Result};
use std::fmt;
use std::str::FromStr;

/// A tile, held as the exponent of its value, so `Tile(3)` is an 8. `Tile(0)` stands for an empty
/// cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tile(pub u8);

impl Tile {
    pub const EMPTY: Self = Self(0);
    /// The largest tile. Two of these do not merge, so no value can overflow.
    pub const LARGEST: Self = Self(40);

    pub fn value(self) -> u64 {
        1 << self.0
    }

    pub fn merges_with(self, other: Self) -> bool {
        self == other && self != Self::EMPTY && self != Self::LARGEST
    }

    pub(super) fn read(text: &str) -> Checked<Self> {
        match text.parse::<u64>() {
            Ok(value)
                if value.is_power_of_two() && (2..=Self::LARGEST.value()).contains(&value) =>
            {
                Ok(Self(value.ilog2() as u8))
            }
            _ => reject!(NotATile(text.into())),
        }
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::EMPTY => f.write_str("."),
            _ => self.value().fmt(f),
        }
    }
}

/// What a cell of a 2048 board holds: nothing, a loose or frozen tile, or a stone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    /// A tile that can slide, or [`Tile::EMPTY`] if the cell is empty.
    Loose(Tile),
    Frozen(Tile),
    Stone,
}

impl Content {
    pub(crate) fn read(text: &str) -> Checked<Self> {
        match (text, text.strip_suffix('i')) {
            (".", _) => Ok(Self::Loose(Tile::EMPTY)),
            ("#", _) => Ok(Self::Stone),
            (_, Some(tile)) if !tile.is_empty() => Tile::read(tile).map(Self::Frozen),
            _ => Tile::read(text).map(Self::Loose),
        }
    }

    pub fn tile(self) -> Tile {
        match self {
            Self::Loose(tile) | Self::Frozen(tile) => tile,
            Self::Stone => Tile::EMPTY,
        }
    }
}

impl fmt::Display for Content {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Loose(tile) => tile.fmt(f),
            Self::Frozen(tile) => write!(f, "{tile}i"),
            Self::Stone => f.write_str("#"),
        }
    }
}

/// A 2048 tile together with its cell, as a spawn or a goal names it, written as `64@c3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TileAt {
    pub tile: Tile,
    pub at: Cell,
}

impl FromStr for TileAt {
    type Err = Fault;

    fn from_str(text: &str) -> Checked<Self> {
        let Some((tile, at)) = text.split_once('@') else {
            reject!(NotATileInCell(text.into()))
        };
        Ok(Self {
            tile: Tile::read(tile)?,
            at: at.parse()?,
        })
    }
}

impl fmt::Display for TileAt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}@{}", self.tile, self.at)
    }
}

impl Move for Direction {
    const BITS: u32 = 2;

    fn pack(self) -> u32 {
        self as u32
    }

    fn unpack(packed: u32) -> Self {
        Self::ALL[packed as usize % 4]
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Direction {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match Self::ALL
            .into_iter()
            .find(|direction| direction.name() == text)
        {
            Some(direction) => Ok(direction),
            None => refuse!(
                "{} is not a 2048 move: use left, right, up or down",
                quoted(text)
            ),
        }
    }
}
