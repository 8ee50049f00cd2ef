//! Draws the card that lies over the board and shows a puzzle's later trays, numbered in order.

use super::draw::{self, Pose};
use super::layout::{Layout, MARGIN};
use crate::rules::blocks::{Piece, Tray, TRAY_SLOTS};
use crate::ui::{duration, space, vec2, Canvas, Color, Rect, TextSize, TextStyle, Vec2};
use crate::views::well;

const RADIUS: f32 = 12.0;
const HEADING: f32 = 26.0;
/// The width of the column in which a tray's number stands, in layout units.
const NUMBER: f32 = 22.0;
const GAP: f32 = 4.0;
/// The space that is left around a piece, in cells.
const AIR: f32 = 0.7;
/// A piece on the card is at most this share of its size on the board.
const LARGEST_SCALE: f32 = 0.7;
const MOST_COLUMNS: usize = 3;
const VEIL: f32 = 0.5;

/// Returns the room that a piece needs, in cells.
fn extent(piece: Piece) -> Vec2 {
    vec2(piece.size().columns as f32, piece.size().rows as f32) + AIR
}

/// Returns the room that a tray's pieces need side by side, in cells. Each tray is only as high as
/// its own pieces, which lets all of them be larger.
fn tray_extent(tray: &Tray) -> Vec2 {
    let extents = tray.pieces().map(|(_, piece)| extent(piece));
    extents.fold(Vec2::ZERO, |all, it| vec2(all.x + it.x, all.y.max(it.y)))
}

/// Returns the largest cell size at which the trays fit `room`, with `rows` of them to a column.
fn pitch_for(trays: &[Tray], rows: usize, room: Vec2) -> f32 {
    let columns = trays.len().div_ceil(rows) as f32;
    let width = (room.x + GAP) / columns - GAP - NUMBER;
    let fit = |column: &[Tray]| {
        let extents = column.iter().map(tray_extent);
        let cells = extents.fold(Vec2::ZERO, |all, it| vec2(all.x.max(it.x), all.y + it.y));
        (vec2(width, room.y - GAP * column.len() as f32) / cells).min_element()
    };
    trays.chunks(rows).map(fit).fold(f32::MAX, f32::min)
}

/// Draws the card, which has been coming into view from the time `since`. There must be at least
/// one tray.
pub(super) fn draw(canvas: &mut Canvas, layout: &Layout, trays: &[Tray], since: f64) {
    let board = layout.well();
    let frame = vec2(2.0 * space::SMALL, HEADING + space::SMALL);
    let arrangements = (1..=MOST_COLUMNS).rev().map(|columns| {
        let rows = trays.len().div_ceil(columns);
        let pitch = pitch_for(trays, rows, board.size() - frame);
        (rows, pitch.min(LARGEST_SCALE * layout.lattice.pitch))
    });
    // Of equally good arrangements the last is taken, which has the fewest columns.
    let Some((rows, pitch)) = arrangements.max_by(|a, b| a.1.total_cmp(&b.1)) else {
        return;
    };
    let pitch = pitch.max(0.0);
    let height_of = |tray: &Tray| tray_extent(tray).y * pitch + GAP;
    let heights = trays.chunks(rows).map(|it| it.iter().map(height_of).sum());
    let height = heights.fold(0.0, f32::max);

    let opacity = canvas.opacity;
    canvas.opacity *= canvas.arrival(since, duration::TRANSITION);
    let theme = canvas.theme;
    let radius = (0.2 + MARGIN) * layout.lattice.pitch;
    canvas.fill(board, radius, Color::BLACK.faded(VEIL));
    let mut card = Rect::around(board.centre(), vec2(board.w, height + frame.y));
    canvas.card(card, radius.min(2.0 * RADIUS), theme.surface);
    card = card.padded(space::SMALL, space::SMALL / 2.0);
    let heading = canvas.strings.get("coming.heading");
    let style = TextStyle::black(TextSize::Label, theme.ink);
    canvas.text(heading, card.cut_top(HEADING), style);
    let columns = card.grid(trays.len().div_ceil(rows), 1, GAP);
    let mut number = 0;
    for (mut column, trays) in columns.zip(trays.chunks(rows)) {
        for tray in trays {
            number += 1;
            let mut row = column.cut_top(height_of(tray)).padded(0.0, GAP / 2.0);
            let style = TextStyle::black(TextSize::Label, theme.ink);
            let place = row.cut_left(NUMBER).moved(vec2(-GAP / 2.0, 0.0));
            canvas.text(&number.to_string(), place, style);
            draw_tray(canvas, row, tray, pitch);
        }
    }
    canvas.opacity = opacity;
}

fn draw_tray(canvas: &mut Canvas, mut rect: Rect, tray: &Tray, pitch: f32) {
    well::draw(canvas, rect, RADIUS);
    let spare = (rect.w - tray_extent(tray).x * pitch) / TRAY_SLOTS as f32;
    for (_, piece) in tray.pieces() {
        let centre = rect.cut_left(extent(piece).x * pitch + spare).centre();
        draw::piece(canvas, piece, Pose { centre, pitch });
    }
}
