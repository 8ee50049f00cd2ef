//! What a square can hold. An element is anything but fruit or a rainbow, and each has one file.

mod after_move;
mod definition;
mod square;

mod cargo;
mod crates;
mod hole;
mod jelly;
mod lock;

pub use after_move::{AfterMove, Change, Trip};
pub use definition::{Aim, Definition, Hit, Merit, Outcome, Quota};
pub(super) use square::NO_KIND;
pub use square::{fruit_name, Footing, Item, Layer, Power, Square, FRUIT};

use super::Board;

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

// Steps after a move run in this order, and saves replay them, so a new element goes last.
elements! {
    Jelly => jelly,
    Crate => crates,
    Lock => lock,
    Cargo => cargo,
    Hole => hole,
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

/// An element on one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    pub element: Element,
    /// Which of the element's spellings it has, from 1. For most, that is the hits it still takes.
    pub state: u8,
}

impl Piece {
    pub fn definition(self) -> &'static Definition {
        self.element.definition()
    }

    pub fn layers(self) -> u8 {
        (self.definition().layers)(self.state)
    }
}

/// A set of elements that needs no allocation.
#[derive(Clone, Copy, Default)]
pub(super) struct ElementSet(u64);

const _: () = assert!(Element::ALL.len() <= u64::BITS as usize);

impl ElementSet {
    pub fn insert(&mut self, element: Element) {
        self.0 |= 1 << element as u32;
    }

    pub fn contains(self, element: Element) -> bool {
        self.0 & (1 << element as u32) != 0
    }
}
