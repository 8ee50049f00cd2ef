//! The sign that shows where tiles will fall after the next pair.

use crate::rules::link::{Gravity, Link};
use crate::ui::{Canvas, Color, Rect, Sprite, Vec2};
use crate::views::lattice::heading;
use crate::views::well::{self, LAMPLIGHT};

/// The corner radius of the sign, as a share of its shorter side.
const RADIUS: f32 = 0.32;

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

/// Whether a single arrow says where all the tiles fall.
pub(super) fn is_one_way(gravity: Gravity) -> bool {
    gravity
        .pulls()
        .iter()
        .all(|(first, second)| first == second)
}

/// Draws a sign whose arrows show where tiles will fall after the next pair, and describes it to
/// screen readers. Where it overlaps the board's `well`, it joins it as a tab.
pub(super) fn draw_sign(canvas: &mut Canvas, position: &Link, rect: Rect, well: Rect) {
    let side = rect.size().min_element();
    well::draw(canvas, rect, RADIUS * side);
    let joint = rect.intersection(well.inset(well::EDGE));
    if !joint.is_empty() {
        canvas.fill(joint, 0.0, canvas.theme.board);
    }
    let face = Rect::square(rect.centre(), side);
    draw_arrows(canvas, position.next_pull(), face, LAMPLIGHT);
    if canvas.takes_controls {
        let strings = canvas.strings;
        let way = strings.get(&format!("mode.gravity.{}", position.next_pull()));
        canvas.describe(rect, format!("{}: {way}", strings.get("choice.gravity")));
    }
}

pub(super) fn draw_arrows(canvas: &mut Canvas, gravity: Gravity, rect: Rect, color: Color) {
    if gravity == Gravity::Cycle {
        return canvas.icon(Sprite::REDO, rect.scaled(0.66), color);
    }
    let pulls = pulls(gravity);
    if is_one_way(gravity) {
        return canvas.arrow(rect.scaled(0.66), pulls[0].way, color);
    }
    let share = if pulls.len() > 2 { 0.35 } else { 0.4 };
    for pull in pulls {
        let place = rect
            .scaled(share)
            .moved(pull.side * (0.42 - share / 2.0) * rect.w);
        canvas.arrow(place, pull.way, color);
    }
}
