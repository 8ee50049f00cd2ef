//! A stream is a flat channel of water. A few arrows, drawn over whatever lies on it, show which
//! way it runs.

use super::{Look, Site};
use crate::rules::match3::{current, Element};
use crate::rules::Cell;
use crate::ui::{Canvas, Color, Rect, Sound, Sprite};
use crate::views::lattice::heading;

const WATER: Color = Color::hex(0x2a859c);
const SHALLOWS: Color = Color::hex(0x55a9bc);
const DEEP_WATER: Color = Color::hex(0x0b2c42);
/// A straight stretch has one arrow for every so many cells, and one for any that are left over.
const CELLS_PER_ARROW: usize = 4;

pub(super) static LOOK: Look = Look {
    draw_under_floors,
    draw_over_items,
    step_sound: Sound::Stream,
    describe: |strings, _, state| {
        strings
            .get(&format!("cell.stream-{}", current(state)))
            .into()
    },
    tip: Some("new.stream"),
    picture: Some(Sprite::STREAM),
    ..Look::DEFAULT
};

fn state_at(site: Site, cell: Cell) -> Option<u8> {
    Some(site.board.get(cell)?.piece_of(Element::Stream)?.state)
}

/// Draws all the board's streams when it is given the first of their cells, because no cell's
/// shallows may lie over another's water. Each piece reaches into the next cell, to leave no seam.
fn draw_under_floors(canvas: &mut Canvas, site: Site) {
    let cells = || Element::Stream.places_on(site.board);
    if cells().next() != Some((site.cell, site.state)) {
        return;
    }
    let pitch = site.lattice.pitch;
    for (inset, color) in [(0.015, SHALLOWS), (0.09, WATER)] {
        for (cell, state) in cells() {
            let next = cell.step(current(state));
            let last = state_at(site, next).map_or(cell, |_| next);
            let piece = site.lattice.rect(cell).union(site.lattice.rect(last));
            canvas.fill(piece.inset(inset * pitch), (0.24 - inset) * pitch, color);
        }
    }
}

/// Whether this cell is one of those, evenly spread along its straight stretch, that have an arrow.
fn has_arrow(site: Site) -> bool {
    let (dx, dy) = current(site.state).delta();
    let count_along = |sign: i32| {
        let cells = (1..).map(|steps| site.cell.offset(sign * steps * dx, sign * steps * dy));
        cells
            .take_while(|&it| state_at(site, it) == Some(site.state))
            .count()
    };
    let behind = count_along(-1);
    let length = behind + 1 + count_along(1);
    let arrows = length.div_ceil(CELLS_PER_ARROW);
    (0..arrows).any(|arrow| ((2 * arrow + 1) * length - 1) / (2 * arrows) == behind)
}

/// Draws an arrow where the stream leaves the cell, which is between two fruit.
fn draw_over_items(canvas: &mut Canvas, site: Site) {
    if !has_arrow(site) {
        return;
    }
    let way = heading(current(site.state));
    let pitch = site.lattice.pitch;
    // At the stream's mouth the arrow stays inside the board, whose edge may be the screen's.
    let is_mouth = state_at(site, site.cell.step(current(site.state))).is_none();
    let at = site.rect().centre() + way * pitch * if is_mouth { 0.4 } else { 0.5 };
    canvas.disc(at, 0.165 * pitch, DEEP_WATER);
    canvas.arrow(Rect::square(at, 0.26 * pitch), way, Color::WHITE);
}
