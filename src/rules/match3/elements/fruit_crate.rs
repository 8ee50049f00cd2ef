//! A fruit crate breaks only by a blast, or by a run beside it of the fruit on its label.

use super::{Definition, Element, GoalRule, Hit, Merit, Quota};
use crate::rules::match3::Board;
use crate::rules::{Checked, Problem};

/// The rules of a fruit crate, which only a blast or a run of the fruit on its label breaks. Its
/// state is the kind of that fruit.
pub(super) static DEFINITION: Definition = Definition {
    name: "fruit-crate",
    spellings: &["f1", "f2", "f3", "f4", "f5", "f6", "f7"],
    notation_help: "f1 to f7",
    check: Some(check),
    layers: |_| 1,
    is_hit_by_run_beside: |label, kind| label == kind,
    hit: |_| Hit::peel(1),
    points: 40,
    goal: Some(GoalRule::new(
        "fruit-crates",
        Quota::WholeBoard(|board| Element::FruitCrate.count_on(board)),
    )),
    merit: Some(|wave| Merit::layers_taken("why.breaks-fruit-crates", Element::FruitCrate, wave)),
    ..Definition::DEFAULT
};

fn check(board: &Board, kinds: u8) -> Checked<()> {
    let mut crates = Element::FruitCrate.places_on(board);
    match crates.find(|&(_, label)| label > kinds) {
        Some((cell, label)) => Err(Problem::ForeignCrate(label, kinds).at(cell)),
        None => Ok(()),
    }
}
