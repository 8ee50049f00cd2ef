//! A crate blocks its square, and loses a plank to each blast and each run beside it.

use super::{Definition, Element, Footing, GoalRule, Layer, Merit, Quota};
use crate::rules::match3::Board;

const WORK_PER_CRATE: i64 = 40;
const WORK_PER_PLANK: i64 = 40;

pub(super) static DEFINITION: Definition = Definition {
    name: "crate",
    layer: Layer::Item(Footing::Fixed),
    spellings: &["x1", "x2", "x3"],
    notation_help: "x1 to x3",
    is_hit_by_run_beside: |_, _| true,
    goal: Some(GoalRule {
        work_left: Some(work_left),
        ..GoalRule::new(
            "crates",
            Quota::WholeBoard(|board| Element::Crate.count_on(board)),
        )
    }),
    merit: Some(|wave| Merit::layers_taken("why.hits-crates", Element::Crate, wave)),
    ..Definition::DEFAULT
};

fn work_left(board: &Board) -> i64 {
    Element::Crate
        .pieces_on(board)
        .map(|piece| WORK_PER_CRATE + WORK_PER_PLANK * i64::from(piece.layers()))
        .sum()
}
