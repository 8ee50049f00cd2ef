//! Sand lies under the fruit and over treasure, and loses a layer to each hit that reaches it.

use super::{Definition, Layer};
use crate::rules::Problem;

pub(super) static DEFINITION: Definition = Definition {
    name: "sand",
    layer: Layer::Floor,
    spellings: &["s", "ss"],
    notation_help: "s or ss for sand",
    clash: |item| item.is_absent().then_some(Problem::InAHole("sand")),
    ..Definition::DEFAULT
};
