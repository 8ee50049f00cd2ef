//! Draws the well, the dark ground under the board. It follows the board's outline.

use super::elements::burrow;
use crate::rules::match3::{Board, Mouth};
use crate::rules::{Cell, Direction};
use crate::ui::{vec2, Canvas, Color, Rect, Scheme, Vec2};
use crate::views::lattice::{Lattice, LEAST_PITCH};

/// How far the board's dark ground and its rim reach past the cells. Like every length in this
/// file, it is in cells.
pub(super) const MARGIN: f32 = 0.08;
const RIM: f32 = 0.05;
/// How far the underside of the board's rim shows below the rim, in cells.
const LIP: f32 = 0.07;
const CORNER: f32 = 0.26;
/// The radius of the corners at which the board's outline turns inwards, in cells.
const FILLET: f32 = 0.12;
const CELL_SIZE: f32 = 0.95;
const CELL_CORNER: f32 = 0.19;

/// Returns how far burrows reach past the rim, above the board and below it, in cells.
fn overhang(squares: &Board) -> [f32; 2] {
    let mut overhang = [0.0; 2];
    for (cell, square) in squares.iter() {
        let side = match Mouth::of(square) {
            Some(Mouth::Out(_)) if cell.y == 0 => 0,
            Some(Mouth::In(_)) if cell.y == squares.size().rows - 1 => 1,
            _ => continue,
        };
        overhang[side] = burrow::REACH - MARGIN;
    }
    overhang
}

/// Lays out a board as large as it fits in `area`, with `margin` cells to spare on every side, and
/// with room for its burrows.
pub(super) fn fit(squares: &Board, area: Rect, margin: f32) -> Lattice {
    let [above, below] = overhang(squares);
    let lattice = Lattice::fit(squares.size(), area, margin);
    let height = squares.size().rows as f32 + 2.0 * margin + above + below;
    let pitch = lattice.pitch.min(area.h / height).max(LEAST_PITCH);
    lattice.placed(
        area.centre() + vec2(0.0, above - below) * pitch / 2.0,
        pitch,
    )
}

/// Returns the part of `area` that a board fills, with its rim and its burrows.
pub(super) fn footprint(squares: &Board, area: Rect) -> Rect {
    let lattice = fit(squares, area, MARGIN);
    let overhang: f32 = overhang(squares).iter().sum();
    let around = vec2(0.0, overhang) + 2.0 * MARGIN;
    Rect::around(
        area.centre(),
        lattice.bounds().size() + around * lattice.pitch,
    )
}

pub(super) fn draw(canvas: &mut Canvas, lattice: &Lattice, squares: &Board) {
    let theme = canvas.theme;
    let outline = Outline::of(lattice, squares);
    let rim = match theme.scheme {
        Scheme::Light => theme.board.mix(Color::WHITE, 0.88),
        Scheme::Dark | Scheme::Black => theme.board.mix(Color::WHITE, 0.34),
        Scheme::HighContrast => Color::BLACK,
    };
    let underside = rim.mix(theme.board, 0.45);
    outline.fill(canvas, 0.0, vec2(0.0, LIP), underside);
    outline.fill(canvas, 0.0, Vec2::ZERO, rim);
    outline.fill(canvas, RIM, Vec2::ZERO, theme.board);

    let is_plain = canvas.style.plain_floors || theme.scheme == Scheme::HighContrast;
    let fainter = theme
        .empty_cell
        .mix(theme.board, if is_plain { 0.0 } else { 0.55 });
    for (cell, square) in squares.iter() {
        if !square.item.is_absent() {
            let color = [theme.empty_cell, fainter][(cell.x + cell.y) as usize % 2];
            let rect = lattice.rect(cell).scaled(CELL_SIZE);
            canvas.fill(rect, CELL_CORNER * lattice.pitch, color);
        }
    }
}

/// The shape of the dark ground under a board, which goes round any holes. It is made of
/// overlapping shapes whose union has straight sides and round corners.
struct Outline {
    pitch: f32,
    /// The rectangle on screen of each stretch of a row or a column that no hole breaks.
    strips: Vec<Rect>,
    /// Each corner at which the board's outline turns inwards, as its point on screen and the
    /// diagonal that leads from it into the hole.
    notches: Vec<(Vec2, Vec2)>,
}

impl Outline {
    fn of(lattice: &Lattice, squares: &Board) -> Self {
        let mut outline = Self {
            pitch: lattice.pitch,
            strips: Vec::new(),
            notches: Vec::new(),
        };
        let has = |cell: Cell| squares.get(cell).is_some_and(|it| !it.item.is_absent());
        if squares.size().cells().all(has) {
            outline.strips.push(lattice.bounds());
            return outline;
        }
        for cell in squares.size().cells() {
            if !has(cell) {
                for (dx, dy) in [(-1, -1), (1, -1), (-1, 1), (1, 1)] {
                    if has(cell.offset(dx, 0)) && has(cell.offset(0, dy)) {
                        let way = vec2(dx as f32, dy as f32);
                        let corner = lattice.centre(cell) + way * lattice.pitch / 2.0;
                        outline.notches.push((corner, -way));
                    }
                }
                continue;
            }
            for (back, on) in [
                (Direction::Left, Direction::Right),
                (Direction::Up, Direction::Down),
            ] {
                if has(cell.step(back)) {
                    continue;
                }
                let mut last = cell;
                while has(last.step(on)) {
                    last = last.step(on);
                }
                let [from, to] = [cell, last].map(|end| lattice.centre(end));
                let strip = Rect::around(from.midpoint(to), to - from + lattice.pitch);
                outline.strips.push(strip);
            }
        }
        outline
    }

    /// Fills the board's outline with `color`, stopping `inset` short of its edge, and moved by
    /// `offset`. Both are in cells.
    fn fill(&self, canvas: &mut Canvas, inset: f32, offset: Vec2, color: Color) {
        let offset = offset * self.pitch;
        let reach = (MARGIN - inset) * self.pitch;
        for strip in &self.strips {
            let rect = strip.inset(-reach).moved(offset);
            canvas.fill(rect, (CORNER - inset) * self.pitch, color);
        }
        // The rounding of an inward corner is drawn as a quarter of a thick ring.
        let outer_clip = canvas.clip;
        let radius = (FILLET + inset) * self.pitch;
        let span = (MARGIN + FILLET) * self.pitch;
        for &(corner, way) in &self.notches {
            let quarter = Rect::square(corner + offset + way * span / 2.0, span);
            let ring = Rect::square(corner + offset + way * span, 2.0 * (radius + span));
            canvas.clip = outer_clip.intersection(quarter);
            canvas.ring(ring, ring.w, span, color);
        }
        canvas.clip = outer_clip;
    }
}
