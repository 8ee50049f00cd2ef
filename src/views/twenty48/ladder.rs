//! The ladder is four tiles beside the board: the largest so far, the one before it, and the two to
//! come.

use super::tile;
use crate::rules::twenty48::Tile;
use crate::ui::motion::bump;
use crate::ui::{Canvas, Rect, TextStyle};
use crate::views::well::{self, LAMPLIGHT};

const RUNGS: u8 = 4;
const RADIUS: f32 = 20.0;
const PADDING: f32 = 9.0;
const LINK_WIDTH: f32 = 4.0;
const PULSE_TIME: f64 = 0.35;

/// A record of when the largest tile last grew, and from what. The row of largest tiles beside the
/// board changes and pulses at that time.
#[derive(Clone, Copy)]
pub(super) struct Climb {
    pub at: f64,
    pub from: Tile,
}

pub(super) fn draw(canvas: &mut Canvas, rect: Rect, mut largest: Tile, climb: Option<Climb>) {
    let mut scale = 1.0;
    if let Some(climb) = climb {
        if canvas.now < climb.at {
            largest = climb.from;
        } else if !canvas.style.calm {
            scale += 0.25 * bump(canvas.progress(climb.at, PULSE_TIME));
        }
    }
    well::draw(canvas, rect, RADIUS);
    let first = largest
        .0
        .saturating_sub(1)
        .clamp(1, Tile::LARGEST.0 + 1 - RUNGS);
    let is_upright = rect.h > rect.w;
    let across = if is_upright { 1 } else { RUNGS.into() };
    let rungs = rect
        .inset(PADDING)
        .grid(across, usize::from(RUNGS) / across, 0.0);
    let mut places: Vec<Rect> = rungs
        .map(|rung| Rect::square(rung.centre(), rung.size().min_element()))
        .collect();
    if is_upright {
        places.reverse();
    }
    for (rank, pair) in (first + 1..).zip(places.windows(2)) {
        let color = if rank <= largest.0 {
            LAMPLIGHT
        } else {
            canvas.theme.empty_cell
        };
        let way = (pair[1].centre() - pair[0].centre()).normalize_or_zero();
        let inset = way * (pair[0].w / 2.0 + 2.0 * LINK_WIDTH);
        canvas.line(
            pair[0].centre() + inset,
            pair[1].centre() - inset,
            LINK_WIDTH,
            color,
        );
    }
    for (rank, place) in (first..).zip(places) {
        match Tile(rank) {
            rung if rung == largest => tile::draw(canvas, place, rung, 1.08 * scale),
            rung if rung < largest => tile::draw(canvas, place, rung, 0.9),
            rung => draw_unreached(canvas, place, rung),
        }
    }
}

fn draw_unreached(canvas: &mut Canvas, place: Rect, rung: Tile) {
    let cell = canvas.theme.empty_cell;
    canvas.fill(place, 0.2 * place.w, cell);
    let ink = cell.mix(canvas.theme.empty_cell.ink(), 0.8);
    let style = TextStyle::art(0.42 * place.w, ink, 1.0);
    canvas.text(&tile::label(rung, place.w), place.scaled(0.84), style);
}
