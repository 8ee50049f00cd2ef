//! The step after each move, in which elements grow or travel.

use super::{Element, ElementSet, Square};
use crate::rules::match3::Board;
use crate::rules::{Cell, Rng};

/// What an element may see and do in its step. Gaps and runs that it leaves cascade as usual.
pub struct AfterMove<'a> {
    squares: &'a mut Board,
    damaged: ElementSet,
    change: Change,
    /// The move's own chance, so undo cannot roll the dice again.
    rng: Option<&'a mut Rng>,
}

/// What one element did in its step.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Change {
    pub replaced: Vec<Cell>,
    pub trips: Vec<Trip>,
}

/// An item and its cover going to another cell.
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

    /// Whether a hit in this move had an effect on the element.
    pub fn was_damaged(&self, element: Element) -> bool {
        self.damaged.contains(element)
    }

    /// One of the cells, by chance. There is none when a move is only foreseen.
    pub fn pick(&mut self, cells: &[Cell]) -> Option<Cell> {
        self.rng.as_mut()?.pick(cells)
    }

    pub fn replace(&mut self, cell: Cell, square: Square) {
        self.squares[cell] = square;
        self.change.replaced.push(cell);
    }

    /// Makes all the trips at once, in one call a step. Each must end where another begins, so
    /// that nothing is lost or doubled. Floors and devices stay.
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
