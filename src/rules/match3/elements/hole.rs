//! A hole gives the board its shape.

use super::{Definition, Footing, Layer};

pub(super) static DEFINITION: Definition = Definition {
    name: "hole",
    layer: Layer::Item(Footing::Absent),
    spellings: &["#"],
    notation_help: "#",
    layers: |_| 0,
    ..Definition::DEFAULT
};
