//! The picture of each kind of fruit.

use crate::ui::{Sprite, Style};

const FRUIT: [Sprite; 7] = [
    Sprite::STRAWBERRY,
    Sprite::BANANA,
    Sprite::BLUEBERRY,
    Sprite::PEAR,
    Sprite::GRAPE,
    Sprite::ORANGE,
    Sprite::COCONUT,
];

/// Returns the picture of a kind of fruit, counting from 1, in the style's tile set. A kind's
/// strings are named after its picture, so they follow the tile set too.
pub(super) fn fruit_sprite(kind: u8, style: Style) -> Sprite {
    let index = usize::from(kind - 1);
    match style.tile_set {
        Some(set) => set.sprite(index),
        None => FRUIT[index],
    }
}
