//! The 2048 coach. It runs an expectimax search, and deepens it for as long as the position
//! deserves.

mod board;
mod deeds;
mod search;
mod sense;
mod shallow;
mod weights;

pub use weights::{LineWeights, Weights};

use super::answer::Racing;
use super::{until_some, Coach, Opinion};
use crate::rules::twenty48::{Solver, Tile, Twenty48, Verdict};
use crate::rules::{Direction, Rules};
use board::{LineTable, Mechanics, Packed, Plain};
use search::{Search, Table};

/// How hard the 2048 coach thinks by default, in search nodes. A position's budget is this times a
/// power of two.
pub(crate) const EFFORT: i64 = 130;
const SLICE: i64 = 8_000;
/// A search node takes about this many times as long on a board of plain bytes as on one that is
/// packed into 64 bits.
const PLAIN_COST: i64 = 40;
/// A board that can fill up within this many moves gets more effort, however small its tiles.
const DANGER_DEPTH: u32 = 3;
const MAX_DEPTH: u32 = 40;
const PACKED_COST: i64 = 1;
/// The tile, 8192, from which the coach judges a board by its weights for the late game.
const LATE_TILE: Tile = Tile(13);

/// The kind of position, which decides which of [`Weights::tuned`] judges it.
enum Situation {
    Early,
    Late,
    Narrow,
}

impl Situation {
    fn of(position: &Twenty48) -> Self {
        let size = position.tiles().size();
        if size.columns.min(size.rows) < 4 {
            Self::Narrow
        } else if position.largest() >= LATE_TILE {
            Self::Late
        } else {
            Self::Early
        }
    }
}

pub struct Twenty48Coach {
    /// The weights by which the coach judges boards in the early game, in the late game and on a
    /// narrow board. `lines` has the same order.
    weights: [Weights; 3],
    effort: i64,
    lines: [[LineTable; 2]; 3],
    table: Table,
    racing: Racing<Twenty48>,
}

struct Thought {
    position: Twenty48,
    played: Option<Direction>,
    budget: i64,
    budget_in_danger: i64,
    spent: i64,
    depth: u32,
    /// The expected value of sliding in each direction, from the deepest search that finished. It
    /// is `None` for a direction in which nothing moves.
    values: [Option<f32>; 4],
    /// Whether each direction is still worth a deeper look.
    open: [bool; 4],
}

impl Default for Twenty48Coach {
    fn default() -> Self {
        Self::new(Weights::tuned(), EFFORT)
    }
}

impl Twenty48Coach {
    pub fn new(weights: [Weights; 3], effort: i64) -> Self {
        Self {
            weights,
            effort,
            lines: Default::default(),
            table: Table::default(),
            racing: Racing::default(),
        }
    }

    /// Returns the number of search nodes to spend on a position. Games are lost when large tiles
    /// crowd the board, so within limits each tile above 16 doubles the effort.
    fn budget(&self, position: &Twenty48) -> i64 {
        let tiles = position.tiles();
        let room = tiles
            .values()
            .iter()
            .filter(|&&tile| tile <= Tile(4))
            .count();
        self.effort << 16usize.saturating_sub(room).clamp(3, 9)
    }
}

impl Coach for Twenty48Coach {
    type Game = Twenty48;

    fn opinion(&mut self, position: &Twenty48, played: Option<Direction>) -> Opinion<Direction> {
        if position.is_puzzle() {
            let solve = |position: &Twenty48, _| match Solver::new(position).finish() {
                Verdict::Shortest(line) => Some(line),
                Verdict::Impossible | Verdict::Unknown => None,
            };
            let opinion = self.racing.opinion(position, played, solve);
            return opinion.unwrap_or_else(|| Opinion::without_win(position.moves()[0]));
        }
        if shallow::suits(position) {
            return shallow::opinion(position, played);
        }
        self.table.reset();
        let mut thought = Thought {
            position: position.clone(),
            played,
            budget: self.budget(position),
            budget_in_danger: self.effort << 7,
            spent: 0,
            depth: 1,
            values: [None; 4],
            open: [true; 4],
        };
        until_some(|| self.think(&mut thought))
    }
}

