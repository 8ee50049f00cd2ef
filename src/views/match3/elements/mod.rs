//! How each element looks and is spoken of. Each element has its own file.

pub(super) mod burrow;
pub(super) mod treasure;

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

use crate::rules::match3::{Board, Element};
use crate::rules::Cell;
use crate::ui::{vec2, Canvas, Color, Rect, Sound, Sprite, Strings, Style};
use crate::views::lattice::Lattice;

/// The near black in which the pictures of items are outlined.
pub(super) const OUTLINE: Color = Color::hex(0x130d22);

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

/// Draws the shine on a wet floor, unless floors are to be plain.
fn glint(canvas: &mut Canvas, cell: Rect) {
    if !canvas.style.plain_floors {
        let at = |x: f32, y: f32| cell.corner() + vec2(x, y) * cell.size();
        canvas.line(
            at(0.14, 0.22),
            at(0.22, 0.14),
            0.055 * cell.w,
            Color::WHITE.faded(0.7),
        );
    }
}

/// A function that draws an item, a cover or a floor in the given state. It is given the element's
/// whole cell.
type Draw = fn(&mut Canvas, cell: Rect, state: u8);

/// A function that draws a part of a device, such as a stream.
pub(super) type DrawDevice = fn(&mut Canvas, Site);

/// Where a device lies. How it looks may depend on the cells around it.
#[derive(Clone, Copy)]
pub(super) struct Site<'a> {
    pub board: &'a Board,
    pub lattice: &'a Lattice,
    pub cell: Cell,
    pub state: u8,
}

impl Site<'_> {
    fn rect(self) -> Rect {
        self.lattice.rect(self.cell)
    }
}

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
    /// A device has no `draw`. Its parts are drawn by these three, each at its own height.
    pub draw_under_floors: DrawDevice,
    pub draw_over_floors: DrawDevice,
    pub draw_over_items: DrawDevice,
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
        draw_under_floors: |_, _| {},
        draw_over_floors: |_, _| {},
        draw_over_items: |_, _| {},
        stuff: Stuff::Precious,
        sound: |_| Sound::Crate,
        step_sound: Sound::Slide,
        describe: |_, _, _| String::new(),
        tip: None,
        picture: None,
        prize: None,
    };
}
