//! Which tiles link, and what taking a pair does.

use super::{key_colour, Event, Link, Slot, Walls};
use crate::rules::{refuse, sort_by_rank, Cell, Direction, Log, Result};

/// The base score of a pair. Each cell of its path's length adds one point, and the sum is
/// multiplied by the length of the chain that the pair makes, up to five, and by a run's stage.
const POINTS_PER_PAIR: u64 = 9;

impl Link {
    /// Returns the ends and corners of the path that joins two cells, or `None` if no clear path of
    /// at most two turns joins them. It does not check that their tiles match. Of the paths with
    /// the fewest turns, the shortest is chosen.
    pub fn path(&self, from: Cell, to: Cell) -> Option<Vec<Cell>> {
        Walls::of(&self.slots).path(from, to)
    }

    /// Returns the cells of every pair of twins that the player could remove now, grouped by kind.
    pub fn pairs(&self) -> Vec<(Cell, Cell)> {
        let mut pairs = Vec::new();
        self.find_pair(|a, b| {
            pairs.push((a, b));
            false
        });
        pairs
    }

    /// Offers each pair that links to `accept`, until it returns `true`. Returns whether a pair was
    /// accepted.
    fn find_pair(&self, mut accept: impl FnMut(Cell, Cell) -> bool) -> bool {
        let walls = Walls::of(&self.slots);
        let tiles = self.slots.iter().filter(|(_, slot)| slot.is_free_tile());
        let mut tiles: Vec<_> = tiles
            .map(|(cell, slot)| (slot, walls.sight(cell)))
            .collect();
        sort_by_rank(&mut tiles, |&(slot, _)| slot.kind().map_or(0, i64::from));
        for twins in tiles.chunk_by(|a, b| a.0 == b.0) {
            for (i, (_, a)) in twins.iter().enumerate() {
                for (_, b) in &twins[i + 1..] {
                    if walls.links(a, b) && accept(a.cell, b.cell) {
                        return true;
                    }
                }
            }
        }
        false
    }

    pub fn is_stuck(&self) -> bool {
        self.pairs_left() > 0 && !self.find_pair(|_, _| true)
    }

    /// Removes a pair without checking or scoring it. The ice beside the pair thaws, a pair of keys
    /// opens its gates, and the remaining tiles fall. It also uses up a move and updates the chain,
    /// and tells `tell` each event.
    pub(super) fn remove(&mut self, a: Cell, b: Cell, mut tell: impl FnMut(Event)) {
        let kind = self.slots[a].kind().unwrap_or_default();
        let run = self.place_in_run(kind);
        self.run = Some((kind, run));
        self.longest_run = self.longest_run.max(run);
        for cell in [a, b] {
            self.slots[cell] = Slot::Empty;
            for beside in Direction::ALL.map(|direction| cell.step(direction)) {
                if self.slots.get(beside).is_some_and(Slot::is_frozen) {
                    self.slots[beside] = self.slots[beside].thawed();
                    tell(Event::Thawed(beside));
                }
            }
        }
        if let Some(colour) = key_colour(kind) {
            for gate in self.slots.cells_where(|slot| slot == Slot::Gate(colour)) {
                self.slots[gate] = Slot::Empty;
                tell(Event::Opened { gate, colour });
            }
        }
        self.next_pull()
            .settle(&mut self.slots, |from, to| tell(Event::Fell { from, to }));
        self.pairs_removed += 1;
        self.moves_left = self.moves_left.map(|moves| moves.saturating_sub(1));
    }

    pub(super) fn link(&mut self, a: Cell, b: Cell, log: &mut Log<Event>) -> Result<()> {
        for cell in [a, b] {
            self.slots.size().check(cell)?;
            match self.slots[cell] {
                Slot::Tile(_) => {}
                Slot::Frozen(_) => {
                    refuse!("the tile at {cell} is frozen: take a pair from beside it first")
                }
                _ => refuse!("there is no tile at {cell}"),
            }
        }
        if a == b {
            refuse!("{a} cannot pair with itself");
        }
        if self.slots[a] != self.slots[b] {
            refuse!("{a} and {b} are of different kinds");
        }
        let Some(path) = self.path(a, b) else {
            refuse!("no path of at most two turns joins {a} and {b}")
        };
        let run = match &mut self.rush {
            Some(rush) => rush.note_pair(),
            None => self.place_in_run(self.slots[a].kind().unwrap_or_default()),
        };
        let length: i32 = path.windows(2).map(|leg| leg[0].distance(leg[1])).sum();
        let multiplier = self.stages.map_or(1, |stages| stages.multiplier());
        let points = (POINTS_PER_PAIR + length as u64) * u64::from(run) * u64::from(multiplier);
        self.score += points;
        log.note(|| Event::Linked { path, points, run });
        self.remove(a, b, |event| log.note(|| event));
        Ok(())
    }
}
