//! What the proof checker and the careful player need to know about 2048, and the risk that a slide
//! jams the board.

use crate::coach::{Careful, Foresight, Opinion, Provable};
use crate::rules::twenty48::{Content, Tile, TileAt, Twenty48};
use crate::rules::{mix, Cell, Direction, Log, Rules, Status};

const SPAWNS: [(Tile, f32); 2] = [(Tile(1), 0.9), (Tile(2), 0.1)];
/// What a free cell is worth when the careful bot weighs a slide, in points.
const FREE_CELL_WORTH: i64 = 24;
/// What the careful bot deducts from a slide's worth for each doubling between two neighbouring
/// tiles, in points.
const ROUGHNESS_COST: i64 = 4;

pub(super) fn slid(position: &Twenty48, direction: Direction) -> Option<Twenty48> {
    let mut next = position.clone();
    next.slide(direction, &mut Log::off()).then_some(next)
}

pub(super) fn free_cells(position: &Twenty48) -> Vec<Cell> {
    let cells = position.tiles().size().cells();
    cells.filter(|&cell| position.is_free(cell)).collect()
}

/// Returns each board that the new tile may make of a board that has just slid, with its chance
/// from 0 to 1.
pub(super) fn spawned(slid: &Twenty48) -> impl Iterator<Item = (Twenty48, f32)> + '_ {
    let cells = free_cells(slid);
    let count = cells.len() as f32;
    cells.into_iter().flat_map(move |at| {
        SPAWNS.map(|(tile, chance)| (slid.with_tile(TileAt { tile, at }), chance / count))
    })
}

/// Returns the chance, from 0 to 1, that the new tile after this slide jams the board and ends the
/// game. It is 0 if the slide moves nothing, or is the last that a move limit allows.
pub(super) fn risk(position: &Twenty48, direction: Direction) -> f32 {
    let is_last = position.moves_left() == Some(1);
    let Some(slid) = slid(position, direction).filter(|_| !is_last) else {
        return 0.0;
    };
    let jams = spawned(&slid).filter(|(next, _)| next.moves().is_empty());
    jams.map(|(_, chance)| chance).sum()
}

/// Makes the opinion that advises `mv`, where the played move costs `shortfall`, from 0 to 1. Near
/// a jam every move looks poor, so the cost is at least the risk of a jam that the played move
/// adds.
pub(super) fn with_risk(
    position: &Twenty48,
    mv: Direction,
    played: Option<Direction>,
    shortfall: f32,
) -> Opinion<Direction> {
    let added = played.map_or(0.0, |played| risk(position, played) - risk(position, mv));
    Opinion::by_luck(mv, shortfall.max(added))
}

/// Returns how uneven the board is, by adding up the doublings between each two neighbouring tiles.
/// A 2 beside a 16 counts as 3.
pub(super) fn roughness(position: &Twenty48) -> u64 {
    let tiles = position.tiles();
    let mut steps = 0;
    for (cell, tile) in tiles.iter().filter(|&(_, tile)| tile != Tile::EMPTY) {
        for way in [Direction::Right, Direction::Down] {
            if let Some(other) = tiles.get(cell.step(way)).filter(|&it| it != Tile::EMPTY) {
                steps += u64::from(tile.0.abs_diff(other.0));
            }
        }
    }
    steps
}

impl Provable for Twenty48 {
    fn hides_nothing(&self) -> bool {
        self.is_puzzle()
    }

    fn fingerprint(&self) -> u64 {
        let byte = |cell: Cell| match self.content(cell) {
            Content::Frozen(tile) => 64 + u64::from(tile.0),
            content => content.tile().0.into(),
        };
        let cells = self.tiles().size().cells();
        cells.map(byte).fold(self.moves_made().into(), mix)
    }

    fn effort(&self) -> u64 {
        1 + self.tiles().size().area() as u64 / 3
    }
}

impl Careful for Twenty48 {
    const FORESIGHT: Foresight = Foresight {
        candidates: 4,
        samples: 6,
        depth: 4,
    };
    const HORIZON: Option<u32> = Some(50);

    fn has_luck(&self) -> bool {
        !self.is_puzzle()
    }

    fn worth(&self, direction: Direction) -> i64 {
        if self.is_puzzle() {
            return worth_in_puzzle(&self.after(direction));
        }
        slid(self, direction).map_or(i64::MIN, |next| {
            next.score() as i64
                - FREE_CELL_WORTH * next.tile_count() as i64
                - ROUGHNESS_COST * roughness(&next) as i64
        })
    }
}

/// Returns how good a puzzle looks after a slide, where higher is better. It favours progress on
/// the goals, fewer tiles, and having the wanted tile near its marked cell. A win is best of all,
/// and a loss worst.
fn worth_in_puzzle(next: &Twenty48) -> i64 {
    let standing = next.standing();
    let goals = standing.goals.iter();
    let progress: u64 = goals.map(|goal| 100 * goal.have / goal.need).sum();
    let distance = next.mark().map_or(0, |mark| {
        let cells = next.tiles().cells_where(|tile| tile == mark.tile);
        let nearest = cells.iter().map(|cell| cell.distance(mark.at)).min();
        nearest.unwrap_or(20)
    });
    match standing.status {
        Status::Won => i64::MAX,
        Status::Stuck | Status::Lost => i64::MIN,
        Status::Playing => {
            progress as i64 - 20 * next.tile_count() as i64 - 5 * i64::from(distance)
        }
    }
}
