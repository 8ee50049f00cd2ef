//! Sand lies under the fruit and over treasure, and loses a layer to each hit that reaches it.

use super::{Definition, Item, Layer};
use crate::rules::{refuse, Result};

pub(super) static DEFINITION: Definition = Definition {
    name: "sand",
    layer: Layer::Floor,
    spellings: &["s", "ss"],
    notation_help: "s or ss for sand",
    check_item,
    ..Definition::DEFAULT
};

fn check_item(item: Item) -> Result<()> {
    if item.is_absent() {
        refuse!("a hole cannot hold sand");
    }
    Ok(())
}
