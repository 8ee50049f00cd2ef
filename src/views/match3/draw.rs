//! Match 3's squares, fruit and blasts.

use super::elements::look;
use super::legend::fruit_sprite;
use crate::rules::match3::{Blast, Board, Item, Power, Shape, Square, Swap};
use crate::ui::motion::{bump, ease_out};
use crate::ui::{vec2, Canvas, Color, Figure, Rect, Scheme, Sprite, Stripes, Vec2};
use crate::views::lattice::{spot, Lattice};

pub(super) const MARGIN: f32 = 0.08;
/// As shares of a cell.
pub(super) const TILE_SIZE: f32 = 0.94;
pub(super) const TILE_CORNER: f32 = 0.18;
const JUICE: [u32; 7] = [
    0xef3350, 0xffd22e, 0x2f7ff0, 0x74c636, 0x8a45d6, 0xff9018, 0x96603a,
];

fn color(item: Item) -> Color {
    match item {
        Item::Fruit(kind, _) => Color::hex(JUICE[usize::from(kind - 1)]),
        Item::Piece(piece) => look(piece.element).crumbs,
        Item::Empty | Item::Rainbow => Color::GOLD,
    }
}

/// The colour of what flies off a square that is hit.
pub(super) fn crumbs(square: Square) -> Color {
    match square.cover {
        Some(cover) => look(cover.element).crumbs,
        None => color(square.item),
    }
}

/// The cells and their floors. The tray follows the board's outline.
pub(super) fn ground(canvas: &mut Canvas, lattice: &Lattice, squares: &Board) {
    let pitch = lattice.pitch;
    let theme = canvas.theme;
    let cells = || {
        squares
            .iter()
            .filter(|(_, square)| !square.item.is_absent())
    };
    if cells().count() == lattice.size.area() {
        lattice.draw_tray(canvas, MARGIN);
    } else {
        for (cell, _) in cells() {
            let rect = lattice.rect(cell).inset(-MARGIN * pitch);
            canvas.fill(rect, 0.24 * pitch, theme.board);
        }
    }
    let tile_color = if theme.scheme == Scheme::Dark {
        theme.surface
    } else {
        theme.tile
    };
    for (cell, square) in cells() {
        let rect = lattice.rect(cell);
        match square.floor {
            Some(floor) => (look(floor.element).draw)(canvas, rect, floor.state),
            None => canvas.fill(rect.scaled(TILE_SIZE), TILE_CORNER * pitch, tile_color),
        }
    }
}

/// A square's item and cover. `rect` is the whole cell.
pub(super) fn square(canvas: &mut Canvas, rect: Rect, square: Square) {
    match square.item {
        Item::Empty => {}
        Item::Rainbow => canvas.sprite(Sprite::RAINBOW, rect.scaled(0.88)),
        Item::Fruit(kind, power) => fruit(canvas, rect, fruit_sprite(kind), power),
        Item::Piece(piece) => (look(piece.element).draw)(canvas, rect, piece.state),
    }
    if let Some(floor) = square.floor {
        if square.item.is_fixed() {
            (look(floor.element).draw_over_fixed_item)(canvas, rect, floor.state);
        }
    }
    if let Some(cover) = square.cover {
        (look(cover.element).draw)(canvas, rect, cover.state);
    }
}

fn fruit(canvas: &mut Canvas, rect: Rect, sprite: Sprite, power: Power) {
    let mut body = |stripes| {
        let figure = Figure::Sprite { sprite, stripes };
        canvas.push(rect.scaled(0.82), Color::WHITE, 0.0, figure);
    };
    match power {
        Power::Plain => body(Stripes::None),
        Power::Row => {
            body(Stripes::Across);
            stripe_arrows(canvas, rect, vec2(1.0, 0.0));
        }
        Power::Column => {
            body(Stripes::Upright);
            stripe_arrows(canvas, rect, vec2(0.0, 1.0));
        }
        Power::Bomb => {
            canvas.sprite(Sprite::BOMB, rect);
            let label = rect.scaled(0.6).moved(vec2(-0.02, 0.04) * rect.size());
            canvas.sprite(sprite, label);
        }
    }
}

