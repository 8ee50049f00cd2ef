//! Draws the coach's reasons on the board. The marks show where to look, which cells a reason is
//! about, and which move it warns of.

use crate::coach::Claim;
use crate::rules::Cell;
use crate::session::Hint;
use crate::ui::{vec2, Canvas, Color, Layer, Rect, Sprite};
use crate::views::{Lattice, LiveBoard};

pub(crate) const GOOD: Color = Color::hex(0x1f9d55);
pub(crate) const BAD: Color = Color::hex(0xe0443e);
const LIGHT: Color = Color::hex(0x4ff0a0);
/// The largest share of the board that a hint's spotlight on several cells may cover. A larger one
/// would tell the player nothing, so it shrinks to the first cell's neighbourhood.
const LARGEST_REGION: f32 = 0.45;

/// Marks a hint on the board. While it gives only the idea, a spotlight shows where to look. Once
/// it shows the move, the cells of its reason are outlined, and those of a tempting worse move are
/// crossed. The marks are clipped to `area`, the board's room.
pub(crate) fn draw_hint(canvas: &mut Canvas, board: &LiveBoard, area: Rect, hint: &Hint) {
    let lattice = board.view.lattice();
    let advice = &hint.advice;
    within(canvas, area, |canvas| {
        if hint.shows_move {
            draw_reason(canvas, &lattice, &advice.claim, &advice.cells);
            let rival = advice.claim.contrast.iter().flat_map(|it| &it.cells);
            for &cell in rival.filter(|cell| !advice.cells.contains(cell)) {
                draw_cross(canvas, lattice.rect(cell));
            }
        } else if advice.cells.is_empty() {
            draw_reason(canvas, &lattice, &advice.claim, &[]);
        } else {
            draw_spotlight(canvas, &lattice, &advice.cells);
        }
    });
}

/// Outlines the cells that `claim`, the coach's reason for a move, is about. It skips those in
/// `marked`, which already have the move's own mark.
pub(crate) fn draw_reason(canvas: &mut Canvas, lattice: &Lattice, claim: &Claim, marked: &[Cell]) {
    let pitch = lattice.pitch;
    let width = (0.055 * pitch).clamp(1.5, 4.0);
    for cell in claim.cells().iter().filter(|cell| !marked.contains(cell)) {
        let rect = lattice.rect(*cell).inset(0.04 * pitch);
        canvas.fill(rect, 0.2 * pitch, LIGHT.faded(0.2));
        canvas.ring(
            rect.inset(-1.0),
            0.2 * pitch + 1.0,
            width + 2.0,
            Color::INK.faded(0.6),
        );
        canvas.ring(rect, 0.2 * pitch, width, LIGHT);
    }
}

fn within(canvas: &mut Canvas, area: Rect, draw: impl FnOnce(&mut Canvas)) {
    let outer = canvas.clip;
    canvas.clip = outer.intersection(area.inset(-4.0));
    canvas.on_layer(Layer::Hand, draw);
    canvas.clip = outer;
}

fn draw_cross(canvas: &mut Canvas, cell: Rect) {
    // The outline tells which cell the cross in its corner belongs to.
    let outline = cell.inset(0.06 * cell.w);
    canvas.ring(outline, 0.18 * cell.w, 2.0, BAD);
    let radius = (0.17 * cell.w).clamp(5.0, 11.0);
    let centre = vec2(outline.right() - radius, outline.y + radius);
    canvas.disc(centre, radius + 1.5, Color::WHITE);
    canvas.disc(centre, radius, BAD);
    canvas.icon(
        Sprite::CLOSE,
        Rect::square(centre, 1.3 * radius),
        Color::WHITE,
    );
}

/// Draws a gold frame around the neighbourhood of `cells`, or of the first alone if the frame would
/// cover too much of the board. The rest is not dimmed, since the hint's idea may be about it.
fn draw_spotlight(canvas: &mut Canvas, lattice: &Lattice, cells: &[Cell]) {
    let board = lattice.bounds();
    let around = |cell: &Cell| {
        lattice
            .rect(*cell)
            .inset(-lattice.pitch)
            .intersection(board)
    };
    let first = around(&cells[0]);
    let all = cells.iter().map(around).fold(first, Rect::union);
    let is_telling = all.w * all.h <= LARGEST_REGION * board.w * board.h;
    let region = if is_telling { all } else { first };
    canvas.fill(region, 8.0, Color::GOLD.faded(0.12));
    canvas.ring(region.inset(-3.0), 10.0, 6.0, Color::INK);
    canvas.ring(region.inset(-2.0), 9.0, 4.0, Color::GOLD);
}
