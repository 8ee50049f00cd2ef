//! How each element looks and is spoken of. Each has one file.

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

/// Shows a floor around a fixed item: wider for each layer.
fn rim(canvas: &mut Canvas, cell: Rect, layers: u8, color: Color) {
    canvas.ring(cell, 0.2 * cell.w, 0.07 * cell.w * f32::from(layers), color);
}

/// Draws a piece in its whole cell.
pub(super) type Draw = fn(&mut Canvas, cell: Rect, state: u8);

/// What an element is made of, which decides how it takes a hit.
#[derive(Clone, Copy)]
pub(super) enum Stuff {
    /// It splinters, and in the end falls in two.
    Brittle(Color),
    /// It splats.
    Wet(Color),
    /// It sparkles.
    Precious,
}

/// An element on screen. Its file names what differs from [`Look::DEFAULT`].
pub(super) struct Look {
    pub draw: Draw,
    /// For a floor: shows it over a fixed item, which would hide it.
    pub draw_over_fixed_item: Draw,
    /// For a device, which lies under all else: the parts of it that must show.
    pub draw_over_floors: Draw,
    pub draw_over_items: Draw,
    pub stuff: Stuff,
    /// Of a hit that it takes in this state, or of its exit.
    pub sound: fn(state: u8) -> Sound,
    /// Of its step after a move.
    pub step_sound: Sound,
    /// Its words in the cell's spoken label.
    pub describe: fn(&Strings, Style, state: u8) -> String,
    /// The key of the string that explains it when it is first met.
    pub tip: Option<&'static str>,
    /// The sprite beside its tip and its goal.
    pub picture: Option<Sprite>,
    /// What its goal counts, if that is not the element itself.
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
