//! Ivy blocks its square. A hit cuts it back, and after a move that cut no ivy it grows over a
//! neighbouring fruit.

use super::{AfterMove, Definition, Element, GoalRule, Item, Merit, Piece, Quota, Square};
use crate::rules::{Cell, Direction};

pub(super) static DEFINITION: Definition = Definition {
    name: "ivy",
    spellings: &["y"],
    notation_help: "y",
    is_hit_by_run_beside: |_, _| true,
    goal: Some(GoalRule::new(
        "ivy",
        Quota::WholeBoard(|board| Element::Ivy.count_on(board)),
    )),
    merit: Some(|wave| Merit::layers_taken("why.cuts-ivy", Element::Ivy, wave)),
    after_move: Some(grow),
    ..Definition::DEFAULT
};

fn grow(after_move: &mut AfterMove) {
    if after_move.was_damaged(Element::Ivy) {
        return;
    }
    let board = after_move.squares();
    let has_ivy = |cell: Cell| board.get(cell).is_some_and(|it| it.has(Element::Ivy));
    let mut prey = board.cells_where(Square::is_loose_plain_fruit);
    prey.retain(|cell| Direction::ALL.iter().any(|&way| has_ivy(cell.step(way))));
    if let Some(cell) = after_move.pick(&prey) {
        let overgrown = Square {
            item: Item::Piece(Piece::of(Element::Ivy)),
            ..after_move.squares()[cell]
        };
        after_move.replace(cell, overgrown);
    }
}
