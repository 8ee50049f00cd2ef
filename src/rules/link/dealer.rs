//! Deals and shuffles that can be cleared: play an unlabelled board to its end, then give each pair a kind.

use super::notation::census;
use super::{Gravity, Link, LinkMove, Slot, Walls, LIMITS, MAX_KINDS};
use crate::rules::{
    quoted, refuse, Cell, Deal, Feature, Grid, HiddenState, Keys, Result, Rng, Size, Stars,
};

/// Without stones the first attempt always works: the top tiles of two columns link over the ring.
const ATTEMPTS: u32 = 200;
const SHUFFLE_ATTEMPTS: u32 = 40;
const UNLABELLED: Slot = Slot::Tile(1);
const USUAL_SIZE: Size = Size::new(6, 5);
const USUAL_KINDS: u32 = 5;

type Dealt = (Grid<Slot>, Vec<LinkMove>);

pub struct Plan {
    unlabelled: Link,
    kinds: u8,
}

impl Plan {
    pub(super) fn new(layout: Option<&str>, keys: &mut Keys) -> Result<Self> {
        let slots = match layout {
            Some(layout) => Grid::read(layout, LIMITS, |text| match text {
                "?" => Ok(UNLABELLED),
                "." | "#" => Slot::read(text),
                _ => refuse!(
                    "{} is not a cell of a Link level: use ?, . or #",
                    quoted(text)
                ),
            })?,
            None => Grid::new(keys.size(USUAL_SIZE, LIMITS)?, UNLABELLED),
        };
        let tiles = slots.cells_where(Slot::is_tile).len() as u32;
        if tiles % 2 == 1 || tiles == 0 {
            refuse!("the board has {tiles} free cells: pairs cannot fill an odd number of cells, or none");
        }
        let kinds = keys.number("kinds", USUAL_KINDS.min(tiles / 2), 1..=MAX_KINDS.into())?;
        if kinds > tiles / 2 {
            refuse!(
                "there are more kinds than pairs: {kinds} kinds, but room for {} pairs",
                tiles / 2
            );
        }
        let gravity = keys.choose("gravity", Gravity::None, str::parse)?;
        let stars = if layout.is_some() {
            Stars::take(keys)?
        } else {
            None
        };
        Ok(Self {
            unlabelled: Link::new(slots, gravity, stars),
            kinds: kinds as u8,
        })
    }

    pub(super) fn features(&self) -> Vec<Feature> {
        let mut features = Vec::new();
        if self.unlabelled.slots().values().contains(&Slot::Stone) {
            features.push(Feature::Thing("stone"));
        }
        let gravity = self.unlabelled.gravity();
        if gravity != Gravity::None {
            features.push(Feature::Gravity(Gravity::NAMES[gravity as usize]));
        }
        features.push(Feature::Goal("pairs"));
        features
    }

    pub(super) fn deal(&self, seed: u64, attempt: u32) -> Result<Option<Deal<Link>>> {
        if attempt >= ATTEMPTS {
            refuse!("the stones wall tiles in: no deal on this layout can be cleared");
        }
        let mut rng = Rng::for_dealer(seed, 0, attempt);
        let kinds = (1..=self.kinds)
            .cycle()
            .take(self.unlabelled.pairs_left())
            .collect();
        let Some(line) = play_out(&self.unlabelled, &mut rng) else {
            return Ok(None);
        };
        let (slots, line) = label(&self.unlabelled, line, kinds, &mut rng);
        let opening = Link {
            slots,
            ..self.unlabelled.clone()
        };
        Ok(Some(Deal::new(opening, line)))
    }
}

/// Lays the same tiles out so that they clear: on the same cells if that can be done, or else on others.
pub(super) fn shuffle(stuck: &Link, hidden: &HiddenState<Link>) -> Result<Dealt> {
    let kinds: Vec<u8> = census(&stuck.slots)
        .flat_map(|(kind, count)| vec![kind; count / 2])
        .collect();
    for attempt in 0..2 * SHUFFLE_ATTEMPTS {
        let mut rng = hidden.dealer_rng(attempt);
        let shape = if attempt < SHUFFLE_ATTEMPTS {
            stuck.clone()
        } else {
            scattered(stuck, &mut rng)
        };
        if let Some(line) = play_out(&shape, &mut rng) {
            return Ok(label(&shape, line, kinds, &mut rng));
        }
    }
    let mut rng = hidden.dealer_rng(2 * SHUFFLE_ATTEMPTS);
    match along_the_deal(stuck, hidden.deal).or_else(|| built_backwards(stuck, &mut rng)) {
        Some((shape, line)) => Ok(label(&shape, line, kinds, &mut rng)),
        None => refuse!("the stones wall tiles in: no shuffle was found that can be cleared"),
    }
}

