//! A short expectimax search on the rules themselves. It handles what the fast search knows nothing
//! of: stones, ice, and the last moves of a sprint.

use super::sense::{free_cells, slid, spawned, with_risk};
use crate::coach::Opinion;
use crate::rules::twenty48::{Tile, TileAt, Twenty48};
use crate::rules::Direction;

/// Once a game with a move limit has at most this many moves left, the coach plays for points
/// alone, and not for free cells.
const LAST_MOVES: u32 = 3;
/// Boards with more free cells than this are searched one move less deep.
const ROOMY: usize = 12;
/// What a free cell is worth when the short search judges a board, in points.
const FREE_CELL_WORTH: f32 = 12.0;
/// What the short search deducts for a board on which nothing can slide, in points.
const JAM_COST: f32 = 2_000.0;

fn is_finishing(position: &Twenty48) -> bool {
    position.moves_left().is_some_and(|left| left <= LAST_MOVES)
}

pub(super) fn suits(position: &Twenty48) -> bool {
    position.has_stones() || position.has_ice() || is_finishing(position)
}

pub(super) fn opinion(position: &Twenty48, played: Option<Direction>) -> Opinion<Direction> {
    let deepest = if free_cells(position).len() > ROOMY {
        2
    } else {
        3
    };
    let depth = position.moves_left().map_or(deepest, |it| deepest.min(it));
    let cell_worth = if is_finishing(position) {
        0.0
    } else {
        FREE_CELL_WORTH
    };
    let values = Direction::ALL
        .map(|way| slid(position, way).map_or(f32::MIN, |it| expect(&it, depth - 1, cell_worth)));
    let value = |direction: Direction| values[direction as usize];
    let mv = Direction::ALL
        .into_iter()
        .max_by(|&a, &b| value(a).total_cmp(&value(b)))
        .unwrap_or(Direction::Left);
    let now = worth(position, cell_worth);
    let outlook = |mv: Direction| (0.8 + (value(mv) - now) / JAM_COST).clamp(0.0, 1.0);
    with_risk(
        position,
        mv,
        played,
        outlook(mv) - outlook(played.unwrap_or(mv)),
    )
}

fn worth(position: &Twenty48, cell_worth: f32) -> f32 {
    position.score() as f32 - cell_worth * position.tile_count() as f32
}

/// Returns the expected worth of a board that has just slid, with `depth` more slides to come.
fn expect(board: &Twenty48, depth: u32, cell_worth: f32) -> f32 {
    if depth == 0 {
        return worth(board, cell_worth);
    }
    let best = |next: &Twenty48| {
        let slides = Direction::ALL.into_iter().filter_map(|way| slid(next, way));
        let values = slides.map(|it| expect(&it, depth - 1, cell_worth));
        values.fold(worth(next, cell_worth) - JAM_COST, f32::max)
    };
    // A 4 is rare and hardly changes the last slide's worth, unless it could jam the board.
    let free = free_cells(board);
    if depth == 1 && free.len() > 2 {
        let twos = free
            .iter()
            .map(|&at| best(&board.with_tile(TileAt { tile: Tile(1), at })));
        return twos.sum::<f32>() / free.len() as f32;
    }
    spawned(board)
        .map(|(next, chance)| chance * best(&next))
        .sum()
}
