//! Cargo moves as fruit does, survives every hit, and is delivered at the bottom of its column.

use super::{Aim, Definition, Element, Footing, Hit, Layer, Merit, Outcome, Quota};
use crate::rules::match3::Board;
use crate::rules::Cell;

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
    aim: Some(Aim {
        name: "cargo",
        quota: Quota::WholeBoard(|board| Element::Cargo.count_on(board)),
        work_left: Some(work_left),
    }),
    merit: Some(merit),
    ..Definition::DEFAULT
};

fn arrived(board: &Board) -> Vec<Cell> {
    let size = board.size();
    let lowest_cell = |x: i32| {
        let mut upwards = (0..size.rows).rev().map(|y| Cell::new(x, y));
        upwards.find(|&cell| !board[cell].item.is_absent())
    };
    (0..size.columns)
        .filter_map(lowest_cell)
        .filter(|&cell| board[cell].has(Element::Cargo))
        .collect()
}

fn work_left(board: &Board) -> i64 {
    let last_row = i64::from(board.size().rows - 1);
    let mut work = 0;
    for (cell, square) in board.iter() {
        if square.has(Element::Cargo) {
            let rows_to_go = last_row - i64::from(cell.y);
            work += WORK_TO_DELIVER + WORK_TO_CROSS_THE_BOARD * rows_to_go / last_row;
        }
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
    let cargo = wave.after.cells_where(|square| square.has(Element::Cargo));
    let is_under_cargo = |cell: &&Cell| cargo.iter().any(|at| at.x == cell.x && at.y < cell.y);
    Merit {
        key: "why.under-cargo",
        amount: wave.cleared.iter().filter(is_under_cargo).count() as u64,
    }
}
