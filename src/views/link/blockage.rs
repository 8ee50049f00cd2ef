//! Shows why two matching tiles do not link: the path that comes nearest to working, and what
//! stands in its way.

use super::draw::RADIUS;
use super::path::Path;
use crate::rules::link::{Link, Slot};
use crate::rules::Cell;
use crate::ui::motion::span;
use crate::ui::{vec2, Canvas, Color, Rect, Sprite};
use crate::views::lattice::Lattice;

const TIME: f64 = 1.2;
/// A blocked path, and the marks on what blocks it, start to fade after this share of `TIME`.
const FADING: f32 = 0.8;
const RED: Color = Color::hex(0xe5304a);
const PATH_COLOR: Color = Color::hex(0xff8a94);
/// The radius of the badge with a cross that marks each thing in a path's way, in cells.
/// `SHAKE_REACH` is in cells too.
const BADGE: f32 = 0.2;
const SHAKE_REACH: f32 = 0.08;

pub(super) struct Blockage {
    since: f64,
    corners: Vec<Cell>,
    blockers: Vec<Cell>,
}

/// Returns every cell along a path with these corners, except its first cell.
fn steps(corners: &[Cell]) -> Vec<Cell> {
    let mut cells = Vec::new();
    for leg in corners.windows(2) {
        let mut cell = leg[0];
        while cell != leg[1] {
            cell = cell.offset((leg[1].x - cell.x).signum(), (leg[1].y - cell.y).signum());
            cells.push(cell);
        }
    }
    cells
}

fn blockers(position: &Link, corners: &[Cell]) -> Vec<Cell> {
    let mut cells = steps(corners);
    cells.pop();
    cells.retain(|&cell| {
        position
            .slots()
            .get(cell)
            .is_some_and(|slot| slot != Slot::Empty)
    });
    cells
}

impl Blockage {
    /// Finds the path that shows why two matching tiles do not link. Among the paths with at most
    /// two turns, it takes the one with the fewest things in its way, and the shortest if several
    /// tie.
    pub(super) fn find(position: &Link, from: Cell, to: Cell, since: f64) -> Self {
        let size = position.slots().size();
        let by_column =
            (-1..=size.columns).map(|x| vec![from, Cell::new(x, from.y), Cell::new(x, to.y), to]);
        let by_row =
            (-1..=size.rows).map(|y| vec![from, Cell::new(from.x, y), Cell::new(to.x, y), to]);
        let cost = |corners: &Vec<Cell>| (blockers(position, corners).len(), steps(corners).len());
        let mut corners = by_column.chain(by_row).min_by_key(cost).unwrap_or_default();
        corners.dedup();
        Self {
            since,
            blockers: blockers(position, &corners),
            corners,
        }
    }

    fn opacity(&self, canvas: &mut Canvas) -> f32 {
        1.0 - span(canvas.progress(self.since, TIME), FADING, 1.0)
    }

    /// Draws the blocked path. Call it before the tiles are drawn, so that it lies under them.
    pub(super) fn draw_path(&self, canvas: &mut Canvas, lattice: &Lattice, rim: f32) {
        let color = PATH_COLOR.faded(self.opacity(canvas));
        Path::new(&self.corners, lattice, rim).draw_dotted(canvas, color);
    }

    pub(super) fn draw_blockers(&self, canvas: &mut Canvas, lattice: &Lattice) {
        let opacity = canvas.opacity;
        canvas.opacity *= self.opacity(canvas);
        let pitch = lattice.pitch;
        let shake = canvas.shake(self.since, SHAKE_REACH * pitch);
        for &cell in &self.blockers {
            let rect = lattice.rect(cell).scaled(0.96).moved(shake);
            canvas.fill(rect, RADIUS * pitch, RED.faded(0.14));
            canvas.ring(rect, RADIUS * pitch, (0.07 * pitch).max(2.0), RED);
            let corner = rect.centre() + vec2(0.3, -0.3) * pitch;
            canvas.disc(corner, BADGE * pitch, RED);
            canvas.icon(
                Sprite::CLOSE,
                Rect::square(corner, 1.2 * BADGE * pitch),
                Color::WHITE,
            );
        }
        canvas.opacity = opacity;
    }
}
