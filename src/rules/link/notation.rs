//! Link's cells and moves, and how they are written.

use super::MAX_KINDS;
use crate::rules::{quoted, refuse, reject, Cell, Checked, Error, Grid, Move, Result};
use std::fmt;
use std::str::FromStr;

/// The number of colours of keys and gates. A key is a tile like any other, and each colour has its
/// own kind, numbered after the animals' kinds.
pub(super) const KEY_COLOURS: u8 = 3;
const LAST_KIND: u8 = MAX_KINDS + KEY_COLOURS;
/// The kind that a tile has until the dealer chooses its real one.
pub(crate) const NO_KIND: u8 = 0;
/// The row number that marks a packed move as a wait. No board has this row, so a wait cannot be
/// taken for a pair.
const WAIT_ROW: u32 = 31;
const WAIT_BITS: u32 = 15;
pub(super) const LONGEST_WAIT: u32 = (1 << WAIT_BITS) - 1;

/// What a cell of the board holds. The kinds of tiles and the colours of gates count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Slot {
    Empty,
    Stone,
    Tile(u8),
    /// A tile in ice, which neither falls nor can be picked.
    Frozen(u8),
    Gate(u8),
}

/// Returns the colour of the gates that tiles of this kind open, or `None` if the kind is not a
/// key.
pub(crate) fn key_colour(kind: u8) -> Option<u8> {
    (kind > MAX_KINDS).then(|| kind - MAX_KINDS)
}

impl Slot {
    /// Whether the slot holds a tile, frozen or not.
    pub fn is_tile(self) -> bool {
        self.kind().is_some()
    }

    /// Whether the slot holds a tile that is not frozen, and so can be picked and can fall.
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

    /// Returns the slot with its tile changed to this kind. A frozen tile stays frozen, and a slot
    /// without a tile is unchanged.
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

    /// Reads a cell of a level's layout. Unlike [`Slot::read`], it accepts `?` for a tile whose
    /// kind the dealer chooses.
    pub(crate) fn read_layout(text: &str) -> Checked<Self> {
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

/// A count of how many tiles of each kind a Link board holds, frozen or not.
#[derive(PartialEq, Eq)]
pub(super) struct Census([usize; LAST_KIND as usize + 1]);

impl Census {
    pub(super) fn of(slots: &Grid<Slot>) -> Self {
        let mut counts = [0; _];
        for kind in slots.values().iter().filter_map(|slot| slot.kind()) {
            counts[usize::from(kind)] += 1;
        }
        Self(counts)
    }

    pub(super) fn count(&self, kind: u8) -> usize {
        self.0[usize::from(kind)]
    }

    /// Returns every kind but [`NO_KIND`], each with its number of tiles, which may be zero.
    pub(super) fn kinds(&self) -> impl Iterator<Item = (u8, usize)> + '_ {
        (1..=LAST_KIND).map(|kind| (kind, self.count(kind)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkMove {
    /// Removes the tiles in these two cells, which are in reading order.
    Pair(Cell, Cell),
    Shuffle,
    /// Lets this many tenths of a second pass on the clock. Only Rush has this move.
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
