//! What a square holds: a device, a floor, an item and a cover.

use super::{Element, Piece};
use crate::rules::Cell;

/// The names of the fruit of kinds 1 to 7, as goals write them.
pub const FRUIT: [&str; 7] = [
    "strawberry",
    "banana",
    "blueberry",
    "pear",
    "grape",
    "orange",
    "coconut",
];

/// The kind of a fruit whose real kind chance has yet to choose. It matches nothing.
pub(in crate::rules::match3) const NO_KIND: u8 = 0;

pub(crate) fn fruit_name(kind: u8) -> &'static str {
    FRUIT[usize::from(kind - 1)]
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Power {
    Plain,
    Row,
    Column,
    Bomb,
    Bee,
}

impl Power {
    /// Returns the direction of a stripe at this cell when many are made at once. Rows and columns
    /// alternate like the colours of a chessboard.
    pub(in crate::rules::match3) fn stripe_at(cell: Cell) -> Self {
        if (cell.x + cell.y) % 2 == 0 {
            Self::Row
        } else {
            Self::Column
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Item {
    Empty,
    Rainbow,
    /// A fruit with its kind, counted from 1, and the power that it fires with if it is a special.
    Fruit(u8, Power),
    Piece(Piece),
}

impl Item {
    pub(in crate::rules::match3) const UNCHOSEN: Self = Self::Fruit(NO_KIND, Power::Plain);

    pub fn kind(self) -> Option<u8> {
        match self {
            Self::Fruit(kind, _) => Some(kind),
            _ => None,
        }
    }

    pub fn piece(self) -> Option<Piece> {
        match self {
            Self::Piece(piece) => Some(piece),
            _ => None,
        }
    }

    pub fn is_fruit(self) -> bool {
        matches!(self, Self::Fruit(..))
    }

    pub fn is_special(self) -> bool {
        match self {
            Self::Rainbow => true,
            Self::Fruit(_, power) => power != Power::Plain,
            Self::Empty | Self::Piece(_) => false,
        }
    }

    /// Whether the two items fire when they are swapped, even without a run. Two specials do, and
    /// so does a rainbow with any fruit.
    pub fn pairs_with(self, other: Self) -> bool {
        match (self, other) {
            (Self::Rainbow, Self::Fruit(..)) | (Self::Fruit(..), Self::Rainbow) => true,
            _ => self.is_special() && other.is_special(),
        }
    }

    pub fn is_fixed(self) -> bool {
        self.has_footing(Footing::Fixed)
    }

    /// Whether the item is a hole, whose square is no part of the board.
    pub fn is_absent(self) -> bool {
        self.has_footing(Footing::Absent)
    }

    fn has_footing(self, footing: Footing) -> bool {
        match self {
            Self::Empty => false,
            Self::Rainbow | Self::Fruit(..) => footing == Footing::Loose,
            Self::Piece(piece) => piece.definition().layer == Layer::Item(footing),
        }
    }

    pub(in crate::rules::match3) fn charge(&mut self, new_power: Power) {
        if let Self::Fruit(_, power) = self {
            *power = new_power;
        }
    }

    pub(in crate::rules::match3) fn recolour(&mut self, new_kind: u8) {
        if let Self::Fruit(kind, _) = self {
            *kind = new_kind;
        }
    }
}

/// Where on a square an element lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    /// The element lies under everything else, where no hit reaches it.
    Device,
    /// The element lies under the item, and stays when the item moves.
    Floor,
    /// The element takes the place of a fruit.
    Item(Footing),
    /// The element lies over the item, holds it still and shields it from hits.
    Cover,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Footing {
    /// The item can be swapped, and falls as fruit does.
    Loose,
    /// The item stays in its cell, holds up what is above it, and shields the floor from hits.
    Fixed,
    /// The square is no part of the board: nothing hits it, and items fall straight across.
    Absent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Square {
    pub device: Option<Piece>,
    pub floor: Option<Piece>,
    pub item: Item,
    pub cover: Option<Piece>,
}

impl Square {
    pub fn of(item: Item) -> Self {
        Self {
            device: None,
            floor: None,
            item,
            cover: None,
        }
    }

    /// Whether the square's item can be swapped and can fall.
    pub fn is_loose(self) -> bool {
        self.cover.is_none() && self.item.has_footing(Footing::Loose)
    }

    pub fn is_loose_fruit(self) -> bool {
        self.cover.is_none() && self.item.is_fruit()
    }

    pub fn is_loose_plain_fruit(self) -> bool {
        self.cover.is_none() && matches!(self.item, Item::Fruit(_, Power::Plain))
    }

    /// Returns the square's cover, such as a lock, or else its item if that is an element, such as
    /// a crate. Returns None if it has neither.
    pub fn top_piece(self) -> Option<Piece> {
        self.cover.or(self.item.piece())
    }

    pub fn piece_of(self, element: Element) -> Option<Piece> {
        let piece = match element.definition().layer {
            Layer::Device => self.device,
            Layer::Floor => self.floor,
            Layer::Item(_) => self.item.piece(),
            Layer::Cover => self.cover,
        };
        piece.filter(|piece| piece.element == element)
    }

    pub fn has(self, element: Element) -> bool {
        self.piece_of(element).is_some()
    }

    /// Puts a piece on the square, in the layer that its element belongs to, in place of what was
    /// there.
    pub fn put(&mut self, piece: Piece) {
        match piece.definition().layer {
            Layer::Device => self.device = Some(piece),
            Layer::Floor => self.floor = Some(piece),
            Layer::Item(_) => self.item = Item::Piece(piece),
            Layer::Cover => self.cover = Some(piece),
        }
    }
}
