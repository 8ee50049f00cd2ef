//! A lock holds a fruit still. The fruit can be part of a run, which opens the lock.

use super::{Definition, Element, Item, Layer, Merit};
use crate::rules::{refuse, Result};

pub(super) static DEFINITION: Definition = Definition {
    name: "lock",
    layer: Layer::Cover,
    spellings: &["l"],
    notation_help: "l for a lock",
    check_item,
    merit: Some(|wave| Merit::layers_taken("why.unlocks", Element::Lock, wave)),
    ..Definition::DEFAULT
};

fn check_item(item: Item) -> Result<()> {
    if !item.is_fruit() {
        refuse!("only fruit can be locked");
    }
    Ok(())
}
