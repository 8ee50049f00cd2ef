//! One wave of a cascade: runs clear, specials set each other off, and new specials are born.

use super::{runs, Board, Event, Item, Match3, Power, Swap, FRUIT};
use crate::rules::{sort_by_rank, Cell, Direction, Goal, Grid, Log};

const POINTS_PER_FRUIT: u64 = 10;
const POINTS_PER_OBSTACLE: u64 = 20;
const POINTS_PER_SPECIAL: u64 = 50;
const POINTS_PER_CARGO: u64 = 200;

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
    pub points: u64,
    pub after: Board,
    /// The game's score and goals after it.
    pub score: u64,
    pub goals: Vec<Goal>,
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
        let (dx, dy) = ((cell.x - self.at.x).abs(), (cell.y - self.at.y).abs());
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
            if let Some((special, usual)) = group.reward {
                let swapped = swap
                    .into_iter()
                    .flat_map(|Swap(a, b)| [a, b])
                    .filter(|cell| group.cells.contains(cell));
                let mut cradles = swapped.chain([usual]).chain(group.cells.iter().copied());
                clearing.births.extend(
                    cradles
                        .find(|&cell| !squares[cell].locked)
                        .map(|cell| (cell, special)),
                );
            }
            clearing.matched.extend(group.cells);
        }
        clearing
    }

    /// The first wave of a swap that has just been made. Pairings are centred on its second cell.
    pub fn of_swap(squares: &mut Board, swap: Swap, log: &mut Log<Event>) -> Self {
        use {Item::*, Power::*};
        let Swap(a, b) = swap;
        let pairing = |at: Cell, shapes: &[Shape], spent: &[Cell]| Self {
            struck: spent.to_vec(),
            spent: spent.to_vec(),
            blasts: shapes
                .iter()
                .map(|&shape| Blast {
                    at,
                    shape,
                    depth: 0,
                })
                .collect(),
            ..Self::default()
        };
        match (squares[a].item, squares[b].item) {
            (Rainbow, Rainbow) => pairing(
                b,
                &[Shape::Everything],
                &squares.cells_where(|square| square.item == Rainbow),
            ),
            (Rainbow, Fruit(kind, power)) | (Fruit(kind, power), Rainbow) => {
                let rainbow = if squares[a].item == Rainbow { a } else { b };
                if power != Plain {
                    let cells = squares
                        .cells_where(|square| square.item == Fruit(kind, Plain) && !square.locked);
                    for &cell in &cells {
                        squares[cell].item.charge(if power == Bomb {
                            Bomb
                        } else {
                            Power::stripe_at(cell)
                        });
                    }
                    log.note(|| Event::Charged {
                        cells,
                        closing: false,
                        after: squares.clone(),
                    });
                }
                pairing(rainbow, &[Shape::Kind(kind)], &[rainbow])
            }
            (Fruit(_, Bomb), Fruit(_, Bomb)) => pairing(b, &[Shape::Square(2)], &[a, b]),
            (Fruit(_, first), Fruit(_, second)) if first != Plain && second != Plain => {
                let reach = i32::from(first == Bomb || second == Bomb);
                pairing(b, &[Shape::Rows(reach), Shape::Columns(reach)], &[a, b])
            }
            _ => Self::of_runs(squares, Some(swap)),
        }
    }

    /// Applies the wave. Returns false if there was nothing to clear.
    pub fn resolve(self, game: &mut Match3, number: u32, log: &mut Log<Event>) -> bool {
        let delivered = arrived_cargo(&game.squares);
        if self.matched.is_empty() && self.struck.is_empty() && delivered.is_empty() {
            return false;
        }
        let (hits, blasts) = self.spread(&game.squares);
        let mut cleared = self.matched;
        let mut points = POINTS_PER_SPECIAL * self.births.len() as u64;
        for &(cell, _) in &hits {
            let before = game.squares[cell].item;
            points += strike(game, cell, number);
            if game.squares[cell].item == Item::Empty && before != Item::Empty && log.is_on() {
                cleared.push(cell);
            }
        }
        for &cell in &delivered {
            game.squares[cell].item = Item::Empty;
            game.goals.advance("cargo");
            points += POINTS_PER_CARGO;
        }
        for &(cell, special) in &self.births {
            game.squares[cell].item = special;
        }
        game.score += points;
        log.note(|| {
            cleared.extend(delivered);
            sort_by_rank(&mut cleared, |cell| (100 * cell.y + cell.x).into());
            cleared.dedup();
            let born = self.births.iter().map(|birth| birth.0).collect();
            let (after, score, goals) = (game.squares.clone(), game.score, game.goals());
            Event::Cleared(Wave {
                number,
                cleared,
                hits,
                blasts,
                born,
                points,
                after,
                score,
                goals,
            })
        });
        true
    }

    /// Follows the chain of blasts. Each cell is struck at most once.
    fn spread(&self, squares: &Board) -> (Vec<(Cell, u32)>, Vec<Blast>) {
        let mut is_hit = Grid::new(squares.size(), false);
        let (mut hits, mut blasts) = (Vec::with_capacity(16), self.blasts.clone());
        let mut hit = |cell: Cell, depth: u32, blasts: &mut Vec<Blast>| {
            if squares[cell].item == Item::Hole || std::mem::replace(&mut is_hit[cell], true) {
                return;
            }
            hits.push((cell, depth));
            let shape = match squares[cell].item {
                _ if squares[cell].locked || self.spent.contains(&cell) => return,
                Item::Fruit(_, Power::Row) => Shape::Rows(0),
                Item::Fruit(_, Power::Column) => Shape::Columns(0),
                Item::Fruit(_, Power::Bomb) => Shape::Square(1),
                Item::Rainbow => Shape::Kind(commonest_kind(squares)),
                _ => return,
            };
            blasts.push(Blast {
                at: cell,
                shape,
                depth,
            });
        };
        let beside_runs = self
            .matched
            .iter()
            .flat_map(|cell| Direction::ALL.map(|direction| cell.step(direction)));
        let crates = beside_runs.filter(|&cell| {
            squares
                .get(cell)
                .is_some_and(|square| matches!(square.item, Item::Crate(_)))
        });
        for cell in self
            .matched
            .iter()
            .chain(&self.struck)
            .copied()
            .chain(crates)
        {
            hit(cell, 0, &mut blasts);
        }
        let mut next = 0;
        while let Some(&blast) = blasts.get(next) {
            for (cell, _) in squares
                .iter()
                .filter(|&(cell, square)| blast.covers(cell, square.item))
            {
                hit(cell, blast.depth + 1, &mut blasts);
            }
            next += 1;
        }
        (hits, blasts)
    }
}

