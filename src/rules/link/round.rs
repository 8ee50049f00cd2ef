//! Rounds, which say what the dealer is to make for one board of a Rush or of a run of stages.

use super::notation::NO_KIND;
use super::{Gravity, Slot, MAX_KINDS};
use crate::rules::{Cell, Grid, Rng, Size};

const UNLABELLED: Slot = Slot::Tile(NO_KIND);

/// Which of several deals the dealer keeps. All of them can be cleared, but they differ in how
/// often careless play runs into a dead end.
#[derive(Clone, Copy)]
pub(super) enum Choice {
    First,
    GentlestOf(usize),
    TrickiestOf(usize),
}

#[derive(Clone, Copy)]
pub(super) struct Round {
    pub size: Size,
    pub kinds: u8,
    pub gravity: Gravity,
    pub choice: Choice,
    /// How many mirrored pairs of stones the board has. `ice` counts pairs of frozen tiles.
    stones: u32,
    ice: u32,
    /// How many colours of gates the board has, each with two gates and two keys.
    gates: u8,
}

impl Round {
    pub(super) const fn new(columns: i32, rows: i32, kinds: u8, gravity: Gravity) -> Self {
        Self {
            size: Size::new(columns, rows),
            kinds,
            gravity,
            choice: Choice::First,
            stones: 0,
            ice: 0,
            gates: 0,
        }
    }

    pub(super) const fn with_stones(self, stones: u32) -> Self {
        Self { stones, ..self }
    }

    pub(super) const fn with_ice(self, ice: u32) -> Self {
        Self { ice, ..self }
    }

    pub(super) const fn with_gates(self, gates: u8) -> Self {
        Self { gates, ..self }
    }

    pub(super) const fn choosing(self, choice: Choice) -> Self {
        Self { choice, ..self }
    }

    /// Returns a board of unlabelled tiles with no obstacle. Pairs cannot fill an odd number of
    /// cells, so the middle one is then left empty.
    pub(super) fn bare_layout(&self) -> Grid<Slot> {
        let mut slots = Grid::new(self.size, UNLABELLED);
        if self.size.area() % 2 == 1 {
            slots[self.size.middle()] = Slot::Empty;
        }
        slots
    }

    /// Returns a board of unlabelled tiles with the round's obstacles, which are mirrored from left
    /// to right so that the board looks designed. A round without obstacles draws no random number.
    pub(super) fn layout(&self, rng: &mut Rng) -> Grid<Slot> {
        let fill = |slot| match slot {
            Slot::Empty => Slot::Stone,
            tile => tile,
        };
        let mut slots = self.bare_layout().map(fill);
        let stones = (0..self.stones).map(|_| Slot::Stone);
        let ice = (0..self.ice).map(|_| Slot::Frozen(NO_KIND));
        for obstacle in stones.chain(ice).chain((1..=self.gates).map(Slot::Gate)) {
            let mut left = slots.cells_where(|slot| slot == UNLABELLED);
            left.retain(|cell| cell.x < self.size.columns / 2);
            if let Some(cell) = rng.pick(&left) {
                slots[cell] = obstacle;
                slots[Cell::new(self.size.columns - 1 - cell.x, cell.y)] = obstacle;
            }
        }
        for colour in (1..=self.gates).flat_map(|colour| [colour; 2]) {
            if let Some(cell) = rng.pick(&slots.cells_where(|slot| slot == UNLABELLED)) {
                slots[cell] = Slot::Tile(MAX_KINDS + colour);
            }
        }
        slots
    }
}
