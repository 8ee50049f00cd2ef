//! One wave of a cascade: runs clear, specials set each other off, and new specials are born.

use super::cascade::Cascade;
use super::{runs, Board, ChargeCause, Element, Event, Item, Power, Square, Swap, Target, FRUIT};
use crate::rules::{Cell, Direction, Grid, Log};

const POINTS_PER_SPECIAL: u64 = 50;
/// Room for the hits of most waves.
const USUAL_HITS: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wave {
    /// From 1. It multiplies the points for fruit.
    pub number: u32,
    /// The cells matched or emptied, in reading order.
    pub cleared: Vec<Cell>,
    /// Every cell that was struck, with the number of blasts it took to get there.
    pub hits: Vec<(Cell, u32)>,
    pub blasts: Vec<Blast>,
    pub born: Vec<Cell>,
    /// Each thing that a goal counted, and where it was.
    pub collected: Vec<(Cell, Target)>,
    pub points: u64,
    pub after: Board,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blast {
    pub at: Cell,
    pub shape: Shape,
    /// How many blasts led to this one.
    pub depth: u32,
}

/// The numbers are how far a shape reaches to each side of its centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Rows(i32),
    Columns(i32),
    Square(i32),
    Kind(u8),
    Everything,
}

impl Blast {
    pub fn covers(&self, cell: Cell, item: Item) -> bool {
        let dx = (cell.x - self.at.x).abs();
        let dy = (cell.y - self.at.y).abs();
        match self.shape {
            Shape::Rows(reach) => dy <= reach,
            Shape::Columns(reach) => dx <= reach,
            Shape::Square(reach) => dx.max(dy) <= reach,
            Shape::Kind(kind) => item.kind() == Some(kind),
            Shape::Everything => true,
        }
    }
}

/// What starts a wave.
#[derive(Default)]
pub(super) struct Clearing {
    matched: Vec<Cell>,
    struck: Vec<Cell>,
    /// Specials that went into a pairing, and so do not fire on their own.
    spent: Vec<Cell>,
    blasts: Vec<Blast>,
    births: Vec<(Cell, Item)>,
}

impl Clearing {
    pub fn of_cells(struck: Vec<Cell>) -> Self {
        Self {
            struck,
            ..Self::default()
        }
    }

    pub fn of_runs(squares: &Board, swap: Option<Swap>) -> Self {
        let mut clearing = Self::default();
        for group in runs::groups(squares) {
            clearing.births.extend(group.birth(squares, swap));
            clearing.matched.extend(group.cells);
        }
        clearing
    }

    /// The first wave of a swap that has just been made. Pairings are centred on its second cell.
    pub fn of_swap(squares: &mut Board, swap: Swap, log: &mut Log<Event>) -> Self {
        use {Item::*, Power::*};
        let Swap(a, b) = swap;
        match (squares[a].item, squares[b].item) {
            (Rainbow, Rainbow) => {
                let rainbows = squares.cells_where(|square| square.item == Rainbow);
                Self::of_pairing(b, &[Shape::Everything], &rainbows)
            }
            (Rainbow, Fruit(kind, power)) | (Fruit(kind, power), Rainbow) => {
                let rainbow = if squares[a].item == Rainbow { a } else { b };
                if power != Plain {
                    charge_kind(squares, rainbow, kind, power, log);
                }
                Self::of_pairing(rainbow, &[Shape::Kind(kind)], &[rainbow])
            }
            (Fruit(_, Bomb), Fruit(_, Bomb)) => Self::of_pairing(b, &[Shape::Square(2)], &[a, b]),
            (Fruit(_, first), Fruit(_, second)) if first != Plain && second != Plain => {
                let reach = i32::from(first == Bomb || second == Bomb);
                Self::of_pairing(b, &[Shape::Rows(reach), Shape::Columns(reach)], &[a, b])
            }
            _ => Self::of_runs(squares, Some(swap)),
        }
    }

    fn of_pairing(at: Cell, shapes: &[Shape], spent: &[Cell]) -> Self {
        let depth = 0;
        let blasts = shapes.iter().map(|&shape| Blast { at, shape, depth });
        Self {
            struck: spent.to_vec(),
            spent: spent.to_vec(),
            blasts: blasts.collect(),
            ..Self::default()
        }
    }

