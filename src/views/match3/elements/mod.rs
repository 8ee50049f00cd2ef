//! How each element looks and is spoken of. Each has one file.

mod cargo;
mod crates;
mod hole;
mod jelly;
mod lock;

use crate::rules::match3::Element;
use crate::ui::{Canvas, Color, Rect, Sound, Sprite, Strings};

pub(super) fn look(element: Element) -> &'static Look {
    match element {
        Element::Jelly => &jelly::LOOK,
        Element::Crate => &crates::LOOK,
        Element::Lock => &lock::LOOK,
        Element::Cargo => &cargo::LOOK,
        Element::Hole => &hole::LOOK,
    }
}

/// Draws a piece in its whole cell.
type Draw = fn(&mut Canvas, cell: Rect, state: u8);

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
    pub stuff: Stuff,
    /// Of a hit that it takes in this state, or of its exit.
    pub sound: fn(state: u8) -> Sound,
    /// Its words in the cell's spoken label.
    pub describe: fn(&Strings, state: u8) -> String,
    /// The key of the string that explains it when it is first met.
    pub tip: Option<&'static str>,
    /// The sprite beside its tip and its goal.
    pub picture: Option<Sprite>,
}

impl Look {
    const DEFAULT: Self = Self {
        draw: |_, _, _| {},
        draw_over_fixed_item: |_, _, _| {},
        stuff: Stuff::Precious,
        sound: |_| Sound::Crate,
        describe: |_, _| String::new(),
        tip: None,
        picture: None,
    };
}
