//! Draws small pictures of a puzzle's later trays, in the order that they come.

use super::draw::{self, Pose};
use crate::rules::blocks::{Blocks, Piece, Tray, TRAY_SLOTS};
use crate::rules::joined;
use crate::ui::{Canvas, Rect};
use crate::views::well;

/// The preview of a puzzle's later trays has this many in a row, until it runs out of rows.
const TRAYS_PER_ROW: usize = 3;
const ROW_DEPTH: f32 = 44.0;
const LEAST_ROW_DEPTH: f32 = 30.0;
/// The rows that preview later trays grow shallower, down to `LEAST_ROW_DEPTH`, rather than take
/// more than this share of the room.
const GREATEST_SHARE: f32 = 0.16;
const MOST_ROWS: usize = 3;
const GAP: f32 = 4.0;
const RADIUS: f32 = 10.0;
/// A piece in the preview of later trays is scaled as if it were at least this many cells across.
const LEAST_CELLS: i32 = 3;

fn rows(position: &Blocks) -> usize {
    position
        .later_trays()
        .div_ceil(TRAYS_PER_ROW)
        .min(MOST_ROWS)
}

/// Returns the depth of the strip that previews a puzzle's later trays, in layout units. `room` is
/// the depth that it shares with the board and the tray. It is 0 if there are no later trays.
pub(super) fn depth(position: &Blocks, room: f32) -> f32 {
    let rows = rows(position) as f32;
    (GREATEST_SHARE * room).clamp(LEAST_ROW_DEPTH * rows, ROW_DEPTH * rows)
}

pub(super) fn draw(canvas: &mut Canvas, band: Rect, position: &Blocks) {
    let rows = rows(position);
    let along = position.later_trays().div_ceil(rows).max(TRAYS_PER_ROW);
    let is_upright = band.h > band.w;
    let mut places: Vec<Rect> = match is_upright {
        true => band.grid(rows, along, GAP).collect(),
        false => band.grid(along, rows, GAP).collect(),
    };
    if is_upright {
        places.sort_by(|a, b| a.x.total_cmp(&b.x));
    }
    for (&tray, place) in position.upcoming().iter().zip(places) {
        draw_tray(canvas, place, tray);
    }
    if !position.upcoming().is_empty() {
        let trays = position
            .upcoming()
            .iter()
            .map(|tray| joined(pieces(*tray), ", "));
        let label = canvas.strings.fill("coming.list", &[&joined(trays, "; ")]);
        canvas.describe(band, label);
    }
}

fn pieces(tray: Tray) -> impl Iterator<Item = Piece> {
    tray.pieces().map(|(_, piece)| piece)
}

fn draw_tray(canvas: &mut Canvas, place: Rect, tray: Tray) {
    well::draw(canvas, place, RADIUS);
    let columns = if place.h > place.w { 1 } else { TRAY_SLOTS };
    let slots = place.inset(3.0).grid(columns, TRAY_SLOTS / columns, 2.0);
    for (piece, slot) in pieces(tray).zip(slots) {
        let cells = piece.size().columns.max(piece.size().rows).max(LEAST_CELLS);
        let pose = Pose {
            centre: slot.centre(),
            pitch: slot.size().min_element() / cells as f32,
        };
        draw::small_piece(canvas, piece, pose);
    }
}
