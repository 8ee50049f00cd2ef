//! How a board is made so that it can be cleared. It is first played to its end with unlabelled
//! tiles, which have no kind yet, and each pair that was removed is then given a kind.

use super::notation::NO_KIND;
use super::{Event, Link, LinkMove, Slot, Walls};
use crate::rules::{Cell, Grid, Rng};

/// What Link's dealer makes for a deal or a shuffle: a board, and the moves that clear it.
pub(super) type Dealt = (Grid<Slot>, Vec<LinkMove>);

#[derive(Clone, Copy)]
pub(super) struct Pair {
    pub cells: [Cell; 2],
    /// The kind of animal or key on both tiles of the pair, or [`NO_KIND`] if it has yet to be
    /// chosen.
    pub kind: u8,
}

impl Pair {
    fn take_from(self, position: &mut Link, tell: impl FnMut(Event)) {
        let [a, b] = self.cells;
        position.slots[a] = Slot::Tile(self.kind);
        position.remove(a, b, tell);
    }
}

/// Clears a copy of the board at random, as if all tiles that have no kind yet were twins. Returns
/// the pairs in the order of their removal, or `None` if the board gets stuck.
///
/// Neighbours are paired only when nothing else links, because deals would otherwise be trivial.
/// The first pairs take the kinds in `keys`, and so open their gates.
pub(super) fn play_out(shape: &Link, keys: &[u8], rng: &mut Rng) -> Option<Vec<Pair>> {
    let mut position = shape.clone();
    let mut pairs = Vec::new();
    for turn in 0..shape.pairs_left() {
        let slots = &position.slots;
        let walls = Walls::of(slots);
        let mut tiles = slots.cells_where(Slot::is_free_tile);
        rng.shuffle(&mut tiles);
        let find = |least_distance: i32| {
            tiles.iter().find_map(|&a| {
                let sight = walls.sight(a);
                if least_distance > 1 && sight.is_blind() {
                    return None;
                }
                let links = |&&b: &&Cell| {
                    slots[a] == slots[b]
                        && a.distance(b) >= least_distance
                        && walls.links(&sight, &walls.sight(b))
                };
                tiles.iter().find(links).map(|&b| [a, b])
            })
        };
        let cells = find(2).or_else(|| find(1))?;
        let kind = keys.get(turn).copied().or(slots[cells[0]].kind())?;
        let pair = Pair { cells, kind };
        pair.take_from(&mut position, |_| {});
        pairs.push(pair);
    }
    Some(pairs)
}

/// Gives each pair its kind on the opening board, by following its tiles back to the cells where
/// they started. A pair that has no kind yet gets the next of `kinds`. Returns that board, and the
/// moves that clear it.
pub(super) fn label(shape: &Link, pairs: &[Pair], kinds: Vec<u8>) -> Dealt {
    let mut kinds = kinds.into_iter();
    let mut position = shape.clone();
    let mut slots = shape.slots.clone();
    let mut origin = Grid::new(slots.size(), Cell::default());
    for cell in slots.size().cells() {
        origin[cell] = cell;
    }
    for pair in pairs {
        let kind = match pair.kind {
            NO_KIND => kinds.next().unwrap_or(NO_KIND),
            kind => kind,
        };
        for cell in pair.cells {
            slots[origin[cell]] = slots[origin[cell]].with_kind(kind);
        }
        pair.take_from(&mut position, |event| {
            if let Event::Fell { from, to } = event {
                origin[to] = origin[from];
            }
        });
    }
    let moves = pairs.iter().map(|pair| pair.cells);
    (slots, moves.map(|[a, b]| LinkMove::pair(a, b)).collect())
}