fn without_tiles(position: &Link) -> Link {
    Link {
        slots: position
            .slots
            .map(|slot| if slot.is_tile() { Slot::Empty } else { slot }),
        ..position.clone()
    }
}

fn scattered(position: &Link, rng: &mut Rng) -> Link {
    let mut shape = without_tiles(position);
    let mut free = shape.slots.cells_where(|slot| slot == Slot::Empty);
    rng.shuffle(&mut free);
    for &cell in &free[..2 * position.pairs_left()] {
        shape.slots[cell] = UNLABELLED;
    }
    shape
}

/// The deal's own line passes through a shape with this many tiles, and the rest of it clears that shape.
fn along_the_deal(stuck: &Link, deal: &Deal<Link>) -> Option<(Link, Vec<LinkMove>)> {
    let mut shape = deal.opening.clone();
    let mut end = deal.opening.clone();
    for &mv in &deal.line {
        let LinkMove::Pair(a, b) = mv else {
            return None;
        };
        end.link(a, b, &mut crate::rules::Log::off()).ok()?;
        if end.pairs_removed == stuck.pairs_removed {
            shape = end.clone();
        }
    }
    if end.pairs_left() > 0 {
        return None;
    }
    let rest = &deal.line[stuck.pairs_removed as usize..];
    Some((shape, rest.to_vec()))
}

/// For a given board, which has no line: add pairs that link, and take them off in the opposite order.
fn built_backwards(stuck: &Link, rng: &mut Rng) -> Option<(Link, Vec<LinkMove>)> {
    let mut shape = without_tiles(stuck);
    for _ in 0..stuck.pairs_left() {
        let walls = Walls::of(&shape.slots);
        let free = shape.slots.cells_where(|slot| slot == Slot::Empty);
        let mut pairs = free
            .iter()
            .enumerate()
            .flat_map(|(i, &a)| free[i + 1..].iter().map(move |&b| (a, b)));
        let (a, b) = pairs.find(|&(a, b)| walls.links(&walls.sight(a), &walls.sight(b)))?;
        shape.slots[a] = UNLABELLED;
        shape.slots[b] = UNLABELLED;
    }
    let line = (0..SHUFFLE_ATTEMPTS).find_map(|_| play_out(&shape, rng))?;
    Some((shape, line))
}

/// Clears the board at random as if all tiles were twins. Neighbours pair last, or deals would be trivial.
fn play_out(shape: &Link, rng: &mut Rng) -> Option<Vec<LinkMove>> {
    let mut position = shape.clone();
    let mut line = Vec::new();
    for _ in 0..shape.pairs_left() {
        let walls = Walls::of(&position.slots);
        let mut tiles = position.slots.cells_where(Slot::is_tile);
        rng.shuffle(&mut tiles);
        let pair = |least_distance: i32| {
            tiles.iter().find_map(|&a| {
                let sight = walls.sight(a);
                if least_distance > 1 && sight.is_blind() {
                    return None;
                }
                let links = |&&b: &&Cell| {
                    a.distance(b) >= least_distance && walls.links(&sight, &walls.sight(b))
                };
                tiles.iter().find(links).map(|&b| (a, b))
            })
        };
        let (a, b) = pair(2).or_else(|| pair(1))?;
        position.remove(a, b, |_, _| {});
        line.push(LinkMove::pair(a, b));
    }
    Some(line)
}

/// Follows each tile of `line` back to where it started, and gives every pair one of `kinds`.
fn label(shape: &Link, line: Vec<LinkMove>, mut kinds: Vec<u8>, rng: &mut Rng) -> Dealt {
    rng.shuffle(&mut kinds);
    let mut position = shape.clone();
    let mut slots = shape.slots.clone();
    let mut origin = Grid::new(slots.size(), Cell::default());
    for cell in slots.size().cells() {
        origin[cell] = cell;
    }
    for (&mv, kind) in line.iter().zip(kinds) {
        if let LinkMove::Pair(a, b) = mv {
            slots[origin[a]] = Slot::Tile(kind);
            slots[origin[b]] = Slot::Tile(kind);
            position.remove(a, b, |from, to| origin[to] = origin[from]);
        }
    }
    (slots, line)
}
