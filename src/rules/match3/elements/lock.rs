//! A lock holds a fruit still. The fruit can be part of a run, which opens the lock.

use super::{Definition, Element, Layer, Merit};
use crate::rules::Problem;

pub(super) static DEFINITION: Definition = Definition {
    name: "lock",
    layer: Layer::Cover,
    spellings: &["l"],
    notation_help: "l for a lock",
    clash: |item| (!item.is_fruit()).then_some(Problem::LockWithoutFruit),
    merit: Some(|wave| Merit::layers_taken("why.unlocks", Element::Lock, wave)),
    ..Definition::DEFAULT
};
