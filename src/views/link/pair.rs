//! A linked pair as it leaves the board: its path lights up, and both tiles leap and pop. The
//! effects grow with the length of the chain.

use super::draw::{self, Mark};
use super::faces;
use super::flight::Flight;
use super::layout::Layout;
use super::path::Path;
use crate::rules::link::Slot;
use crate::rules::Cell;
use crate::ui::motion::{bump, ease_out, span};
use crate::ui::{vec2, Canvas, Color, Effects, Shake, Sound};
use crate::views::lattice::Lattice;
use crate::views::well::LAMPLIGHT;

const TRACE_TIME: f64 = 0.1;
/// The seconds from a move until its two linked tiles burst.
pub(super) const BURST_DELAY: f64 = 0.22;
/// The seconds from a move until the path between its two tiles has faded away.
const TIME: f64 = 0.38;
/// The share of a linked pair's path that is already drawn in the first frame.
const HEAD_START: f32 = 0.15;
/// How high a linked tile leaps before it bursts, in cells.
const LEAP: f32 = 0.22;
const LEAP_TILT: f32 = 0.16;
const SWELL: f32 = 0.2;
/// The colour of the path for each pair of a chain, from the first pair on.
const CHAIN_COLORS: [Color; 5] = [
    LAMPLIGHT,
    Color::hex(0xff9a3d),
    Color::hex(0xff6fa5),
    Color::hex(0xc48bff),
    Color::hex(0x5ef0d8),
];
const RINGS_FROM: u8 = 2;
const SHAKES_FROM: u8 = 4;
const SHARDS: usize = 4;
/// The number of crumbs that a tile bursts into in a chain's first pair. Each further pair adds one
/// crumb and two sparkles.
const CRUMBS: usize = 4;
const MOST_PATH_SPARKLES: f32 = 14.0;
/// A linked pair's effects are sized by the cell, but as if its side were at least this many layout
/// units, and at most `MOST_EFFECT_SIZE`.
const LEAST_EFFECT_SIZE: f32 = 28.0;
const MOST_EFFECT_SIZE: f32 = 64.0;

pub(super) struct Pair {
    pub start: f64,
    pub path: Vec<Cell>,
    pub slot: Slot,
    /// The pair's number in its chain, counting from 1. Later pairs get larger effects.
    pub run: u8,
    /// The motions of the pair's two tiles, which may still have been moving when they were linked.
    /// The tile at the path's start comes first.
    pub flights: [Flight; 2],
}

impl Pair {
    pub(super) fn burst_time(&self) -> f64 {
        self.start + BURST_DELAY
    }

    pub(super) fn end(&self) -> f64 {
        self.start + TIME
    }

    pub(super) fn cells(&self) -> [Cell; 2] {
        [self.path[0], self.path[self.path.len() - 1]]
    }

    fn color(&self) -> Color {
        CHAIN_COLORS[usize::from(self.run - 1).min(CHAIN_COLORS.len() - 1)]
    }

    pub(super) fn shake(&self) -> Option<Shake> {
        let shake = Shake {
            start: self.burst_time(),
            reach: f32::from(self.run),
        };
        (self.run >= SHAKES_FROM).then_some(shake)
    }

    pub(super) fn celebrate(
        &self,
        points: u64,
        lattice: &Lattice,
        layout: &Layout,
        effects: &mut Effects,
    ) {
        let size = lattice.pitch.clamp(LEAST_EFFECT_SIZE, MOST_EFFECT_SIZE);
        let run = usize::from(self.run);
        let path = Path::new(&self.path, lattice, layout.rim(lattice));
        let sparkles = (1.5 * path.length() / size).clamp(1.0, MOST_PATH_SPARKLES) as u32;
        for sparkle in 1..=sparkles {
            let share = sparkle as f32 / sparkles as f32;
            effects.sparkles(
                TRACE_TIME * f64::from(share),
                path.point(share),
                0.7 * size,
                1,
            );
        }
        let centres = self.cells().map(|cell| lattice.centre(cell));
        for centre in centres {
            let top = centre - vec2(0.0, LEAP * lattice.pitch);
            effects.flash(BURST_DELAY, top, 0.7 * lattice.pitch, self.color());
            effects.shards(BURST_DELAY, top, 0.8 * size, Color::WHITE, SHARDS);
            if let Slot::Tile(kind) = self.slot {
                effects.burst(
                    BURST_DELAY,
                    top,
                    size,
                    faces::crumb_color(kind),
                    CRUMBS + run - 1,
                );
            }
            effects.sparkles(BURST_DELAY, top, size, 2 * run);
            if self.run >= RINGS_FROM {
                let radius = size * (0.8 + 0.25 * f32::from(self.run));
                effects.shock_ring(BURST_DELAY, top, radius, self.color());
            }
        }
        effects.points(BURST_DELAY, centres[1], points);
        let turns = self.path.len() as u8 - 2;
        effects.sound(0.0, Sound::Pair(2 * (self.run - 1) + turns));
        if self.run > 1 {
            effects.announce(TRACE_TIME, &format!("link.run.{}", self.run));
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, lattice: &Lattice, rim: f32) {
        let path = Path::new(&self.path, lattice, rim);
        let traced = canvas.progress(self.start, TRACE_TIME).max(HEAD_START);
        let strength = 1.0 - canvas.progress(self.burst_time(), TIME - BURST_DELAY);
        let width = path.width * (0.9 + 0.1 * f32::from(self.run)) * strength;
        canvas.beam(
            &path.traced(traced),
            width,
            self.color().faded(2.0 * strength),
        );
        let t = canvas.progress(self.start, BURST_DELAY);
        if t >= 1.0 {
            return;
        }
        for ((cell, flight), lean) in self.cells().into_iter().zip(self.flights).zip([-1.0, 1.0]) {
            let mut rect = flight.rect(canvas, lattice, cell);
            let mut angle = 0.0;
            if canvas.style.calm {
                rect = rect.scaled(1.0 - span(t, 0.6, 1.0));
            } else {
                // The tile crouches while the path is traced, and then jumps.
                let crouch = 0.08 * bump(span(t, 0.0, 0.4));
                let leap = ease_out(span(t, 0.3, 1.0));
                rect = rect.scaled(1.0 - crouch + SWELL * leap);
                rect = rect.moved(vec2(0.0, -LEAP * leap * lattice.pitch));
                angle = lean * LEAP_TILT * leap;
            }
            let mark = Mark::Lit(self.color());
            canvas.tilted(rect.centre(), angle, |canvas| {
                draw::tile(canvas, rect, self.slot, mark)
            });
        }
    }
}