fn stripe_arrows(canvas: &mut Canvas, rect: Rect, axis: Vec2) {
    for way in [axis, -axis] {
        let arrow = Rect::square(rect.centre() + way * 0.41 * rect.size(), 0.2 * rect.w);
        let figure = Figure::Sprite {
            sprite: Sprite::PLAY,
            stripes: Stripes::None,
        };
        canvas.push(arrow, canvas.theme.ink, way.to_angle(), figure);
    }
}

pub(super) fn hint(canvas: &mut Canvas, lattice: &Lattice, Swap(a, b): Swap) {
    let pitch = lattice.pitch;
    let theme = canvas.theme;
    let middle = lattice.among([a, b].into_iter());
    let way = spot(b) - spot(a);
    canvas.ring(
        Rect::around(middle, (way + 1.06) * pitch),
        0.26 * pitch,
        0.08 * pitch,
        theme.accent,
    );
    canvas.disc(middle, 0.2 * pitch, theme.accent);
    for way in [way, -way] {
        canvas.arrow(
            Rect::square(middle + way * 0.05 * pitch, 0.24 * pitch),
            way,
            theme.on_accent,
        );
    }
}

/// A blast, `t` of the way through.
pub(super) fn blast(canvas: &mut Canvas, lattice: &Lattice, blast: &Blast, before: &Board, t: f32) {
    let centre = lattice.centre(blast.at);
    let pitch = lattice.pitch;
    let board = lattice.bounds();
    let tint = color(before[blast.at].item);
    let fade = 1.0 - t * t;
    match blast.shape {
        Shape::Rows(reach) | Shape::Columns(reach) => {
            let way = if matches!(blast.shape, Shape::Rows(_)) {
                vec2(1.0, 0.0)
            } else {
                vec2(0.0, 1.0)
            };
            let length = 2.0 * board.size().max_element() * ease_out((1.6 * t).min(1.0));
            for (width, color) in [
                (1.0, tint.faded(0.75 * fade)),
                (0.45, Color::WHITE.faded(fade)),
            ] {
                let thickness =
                    pitch * (2.0 * reach as f32 + 0.8) * width * (0.35 + 0.65 * bump(t));
                canvas.fill(
                    Rect::around(centre, way * length + (1.0 - way) * thickness)
                        .intersection(board),
                    pitch / 2.0,
                    color,
                );
            }
        }
        Shape::Square(reach) => shock(
            canvas,
            Rect::square(centre, pitch * (2.4 * reach as f32 + 1.2)),
            tint,
            t,
        ),
        Shape::Everything => shock(
            canvas,
            Rect::square(centre, 2.2 * board.size().max_element()),
            tint,
            t,
        ),
        Shape::Kind(_) => {
            for (cell, square) in before
                .iter()
                .filter(|&(cell, square)| blast.covers(cell, square.item))
            {
                let tip = centre.lerp(lattice.centre(cell), (3.0 * t).min(1.0));
                canvas.line(
                    centre.lerp(tip, t * t),
                    tip,
                    0.13 * pitch * fade,
                    color(square.item).faded(0.85),
                );
                canvas.icon(
                    Sprite::SPARKLE,
                    Rect::square(tip, 0.7 * pitch * fade),
                    Color::GOLD,
                );
            }
        }
    }
}

fn shock(canvas: &mut Canvas, reach: Rect, tint: Color, t: f32) {
    let rect = reach.scaled(0.2 + 0.8 * ease_out(t));
    canvas.fill(rect, rect.w, Color::GOLD.faded(0.4 * (1.0 - t)));
    canvas.ring(
        rect,
        rect.w,
        0.5 + 0.12 * reach.w.min(200.0) * (1.0 - t),
        tint.faded(1.0 - t * t),
    );
}
