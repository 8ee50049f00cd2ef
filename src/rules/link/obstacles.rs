//! Estimates how much stands between a rescue's animals and their twins.

use super::{Link, Slot, MAX_KINDS};
use crate::rules::{Cell, Grid};
use std::cell::OnceCell;

/// The cost that a rescue's search reckons for removing an animal's own tile. All costs are
/// estimates, in about tenths of a pair.
const COST_PER_ANIMAL: i32 = 5;
const COST_PER_BLOCKER: i32 = 8;
/// The further cost, in tenths of a pair, of a tile that blocks an animal's path, for each thing
/// that lies between that tile and its own twin, up to [`DEEPEST_BURIAL`] things.
const COST_PER_BURIAL: i32 = 3;
const DEEPEST_BURIAL: i32 = 5;
const COST_OF_ICE: i32 = 8;
/// How many plain tiles a stone counts as when it lies in a path's way. A stone is never removed,
/// but gravity may take a tile past it.
const STONE_WEIGHT: i32 = 5;

/// A table that tells how much stands in the way along any stretch of a row or column. It includes
/// the empty ring around the board.
struct Obstacles<'a> {
    slots: &'a Grid<Slot>,
    /// For each cell, the total weight of the obstacles before it in its row, not counting the cell
    /// itself. `down` holds the same sums for columns.
    across: Vec<i32>,
    down: Vec<i32>,
    stride: i32,
    /// The cell of every tile with its kind, sorted by kind and then in reading order.
    tiles: Vec<(u8, Cell)>,
    /// How deep each tile lies buried, once that has been asked.
    burials: Vec<OnceCell<i32>>,
}

fn weight(slot: Slot) -> i32 {
    match slot {
        Slot::Empty => 0,
        Slot::Tile(_) => 1,
        Slot::Frozen(_) | Slot::Gate(_) => 2,
        Slot::Stone => STONE_WEIGHT,
    }
}

impl<'a> Obstacles<'a> {
    fn of(slots: &'a Grid<Slot>) -> Self {
        let size = slots.size();
        let stride = size.columns + 3;
        let sums = vec![0; (stride * (size.rows + 3)) as usize];
        let mut tiles = Vec::from_iter(
            slots
                .iter()
                .filter_map(|(cell, slot)| Some((slot.kind()?, cell))),
        );
        tiles.sort_unstable();
        let mut obstacles = Self {
            slots,
            tiles,
            burials: vec![OnceCell::new(); sums.len()],
            across: sums.clone(),
            down: sums,
            stride,
        };
        for y in 0..=size.rows {
            for x in 0..=size.columns {
                let cell = Cell::new(x, y);
                let weight = slots.get(cell).map_or(0, weight);
                let at = obstacles.index(cell);
                obstacles.across[at + 1] = obstacles.across[at] + weight;
                obstacles.down[at + stride as usize] = obstacles.down[at] + weight;
            }
        }
        obstacles
    }

    fn index(&self, cell: Cell) -> usize {
        ((cell.y + 1) * self.stride + cell.x + 1) as usize
    }

    /// Returns the total weight of the obstacles on a straight leg of a path, counting `to` but not
    /// `from`.
    fn on_leg(&self, from: Cell, to: Cell) -> i32 {
        let (sums, step) = if from.y == to.y {
            (&self.across, 1)
        } else {
            (&self.down, self.stride as usize)
        };
        let start = self.index(from);
        let end = self.index(to);
        if start <= end {
            sums[end + step] - sums[start + step]
        } else {
            sums[start] - sums[end]
        }
    }

