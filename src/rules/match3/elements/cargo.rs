//! Cargo moves as fruit does, survives every hit, and is delivered where it can fall no further.

use super::{
    downstream, upstream, Definition, Element, Footing, GoalRule, Hit, Layer, Merit, Outcome, Quota,
};
use crate::rules::match3::Board;
use crate::rules::{sort_by_key, Cell};

const WORK_TO_DELIVER: i64 = 20;
const WORK_TO_CROSS_THE_BOARD: i64 = 80;

pub(super) static DEFINITION: Definition = Definition {
    name: "cargo",
    layer: Layer::Item(Footing::Loose),
    spellings: &["c"],
    notation_help: "c",
    layers: |_| 0,
    hit: Hit::harmless,
    exits: Some(arrived),
    points: 200,
    goal: Some(GoalRule {
        work_left: Some(work_left),
        is_served_at: Some(is_in_the_way),
        ..GoalRule::new(
            "cargo",
            Quota::WholeBoard(|board| Element::Cargo.count_on(board)),
        )
    }),
    merit: Some(merit),
    ..Definition::DEFAULT
};

fn arrived(board: &Board) -> Vec<Cell> {
    let cargo = Element::Cargo.places_on(board).map(|(cell, _)| cell);
    let mut cells: Vec<Cell> = cargo
        .filter(|&it| downstream(board, it).is_none())
        .collect();
    sort_by_key(&mut cells, |cell| cell.x);
    cells
}

/// Whether cargo that lies further up has yet to fall through this cell. It is false for a cell
/// that holds cargo itself.
fn is_in_the_way(board: &Board, cell: Cell) -> bool {
    let mut above = std::iter::successors(upstream(board, cell), |&it| upstream(board, it));
    !board[cell].has(Element::Cargo) && above.any(|it| board[it].has(Element::Cargo))
}

fn work_left(board: &Board) -> i64 {
    let last_row = i64::from(board.size().rows - 1);
    let mut work = 0;
    for (cell, _) in Element::Cargo.places_on(board) {
        let way = std::iter::successors(downstream(board, cell), |&it| downstream(board, it));
        work += WORK_TO_DELIVER + WORK_TO_CROSS_THE_BOARD * way.count() as i64 / last_row;
    }
    work
}

fn merit(wave: &Outcome) -> Merit {
    if Element::Cargo.count_on(wave.after) < Element::Cargo.count_on(wave.before) {
        return Merit {
            key: "why.delivers",
            amount: 1,
        };
    }
    let is_under_cargo = |cell: &&Cell| is_in_the_way(wave.after, **cell);
    Merit {
        key: "why.under-cargo",
        amount: wave.cleared.iter().filter(is_under_cargo).count() as u64,
    }
}
