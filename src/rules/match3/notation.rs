//! Match 3's squares and moves, and how they are written.

use crate::rules::{quoted, refuse, Cell, Error, Move, Result};
use std::fmt;
use std::str::FromStr;

/// The names of kinds 1 to 7.
pub const FRUIT: [&str; 7] = [
    "strawberry",
    "banana",
    "blueberry",
    "pear",
    "grape",
    "orange",
    "coconut",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Power {
    Plain,
    Row,
    Column,
    Bomb,
}

impl Power {
    /// Stripes made in bulk alternate like a chessboard.
    pub(super) fn stripe_at(cell: Cell) -> Self {
        [Self::Row, Self::Column][((cell.x + cell.y) % 2) as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Item {
    Empty,
    Hole,
    /// With the hits it still takes.
    Crate(u8),
    Cargo,
    Rainbow,
    /// Kinds count from 1.
    Fruit(u8, Power),
}

impl Item {
    /// A fruit whose kind is still to be drawn. It matches nothing.
    pub(super) const UNCHOSEN: Self = Self::Fruit(0, Power::Plain);

    pub fn kind(self) -> Option<u8> {
        match self {
            Self::Fruit(kind, _) => Some(kind),
            _ => None,
        }
    }

    pub fn is_special(self) -> bool {
        matches!(
            self,
            Self::Rainbow | Self::Fruit(_, Power::Row | Power::Column | Power::Bomb)
        )
    }

    pub(super) fn charge(&mut self, new_power: Power) {
        if let Self::Fruit(_, power) = self {
            *power = new_power;
        }
    }

    pub(super) fn recolour(&mut self, new_kind: u8) {
        if let Self::Fruit(kind, _) = self {
            *kind = new_kind;
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Square {
    pub item: Item,
    pub jelly: u8,
    pub locked: bool,
}

impl Square {
    pub fn of(item: Item) -> Self {
        Self {
            item,
            jelly: 0,
            locked: false,
        }
    }

    /// Whether its item can be swapped and can fall.
    pub fn is_loose(self) -> bool {
        !self.locked && matches!(self.item, Item::Cargo | Item::Rainbow | Item::Fruit(..))
    }

    pub(super) fn is_loose_plain_fruit(self) -> bool {
        !self.locked && matches!(self.item, Item::Fruit(_, Power::Plain))
    }

    pub(super) fn read(text: &str) -> Result<Self> {
        match Self::read_layout(text)? {
            square if square.item.kind() == Some(0) => {
                refuse!("? is for level files: give the fruit a kind")
            }
            square => Ok(square),
        }
    }

    /// As [`Square::read`], with `?` for any fruit.
    pub(super) fn read_layout(text: &str) -> Result<Self> {
        let (head, suffixes) = text.split_at(text.find(['j', 'l']).unwrap_or(text.len()));
        let fruit = |kind: u8, power| {
            Some(Item::Fruit(
                if kind == b'?' { 0 } else { kind - b'0' },
                power,
            ))
        };
        let item = match *head.as_bytes() {
            [b'.'] => Some(Item::Empty),
            [b'#'] => Some(Item::Hole),
            [b'*'] => Some(Item::Rainbow),
            [b'c'] => Some(Item::Cargo),
            [b'x', hits @ b'1'..=b'3'] => Some(Item::Crate(hits - b'0')),
            [kind @ (b'1'..=b'7' | b'?'), ref power @ ..] => match power {
                [] => fruit(kind, Power::Plain),
                b"h" => fruit(kind, Power::Row),
                b"v" => fruit(kind, Power::Column),
                b"b" => fruit(kind, Power::Bomb),
                _ => None,
            },
            _ => None,
        };
        let (jelly, locks) = (suffixes.matches('j').count(), suffixes.matches('l').count());
        match item {
            Some(Item::Hole) if jelly > 0 => refuse!("a hole cannot hold jelly"),
            Some(item) if locks > 0 && item.kind().is_none() => refuse!("only fruit can be locked"),
            Some(item) if jelly <= 2 && locks <= 1 && jelly + locks == suffixes.len() => {
                Ok(Self { item, jelly: jelly as u8, locked: locks == 1 })
            }
            _ => refuse!(
                "{} is not a Match 3 cell: use a kind from 1 to 7 with h, v or b, or *, c, x1 to x3, . or #, \
                 then l for a lock and j or jj for jelly",
                quoted(text)
            ),
        }
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.item {
            Item::Empty => f.write_str("."),
            Item::Hole => f.write_str("#"),
            Item::Crate(hits) => write!(f, "x{hits}"),
            Item::Cargo => f.write_str("c"),
            Item::Rainbow => f.write_str("*"),
            Item::Fruit(kind, power) => write!(f, "{kind}{}", ["", "h", "v", "b"][power as usize]),
        }?;
        write!(
            f,
            "{}{}",
            if self.locked { "l" } else { "" },
            &"jj"[..self.jelly.into()]
        )
    }
}

/// Two cells in reading order.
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
        ((self.0.y * 10 + self.0.x) * 2 + self.1.y - self.0.y) as u32
    }

    fn unpack(packed: u32) -> Self {
        let (index, downward) = ((packed % 256 / 2) as i32, (packed % 2) as i32);
        let first = Cell::new(index % 10, index / 10);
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
            Some(pair) => pair.map(|(a, b)| Self(a, b)),
            None => refuse!(
                "{} is not a Match 3 move: write two cells side by side, such as c4-c5",
                quoted(text)
            ),
        }
    }
}
