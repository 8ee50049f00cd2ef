//! The step after each move, in which elements grow or travel.

use super::{Element, ElementSet, Square};
use crate::rules::match3::Board;
use crate::rules::{Cell, Rng};

/// The access to the board that an element gets when it acts after a move, as ivy does to grow. Any
/// gaps and runs that it leaves cascade as usual.
pub struct AfterMove<'a> {
    squares: &'a mut Board,
    damaged: ElementSet,
    change: Change,
    /// The move's own source of chance, so that undoing and repeating the move gives the same
    /// result. It is None when the move is only foreseen, which is to work it out without chance.
    rng: Option<&'a mut Rng>,
}

/// What one element did to the board after a move: the cells that it replaced, and the items that
/// it carried.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Change {
    pub replaced: Vec<Cell>,
    pub trips: Vec<Trip>,
}

/// The journey of an item and its cover from one cell to another, as when a stream carries them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trip {
    pub from: Cell,
    pub to: Cell,
}

impl<'a> AfterMove<'a> {
    pub(in crate::rules::match3) fn new(
        squares: &'a mut Board,
        damaged: ElementSet,
        rng: Option<&'a mut Rng>,
    ) -> Self {
        Self {
            squares,
            damaged,
            change: Change::default(),
            rng,
        }
    }

    pub fn squares(&self) -> &Board {
        self.squares
    }

    /// Whether a hit in this move damaged any piece of the element, or counted one for its goal.
    pub fn was_damaged(&self, element: Element) -> bool {
        self.damaged.contains(element)
    }

    /// Picks one of the cells at random. Returns None if there are no cells, or if the move is only
    /// foreseen, and so has no source of chance.
    pub fn pick(&mut self, cells: &[Cell]) -> Option<Cell> {
        self.rng.as_mut()?.pick(cells)
    }

    pub fn replace(&mut self, cell: Cell, square: Square) {
        self.squares[cell] = square;
        self.change.replaced.push(cell);
    }

    /// Moves items and their covers along all the trips at once, while floors and devices stay. An
    /// element may call it at most once after each move. Each trip must end where another begins,
    /// so that nothing is lost or doubled.
    pub fn carry(&mut self, trips: &[Trip]) {
        debug_assert!(self.change.trips.is_empty());
        debug_assert!(trips
            .iter()
            .all(|trip| trips.iter().any(|other| other.to == trip.from)));
        let before = self.squares.clone();
        for trip in trips {
            self.squares[trip.to] = Square {
                item: before[trip.from].item,
                cover: before[trip.from].cover,
                ..before[trip.to]
            };
        }
        self.change.trips.extend(trips);
    }

    pub(in crate::rules::match3) fn into_change(self) -> Option<Change> {
        (self.change != Change::default()).then_some(self.change)
    }
}
