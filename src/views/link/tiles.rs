//! Where each tile of the position is on screen, while it falls or comes out of a shuffle.

use super::flight::{Flight, SHUFFLE_TIME};
use crate::rules::link::{Link, Slot};
use crate::rules::Cell;
use crate::ui::motion::overshoot;
use crate::ui::{Canvas, Rect, Vec2};
use crate::views::lattice::Lattice;
use std::collections::BTreeMap;

#[derive(Default)]
pub(super) struct Tiles {
    /// The motion of each tile that has moved lately, by the cell that the tile is bound for.
    flights: BTreeMap<Cell, Flight>,
    shuffled_at: Option<f64>,
}

impl Tiles {
    /// Hurries every moving tile to its cell, to make way for a new move.
    pub(super) fn hurry(&mut self, now: f64) {
        for (&cell, flight) in &mut self.flights {
            *flight = flight.hurried(now, cell);
        }
        self.flights.retain(|_, flight| flight.end() > now);
    }

    /// Removes and returns the motion of the tile that is bound for `cell`. A tile at rest gives an
    /// empty motion.
    pub(super) fn take(&mut self, cell: Cell) -> Flight {
        self.flights.remove(&cell).unwrap_or_default()
    }

    pub(super) fn fall(&mut self, now: f64, from: Cell, to: Cell) {
        let flight = self.take(from).falling(now, from, to);
        self.flights.insert(to, flight);
    }

    pub(super) fn shuffle(&mut self, now: f64, after: &Link) {
        let middle = after.slots().size().middle();
        self.flights.clear();
        for cell in after.slots().cells_where(Slot::is_tile) {
            let flight = Flight::out_of_shuffle(now, middle, cell);
            self.flights.insert(cell, flight);
        }
        self.shuffled_at = Some(now);
    }

    pub(super) fn busy_until(&self) -> f64 {
        self.flights.values().map(Flight::end).fold(0.0, f64::max)
    }

    fn flight(&self, cell: Cell) -> Flight {
        self.flights.get(&cell).copied().unwrap_or_default()
    }

    /// Returns where the tile that is bound for `cell` is at this moment, in cell coordinates.
    pub(super) fn place(&self, now: f64, cell: Cell) -> Vec2 {
        self.flight(cell).at(now, cell)
    }

    pub(super) fn rect(&self, canvas: &mut Canvas, lattice: &Lattice, cell: Cell) -> Rect {
        let mut rect = self.flight(cell).rect(canvas, lattice, cell);
        if let Some(start) = self.shuffled_at {
            rect = rect.scaled(overshoot(canvas.progress(start, SHUFFLE_TIME)));
        }
        rect
    }
}
