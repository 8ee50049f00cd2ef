//! Link's tiles, paths and gravity marks.

use super::camera::RING;
use crate::rules::link::{Link, Slot};
use crate::rules::{Cell, Size};
use crate::ui::{vec2, Canvas, Color, Rect, Theme, Vec2};
use crate::views::lattice::{spot, Lattice};

/// Kinds 1 to 24, the least alike first, each with the colour of its crumbs.
pub(super) const ANIMALS: [(&str, u32); 24] = [
    ("fox", 0xfb8030),
    ("frog", 0x4fb84e),
    ("panda", 0x33294d),
    ("chick", 0xffd43b),
    ("pig", 0xffa9c0),
    ("whale", 0x2f7ff0),
    ("octopus", 0x8a45d6),
    ("crab", 0xef3350),
    ("owl", 0x18a0a8),
    ("bear", 0xa96f45),
    ("rabbit", 0xd9b8f0),
    ("cat", 0x9fa6c4),
    ("bee", 0xffd43b),
    ("penguin", 0x35508f),
    ("turtle", 0x14805e),
    ("lion", 0xb9521c),
    ("elephant", 0x92c0ee),
    ("cow", 0xffa9c0),
    ("sheep", 0x9a8a78),
    ("dog", 0xe2b587),
    ("mouse", 0xc9b4a4),
    ("tiger", 0xff9018),
    ("monkey", 0x7a5230),
    ("koala", 0x8d93b0),
];

pub(super) fn animal(slot: Slot) -> Option<(&'static str, Color)> {
    let Slot::Tile(kind) = slot else { return None };
    ANIMALS
        .get(usize::from(kind) - 1)
        .map(|&(name, color)| (name, Color::hex(color)))
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mark {
    None,
    Hinted,
    Selected,
}

/// `rect` is the whole cell.
pub(super) fn tile(canvas: &mut Canvas, rect: Rect, slot: Slot, mark: Mark) {
    let (Theme { tile, accent, .. }, radius) = (canvas.theme, 0.2 * rect.w.min(rect.h));
    let Some((name, _)) = animal(slot) else {
        if slot == Slot::Stone {
            canvas.sprite("stone", rect.scaled(0.98));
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
        name,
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
    let (board, side) = (lattice.bounds(), 0.95 * RING * lattice.pitch);
    for &(first, second) in position.next_pull().pulls() {
        for (direction, half) in [(first, -0.25), (second, 0.25)] {
            let way = spot(Cell::default().step(direction));
            for edge in [-1.0, 1.0] {
                let at = board.centre()
                    + way.abs() * board.size() * half
                    + way.perp().abs() * edge * (board.size() + side) / 2.0;
                canvas.arrow(Rect::square(at, side), way, canvas.theme.accent);
            }
        }
    }
}
