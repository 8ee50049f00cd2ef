//! How each element looks and is spoken of. Each element has its own file.

pub(super) mod treasure;

mod burrow;
mod cargo;
mod crates;
mod fruit_crate;
mod hole;
mod ivy;
mod jam;
mod jelly;
mod lock;
mod nest;
mod sand;
mod stream;

use crate::rules::match3::Element;
use crate::ui::{Canvas, Color, Rect, Sound, Sprite, Strings, Style};

pub(super) fn look(element: Element) -> &'static Look {
    match element {
        Element::Jelly => &jelly::LOOK,
        Element::Crate => &crates::LOOK,
        Element::Lock => &lock::LOOK,
        Element::Cargo => &cargo::LOOK,
        Element::Hole => &hole::LOOK,
        Element::FruitCrate => &fruit_crate::LOOK,
        Element::Nest => &nest::LOOK,
        Element::Burrow => &burrow::LOOK,
        Element::Sand => &sand::LOOK,
        Element::Treasure => &treasure::LOOK,
        Element::Jam => &jam::LOOK,
        Element::Stream => &stream::LOOK,
        Element::Ivy => &ivy::LOOK,
    }
}

/// Draws a ring that shows the floor, such as jelly, under a fixed item, such as a crate. The ring
/// is wider for each of the floor's layers.
fn rim(canvas: &mut Canvas, cell: Rect, layers: u8, color: Color) {
    canvas.ring(cell, 0.2 * cell.w, 0.07 * cell.w * f32::from(layers), color);
}

/// A function that draws an element, such as a crate, in the given state. It is given the element's
/// whole cell.
pub(super) type Draw = fn(&mut Canvas, cell: Rect, state: u8);

/// What an element seems to be made of, which decides the debris that a hit on it throws.
#[derive(Clone, Copy)]
pub(super) enum Stuff {
    /// A hit throws splinters of this colour, and the last hit breaks the element in two.
    Brittle(Color),
    /// A hit makes the element splat, and throws droplets of this colour.
    Wet(Color),
    /// A hit on the element throws sparkles and a golden ring.
    Precious,
}

/// How a Match 3 element, such as jelly or a crate, looks, sounds and is described. The element's
/// file sets only what differs from [`Look::DEFAULT`].
pub(super) struct Look {
    pub draw: Draw,
    /// Draws a sign of this element, if it is a floor such as jelly, over a fixed item such as a
    /// crate, which would otherwise hide it.
    pub draw_over_fixed_item: Draw,
    /// Draws the part of a device, such as a treasure's frame, that must show over floors but under
    /// items. A device otherwise lies under everything else.
    pub draw_over_floors: Draw,
    pub draw_over_items: Draw,
    pub stuff: Stuff,
    /// Returns the sound of a hit that the element takes in this state, or of its exit from the
    /// board.
    pub sound: fn(state: u8) -> Sound,
    /// The sound that plays when the element acts by itself after a move, as when ivy grows.
    pub step_sound: Sound,
    /// Returns the words for the element in its cell's spoken label.
    pub describe: fn(&Strings, Style, state: u8) -> String,
    /// The key of the string that explains the element when the player first meets it, or None if
    /// it has no such tip.
    pub tip: Option<&'static str>,
    /// The picture that stands for the element beside its tip, on its goal's counter and on the
    /// map.
    pub picture: Option<Sprite>,
    /// The picture of what the element's goal counts, if that is not the element itself. For
    /// example, a nest's goal counts chicks.
    pub prize: Option<Sprite>,
}

impl Look {
    const DEFAULT: Self = Self {
        draw: |_, _, _| {},
        draw_over_fixed_item: |_, _, _| {},
        draw_over_floors: |_, _, _| {},
        draw_over_items: |_, _, _| {},
        stuff: Stuff::Precious,
        sound: |_| Sound::Crate,
        step_sound: Sound::Slide,
        describe: |_, _, _| String::new(),
        tip: None,
        picture: None,
        prize: None,
    };
}
