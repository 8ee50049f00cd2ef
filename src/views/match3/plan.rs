//! A level's plan in the Workshop.

use super::draw;
use super::elements::{look, DrawDevice, Look, Site};
use crate::rules::match3::{Board, Element, Item, Power, Square};
use crate::rules::LevelSpec;
use crate::ui::{Canvas, Color, Rect, Sprite};
use crate::views::{plan, Lattice};

pub(super) fn draw(canvas: &mut Canvas, lattice: &Lattice, spec: &LevelSpec) {
    let Some(board) = plan::read(&spec.board, lattice, Square::read_layout) else {
        return;
    };
    let ground = canvas.theme.empty_cell.mix(Color::WHITE, 0.06);
    for (cell, square) in board.iter() {
        match square.item.is_absent() {
            true => {
                plan::draw_gap(canvas, lattice.rect(cell));
                canvas.icon(
                    Sprite::CLOSE,
                    lattice.rect(cell).scaled(0.4),
                    Color::WHITE.faded(0.4),
                );
            }
            false => canvas.fill(
                lattice.rect(cell).scaled(0.96),
                0.14 * lattice.pitch,
                ground,
            ),
        }
    }
    draw_devices(canvas, &board, lattice, |look| look.draw_under_floors);
    for (cell, floor) in board
        .iter()
        .filter_map(|(cell, square)| Some((cell, square.floor?)))
    {
        (look(floor.element).draw)(canvas, lattice.rect(cell), floor.state);
    }
    draw_devices(canvas, &board, lattice, |look| look.draw_over_floors);
    for (cell, square) in board.iter() {
        match board.size().area() == 1 && square == Square::of(Item::Fruit(0, Power::Plain)) {
            true => draw_any_fruit(canvas, lattice.rect(cell)),
            false => draw_item(canvas, lattice.rect(cell), square),
        }
    }
    draw_devices(canvas, &board, lattice, |look| look.draw_over_items);
}

fn draw_devices(
    canvas: &mut Canvas,
    board: &Board,
    lattice: &Lattice,
    part: fn(&Look) -> DrawDevice,
) {
    for (cell, device) in board
        .iter()
        .filter_map(|(cell, square)| Some((cell, square.device?)))
    {
        // A brush's sample has no room for a treasure, so its extent is written out.
        if device.element == Element::Treasure && board.size().area() == 1 {
            super::elements::treasure::draw_sample(canvas, lattice.rect(cell), device.state);
        } else {
            part(look(device.element))(
                canvas,
                Site {
                    board,
                    lattice,
                    cell,
                    state: device.state,
                },
            );
        }
    }
}

/// Draws the brush for a fruit of any kind, which a dot would not explain.
fn draw_any_fruit(canvas: &mut Canvas, rect: Rect) {
    for (kind, place) in (1..).zip(rect.scaled(0.94).grid(2, 2, 0.0)) {
        draw::square(
            canvas,
            place,
            Square::of(Item::Fruit(kind, Power::Plain)),
            0.0,
        );
    }
}

/// A fruit that the dealer will choose is a dot, under its power and its lock. A cell that begins
/// with none has a ring in its place.
fn draw_item(canvas: &mut Canvas, rect: Rect, square: Square) {
    if square.item == Item::Empty {
        canvas.ring(
            rect.scaled(0.5),
            0.25 * rect.w,
            0.05 * rect.w,
            Color::WHITE.faded(0.6),
        );
    }
    let Item::Fruit(0, power) = square.item else {
        return draw::square(canvas, rect, square, 0.0);
    };
    canvas.disc(
        rect.centre(),
        if power == Power::Plain { 0.13 } else { 0.3 } * rect.w,
        Color::WHITE.faded(0.5),
    );
    match power {
        Power::Plain => {}
        Power::Row => canvas.sprite(Sprite::STRIPE, rect),
        Power::Column => canvas.turned_sprite(Sprite::STRIPE, rect, std::f32::consts::FRAC_PI_2),
        Power::Bomb => canvas.sprite(Sprite::BOMB, rect),
        Power::Bee => canvas.sprite(Sprite::HONEYBEE, rect.scaled(0.8)),
    }
    draw::square(
        canvas,
        rect,
        Square {
            item: Item::Empty,
            ..square
        },
        0.0,
    );
}
