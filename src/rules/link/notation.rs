//! Link's cells and moves, and how they are written.

use super::MAX_KINDS;
use crate::rules::{quoted, refuse, reject, Cell, Checked, Error, Grid, Move, Result};
use std::fmt;
use std::str::FromStr;

/// Keys are tiles of the kinds after the animals', one for each colour of gate.
pub const KEY_COLOURS: u8 = 3;
const LAST_KIND: u8 = MAX_KINDS + KEY_COLOURS;
/// The kind of a tile that the dealer has yet to choose.
pub(super) const NO_KIND: u8 = 0;
/// No board has this row, so it marks a packed wait.
const WAIT_ROW: u32 = 31;
const WAIT_BITS: u32 = 15;
pub(super) const LONGEST_WAIT: u32 = (1 << WAIT_BITS) - 1;

/// Kinds and colours count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Slot {
    Empty,
    Stone,
    Tile(u8),
    /// A tile in ice: it neither falls nor can be picked.
    Frozen(u8),
    Gate(u8),
}

/// The colour of the gates that tiles of this kind open.
pub fn key_colour(kind: u8) -> Option<u8> {
    (kind > MAX_KINDS).then(|| kind - MAX_KINDS)
}

impl Slot {
    /// Frozen or not.
    pub fn is_tile(self) -> bool {
        self.kind().is_some()
    }

    /// Whether it can be picked, and can fall.
    pub fn is_free_tile(self) -> bool {
        matches!(self, Self::Tile(_))
    }

    pub fn is_frozen(self) -> bool {
        matches!(self, Self::Frozen(_))
    }

    pub fn is_gate(self) -> bool {
        matches!(self, Self::Gate(_))
    }

    pub fn kind(self) -> Option<u8> {
        match self {
            Self::Tile(kind) | Self::Frozen(kind) => Some(kind),
            _ => None,
        }
    }

    pub fn thawed(self) -> Self {
        self.kind().map_or(self, Self::Tile)
    }

    /// Ice stays, and what is no tile is left as it is.
    pub(super) fn with_kind(self, kind: u8) -> Self {
        match self {
            Self::Tile(_) => Self::Tile(kind),
            Self::Frozen(_) => Self::Frozen(kind),
            other => other,
        }
    }

    pub(super) fn read(text: &str) -> Checked<Self> {
        match Self::parse(text) {
            Some(slot) if slot.kind() != Some(NO_KIND) => Ok(slot),
            _ => reject!(NotALinkCell(text.into(), MAX_KINDS)),
        }
    }

    /// As [`Slot::read`], with `?` for any tile.
    pub(super) fn read_layout(text: &str) -> Checked<Self> {
        match Self::parse(text) {
            Some(slot) => Ok(slot),
            None => reject!(NotALinkLevelCell(text.into())),
        }
    }

    fn parse(text: &str) -> Option<Self> {
        let number = |text: &str, most: u8| text.parse().ok().filter(|n| (1..=most).contains(n));
        let kind = |text: &str| match text.strip_prefix('k') {
            Some(colour) => Some(MAX_KINDS + number(colour, KEY_COLOURS)?),
            None if text == "?" => Some(NO_KIND),
            None => number(text, MAX_KINDS),
        };
        if let Some(colour) = text.strip_prefix('g') {
            return number(colour, KEY_COLOURS).map(Self::Gate);
        }
        match text {
            "." => Some(Self::Empty),
            "#" => Some(Self::Stone),
            _ => match text.strip_suffix('i') {
                Some(tile) => kind(tile).map(Self::Frozen),
                None => kind(text).map(Self::Tile),
            },
        }
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Empty => f.write_str("."),
            Self::Stone => f.write_str("#"),
            Self::Gate(colour) => write!(f, "g{colour}"),
            Self::Frozen(kind) => write!(f, "{}i", Self::Tile(kind)),
            Self::Tile(kind) => match key_colour(kind) {
                Some(colour) => write!(f, "k{colour}"),
                None => kind.fmt(f),
            },
        }
    }
}

/// The number of tiles of each kind.
#[derive(PartialEq, Eq)]
pub(super) struct Census([usize; LAST_KIND as usize + 1]);

impl Census {
    pub fn of(slots: &Grid<Slot>) -> Self {
        let mut counts = [0; _];
        for kind in slots.values().iter().filter_map(|slot| slot.kind()) {
            counts[usize::from(kind)] += 1;
        }
        Self(counts)
    }

    pub fn count(&self, kind: u8) -> usize {
        self.0[usize::from(kind)]
    }

    /// Every kind that has been chosen, with its count.
    pub fn kinds(&self) -> impl Iterator<Item = (u8, usize)> + '_ {
        (1..=LAST_KIND).map(|kind| (kind, self.count(kind)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkMove {
    /// The cells are in reading order.
    Pair(Cell, Cell),
    Shuffle,
    /// In Rush: this many tenths of a second have passed.
    Wait(u32),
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
            Self::Wait(tenths) => WAIT_ROW << WAIT_BITS | tenths,
        }
    }

    fn unpack(packed: u32) -> Self {
        let cell = |bits: u32| Cell::new((bits & 31) as i32, (bits >> 5 & 31) as i32);
        match packed {
            0 => Self::Shuffle,
            _ if packed >> WAIT_BITS == WAIT_ROW => Self::Wait(packed & LONGEST_WAIT),
            _ => Self::pair(cell(packed >> 10), cell(packed)),
        }
    }
}

impl fmt::Display for LinkMove {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Pair(a, b) => write!(f, "{a}-{b}"),
            Self::Shuffle => f.write_str("shuffle"),
            Self::Wait(tenths) => write!(f, "wait:{tenths}"),
        }
    }
}

impl FromStr for LinkMove {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if let Some(tenths) = text.strip_prefix("wait:") {
            let tenths = crate::rules::keys::read_number("a wait", tenths, 1..=LONGEST_WAIT)?;
            return Ok(Self::Wait(tenths));
        }
        match Cell::read_pair(text) {
            Some(pair) => Ok(pair.map(|(a, b)| Self::Pair(a, b))?),
            None if text == "shuffle" => Ok(Self::Shuffle),
            None => refuse!(
                "{} is not a Link move: write two cells, such as a1-c4, or shuffle",
                quoted(text)
            ),
        }
    }
}
