//! A short expectimax search on the rules themselves. It handles what the fast search knows nothing
//! of: stones, ice, and the last moves of a sprint.

use super::sense::{free_cells, slid, spawned, with_risk};
use crate::coach::Opinion;
use crate::rules::twenty48::Twenty48;
use crate::rules::{Direction, Rules};

/// Once a game with a move limit has at most this many moves left, the coach plays for points
/// alone, and not for free cells.
const LAST_MOVES: u32 = 3;
/// Boards with more free cells than this are searched one move less deep.
const ROOMY: usize = 12;
/// What a free cell is worth when the short search judges a board, in points.
const FREE_CELL_WORTH: f32 = 12.0;
/// What the short search deducts for a board on which nothing can slide, in points.
const JAM_COST: f32 = 2_000.0;

pub(super) struct Shallow {
    position: Twenty48,
    played: Option<Direction>,
    /// The boards that the search has still to look at. Each is a first slide, the board after it
    /// and one possible new tile, and the chance of that tile.
    waiting: Vec<(Direction, Twenty48, f32)>,
    values: [f32; 4],
    /// The number of slides that are searched after the first.
    depth: u32,
}

fn is_finishing(position: &Twenty48) -> bool {
    position.moves_left().is_some_and(|left| left <= LAST_MOVES)
}

impl Shallow {
    pub(super) fn suits(position: &Twenty48) -> bool {
        position.has_stones() || position.has_ice() || is_finishing(position)
    }

    pub(super) fn new(position: &Twenty48, played: Option<Direction>) -> Self {
        let mut waiting = Vec::new();
        for direction in Direction::ALL {
            if let Some(slid) = slid(position, direction) {
                waiting.extend(spawned(&slid).map(|(next, chance)| (direction, next, chance)));
            }
        }
        let deepest = if free_cells(position).len() > ROOMY {
            1
        } else {
            2
        };
        Self {
            position: position.clone(),
            played,
            waiting,
            values: [0.0; 4],
            depth: position
                .moves_left()
                .map_or(deepest, |it| deepest.min(it - 1)),
        }
    }

    pub(super) fn step(&mut self) -> Option<Opinion<Direction>> {
        if let Some((direction, next, chance)) = self.waiting.pop() {
            self.values[direction as usize] += chance * self.best(&next, self.depth);
            return None;
        }
        let value = |direction: Direction| self.values[direction as usize];
        let moves = self.position.moves().into_iter();
        let mv = moves.max_by(|&a, &b| value(a).total_cmp(&value(b)))?;
        let now = self.worth(&self.position);
        let outlook = |mv: Direction| (0.8 + (value(mv) - now) / JAM_COST).clamp(0.0, 1.0);
        let shortfall = outlook(mv) - outlook(self.played.unwrap_or(mv));
        Some(with_risk(&self.position, mv, self.played, shortfall))
    }

    fn worth(&self, position: &Twenty48) -> f32 {
        let room = if is_finishing(&self.position) {
            0
        } else {
            free_cells(position).len()
        };
        position.score() as f32 + FREE_CELL_WORTH * room as f32
    }

    fn best(&self, position: &Twenty48, depth: u32) -> f32 {
        if depth == 0 {
            return self.worth(position);
        }
        let expect = |slid: Twenty48| match depth {
            1 => self.worth(&slid),
            _ => spawned(&slid)
                .map(|(next, chance)| chance * self.best(&next, depth - 1))
                .sum(),
        };
        let slides = Direction::ALL.into_iter();
        let values = slides.filter_map(|it| slid(position, it)).map(expect);
        values.fold(self.worth(position) - JAM_COST, f32::max)
    }
}
