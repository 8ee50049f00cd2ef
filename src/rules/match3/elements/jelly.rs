//! Jelly lies under the fruit, and loses a layer to each hit that reaches it.

use super::{Definition, Element, GoalRule, Hit, Layer, Merit, Quota};
use crate::rules::Problem;

pub(super) static DEFINITION: Definition = Definition {
    name: "jelly",
    layer: Layer::Floor,
    spellings: &["j", "jj"],
    notation_help: "j or jj for jelly",
    clash: |item| item.is_absent().then_some(Problem::InAHole("jelly")),
    hit: |layers| Hit {
        counts_for_goal: true,
        ..Hit::peel(layers)
    },
    goal: Some(GoalRule::new(
        "jelly",
        Quota::WholeBoard(|board| Element::Jelly.layers_on(board)),
    )),
    merit: Some(|wave| Merit::layers_taken("why.clears-jelly", Element::Jelly, wave)),
    ..Definition::DEFAULT
};
