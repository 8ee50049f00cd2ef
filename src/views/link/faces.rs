//! The picture on each kind of tile.

use crate::rules::link::{key_colour, Slot, MAX_KINDS};
use crate::ui::{Color, Sprite, Strings, Style};
use std::borrow::Cow;

const KINDS: usize = MAX_KINDS as usize;

/// The key's picture, the gate's picture and the colour, for each colour of lock.
const LOCKS: [(Sprite, Sprite, u32); 3] = [
    (Sprite::KEY1, Sprite::GATE1, 0xffc23d),
    (Sprite::KEY2, Sprite::GATE2, 0x4a8cf7),
    (Sprite::KEY3, Sprite::GATE3, 0xf0628e),
];

/// The pictures of the tiles of kinds 1 to 36, each with the colour of the crumbs that it bursts
/// into. The animals that are easiest to tell apart come first.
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
    (Sprite::BUTTERFLY, 0xd6309a),
    (Sprite::GIRAFFE, 0xf7bb3d),
    (Sprite::LADYBIRD, 0xe8262f),
    (Sprite::SNAIL, 0x80407a),
    (Sprite::BAT, 0x4a3a78),
    (Sprite::FLAMINGO, 0xff5c98),
    (Sprite::STARFISH, 0xff7a5c),
    (Sprite::ZEBRA, 0x5d5278),
    (Sprite::SNAKE, 0x17803f),
    (Sprite::TOUCAN, 0xff9018),
    (Sprite::HEDGEHOG, 0x5b3a2e),
    (Sprite::FISH, 0x6fe8cf),
];

/// Returns the picture of the animal with this name, or of a person if there is no such animal.
pub(crate) fn animal(name: &str) -> Sprite {
    let mut sprites = ANIMALS.iter().map(|animal| animal.0);
    sprites
        .find(|sprite| sprite.name() == name)
        .unwrap_or(Sprite::PERSON)
}

pub(super) fn sprite(kind: u8, style: Style) -> Sprite {
    let index = usize::from(kind) - 1;
    match (key_colour(kind), style.tile_set) {
        (Some(colour), _) => LOCKS[usize::from(colour - 1)].0,
        (None, Some(set)) => set.sprite(index),
        (None, None) => ANIMALS[index].0,
    }
}

pub(super) fn gate(colour: u8) -> Sprite {
    LOCKS[usize::from(colour - 1)].1
}

pub(super) fn gate_color(colour: u8) -> Color {
    Color::hex(LOCKS[usize::from(colour - 1)].2)
}

/// Returns the colour of the crumbs that a tile bursts into. Other tile sets use the animals'
/// colours too, as sprinkles.
pub(super) fn crumb_color(kind: u8) -> Color {
    match key_colour(kind) {
        Some(colour) => gate_color(colour),
        None => Color::hex(ANIMALS[usize::from(kind) - 1].1),
    }
}

/// The words by which a screen reader names what is in each of Link's cells.
pub(super) struct Names<'a> {
    strings: &'a Strings,
    /// The spoken name of each kind of tile, which is looked up once for the whole board.
    kinds: [&'static str; KINDS + LOCKS.len()],
}

impl<'a> Names<'a> {
    pub(super) fn new(strings: &'a Strings, style: Style) -> Self {
        let kinds = std::array::from_fn(|index| {
            let sprite = sprite(index as u8 + 1, style);
            strings.get(&format!("face.{}", sprite.name()))
        });
        Self { strings, kinds }
    }

    pub(super) fn of(&self, slot: Slot, is_to_be_freed: bool) -> Cow<'static, str> {
        let strings = self.strings;
        let mut name = Cow::from(match slot {
            Slot::Tile(kind) | Slot::Frozen(kind) => self.kinds[usize::from(kind) - 1],
            Slot::Gate(colour) => strings.get(&format!("face.{}", gate(colour).name())),
            Slot::Stone => strings.get("face.stone"),
            Slot::Empty => strings.get("cell.empty"),
        });
        for (key, holds) in [
            ("cell.frozen", slot.is_frozen()),
            ("cell.to-free", is_to_be_freed),
        ] {
            if holds {
                name = format!("{name}, {}", strings.get(key)).into();
            }
        }
        name
    }
}
