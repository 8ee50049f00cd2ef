//! Jam lies under the fruit for good. A match with a cell on jam spreads it under the whole match,
//! and a special that is set off on jam spreads it under all that the special hits.

use super::{Definition, Element, GoalRule, Hit, Layer, Merit, Quota, Reach, Square};
use crate::rules::match3::Board;
use crate::rules::{Cell, Problem};

pub(super) static DEFINITION: Definition = Definition {
    name: "jam",
    layer: Layer::Floor,
    spellings: &["m"],
    notation_help: "m for jam",
    clash: |item| item.is_absent().then_some(Problem::InAHole("jam")),
    layers: |_| 0,
    hit: Hit::harmless,
    spreads: Some(spread),
    goal: Some(GoalRule {
        is_served_at: Some(|board, cell| is_bare(board[cell])),
        ..GoalRule::new("jam", Quota::WholeBoard(bare_cells))
    }),
    merit: Some(|wave| Merit::counted("why.spreads-jam", wave)),
    ..Definition::DEFAULT
};

/// Whether the goal still needs jam on this square. The goal leaves out holes, and also nests,
/// which are never removed.
fn is_bare(square: Square) -> bool {
    !square.has(Element::Jam) && !square.item.is_absent() && !square.has(Element::Nest)
}

fn bare_cells(board: &Board) -> u64 {
    if !Element::Jam.is_on(board) {
        return 0;
    }
    board.cells_where(is_bare).len() as u64
}

fn spread(board: &Board, wave: &Reach) -> Vec<Cell> {
    let has_jam = |cell: &Cell| board[*cell].has(Element::Jam);
    let mut cells: Vec<Cell> = Vec::new();
    for matched in wave.matches.iter().filter(|it| it.iter().any(has_jam)) {
        cells.extend(matched);
    }
    for blast in wave.blasts {
        if has_jam(&blast.at) || cells.contains(&blast.at) {
            let hit = board
                .iter()
                .filter(|(cell, it)| blast.covers(*cell, it.item));
            cells.extend(hit.map(|(cell, _)| cell));
        }
    }
    cells.retain(|&cell| is_bare(board[cell]) && !board[cell].item.is_fixed());
    cells
}