    /// Applies the wave. Returns false if there was nothing to clear.
    pub fn resolve(self, cascade: &mut Cascade, number: u32) -> bool {
        let exits = exits(&cascade.game.squares);
        if self.matched.is_empty() && self.struck.is_empty() && exits.is_empty() {
            return false;
        }
        let Spread { hits, blasts, .. } = self.spread(&cascade.game.squares);
        let score_before = cascade.game.score;
        let mut cleared = self.matched;
        for &(cell, _) in &hits {
            let was_empty = cascade.game.squares[cell].item == Item::Empty;
            cascade.strike(cell, number);
            let is_empty = cascade.game.squares[cell].item == Item::Empty;
            if is_empty && !was_empty && cascade.log.is_on() {
                cleared.push(cell);
            }
        }
        for &(cell, element) in &exits {
            cascade.collect(cell, element);
        }
        let game = &mut *cascade.game;
        for &(cell, special) in &self.births {
            game.squares[cell].item = special;
            game.add_points(POINTS_PER_SPECIAL);
        }
        cascade.log.note(|| {
            cleared.extend(exits.iter().map(|&(cell, _)| cell));
            cleared.sort_unstable();
            cleared.dedup();
            Event::Cleared(Wave {
                number,
                cleared,
                hits,
                blasts,
                born: self.births.iter().map(|&(cell, _)| cell).collect(),
                collected: std::mem::take(&mut cascade.collected),
                points: game.score - score_before,
                after: game.squares.clone(),
            })
        });
        true
    }

    /// Follows the chain of blasts.
    fn spread(&self, squares: &Board) -> Spread {
        let mut spread = Spread {
            is_hit: Grid::new(squares.size(), false),
            hits: Vec::with_capacity(USUAL_HITS),
            blasts: self.blasts.clone(),
        };
        for &cell in self.matched.iter().chain(&self.struck) {
            self.hit(squares, cell, 0, &mut spread);
        }
        for &cell in &self.matched {
            let Some(kind) = squares[cell].item.kind() else {
                continue;
            };
            for direction in Direction::ALL {
                let beside = cell.step(direction);
                let Some(piece) = squares.get(beside).and_then(Square::top_piece) else {
                    continue;
                };
                if (piece.definition().is_hit_by_run_beside)(piece.state, kind) {
                    self.hit(squares, beside, 0, &mut spread);
                }
            }
        }
        let mut next = 0;
        while let Some(&blast) = spread.blasts.get(next) {
            for (cell, square) in squares.iter() {
                if blast.covers(cell, square.item) {
                    self.hit(squares, cell, blast.depth + 1, &mut spread);
                }
            }
            next += 1;
        }
        spread
    }

    /// Notes a hit, and the blast that it sets off. Each cell is struck at most once.
    fn hit(&self, squares: &Board, at: Cell, depth: u32, spread: &mut Spread) {
        let square = squares[at];
        if square.item.is_absent() || spread.is_hit[at] {
            return;
        }
        spread.is_hit[at] = true;
        spread.hits.push((at, depth));
        if square.cover.is_some() || self.spent.contains(&at) {
            return;
        }
        let shape = match square.item {
            Item::Fruit(_, Power::Row) => Shape::Rows(0),
            Item::Fruit(_, Power::Column) => Shape::Columns(0),
            Item::Fruit(_, Power::Bomb) => Shape::Square(1),
            Item::Rainbow => Shape::Kind(commonest_kind(squares)),
            _ => return,
        };
        spread.blasts.push(Blast { at, shape, depth });
    }
}

/// How far a wave has reached.
struct Spread {
    is_hit: Grid<bool>,
    hits: Vec<(Cell, u32)>,
    blasts: Vec<Blast>,
}

/// A rainbow passes the power of the special that it was swapped with to all of that kind.
fn charge_kind(squares: &mut Board, rainbow: Cell, kind: u8, power: Power, log: &mut Log<Event>) {
    let cells = squares
        .cells_where(|square| square.is_loose_plain_fruit() && square.item.kind() == Some(kind));
    for &cell in &cells {
        let power = match power {
            Power::Bomb => Power::Bomb,
            _ => Power::stripe_at(cell),
        };
        squares[cell].item.charge(power);
    }
    log.note(|| Event::Charged {
        cells,
        cause: ChargeCause::Rainbow(rainbow),
        after: squares.clone(),
    });
}

/// The items that leave the board with the next wave.
fn exits(squares: &Board) -> Vec<(Cell, Element)> {
    let mut exits = Vec::new();
    for &element in Element::ALL {
        if let Some(cells) = element.definition().exits {
            exits.extend(cells(squares).into_iter().map(|cell| (cell, element)));
        }
    }
    exits
}

/// What a rainbow clears when a blast sets it off. The lowest kind wins a tie.
fn commonest_kind(squares: &Board) -> u8 {
    let count = |kind: &u8| {
        squares
            .values()
            .iter()
            .filter(|square| square.item.kind() == Some(*kind))
            .count()
    };
    (1..=FRUIT.len() as u8).rev().max_by_key(count).unwrap_or(1)
}
