//! Draws what lies on a square, and the marks for a chosen fruit and a hint.

use super::elements::{look, OUTLINE};
use super::fruit::fruit_sprite;
use super::pose::Pose;
use crate::rules::match3::{Element, Item, Power, Square, Swap};
use crate::ui::{vec2, Canvas, Color, Figure, Rect, Scheme, Sprite, Stripes, Vec2};
use crate::views::lattice::{spot, Lattice};

/// The side of a plain fruit's picture, which has a margin of its own. Like every size in this
/// file, it is a share of a cell.
const FRUIT_SIZE: f32 = 1.0;
/// The size of a striped fruit, as a share of a cell. It is smaller than a plain one, to leave room
/// for its arrows.
const STRIPED_FRUIT_SIZE: f32 = 0.86;
/// The size of a fixed item, such as a crate, on a floor or a stream that it would otherwise hide.
const FIXED_ITEM_SIZE: f32 = 0.78;
const CARRIED_FRUIT_SIZE: f32 = 0.74;
const BEE_SIZE: f32 = 0.66;
const BOMB_SIZE: f32 = 1.06;
const BOMB_LABEL_SIZE: f32 = 0.7;
/// The offset from the middle of a bomb's cell to the middle of its ball, in cells.
const BOMB_OFFSET: Vec2 = vec2(-0.02, 0.05);
const JUICE: [u32; 7] = [
    0xff4560, 0xffd22e, 0x3f92ff, 0x84d63c, 0xa562f0, 0xff9018, 0xc08a58,
];

pub(super) fn juice_of_kind(kind: u8) -> Color {
    Color::hex(JUICE[usize::from(kind - 1)])
}

pub(super) fn juice(item: Item) -> Color {
    item.kind().map_or(Color::GOLD, juice_of_kind)
}

/// Draws a square's item, such as a fruit or a crate, and any cover, such as a lock.
pub(super) fn item(canvas: &mut Canvas, pose: &Pose) {
    square(canvas, pose.rect, pose.actor.square, pose.spin);
}

/// Draws a square's item and its cover. Only a rainbow turns by `spin`.
pub(super) fn square(canvas: &mut Canvas, rect: Rect, square: Square, spin: f32) {
    match square.item {
        Item::Empty => {}
        Item::Rainbow => {
            halo(canvas, rect.scaled(0.9), Color::WHITE.faded(0.75));
            canvas.turned_sprite(Sprite::RAINBOW, rect, spin);
        }
        Item::Fruit(kind, power) => fruit(canvas, rect, kind, power),
        Item::Piece(piece) => {
            let has_ground = square.floor.is_some() || square.has(Element::Stream);
            let is_in_the_way = has_ground && square.item.is_fixed();
            let size = if is_in_the_way { FIXED_ITEM_SIZE } else { 1.0 };
            (look(piece.element).draw)(canvas, rect.scaled(size), piece.state);
        }
    }
    if let Some(cover) = square.cover {
        (look(cover.element).draw)(canvas, rect, cover.state);
    }
}

fn fruit(canvas: &mut Canvas, rect: Rect, kind: u8, power: Power) {
    let sprite = fruit_sprite(kind, canvas.style);
    let glow = juice_of_kind(kind).mix(Color::WHITE, 0.35);
    let (stripes, axis) = match power {
        Power::Plain => return canvas.sprite(sprite, rect.scaled(FRUIT_SIZE)),
        Power::Bomb => {
            let ball = rect.moved(BOMB_OFFSET * rect.size());
            halo(canvas, ball, glow);
            canvas.sprite(Sprite::BOMB, rect.scaled(BOMB_SIZE));
            return canvas.sprite(sprite, ball.scaled(BOMB_LABEL_SIZE));
        }
        Power::Bee => {
            halo(canvas, rect.scaled(0.85), glow);
            // A pale disc holds the two small pictures together as one loud piece.
            canvas.disc(rect.centre(), 0.49 * rect.w, OUTLINE);
            canvas.disc(rect.centre(), 0.445 * rect.w, glow.mix(Color::WHITE, 0.65));
            let place = |offset: Vec2, size: f32| rect.scaled(size).moved(offset * rect.size());
            canvas.sprite(sprite, place(vec2(-0.07, 0.09), CARRIED_FRUIT_SIZE));
            return canvas.sprite(Sprite::HONEYBEE, place(vec2(0.17, -0.2), BEE_SIZE));
        }
        Power::Row => (Stripes::Across, Vec2::X),
        Power::Column => (Stripes::Upright, Vec2::Y),
    };
    let bar = Rect::around(rect.centre(), rect.size() * (0.55 + 0.4 * axis));
    halo(canvas, bar, glow.faded(0.8));
    let body = Figure::Sprite { sprite, stripes };
    canvas.push(rect.scaled(STRIPED_FRUIT_SIZE), Color::WHITE, 0.0, body);
    canvas.turned_sprite(Sprite::STRIPE, rect.scaled(1.06), axis.to_angle());
}

/// Draws the glow that sets a special apart from plain fruit. In high contrast it draws nothing.
fn halo(canvas: &mut Canvas, rect: Rect, color: Color) {
    if canvas.style.scheme != Scheme::HighContrast {
        canvas.glow(rect, rect.w.max(rect.h), 0.16 * rect.w.max(rect.h), color);
    }
}

/// Draws the gold frame that marks a chosen fruit or a hint. Its dark edge lets it be seen on the
/// dark board, on jelly and on the pale cells of high contrast.
pub(super) fn frame(canvas: &mut Canvas, rect: Rect, pitch: f32) {
    let corner = 0.26 * pitch;
    let edge = 0.025 * pitch;
    let width = 0.07 * pitch;
    canvas.ring(
        rect.inset(-edge),
        corner + edge,
        width + 2.0 * edge,
        Color::INK,
    );
    canvas.ring(rect, corner, width, Color::GOLD);
}

pub(super) fn hint(canvas: &mut Canvas, lattice: &Lattice, Swap(a, b): Swap) {
    let pitch = lattice.pitch;
    let middle = lattice.centre(a).midpoint(lattice.centre(b));
    let way = spot(b) - spot(a);
    frame(canvas, Rect::around(middle, (way + 1.06) * pitch), pitch);
    canvas.disc(middle, 0.245 * pitch, Color::INK);
    canvas.disc(middle, 0.22 * pitch, Color::GOLD);
    for way in [way, -way] {
        let arrow = Rect::square(middle + way * 0.055 * pitch, 0.27 * pitch);
        canvas.arrow(arrow, way, Color::INK);
    }
}
