//! Draws Link's tiles.

use super::faces;
use crate::rules::link::Slot;
use crate::ui::{vec2, Canvas, Color, Rect, Sprite};
use crate::views::ice;
use crate::views::well::LAMPLIGHT;

/// The side of a tile, as a share of a cell. The sizes of its parts are shares of a cell too, but
/// `LEAST_RING_WIDTH` is in layout units.
const TILE: f32 = 0.94;
const PICTURE: f32 = 0.76;
pub(super) const RADIUS: f32 = 0.2;
const RING_WIDTH: f32 = 0.06;
const LEAST_RING_WIDTH: f32 = 2.0;
const HALO: f32 = 0.16;
const HEART: f32 = 0.42;
const HEART_PINK: Color = Color::hex(0xff5c8a);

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
    let picture = Rect::around(face.centre(), rect.size() * PICTURE);
    canvas.sprite(faces::sprite(kind, canvas.style), picture);
    if slot.is_frozen() {
        ice::draw(canvas, rect);
    }
    if let Some(ring) = glow.and_then(|glow| glow.ring) {
        let width = (RING_WIDTH * side).max(LEAST_RING_WIDTH);
        canvas.ring(body.inset(-0.5), radius, width, ring);
    }
}

/// Draws a heart on a tile whose animal the player must rescue, and a pink ring too unless the tile
/// is highlighted.
pub(super) fn heart(canvas: &mut Canvas, rect: Rect, mark: Mark) {
    if mark == Mark::None {
        let width = (RING_WIDTH * rect.w).max(LEAST_RING_WIDTH);
        canvas.ring(rect.scaled(TILE), RADIUS * rect.w, width, HEART_PINK);
    }
    let corner = rect.centre() + vec2(0.3, -0.3) * rect.size();
    canvas.sprite(Sprite::HEART, Rect::square(corner, HEART * rect.w));
}
