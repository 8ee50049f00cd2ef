//! Where a board's cells are on screen.

use super::well;
use crate::rules::{Cell, Direction, Size};
use crate::ui::{vec2, Canvas, Rect, Role, Vec2};
use std::cell::LazyCell;

/// The smallest cell size, in layout units. It prevents a division by zero in a window of no size.
pub(super) const LEAST_PITCH: f32 = 0.01;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lattice {
    pub size: Size,
    pub corner: Vec2,
    pub pitch: f32,
    /// Whether the board lies on its side, so that its rows run down the screen and its columns
    /// across.
    pub turned: bool,
}

impl Default for Lattice {
    fn default() -> Self {
        Self {
            size: Size::new(0, 0),
            corner: Vec2::ZERO,
            pitch: 1.0,
            turned: false,
        }
    }
}

impl Lattice {
    /// Lays out a board's cells as large as they fit in the middle of `area`, with `margin` cells
    /// to spare on every side.
    pub fn fit(size: Size, area: Rect, margin: f32) -> Self {
        Self::fitted(size, false, area, margin)
    }

    /// Lays out a board on its side, as large as it fits in the middle of `area`, with `margin`
    /// cells to spare on every side.
    pub fn fit_turned(size: Size, area: Rect, margin: f32) -> Self {
        Self::fitted(size, true, area, margin)
    }

    fn fitted(size: Size, turned: bool, area: Rect, margin: f32) -> Self {
        let mut lattice = Self::default();
        (lattice.size, lattice.turned) = (size, turned);
        let pitch = (area.size() / (lattice.extent() + 2.0 * margin)).min_element();
        lattice.placed(area.centre(), pitch.max(LEAST_PITCH))
    }

    pub fn placed(self, centre: Vec2, pitch: f32) -> Self {
        Self {
            corner: centre - self.extent() * pitch / 2.0,
            pitch,
            ..self
        }
    }

    /// Converts an offset on the board to an offset on screen, or back again. Both are in cells,
    /// and they differ only if the board lies on its side, which swaps x and y.
    pub fn orient(&self, step: Vec2) -> Vec2 {
        if self.turned {
            vec2(step.y, step.x)
        } else {
            step
        }
    }

    fn extent(&self) -> Vec2 {
        self.orient(vec2(self.size.columns as f32, self.size.rows as f32))
    }

    pub fn bounds(&self) -> Rect {
        let size = self.extent() * self.pitch;
        Rect::new(self.corner.x, self.corner.y, size.x, size.y)
    }

    /// Returns the screen position of a point in cell coordinates, in which whole numbers are the
    /// centres of cells.
    pub fn point(&self, at: Vec2) -> Vec2 {
        self.corner + (self.orient(at) + 0.5) * self.pitch
    }

    pub fn centre(&self, cell: Cell) -> Vec2 {
        self.point(spot(cell))
    }

    pub fn rect(&self, cell: Cell) -> Rect {
        Rect::square(self.centre(cell), self.pitch)
    }

    /// Converts a screen position to cell coordinates. It is the reverse of [`Lattice::point`].
    pub fn locate(&self, point: Vec2) -> Vec2 {
        self.orient((point - self.corner) / self.pitch - 0.5)
    }

    pub fn cell_at(&self, point: Vec2) -> Option<Cell> {
        let at = self.locate(point).round();
        Some(Cell::new(at.x as i32, at.y as i32)).filter(|&cell| self.size.contains(cell))
    }

    /// Returns the average of these cells' centres on screen, or zero if there are no cells.
    pub fn among(&self, cells: impl Iterator<Item = Cell>) -> Vec2 {
        let mut sum = Vec2::ZERO;
        let mut count = 0.0;
        for cell in cells {
            sum += self.centre(cell);
            count += 1.0;
        }
        sum / f32::max(count, 1.0)
    }

    /// Draws the well, the dark ground that the cells sit in, with a rim `margin` cells wide.
    pub fn draw_well(&self, canvas: &mut Canvas, margin: f32) {
        let rect = self.bounds().inset(-margin * self.pitch);
        well::draw(canvas, rect, (0.2 + margin) * self.pitch);
    }

    /// Makes every cell a control for the keyboard and screen readers, labelled with its name and
    /// with what `contents` says is in it. The controls go row by row, as the cells lie on screen.
    /// It does nothing if the canvas takes no controls.
    pub fn label<T: AsRef<str>>(
        &self,
        canvas: &mut Canvas,
        selected: Option<Cell>,
        is_bare: impl Fn(Cell) -> bool,
        contents: impl Fn(Cell) -> T,
    ) {
        if !canvas.takes_controls {
            return;
        }
        let shown = if self.turned {
            Size::new(self.size.rows, self.size.columns)
        } else {
            self.size
        };
        // Names are put together from parts, since formatting 640 of them would be half of a
        // frame's work.
        let column_name = |x| {
            Cell::new(x, 0)
                .to_string()
                .trim_end_matches('1')
                .to_string()
        };
        let columns = LazyCell::new(|| Vec::from_iter((0..self.size.columns).map(column_name)));
        let rows =
            LazyCell::new(|| Vec::from_iter((1..=self.size.rows).map(|row| format!("{row} "))));
        for place in shown.cells() {
            let cell = if self.turned {
                Cell::new(place.y, place.x)
            } else {
                place
            };
            let role = Role::Cell(place.y, place.x);
            let rect = self.rect(cell);
            let control = match canvas.repeat_control(role, rect) {
                Some(control) => control,
                None => {
                    let column = &columns[cell.x as usize];
                    let row = &rows[cell.y as usize];
                    let label = [column, row, contents(cell).as_ref()].concat();
                    canvas.control(cell, role, rect, label)
                }
            };
            control.selected = Some(selected == Some(cell));
            control.is_bare = is_bare(cell);
        }
    }
}

/// Returns a cell's column and row as a vector, which is its centre in cell coordinates.
pub(super) fn spot(cell: Cell) -> Vec2 {
    vec2(cell.x as f32, cell.y as f32)
}

/// Returns the vector that leads one cell in a direction, in cell coordinates.
pub(super) fn heading(direction: Direction) -> Vec2 {
    spot(Cell::default().step(direction))
}
