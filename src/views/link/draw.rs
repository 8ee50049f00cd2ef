//! Draws Link's tiles.

use super::faces;
use crate::rules::link::Slot;
use crate::ui::{vec2, Canvas, Color, Figure, Rect, Sprite};
use crate::views::ice;
use crate::views::well::LAMPLIGHT;

/// The side of a tile, as a share of a cell. The sizes of its parts are shares of a cell too, but
/// `LEAST_RING_WIDTH` is in layout units.
const TILE: f32 = 0.94;
const PICTURE: f32 = 0.76;
const CAGED_PICTURE: f32 = 0.72;
/// A cage shrinks to this size to show inside a frame of ice.
const INSIDE_ICE: f32 = 0.82;
pub(super) const RADIUS: f32 = 0.2;
const RING_WIDTH: f32 = 0.06;
const LEAST_RING_WIDTH: f32 = 2.0;
const HALO: f32 = 0.16;
/// A cage glows pink, since yellow and blue mark a selected tile and a hinted one.
const CAGE_LIGHT: Color = Color::hex(0xff4fa3);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mark {
    None,
    Hinted,
    Selected,
    /// The tile has been linked, and glows in the colour of its path.
    Lit(Color),
}

/// The colours that highlight a hinted, selected or linked tile. The halo shows against the dark
/// board, and the ring against the pale tile.
struct Glow {
    halo: Color,
    ring: Option<Color>,
    /// How much of the halo's colour the tile's face takes on, from 0 to 1.
    wash: f32,
}

pub(super) const HINT_LIGHT: Color = Color::hex(0x6fdcff);

impl Mark {
    fn glow(self) -> Option<Glow> {
        match self {
            Self::None => None,
            Self::Hinted => Some(Glow {
                halo: HINT_LIGHT,
                ring: Some(Color::hex(0x1273e6)),
                wash: 0.16,
            }),
            Self::Selected => Some(Glow {
                halo: LAMPLIGHT,
                ring: Some(Color::hex(0xd14a08)),
                wash: 0.45,
            }),
            Self::Lit(halo) => Some(Glow {
                halo,
                ring: None,
                wash: 0.35,
            }),
        }
    }
}

/// Draws what one cell holds: a tile highlighted as `mark` says, a gate, a stone, or a dot if the
/// cell is empty. `rect` is the whole cell.
pub(super) fn tile(canvas: &mut Canvas, rect: Rect, slot: Slot, mark: Mark) {
    contents(canvas, rect, slot, mark, false);
}

/// Draws a tile whose animal the player must rescue.
pub(super) fn caged_tile(canvas: &mut Canvas, rect: Rect, slot: Slot, mark: Mark) {
    contents(canvas, rect, slot, mark, true);
}

fn contents(canvas: &mut Canvas, rect: Rect, slot: Slot, mark: Mark, is_caged: bool) {
    let kind = match slot {
        Slot::Tile(kind) | Slot::Frozen(kind) => kind,
        Slot::Gate(colour) => return canvas.sprite(faces::gate(colour), rect),
        Slot::Stone => return canvas.sprite(Sprite::STONE, rect),
        Slot::Empty => return canvas.disc(rect.centre(), 0.06 * rect.w, canvas.theme.empty_cell),
    };
    let side = rect.w.min(rect.h);
    let radius = RADIUS * side;
    let body = rect.scaled(TILE);
    let mut color = canvas.theme.tile;
    let glow = mark.glow();
    if let Some(glow) = &glow {
        canvas.glow(rect.scaled(1.12), 1.5 * radius, HALO * side, glow.halo);
        color = color.mix(glow.halo, glow.wash);
    }
    let face = canvas.cap(body, radius, color, false);
    let mut picture = Rect::around(face.centre(), rect.size() * PICTURE);
    if is_caged {
        let room = rect.scaled(if slot.is_frozen() { INSIDE_ICE } else { 1.0 });
        if mark == Mark::None {
            cage_light(canvas, rect);
        }
        // The bars go behind the animal, which must stay easy to match.
        canvas.sprite(Sprite::CAGE, room);
        picture = room.scaled(CAGED_PICTURE).moved(vec2(0.0, 0.02 * side));
    }
    canvas.sprite(faces::sprite(kind, canvas.style), picture);
    if slot.is_frozen() {
        ice::draw(canvas, rect);
        if is_caged && mark == Mark::None {
            // The ice covers the cage's light, which must still pick the animal out.
            canvas.ring(rect.scaled(1.06), 1.1 * radius, 0.08 * side, CAGE_LIGHT);
        }
    }
    if let Some(ring) = glow.and_then(|glow| glow.ring) {
        let width = (RING_WIDTH * side).max(LEAST_RING_WIDTH);
        canvas.ring(body.inset(-0.5), radius, width, ring);
    }
}

/// Draws the glow that picks out a caged animal.
fn cage_light(canvas: &mut Canvas, rect: Rect) {
    let light = Figure::Rounded {
        radius: 1.3 * RADIUS * rect.w,
        stroke: 0.22 * rect.w,
        blur: 0.07 * rect.w,
    };
    canvas.push(rect.scaled(1.12), CAGE_LIGHT, 0.0, light);
}
