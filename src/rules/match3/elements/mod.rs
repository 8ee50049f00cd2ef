//! What a square can hold. An element is anything but fruit or a rainbow, and each has one file.

mod after_move;
mod blast;
mod definition;
mod square;

mod burrow;
mod cargo;
mod crates;
mod fruit_crate;
mod hole;
mod ivy;
mod jam;
mod jelly;
mod lock;
mod nest;
mod sand;
mod stream;
mod treasure;

pub(crate) use after_move::{AfterMove, Change, Trip};
pub(crate) use blast::Blast;
pub use blast::Shape;
pub(crate) use burrow::Mouth;
pub(super) use burrow::{downstream, upstream};
pub(crate) use definition::{Definition, GoalRule, Hit, Merit, Outcome, Quota, Reach};
pub(super) use square::NO_KIND;
pub(crate) use square::{fruit_name, Footing};
pub use square::{Item, Layer, Power, Square, FRUIT};
pub(crate) use stream::current;
pub(crate) use treasure::{extent as treasure_extent, lies_under as has_treasure_under};

use super::Board;
use crate::rules::Cell;

macro_rules! elements {
    ($($name:ident => $module:ident,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Element {
            $($name,)+
        }

        impl Element {
            pub const ALL: &'static [Self] = &[$(Self::$name,)+];

            pub fn definition(self) -> &'static Definition {
                match self {
                    $(Self::$name => &$module::DEFINITION,)+
                }
            }
        }
    };
}

// The elements take their steps after a move in this order. Saves replay those steps, so a new
// element must go last.
elements! {
    Jelly => jelly,
    Crate => crates,
    Lock => lock,
    Cargo => cargo,
    Hole => hole,
    FruitCrate => fruit_crate,
    Nest => nest,
    Burrow => burrow,
    Sand => sand,
    Treasure => treasure,
    Jam => jam,
    Stream => stream,
    Ivy => ivy,
}

impl Element {
    pub fn in_layer(layer: Layer) -> impl Iterator<Item = Self> {
        let all = Self::ALL.iter().copied();
        all.filter(move |element| element.definition().layer == layer)
    }

    pub fn pieces_on(self, board: &Board) -> impl Iterator<Item = Piece> + '_ {
        let squares = board.values().iter();
        squares.filter_map(move |square| square.piece_of(self))
    }

    /// Returns each cell that holds the element, with the element's state there.
    pub fn places_on(self, board: &Board) -> impl Iterator<Item = (Cell, u8)> + '_ {
        let squares = board.iter();
        squares.filter_map(move |(cell, square)| Some((cell, square.piece_of(self)?.state)))
    }

    pub fn is_on(self, board: &Board) -> bool {
        self.pieces_on(board).next().is_some()
    }

    pub fn count_on(self, board: &Board) -> u64 {
        self.pieces_on(board).count() as u64
    }

    pub fn layers_on(self, board: &Board) -> u64 {
        let pieces = self.pieces_on(board);
        pieces.map(|piece| u64::from(piece.layers())).sum()
    }
}

/// One instance of a Match 3 element, such as a crate or a patch of jelly, on one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    pub element: Element,
    /// Which form of its element the piece has, as the number of its spelling in the definition,
    /// from 1. For most elements, that is also the number of hits that the piece still takes.
    pub state: u8,
}

impl Piece {
    /// Returns a piece of the element in state 1, which for most elements is a single layer.
    pub fn of(element: Element) -> Self {
        Self { element, state: 1 }
    }

    pub fn definition(self) -> &'static Definition {
        self.element.definition()
    }

    pub fn layers(self) -> u8 {
        (self.definition().layers)(self.state)
    }
}

/// A set of Match 3 elements, such as jelly and ivy, that needs no allocation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct ElementSet(u64);

const _: () = assert!(Element::ALL.len() <= u64::BITS as usize);

impl ElementSet {
    pub(super) fn on(board: &Board) -> Self {
        let mut set = Self::default();
        for &element in Element::ALL.iter().filter(|it| it.is_on(board)) {
            set.insert(element);
        }
        set
    }

    /// Returns the set's elements in the order of [`Element::ALL`].
    pub(super) fn iter(self) -> impl Iterator<Item = Element> {
        let all = Element::ALL.iter().copied();
        all.filter(move |&element| self.contains(element))
    }

    pub(super) fn insert(&mut self, element: Element) {
        self.0 |= 1 << element as u32;
    }

    pub(super) fn contains(self, element: Element) -> bool {
        self.0 & (1 << element as u32) != 0
    }
}
