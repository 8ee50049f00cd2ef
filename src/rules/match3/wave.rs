//! One wave of a cascade: runs clear, specials set each other off, and new specials are born.

use super::cascade::Cascade;
use super::spread::{Bee, Spread};
use super::{runs, Blast, Board, ChargeCause, Element, Event, Item, Layer, Match3, Patterns};
use super::{Power, Reach, Shape, Swap, Target};
use crate::rules::{Cell, Log};

const POINTS_PER_SPECIAL: u64 = 50;
const BEES_FROM_TWO: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wave {
    /// Which wave of its cascade this is, counted from 1. The points for each fruit are multiplied
    /// by it.
    pub number: u32,
    /// The cells that the wave matched or emptied, in reading order.
    pub cleared: Vec<Cell>,
    /// Every cell that the wave hit, with the number of blasts in the chain that reached it, which
    /// is zero for a direct hit.
    pub hits: Vec<(Cell, u32)>,
    pub blasts: Vec<Blast>,
    pub born: Vec<Cell>,
    /// Each thing that the wave counted for a goal, given by its cell and by what that goal counts.
    pub collected: Vec<(Cell, Target)>,
    pub points: u64,
    pub after: Board,
}

impl Wave {
    /// Whether the wave began with exactly two specials going off together. Counting the first hits
    /// tells this, since a match begins with three cells or more.
    pub fn is_pairing(&self) -> bool {
        self.number == 1 && self.hits.iter().filter(|&&(_, depth)| depth == 0).count() == 2
    }
}

/// The matches, hits and blasts that start a wave.
#[derive(Default)]
pub(super) struct Clearing {
    matches: Vec<Vec<Cell>>,
    struck: Vec<Cell>,
    /// The cells of the specials that were swapped together for a joint effect, and so do not fire
    /// on their own.
    spent: Vec<Cell>,
    blasts: Vec<Blast>,
    bees: Vec<Bee>,
    births: Vec<(Cell, Item)>,
}

impl Clearing {
    pub(super) fn of_cells(struck: Vec<Cell>) -> Self {
        Self {
            struck,
            ..Self::default()
        }
    }

    pub(super) fn of_matches(squares: &Board, patterns: Patterns, swap: Option<Swap>) -> Self {
        let mut clearing = Self::default();
        for group in runs::groups(squares, patterns) {
            clearing.births.extend(group.birth(squares, swap));
            clearing.matches.push(group.cells);
        }
        clearing
    }

    /// Returns what starts the first wave of a swap that has just been made. If two specials were
    /// swapped, their joint blast is centred on the swap's second cell. A rainbow that was swapped
    /// with a special first gives that power to the plain fruit of its kind on the board.
    pub(super) fn of_swap(
        squares: &mut Board,
        patterns: Patterns,
        swap: Swap,
        log: &mut Log<Event>,
    ) -> Self {
        use {Item::*, Power::Bomb, Power::Plain};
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
            (Fruit(_, Power::Bee), Fruit(_, Power::Bee)) => {
                Self::of_bees(swap, &[None; BEES_FROM_TWO])
            }
            (Fruit(_, Power::Bee), Fruit(_, load)) | (Fruit(_, load), Fruit(_, Power::Bee))
                if load != Plain =>
            {
                Self::of_bees(swap, &[Shape::of(load)])
            }
            (Fruit(_, Bomb), Fruit(_, Bomb)) => Self::of_pairing(b, &[Shape::Square(2)], &[a, b]),
            (Fruit(_, first), Fruit(_, second)) if first != Plain && second != Plain => {
                let reach = i32::from(first == Bomb || second == Bomb);
                Self::of_pairing(b, &[Shape::Rows(reach), Shape::Columns(reach)], &[a, b])
            }
            _ => Self::of_matches(squares, patterns, Some(swap)),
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

    /// Returns the start of the wave in which a bee was swapped with another special. It sends one
    /// bee for each of the `loads`, which is the blast that the bee carries, or None if it carries
    /// nothing.
    fn of_bees(Swap(a, at): Swap, loads: &[Option<Shape>]) -> Self {
        let bees = loads.iter().map(|&load| Bee { at, depth: 0, load });
        Self {
            bees: bees.collect(),
            ..Self::of_pairing(at, &[], &[a, at])
        }
    }

    /// Plays one wave on the cascade's position: it applies and scores the hits, collects what has
    /// reached an exit, and places new specials. Nothing falls yet. Returns false if there was
    /// nothing to clear.
    pub(super) fn resolve(self, cascade: &mut Cascade, number: u32) -> bool {
        let exits = exits(cascade.game);
        if self.matches.is_empty() && self.struck.is_empty() && exits.is_empty() {
            return false;
        }
        let Spread { hits, blasts, .. } = self.spread(cascade.game);
        let spills = spills(cascade.game, &self.matches, &blasts);
        let score_before = cascade.game.score;
        let mut cleared = Vec::new();
        for &(cell, _) in &hits {
            let was_empty = cascade.game.squares[cell].item == Item::Empty;
            cascade.strike(cell, number);
            let is_empty = cascade.game.squares[cell].item == Item::Empty;
            if is_empty && !was_empty && cascade.log.is_on() {
                cleared.push(cell);
            }
        }
        for (cell, element) in spills {
            cascade.lay(cell, element);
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
            let items = exits
                .iter()
                .filter(|it| it.1.definition().layer != Layer::Device);
            cleared.extend(items.map(|&(cell, _)| cell));
            cleared.extend(self.matches.iter().flatten());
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

    fn spread<'a>(&'a self, game: &'a Match3) -> Spread<'a> {
        let mut spread = Spread::new(game, &self.spent);
        spread.blasts.extend(&self.blasts);
        spread.bees.extend(&self.bees);
        for &cell in self.matches.iter().flatten().chain(&self.struck) {
            spread.hit(cell, 0);
        }
        for matched in &self.matches {
            spread.hit_beside(matched);
        }
        spread.follow_blasts();
        spread
    }
}

/// Gives `power` to every loose plain fruit of `kind`. This happens when a rainbow is swapped with
/// a special of that kind and power. Stripes alternate between rows and columns.
fn charge_kind(squares: &mut Board, rainbow: Cell, kind: u8, power: Power, log: &mut Log<Event>) {
    let cells = squares
        .cells_where(|square| square.is_loose_plain_fruit() && square.item.kind() == Some(kind));
    for &cell in &cells {
        let power = match power {
            Power::Row | Power::Column => Power::stripe_at(cell),
            other => other,
        };
        squares[cell].item.charge(power);
    }
    log.note(|| Event::Charged {
        cells,
        cause: ChargeCause::Rainbow(rainbow),
        after: squares.clone(),
    });
}

/// Returns the cell and the element of each piece that leaves the board with the next wave, such as
/// cargo that has arrived.
fn exits(game: &Match3) -> Vec<(Cell, Element)> {
    let mut exits = Vec::new();
    for element in game.elements.iter() {
        if let Some(cells) = element.definition().exits {
            exits.extend(cells(&game.squares).into_iter().map(|cell| (cell, element)));
        }
    }
    exits
}

/// Returns each cell to which a wave spreads a floor such as jam, with that floor's element.
fn spills(game: &Match3, matches: &[Vec<Cell>], blasts: &[Blast]) -> Vec<(Cell, Element)> {
    let mut spills = Vec::new();
    for element in game.elements.iter() {
        if let Some(spread) = element.definition().spreads {
            let cells = spread(&game.squares, &Reach { matches, blasts });
            spills.extend(cells.into_iter().map(|cell| (cell, element)));
        }
    }
    spills
}