    /// Finds the least blocked path from a tile to any of its twins. Returns the weight in the
    /// path's way, and the path's start, two corners and end.
    fn clearest_path(&self, from: Cell) -> (i32, [Cell; 4]) {
        let size = self.slots.size();
        let kind = self.slots[from].kind().unwrap_or_default();
        let first = self.tiles.partition_point(|it| it.0 < kind);
        let twins = self.tiles[first..].iter().take_while(|it| it.0 == kind);
        let mut best = (i32::MAX, [from; 4]);
        for &(_, to) in twins.filter(|it| it.1 != from) {
            let own = weight(self.slots[to]);
            let mut try_bridge = |near: Cell, far: Cell| {
                let so_far = self.on_leg(from, near) - own;
                if so_far < best.0 {
                    let in_way = so_far + self.on_leg(near, far) + self.on_leg(far, to);
                    if in_way < best.0 {
                        best = (in_way, [from, near, far, to]);
                    }
                }
            };
            (-1..=size.columns).for_each(|x| try_bridge(Cell::new(x, from.y), Cell::new(x, to.y)));
            (-1..=size.rows).for_each(|y| try_bridge(Cell::new(from.x, y), Cell::new(to.x, y)));
            if best.0 == 0 {
                break;
            }
        }
        best
    }

    fn burial(&self, tile: Cell) -> i32 {
        *self.burials[self.index(tile)]
            .get_or_init(|| self.clearest_path(tile).0.min(DEEPEST_BURIAL))
    }

    /// Estimates the cost of getting whatever is in this cell out of the way, in about tenths of a
    /// pair.
    fn cost_of_blocker(&self, cell: Cell) -> i32 {
        match self.slots.get(cell).unwrap_or(Slot::Empty) {
            Slot::Empty => 0,
            Slot::Stone => STONE_WEIGHT * COST_PER_BLOCKER,
            Slot::Tile(_) => COST_PER_BLOCKER + COST_PER_BURIAL * self.burial(cell),
            Slot::Frozen(_) => COST_OF_ICE + COST_PER_BLOCKER + COST_PER_BURIAL * self.burial(cell),
            Slot::Gate(colour) => {
                let keys = self.slots.iter();
                let mut keys = keys.filter(|(_, slot)| slot.kind() == Some(MAX_KINDS + colour));
                let in_way = keys.next().map_or(0, |(key, _)| self.clearest_path(key).0);
                COST_PER_BLOCKER * (1 + in_way)
            }
        }
    }

    /// Estimates the cost of freeing one animal, in about tenths of a pair. Both animals of a pair
    /// count the same path, so each bears half of the path's cost.
    fn cost_of_animal(&self, animal: Cell) -> i32 {
        let (_, corners) = self.clearest_path(animal);
        let mut in_way = 0;
        for leg in corners.windows(2) {
            let mut cell = leg[0];
            while cell != leg[1] {
                cell = cell.offset((leg[1].x - cell.x).signum(), (leg[1].y - cell.y).signum());
                if cell != corners[3] {
                    in_way += self.cost_of_blocker(cell);
                }
            }
        }
        let ice = COST_OF_ICE * i32::from(self.slots[animal].is_frozen());
        COST_PER_ANIMAL + ice + in_way / 2
    }
}

impl Link {
    /// Adds up what lies on the clearest path of each animal that is to be freed. A tile counts 1,
    /// a frozen tile or a gate counts 2, and a stone counts 5.
    pub fn in_way_of_rescue(&self) -> i32 {
        let obstacles = Obstacles::of(&self.slots);
        let animals = self.slots.cells_where(|slot| self.is_to_be_freed(slot));
        let paths = animals.into_iter().map(|it| obstacles.clearest_path(it));
        paths.map(|(in_way, _)| in_way).sum()
    }

    /// Estimates the work that is left to free the animals, in about tenths of a pair. It is zero
    /// once they are free, or if the game is not a rescue.
    pub fn digging_left(&self) -> i32 {
        let animals = self.slots.cells_where(|slot| self.is_to_be_freed(slot));
        if animals.is_empty() {
            return 0;
        }
        let obstacles = Obstacles::of(&self.slots);
        let costs = animals.into_iter().map(|it| obstacles.cost_of_animal(it));
        costs.sum()
    }
}
