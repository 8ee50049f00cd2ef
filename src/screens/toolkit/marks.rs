//! Draws the coach's reasons on the board. The marks show where to look, which cells a reason is
//! about, and which move it warns of.

use crate::coach::Claim;
use crate::rules::{Cell, Game};
use crate::session::{Hint, Told};
use crate::ui::{vec2, Canvas, Color, Layer, Rect, Sprite};
use crate::views::{Lattice, LiveBoard};

pub(crate) const GOOD: Color = Color::hex(0x1f9d55);
pub(crate) const BAD: Color = Color::hex(0xe0443e);
const LIGHT: Color = Color::hex(0x4ff0a0);
/// The largest share of the board that a hint's spotlight on several cells may cover. A larger one
/// would tell the player nothing, so it shrinks to the first cell's neighbourhood.
const LARGEST_REGION: f32 = 0.45;

/// Draws as much of a hint as has been told, over a board that has been drawn in `area`.
pub(crate) fn draw_hint(
    canvas: &mut Canvas,
    board: &LiveBoard,
    game: &dyn Game,
    area: Rect,
    hint: &Hint,
) {
    let lattice = board.view.lattice();
    let advice = &hint.advice;
    within(canvas, area, |canvas| match hint.told {
        Told::Idea if advice.cells.is_empty() => draw_reason(canvas, &lattice, &advice.claim, &[]),
        Told::Idea => draw_spotlight(canvas, &lattice, &advice.cells),
        Told::Move => dim_all_but(canvas, board, game, &advice.cells),
        Told::Reason => {
            let rival = advice.claim.contrast.iter().flat_map(|it| &it.cells);
            let crossed = Vec::from_iter(rival.copied().filter(|it| !advice.cells.contains(it)));
            let marked = [&advice.cells[..], &crossed].concat();
            draw_reason(canvas, &lattice, &advice.claim, &marked);
            for cell in crossed {
                draw_cross(canvas, lattice.rect(cell));
            }
        }
    });
}

/// Dims whatever lies outside `bright`. Bare cells stay as they are, since a path may cross them. A
/// game that is steered is not dimmed, because its every move is a move of all its tiles.
fn dim_all_but(canvas: &mut Canvas, board: &LiveBoard, game: &dyn Game, bright: &[Cell]) {
    if board.about.is_steered || canvas.now < board.view.busy_until() {
        return;
    }
    let (lattice, veil) = (board.view.lattice(), canvas.theme.board.faded(0.66));
    for cell in lattice.size.cells().filter(|cell| !bright.contains(cell)) {
        if !(board.about.things_at)(game, cell, canvas.style).is_empty() {
            canvas.fill(lattice.rect(cell).scaled(0.98), 0.16 * lattice.pitch, veil);
        }
    }
}

/// Outlines the cells that `claim`, the coach's reason for a move, is about. It skips those in
/// `marked`, which already have another mark.
pub(crate) fn draw_reason(canvas: &mut Canvas, lattice: &Lattice, claim: &Claim, marked: &[Cell]) {
    let pitch = lattice.pitch;
    let width = (0.055 * pitch).clamp(1.5, 4.0);
    for cell in claim.cells().iter().filter(|cell| !marked.contains(cell)) {
        let rect = canvas.in_window(lattice.rect(*cell)).inset(0.04 * pitch);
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
    canvas.unmirrored(area, |canvas, _| canvas.on_layer(Layer::Hand, draw));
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
