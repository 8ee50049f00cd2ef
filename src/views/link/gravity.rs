//! Arrows that show where tiles will fall after the next pair.

use crate::rules::link::{Gravity, Link};
use crate::ui::{Canvas, Color, Rect, Sprite, Vec2};
use crate::views::lattice::{heading, Lattice};
use crate::views::well::{self, LAMPLIGHT};

/// A badge that shows gravity on the board's rim is at most this many times as wide as the rim, and
/// at most `BADGE_CELLS` cells wide.
const BADGE_RIMS: f32 = 2.0;
const BADGE_CELLS: f32 = 0.56;
/// The size of a gravity arrow, as a share of the round badge that it is drawn on.
const ARROW: f32 = 0.72;
const SIGN_RADIUS: f32 = 14.0;

/// The direction in which gravity moves the tiles of one half of the board.
struct Pull {
    way: Vec2,
    /// The direction from the board's centre towards the half whose tiles are pulled.
    side: Vec2,
}

fn pulls(gravity: Gravity) -> Vec<Pull> {
    let mut pulls = Vec::new();
    for &(first, second) in gravity.pulls() {
        for (direction, half) in [(first, -1.0), (second, 1.0)] {
            let way = heading(direction);
            let side = way.abs() * half;
            pulls.push(Pull { way, side });
        }
    }
    pulls
}

/// Draws arrows on the board's rim that show where tiles will fall after the next pair. Each is at
/// a seam between two tiles, so it hides only their corners.
pub(super) fn draw_on_rim(canvas: &mut Canvas, position: &Link, lattice: &Lattice, rim: f32) {
    let board = lattice.bounds();
    let side = (BADGE_RIMS * rim).min(BADGE_CELLS * lattice.pitch);
    let cells = board.size() / lattice.pitch;
    for pull in pulls(position.next_pull()) {
        let along = pull.way.abs();
        let across = pull.way.perp().abs();
        let from_end = (cells / 4.0).round().max(Vec2::ONE) * lattice.pitch;
        let seam = pull.side * (board.size() / 2.0 - from_end) * along;
        let reach = across * (board.size() / 2.0 + rim - side / 2.0);
        for at in [board.centre() + seam - reach, board.centre() + seam + reach] {
            canvas.disc(at, side / 2.0 + 1.5, canvas.theme.board);
            canvas.disc(at, side / 2.0, LAMPLIGHT);
            canvas.arrow(Rect::square(at, ARROW * side), pull.way, Color::INK);
        }
    }
}

/// Draws a sign whose arrows show where tiles will fall next, and describes it to screen readers.
/// It is for a board that can be zoomed, whose rim may be out of view.
pub(super) fn draw_sign(canvas: &mut Canvas, position: &Link, rect: Rect) {
    well::draw(canvas, rect, SIGN_RADIUS);
    let strings = canvas.strings;
    let way = strings.get(&format!("mode.gravity.{}", position.next_pull()));
    canvas.describe(rect, format!("{}: {way}", strings.get("choice.gravity")));
    draw_arrows(canvas, position.next_pull(), rect, LAMPLIGHT);
}

pub(super) fn draw_arrows(canvas: &mut Canvas, gravity: Gravity, rect: Rect, color: Color) {
    if gravity == Gravity::Cycle {
        return canvas.icon(Sprite::REDO, rect.scaled(0.66), color);
    }
    let pulls = pulls(gravity);
    if pulls.iter().all(|pull| pull.way == pulls[0].way) {
        return canvas.arrow(rect.scaled(0.66), pulls[0].way, color);
    }
    let share = if pulls.len() > 2 { 0.33 } else { 0.38 };
    for pull in pulls {
        let place = rect
            .scaled(share)
            .moved(pull.side * (0.42 - share / 2.0) * rect.w);
        canvas.arrow(place, pull.way, color);
    }
}
