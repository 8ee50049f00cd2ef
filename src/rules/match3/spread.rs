//! How far a wave reaches: matches hit what is beside them, and specials set each other off.

use super::elements::ElementSet;
use super::{Blast, Board, Item, Match3, Power, Shape, Square, FRUIT};
use crate::rules::{Cell, Direction, Grid};
use std::collections::VecDeque;

/// The number of hits to reserve room for, which is enough for most waves.
const USUAL_HITS: usize = 16;

/// A bee that has been set off, and has yet to choose the cell that it flies to and hits.
#[derive(Clone, Copy)]
pub(super) struct Bee {
    pub at: Cell,
    pub depth: u32,
    /// The blast of the special that the bee carries, or None if it carries nothing.
    pub load: Option<Shape>,
}

pub(super) struct Spread<'a> {
    game: &'a Match3,
    /// The cells of the specials that were swapped together for a joint effect, and so do not fire
    /// on their own.
    spent: &'a [Cell],
    is_hit: Grid<bool>,
    pub hits: Vec<(Cell, u32)>,
    pub blasts: Vec<Blast>,
    pub bees: VecDeque<Bee>,
}

impl<'a> Spread<'a> {
    pub(super) fn new(game: &'a Match3, spent: &'a [Cell]) -> Self {
        Self {
            game,
            spent,
            is_hit: Grid::new(game.squares.size(), false),
            hits: Vec::with_capacity(USUAL_HITS),
            blasts: Vec::new(),
            bees: VecDeque::new(),
        }
    }

    /// Notes a hit on a cell, and sets off any special there, unless it is covered or was spent in
    /// a swap of two specials. A hole, or a cell that has already been hit, is left alone.
    pub(super) fn hit(&mut self, at: Cell, depth: u32) {
        let square = self.game.squares[at];
        if square.item.is_absent() || self.is_hit[at] {
            return;
        }
        self.is_hit[at] = true;
        self.hits.push((at, depth));
        if square.cover.is_some() || self.spent.contains(&at) {
            return;
        }
        let shape = match square.item {
            Item::Fruit(_, Power::Bee) => {
                let load = None;
                return self.bees.push_back(Bee { at, depth, load });
            }
            Item::Fruit(_, power) => Shape::of(power),
            Item::Rainbow => Some(Shape::Kind(commonest_kind(&self.game.squares))),
            Item::Empty | Item::Piece(_) => None,
        };
        self.blasts
            .extend(shape.map(|shape| Blast { at, shape, depth }));
    }

    /// Hits the pieces beside a match that react to it, such as crates.
    pub(super) fn hit_beside(&mut self, matched: &[Cell]) {
        if self.game.elements == ElementSet::default() {
            return;
        }
        let squares = &self.game.squares;
        let earlier_hits = self.hits.len();
        for &cell in matched {
            let Some(kind) = squares[cell].item.kind() else {
                continue;
            };
            for beside in Direction::ALL.map(|direction| cell.step(direction)) {
                let Some(piece) = squares.get(beside).and_then(Square::top_piece) else {
                    continue;
                };
                let definition = piece.definition();
                if definition.is_hit_by_each_run {
                    self.is_hit[beside] = self.hits[earlier_hits..].contains(&(beside, 0));
                }
                if (definition.is_hit_by_run_beside)(piece.state, kind) {
                    self.hit(beside, 0);
                }
            }
        }
    }

    /// Notes a hit on every cell that a blast covers, and goes on with the specials that those hits
    /// set off until none is left. A bee waits until everything else has fired, so that it is not
    /// wasted on a cell that is hit anyway.
    pub(super) fn follow_blasts(&mut self) {
        let mut next = 0;
        loop {
            while let Some(&blast) = self.blasts.get(next) {
                for (cell, square) in self.game.squares.iter() {
                    if blast.covers(cell, square.item) {
                        self.hit(cell, blast.depth + 1);
                    }
                }
                next += 1;
            }
            match self.bees.pop_front() {
                Some(bee) => self.send(bee),
                None => return,
            }
        }
    }

    fn send(&mut self, Bee { at, depth, load }: Bee) {
        let Some(target) = self.game.bee_target(load, &self.is_hit) else {
            return;
        };
        let shape = Shape::Flight(target);
        self.blasts.push(Blast { at, shape, depth });
        self.blasts.extend(load.map(|shape| Blast {
            at: target,
            shape,
            depth: depth + 1,
        }));
    }
}

/// Returns the commonest kind on the board, which a rainbow clears when a blast sets it off. The
/// lowest kind wins a tie.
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
