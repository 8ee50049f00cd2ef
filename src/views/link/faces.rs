//! The picture on each kind of tile.

use crate::rules::link::MAX_KINDS;
use crate::ui::{Color, Sprite, Strings, Style};

pub(super) const KINDS: usize = MAX_KINDS as usize;

/// Kinds 1 to 24, the least alike first, each with the colour of its crumbs.
const ANIMALS: [(Sprite, u32); KINDS] = [
    (Sprite::FOX, 0xfb8030),
    (Sprite::FROG, 0x4fb84e),
    (Sprite::PANDA, 0x33294d),
    (Sprite::CHICK, 0xffd43b),
    (Sprite::PIG, 0xffa9c0),
    (Sprite::WHALE, 0x2f7ff0),
    (Sprite::OCTOPUS, 0x8a45d6),
    (Sprite::CRAB, 0xef3350),
    (Sprite::OWL, 0x18a0a8),
    (Sprite::BEAR, 0xa96f45),
    (Sprite::RABBIT, 0xd9b8f0),
    (Sprite::CAT, 0x9fa6c4),
    (Sprite::BEE, 0xffd43b),
    (Sprite::PENGUIN, 0x35508f),
    (Sprite::TURTLE, 0x14805e),
    (Sprite::LION, 0xb9521c),
    (Sprite::ELEPHANT, 0x92c0ee),
    (Sprite::COW, 0xffa9c0),
    (Sprite::SHEEP, 0x9a8a78),
    (Sprite::DOG, 0xe2b587),
    (Sprite::MOUSE, 0xc9b4a4),
    (Sprite::TIGER, 0xff9018),
    (Sprite::MONKEY, 0x7a5230),
    (Sprite::KOALA, 0x8d93b0),
];

pub(super) fn sprite(kind: u8, style: Style) -> Sprite {
    let index = usize::from(kind) - 1;
    match style.tile_set {
        Some(set) => set.sprite(index),
        None => ANIMALS[index].0,
    }
}

/// The animals' colours serve as sprinkles for the other sets too.
pub(super) fn crumb_color(kind: u8) -> Color {
    Color::hex(ANIMALS[usize::from(kind) - 1].1)
}

/// What a screen reader calls each kind, from the first.
pub(super) fn names(strings: &Strings, style: Style) -> [&'static str; KINDS] {
    std::array::from_fn(|index| {
        let sprite = sprite(index as u8 + 1, style);
        strings.get(&format!("face.{}", sprite.name()))
    })
}