impl Twenty48Coach {
    /// Searches for one slice, after which the budget is checked. Returns the opinion once it is ready.
    fn think(&mut self, thought: &mut Thought) -> Option<Opinion<Direction>> {
        let Self {
            weights,
            lines,
            table,
            ..
        } = self;
        let tiles = thought.position.tiles();
        let size = thought.position.tiles().size();
        let situation = Situation::of(&thought.position) as usize;
        let weights = &weights[situation];
        let lines = &mut lines[situation];
        let plain = Plain { size, weights };
        let present = if Packed::can_hold(tiles) {
            for length in [size.columns as usize, size.rows as usize] {
                lines[length - 3].fill(length, weights);
            }
            thought.deepen(
                Packed::new(size, lines),
                Packed::board(tiles),
                table,
                weights,
                PACKED_COST,
            )?
        } else {
            thought.deepen(
                Plain { size, weights },
                Plain::board(tiles),
                table,
                weights,
                PLAIN_COST,
            )?
        };
        let disorder =
            |position: &Twenty48| plain.sum(Plain::board(position.tiles()), LineWeights::disorder);
        let (mv, best) = thought.best();
        let played = thought
            .played
            .and_then(|mv| thought.values[mv as usize])
            .unwrap_or(best);
        let outlook = |value: f32| {
            outlook(
                &thought.position,
                (present + disorder(&thought.position) - value) / weights.death,
            )
        };
        let shortfall = outlook(best) - outlook(played);
        Some(sense::with_risk(
            &thought.position,
            mv,
            thought.played,
            shortfall,
        ))
    }
}

/// Returns how promising a position is, from 0 to 1. The outlook rises with the room on the board,
/// and falls with the `shortfall` from a tidy board, where a shortfall of 1 is a jam.
fn outlook(position: &Twenty48, shortfall: f32) -> f32 {
    let tiles = position.tiles().values();
    let room = tiles.iter().filter(|&&tile| tile <= Tile(2)).count() as f32 / tiles.len() as f32;
    // Disorder among small tiles costs little in the search, but is what a beginner needs to hear
    // of.
    let scale = (15.0 / f32::from(position.largest().0.clamp(5, 15))).powi(3);
    // Before 128 there is so much room that any slip is soon mended.
    let scale = scale * (position.largest().value() as f32 / 128.0).min(1.0);
    (0.6 + 0.4 * room) / (1.0 + 4.0 * scale * shortfall.max(0.0))
}

impl Thought {
    fn best(&self) -> (Direction, f32) {
        let open = Direction::ALL
            .into_iter()
            .filter(|&mv| self.open[mv as usize]);
        let valued = open.filter_map(|mv| Some((mv, self.values[mv as usize]?)));
        valued
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .unwrap_or((Direction::Left, 0.0))
    }

    /// Searches deeper for one short slice of work, and updates the value of each direction.
    /// Returns None while there is more to search, and then the value of the board before any move.
    fn deepen<M: Mechanics>(
        &mut self,
        mechanics: M,
        board: M::Board,
        table: &mut Table,
        weights: &Weights,
        cost: i64,
    ) -> Option<f32> {
        let present = mechanics.value(board);
        let slides = mechanics.slides(board);
        let jammed = present - weights.death;
        let margin = weights.margin;
        let nodes_left = SLICE / cost;
        let mut search = Search {
            mechanics,
            table,
            jammed,
            margin,
            nodes_left,
            saw_danger: false,
        };
        loop {
            let before = search.nodes_left;
            let mut values = self.values;
            let mut is_finished = true;
            for (i, &(slid, _)) in slides.iter().enumerate() {
                if !self.open[i] || slid == board {
                    continue;
                }
                values[i] = search.expect(slid, self.depth);
                if values[i].is_none() {
                    is_finished = false;
                    break;
                }
            }
            self.spent += (before - search.nodes_left) * cost;
            if search.saw_danger && self.depth <= DANGER_DEPTH {
                self.budget = self.budget.max(self.budget_in_danger);
            }
            if !is_finished {
                return (self.depth > 1 && self.spent > 8 * self.budget).then_some(present);
            }
            self.values = values;
            let tolerance = if self.depth > 2 {
                8.0 * margin
            } else {
                f32::INFINITY
            };
            let bar = self.best().1 - tolerance;
            for mv in Direction::ALL {
                self.open[mv as usize] &= values[mv as usize]
                    .is_some_and(|value| value >= bar || self.played == Some(mv));
            }
            if self.spent >= self.budget
                || self.depth == MAX_DEPTH
                || self.open.iter().filter(|&&open| open).count() <= 1
            {
                return Some(present);
            }
            self.depth += 1;
        }
    }
}
