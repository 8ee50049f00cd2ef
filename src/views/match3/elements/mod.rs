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

/// Draws a ring that shows the floor under a fixed item. The ring is wider for each layer.
fn rim(canvas: &mut Canvas, cell: Rect, layers: u8, color: Color) {
    canvas.ring(cell, 0.2 * cell.w, 0.07 * cell.w * f32::from(layers), color);
}

/// A function that draws a piece in this state. It is given the piece's whole cell.
pub(super) type Draw = fn(&mut Canvas, cell: Rect, state: u8);

/// What an element is made of, which decides how it takes a hit.
#[derive(Clone, Copy)]
pub(super) enum Stuff {
    /// The element splinters at each hit, and falls in two at the last.
    Brittle(Color),
    /// The element splats.
    Wet(Color),
    /// The element sparkles.
    Precious,
}

/// How an element looks and sounds. Its file sets only what differs from [`Look::DEFAULT`].
pub(super) struct Look {
    pub draw: Draw,
    /// Draws a sign of a floor over a fixed item, which would otherwise hide it.
    pub draw_over_fixed_item: Draw,
    /// A device lies under everything else. This and `draw_over_items` draw the parts of it that
    /// must still show.
    pub draw_over_floors: Draw,
    pub draw_over_items: Draw,
    pub stuff: Stuff,
    /// Returns the sound of a hit that the element takes in this state, or of its exit from the
    /// board.
    pub sound: fn(state: u8) -> Sound,
    /// The sound of the element's step after a move, such as ivy growing.
    pub step_sound: Sound,
    /// Returns the words for the element in its cell's spoken label.
    pub describe: fn(&Strings, Style, state: u8) -> String,
    /// The key of the string that explains it when it is first met.
    pub tip: Option<&'static str>,
    /// The sprite beside its tip and its goal.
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
