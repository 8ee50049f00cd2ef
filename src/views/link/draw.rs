//! Link's tiles, paths and gravity marks.

use super::faces;
use super::layout::RING;
use crate::rules::link::{Link, Slot};
use crate::rules::{Cell, Size};
use crate::ui::{vec2, Canvas, Color, Rect, Sprite, Theme, Vec2};
use crate::views::lattice::{heading, spot, Lattice};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mark {
    None,
    Hinted,
    Selected,
}

/// `rect` is the whole cell.
pub(super) fn tile(canvas: &mut Canvas, rect: Rect, slot: Slot, mark: Mark) {
    let Theme { tile, accent, .. } = canvas.theme;
    let radius = 0.2 * rect.w.min(rect.h);
    let Slot::Tile(kind) = slot else {
        if slot == Slot::Stone {
            canvas.sprite(Sprite::STONE, rect.scaled(0.98));
        }
        return;
    };
    let color = if mark == Mark::Selected {
        tile.mix(accent, 0.14)
    } else {
        tile
    };
    let face = canvas.cap(rect.scaled(0.92), radius, color, mark == Mark::Selected);
    canvas.sprite(
        faces::sprite(kind, canvas.style),
        Rect::around(
            face.centre(),
            rect.size() * if mark == Mark::Selected { 0.76 } else { 0.7 },
        ),
    );
    if mark != Mark::None {
        let width = if mark == Mark::Selected { 0.07 } else { 0.045 };
        canvas.ring(
            rect.scaled(1.02),
            1.25 * radius,
            (width * rect.h).max(1.5),
            accent,
        );
    }
}

pub(super) fn empty_cell(canvas: &mut Canvas, rect: Rect) {
    canvas.disc(
        rect.centre(),
        0.045 * rect.w,
        canvas.theme.accent.faded(0.16),
    );
}

/// The first `share` of a path. It stops at the edges of the two tiles, and hugs the board along the ring.
pub(super) fn path(
    canvas: &mut Canvas,
    lattice: &Lattice,
    corners: &[Cell],
    share: f32,
    color: Color,
) {
    let Size { columns, rows } = lattice.size;
    let reach = 0.5 + RING / 2.0;
    let far = vec2(columns as f32, rows as f32) - 1.0 + reach;
    let mut points: Vec<Vec2> = corners
        .iter()
        .map(|&cell| lattice.point(spot(cell).clamp(Vec2::splat(-reach), far)))
        .collect();
    let last = points.len() - 1;
    for (end, next) in [(0, 1), (last, last - 1)] {
        let trim = (points[next] - points[end]).normalize_or_zero() * 0.42 * lattice.pitch;
        points[end] += trim;
    }
    let mut left = share
        * points
            .windows(2)
            .map(|leg| leg[0].distance(leg[1]))
            .sum::<f32>();
    for leg in points.windows(2) {
        if left > 0.0 {
            canvas.line(
                leg[0],
                leg[0] + (leg[1] - leg[0]).clamp_length_max(left),
                (0.1 * lattice.pitch).max(2.5),
                color,
            );
        }
        left -= leg[0].distance(leg[1]);
    }
}

/// Arrows in the ring that show where tiles will fall after the next pair.
pub(super) fn gravity(canvas: &mut Canvas, lattice: &Lattice, position: &Link) {
    let board = lattice.bounds();
    let side = 0.95 * RING * lattice.pitch;
    for &(first, second) in position.next_pull().pulls() {
        for (direction, half) in [(first, -0.25), (second, 0.25)] {
            let way = heading(direction);
            for edge in [-1.0, 1.0] {
                let at = board.centre()
                    + way.abs() * board.size() * half
                    + way.perp().abs() * edge * (board.size() + side) / 2.0;
                canvas.arrow(Rect::square(at, side), way, canvas.theme.accent);
            }
        }
    }
}