/// Takes the top layer off a square: its lock, a crate's plank, or its item with one layer of jelly.
fn strike(game: &mut Match3, cell: Cell, wave: u32) -> u64 {
    let square = &mut game.squares[cell];
    let mut points = 0;
    match square.item {
        _ if std::mem::take(&mut square.locked) => return POINTS_PER_OBSTACLE,
        Item::Crate(hits) => {
            square.item = if hits > 1 {
                Item::Crate(hits - 1)
            } else {
                Item::Empty
            };
            if hits == 1 {
                game.goals.advance("crates");
            }
            return POINTS_PER_OBSTACLE;
        }
        Item::Fruit(..) | Item::Rainbow => {
            if let Some(kind @ 1..) = std::mem::replace(&mut square.item, Item::Empty).kind() {
                game.goals.advance(FRUIT[usize::from(kind - 1)]);
            }
            points += POINTS_PER_FRUIT * u64::from(wave);
        }
        Item::Empty | Item::Hole | Item::Cargo => {}
    }
    if square.jelly > 0 {
        square.jelly -= 1;
        game.goals.advance("jelly");
        points += POINTS_PER_OBSTACLE;
    }
    points
}

/// Cargo in the lowest cell of its column.
fn arrived_cargo(squares: &Board) -> Vec<Cell> {
    let size = squares.size();
    let floor = |x: i32| {
        (0..size.rows)
            .rev()
            .map(|y| Cell::new(x, y))
            .find(|&cell| squares[cell].item != Item::Hole)
    };
    (0..size.columns)
        .filter_map(floor)
        .filter(|&cell| squares[cell].item == Item::Cargo)
        .collect()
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
