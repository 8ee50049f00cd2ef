//! Which tile a finger has landed on, going by the frame that was on screen.

use crate::rules::link::Event;
use crate::rules::Cell;
use crate::ui::{Touch, Vec2};
use crate::views::lattice::Lattice;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Target {
    /// The touch landed on a tile, which has this cell in the position. On screen the tile may
    /// still be on its way there.
    Tile(Cell),
    /// The touch landed on a tile that a move has removed or shuffled since the frame was drawn.
    Gone,
    EmptyCell,
    OffBoard,
}

impl Target {
    fn follow(&mut self, event: &Event) {
        let Self::Tile(cell) = *self else { return };
        match event {
            Event::Linked { path, .. }
                if path.first() == Some(&cell) || path.last() == Some(&cell) =>
            {
                *self = Self::Gone
            }
            Event::Fell { from, to } if *from == cell => *self = Self::Tile(*to),
            Event::Shuffled | Event::Dealt => *self = Self::Gone,
            _ => {}
        }
    }
}

#[derive(Default)]
pub(super) struct Touchables {
    lattice: Lattice,
    /// Where each tile was last drawn, in cell coordinates, with what a touch there now means: the
    /// tile's present cell, or that it has gone.
    tiles: Vec<(Vec2, Target)>,
    fingers: Vec<(u64, Target)>,
}

impl Touchables {
    pub(super) fn note_frame(
        &mut self,
        lattice: Lattice,
        tiles: impl Iterator<Item = (Vec2, Cell)>,
    ) {
        self.lattice = lattice;
        self.tiles.clear();
        self.tiles
            .extend(tiles.map(|(at, cell)| (at, Target::Tile(cell))));
    }

    pub(super) fn follow(&mut self, events: &[Event]) {
        let tiles = self.tiles.iter_mut().map(|(_, target)| target);
        for target in tiles.chain(self.fingers.iter_mut().map(|(_, target)| target)) {
            for event in events {
                target.follow(event);
            }
        }
    }

    /// Notes what a touch has landed on. A finger is read against the frame on screen. The keyboard
    /// is read against the `current` places of the cells, which may not have been shown yet.
    pub(super) fn land(&mut self, touch: Touch, current: Lattice) {
        let lattice = if touch.id == Touch::FOCUS {
            current
        } else {
            self.lattice
        };
        let at = lattice.locate(touch.at);
        let under = self
            .tiles
            .iter()
            .filter(|(tile, _)| (*tile - at).abs().max_element() <= 0.5);
        let target = match under.min_by(|a, b| a.0.distance(at).total_cmp(&b.0.distance(at))) {
            Some(&(_, tile)) => tile,
            None if lattice.cell_at(touch.at).is_some() => Target::EmptyCell,
            None => Target::OffBoard,
        };
        self.lift(touch.id);
        self.fingers.push((touch.id, target));
    }

    /// Returns what this finger landed on, and forgets the finger. Returns None for a finger whose
    /// landing was not noted.
    pub(super) fn lift(&mut self, id: u64) -> Option<Target> {
        let index = self.fingers.iter().position(|finger| finger.0 == id)?;
        Some(self.fingers.swap_remove(index).1)
    }
}
