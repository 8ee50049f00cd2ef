//! Sliding, merging and spawning.

use super::{Content, Event, Spawns, Tile, TileAt, Twenty48};
use crate::rules::{Cell, Direction, Log, Rng, Size};

/// On average, one random new tile in this many is a 4. The others are 2s.
const SPAWNS_PER_FOUR: usize = 10;

impl Twenty48 {
    /// Slides and merges the tiles, scores the merges, and thaws any frozen tile that is merged
    /// into. It neither spawns a tile nor uses up a move. Returns whether the board changed.
    pub fn slide(&mut self, direction: Direction, log: &mut Log<Event>) -> bool {
        let Size { columns, rows } = self.tiles.size();
        let (dx, dy) = direction.delta();
        let (lanes, length) = if dx == 0 {
            (columns, rows)
        } else {
            (rows, columns)
        };
        let corner = Cell::new(dx.max(0) * (columns - 1), dy.max(0) * (rows - 1));
        let mut changed = false;
        for lane in 0..lanes {
            let wall = corner.offset(lane * dy.abs(), lane * dx.abs());
            let at = |depth: i32| wall.offset(-dx * depth, -dy * depth);
            let mut filled = 0;
            let mut unmerged = Tile::EMPTY;
            for depth in 0..length {
                let from = at(depth);
                let tile = self.tiles[from];
                // Stones and frozen tiles act as walls, but a tile can still merge into a frozen
                // tile of the same value.
                if self.stones.contains(from) || self.ice.contains(from) {
                    filled = depth + 1;
                    unmerged = tile;
                    if tile != Tile::EMPTY {
                        log.note(|| Event::Held { at: from, tile });
                    }
                    continue;
                }
                if tile == Tile::EMPTY {
                    continue;
                }
                self.tiles[from] = Tile::EMPTY;
                let merges = tile.merges_with(unmerged);
                let to = at(filled - i32::from(merges));
                log.note(|| Event::Slid { from, to, tile });
                changed |= from != to;
                if merges {
                    self.merge_at(to, log);
                    unmerged = Tile::EMPTY;
                } else {
                    self.tiles[to] = tile;
                    filled += 1;
                    unmerged = tile;
                }
            }
        }
        changed
    }

    fn merge_at(&mut self, at: Cell, log: &mut Log<Event>) {
        let tile = Tile(self.tiles[at].0 + 1);
        self.tiles[at] = tile;
        self.score += tile.value();
        log.note(|| Event::Merged { at, tile });
        if self.ice.contains(at) {
            self.ice.remove(at);
            log.note(|| Event::Thawed(at));
        }
    }

    pub(super) fn can_slide(&self, direction: Direction) -> bool {
        self.tiles.iter().any(|(cell, tile)| {
            let next = cell.step(direction);
            let makes_way = |other: Tile| self.is_free(next) || tile.merges_with(other);
            tile != Tile::EMPTY
                && !self.ice.contains(cell)
                && self.tiles.get(next).is_some_and(makes_way)
        })
    }

    pub fn is_free(&self, cell: Cell) -> bool {
        self.content(cell) == Content::Loose(Tile::EMPTY)
    }

    /// Adds the tile that follows a move, which is either a random tile or the next listed one. A
    /// listed tile is skipped if its cell is taken.
    pub(super) fn spawn(&mut self, rng: &mut Rng, log: &mut Log<Event>) {
        let spawn = match self.spawns {
            Spawns::Random => Some(self.random_spawn(rng)),
            Spawns::Listed(_) => self.coming().first().copied(),
        };
        if let Some(TileAt { tile, at }) = spawn.filter(|spawn| self.is_free(spawn.at)) {
            self.tiles[at] = tile;
            log.note(|| Event::Spawned { at, tile });
        }
    }

    /// Returns a random new tile without placing it. It draws a free cell, and then a 2 or a 4 for
    /// it. Saves are replayed with these draws, so their order may never change.
    fn random_spawn(&self, rng: &mut Rng) -> TileAt {
        let mut free = self.tiles.size().cells().filter(|&it| self.is_free(it));
        let chosen = rng.below(free.clone().count());
        let at = free.nth(chosen).unwrap_or_default();
        let is_four = rng.below(SPAWNS_PER_FOUR) == 0;
        let tile = if is_four { Tile(2) } else { Tile(1) };
        TileAt { tile, at }
    }

    /// Returns a copy of the position with this tile put in a free cell, as a spawn might put it.
    pub fn with_tile(&self, TileAt { tile, at }: TileAt) -> Self {
        let mut next = self.clone();
        next.tiles[at] = tile;
        next
    }
}
