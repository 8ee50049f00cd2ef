//! The slides that are waiting their turn on screen. Each new slide hurries those before it.

use super::tile;
use crate::rules::twenty48::{Content, Event, Tile, Twenty48};
use crate::rules::Cell;
use crate::ui::motion::{bump, ease_out, overshoot, span};
use crate::ui::{Canvas, Effects, Rect, Vec2};
use crate::views::ice;
use crate::views::lattice::spot;
use std::collections::VecDeque;

pub(super) const SLIDE_TIME: f64 = 0.11;
const POP_TIME: f64 = 0.16;
/// The most seconds that a slide's animation waits for those before it, which speed up to fit.
const CATCH_UP_TIME: f64 = 0.05;
/// How far a tile overshoots its cell before it settles, in cells.
const OVERSHOOT: f32 = 0.06;
/// A merged tile swells by this share of its size, and a little more for each doubling, up to
/// `LARGEST_PULSE`.
const PULSE: f32 = 0.12;
const PULSE_PER_RANK: f32 = 0.012;
/// Ice is drawn at this many times the size of its tile.
const ICE: f32 = 1.06;
const LARGEST_PULSE: f32 = 0.26;

#[derive(Clone, Copy)]
pub(super) struct Merge {
    pub at: Cell,
    /// The tile that the merge makes.
    pub tile: Tile,
}

pub(super) fn merges(events: &[Event]) -> Vec<Merge> {
    let merge = |event: &Event| match *event {
        Event::Merged { at, tile } => Some(Merge { at, tile }),
        _ => None,
    };
    events.iter().filter_map(merge).collect()
}

struct Slide {
    start: f64,
    length: f64,
    events: Vec<Event>,
}

impl Slide {
    fn end(&self) -> f64 {
        self.start + self.length
    }

    /// Returns the scale at which to draw the tile that this slide left at `cell`. A tile swells if
    /// it has just merged or appeared.
    fn scale(&self, canvas: &mut Canvas, cell: Cell, tile: Tile) -> f32 {
        let popped = canvas.progress(self.end(), POP_TIME);
        if popped >= 1.0 {
            1.0
        } else if self.events.contains(&Event::Merged { at: cell, tile }) {
            let pulse = PULSE + PULSE_PER_RANK * f32::from(tile.0);
            1.0 + pulse.min(LARGEST_PULSE) * bump(popped)
        } else if self.events.contains(&Event::Spawned { at: cell, tile }) {
            overshoot(popped)
        } else {
            1.0
        }
    }
}

/// The queue of slides to animate: the last one to have ended, followed by all that have not ended.
#[derive(Default)]
pub(super) struct Slides(VecDeque<Slide>);

impl Slides {
    /// Queues a slide's animation, and returns the seconds until it starts. Earlier slides and
    /// their effects speed up, so that the wait is at most `CATCH_UP_TIME`.
    pub(super) fn push(&mut self, events: &[Event], effects: &mut Effects) -> f64 {
        let now = effects.now;
        let backlog = self.0.back().map_or(0.0, |last| last.end() - now).max(0.0);
        let delay = backlog.min(CATCH_UP_TIME);
        if backlog > delay {
            let sooner = |time: f64| now + (time - now) * delay / backlog;
            for slide in self.0.iter_mut().filter(|slide| slide.end() > now) {
                slide.start = sooner(slide.start);
                slide.length *= delay / backlog;
            }
            effects.reschedule(|time| Some(sooner(time)));
        }
        self.0.push_back(Slide {
            start: now + delay,
            length: SLIDE_TIME,
            events: events.to_vec(),
        });
        delay
    }

    pub(super) fn busy_until(&self) -> f64 {
        self.0.back().map_or(0.0, |last| last.end() + POP_TIME)
    }

    /// Draws the tiles as they are at this moment of the queued slides. `position` is the one that
    /// all the slides lead to. `place` returns a tile's rectangle for a point in cell coordinates.
    pub(super) fn draw(
        &mut self,
        canvas: &mut Canvas,
        position: &Twenty48,
        place: impl Fn(Vec2) -> Rect,
    ) {
        while self
            .0
            .get(1)
            .is_some_and(|second| second.end() <= canvas.now)
        {
            self.0.pop_front();
        }
        let now = canvas.now;
        let ended = self.0.front().filter(|slide| slide.end() <= now);
        let draw = |canvas: &mut Canvas, from: Cell, at: Vec2, tile: Tile| {
            let scale = ended.map_or(1.0, |ended| ended.scale(canvas, from, tile));
            tile::draw(canvas, place(at), tile, scale);
        };
        let Some(slide) = self.0.iter().find(|slide| slide.end() > now) else {
            for (cell, tile) in position.tiles().iter().filter(|it| it.1 != Tile::EMPTY) {
                draw(canvas, cell, spot(cell), tile);
                if position.content(cell) == Content::Frozen(tile) {
                    ice::draw(canvas, place(spot(cell)).scaled(ICE));
                }
            }
            return;
        };
        let t = canvas.progress(slide.start, slide.length);
        let travelled = ease_out(span(t, 0.0, 0.85));
        let beyond = if canvas.style.calm {
            0.0
        } else {
            OVERSHOOT * bump(span(t, 0.4, 1.0))
        };
        for event in &slide.events {
            if let Event::Slid { from, to, tile } = *event {
                let way = spot(to) - spot(from);
                let at = spot(from) + way * travelled + way.normalize_or_zero() * beyond;
                draw(canvas, from, at, tile);
            }
        }
        for event in &slide.events {
            if let Event::Held { at, tile } = *event {
                draw(canvas, at, spot(at), tile);
                ice::draw(canvas, place(spot(at)).scaled(ICE));
            }
        }
    }
}
