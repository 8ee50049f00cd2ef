//! What a hit does to one square.

use super::cascade::Cascade;
use super::{Element, Item, Layer, Piece, Target};
use crate::rules::Cell;

const POINTS_PER_FRUIT: u64 = 10;

impl Cascade<'_> {
    /// Applies one hit to a square, scores it, and counts it for the goals. A fruit's points are
    /// multiplied by `wave_number`. A cover or a fixed item takes the whole hit. Otherwise the hit
    /// reaches both the item and the floor.
    pub(super) fn strike(&mut self, cell: Cell, wave_number: u32) {
        let square = self.game.squares[cell];
        if let Some(cover) = square.cover {
            self.game.squares[cell].cover = self.hit(cell, cover);
            return;
        }
        self.game.squares[cell].item = match square.item {
            Item::Empty => Item::Empty,
            Item::Piece(piece) => self.hit(cell, piece).map_or(Item::Empty, Item::Piece),
            Item::Rainbow | Item::Fruit(..) => {
                if let Some(kind) = square.item.kind() {
                    self.count(cell, Target::Fruit(kind));
                }
                self.game
                    .add_points(POINTS_PER_FRUIT * u64::from(wave_number));
                Item::Empty
            }
        };
        if square.item.is_fixed() {
            return;
        }
        if let Some(floor) = square.floor {
            self.game.squares[cell].floor = self.hit(cell, floor);
        }
    }

    /// Spreads a floor such as jam to a cell, unless the cell already has a floor. A new floor
    /// scores, and counts towards the goals.
    pub(super) fn lay(&mut self, cell: Cell, element: Element) {
        if self.game.squares[cell].floor.is_none() {
            self.game.squares[cell].put(Piece::of(element));
            self.reward(cell, element);
        }
    }

    /// Takes an item or a device that has reached its exit off the board, scores it, and counts it
    /// for the goals.
    pub(super) fn collect(&mut self, cell: Cell, element: Element) {
        match element.definition().layer {
            Layer::Device => self.game.squares[cell].device = None,
            _ => self.game.squares[cell].item = Item::Empty,
        }
        self.reward(cell, element);
    }

    fn reward(&mut self, cell: Cell, element: Element) {
        self.count(cell, Target::Element(element));
        self.game.add_points(element.definition().points);
    }

    fn count(&mut self, cell: Cell, target: Target) {
        if self.log.is_on() && self.game.goals.wants(target) {
            self.collected.push((cell, target));
        }
        self.game.goals.advance(target, 1);
    }

    /// Hits a piece, such as a crate. If that has an effect, it scores, notes the element as
    /// damaged, and may count for a goal. Returns what is left of the piece, or None if it is gone.
    fn hit(&mut self, cell: Cell, piece: Piece) -> Option<Piece> {
        let definition = piece.definition();
        let hit = (definition.hit)(piece.state);
        if hit.counts_for_goal {
            self.count(cell, Target::Element(piece.element));
        }
        if hit.counts_for_goal || hit.leaves != Some(piece.state) {
            self.game.add_points(definition.points);
            self.damaged.insert(piece.element);
        }
        hit.leaves.map(|state| Piece { state, ..piece })
    }
}
