//! How a square is written: its item comes first, then a mark each for its cover, its floor and its
//! device. For example, `3lj` is a locked fruit of kind 3 on jelly.

use super::elements::NO_KIND;
use super::{Element, Footing, Item, Layer, Piece, Power, Square};
use crate::rules::{joined, reject, Checked, Fault, Problem};
use std::fmt;

impl Square {
    pub(super) fn read(text: &str) -> Checked<Self> {
        let square = Self::read_layout(text)?;
        if square.item.kind() == Some(NO_KIND) {
            reject!(FruitWithoutKind);
        }
        Ok(square)
    }

    /// Reads a square of a level's layout from its notation. Unlike [`Square::read`], it accepts
    /// `?` for a fruit whose kind the dealer chooses.
    pub(crate) fn read_layout(text: &str) -> Checked<Self> {
        let first_mark = text.find(|letter| marked_by(letter).is_some());
        let (head, marks) = text.split_at(first_mark.unwrap_or(text.len()));
        let item = read_item(head).ok_or_else(|| unreadable(text))?;
        let is_marked =
            |element: &Element| marks.contains(|letter| marked_by(letter) == Some(*element));
        if let Some(problem) = marked_elements()
            .filter(is_marked)
            .find_map(|it| (it.definition().clash)(item))
        {
            return Err(problem.into());
        }
        let read_mark = |layer| match marks_in_layer(marks, layer).as_str() {
            "" => Ok(None),
            mark => match read_piece(mark, Element::in_layer(layer)) {
                Some(piece) => Ok(Some(piece)),
                None => Err(unreadable(text)),
            },
        };
        Ok(Self {
            device: read_mark(Layer::Device)?,
            floor: read_mark(Layer::Floor)?,
            item,
            cover: read_mark(Layer::Cover)?,
        })
    }
}

fn read_item(text: &str) -> Option<Item> {
    let (kind, power) = match text.as_bytes() {
        b"." => return Some(Item::Empty),
        b"*" => return Some(Item::Rainbow),
        [b'?', power @ ..] => (NO_KIND, power),
        [digit @ b'1'..=b'7', power @ ..] => (digit - b'0', power),
        _ => return read_piece(text, Element::ALL.iter().copied()).map(Item::Piece),
    };
    let power = [
        Power::Plain,
        Power::Row,
        Power::Column,
        Power::Bomb,
        Power::Bee,
    ]
    .into_iter()
    .find(|&known| power_letter(known).as_bytes() == power)?;
    Some(Item::Fruit(kind, power))
}

fn power_letter(power: Power) -> &'static str {
    match power {
        Power::Plain => "",
        Power::Row => "h",
        Power::Column => "v",
        Power::Bomb => "b",
        Power::Bee => "w",
    }
}

fn read_piece(text: &str, mut among: impl Iterator<Item = Element>) -> Option<Piece> {
    among.find_map(|element| {
        let spellings = element.definition().spellings;
        let index = spellings.iter().position(|&spelling| spelling == text)?;
        let state = index as u8 + 1;
        Some(Piece { element, state })
    })
}

fn marked_elements() -> impl Iterator<Item = Element> {
    let layers = [Layer::Floor, Layer::Cover, Layer::Device];
    layers.into_iter().flat_map(Element::in_layer)
}

/// Returns the element whose mark begins with this letter, or None if no mark does. A mark is the
/// part of a square's notation for its cover, floor or device.
fn marked_by(letter: char) -> Option<Element> {
    if letter.is_ascii_digit() {
        return None;
    }
    marked_elements().find(|element| {
        let mut spellings = element.definition().spellings.iter();
        spellings.any(|spelling| spelling.starts_with(letter))
    })
}

/// Returns the part of a square's notation `marks` that belongs to one layer, such as the floor,
/// which is empty if that layer has no mark. Marks may come in any order, and each runs until the
/// next begins.
fn marks_in_layer(marks: &str, layer: Layer) -> String {
    let mut found = String::new();
    let mut is_in_layer = false;
    for letter in marks.chars() {
        if let Some(element) = marked_by(letter) {
            is_in_layer = element.definition().layer == layer;
        }
        if is_in_layer {
            found.push(letter);
        }
    }
    found
}

fn unreadable(text: &str) -> Fault {
    let help = |layer| Element::in_layer(layer).map(|element| element.definition().notation_help);
    let items = help(Layer::Item(Footing::Loose)).chain(help(Layer::Item(Footing::Fixed)));
    let marks = [Layer::Cover, Layer::Floor, Layer::Device].map(help);
    let known = format!(
        "{}, . or {}, then {}",
        joined(items, ", "),
        joined(help(Layer::Item(Footing::Absent)), " or "),
        joined(marks.into_iter().flatten(), "; "),
    );
    Problem::NotAMatch3Cell(text.into(), known).into()
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.definition().spellings[usize::from(self.state - 1)])
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.item {
            Item::Empty => f.write_str(".")?,
            Item::Rainbow => f.write_str("*")?,
            Item::Fruit(kind, power) => write!(f, "{kind}{}", power_letter(power))?,
            Item::Piece(piece) => write!(f, "{piece}")?,
        }
        for mark in [self.cover, self.floor, self.device].into_iter().flatten() {
            write!(f, "{mark}")?;
        }
        Ok(())
    }
}
