//! A linked pair on its way out: the path is traced, and then both tiles pop.

use super::camera::Camera;
use super::draw::{self, Mark};
use super::faces;
use super::flight::Flight;
use crate::rules::link::Slot;
use crate::rules::Cell;
use crate::ui::motion::pop;
use crate::ui::{vec2, Canvas, Effects, Sound};
use crate::views::lattice::Lattice;

const TRACE_TIME: f64 = 0.11;
const POP_TIME: f64 = 0.22;
/// From the move until the tiles burst.
const BURST_DELAY: f64 = 0.19;
const CRUMBS: usize = 7;
/// The share of the path that shows in the first frame.
const HEAD_START: f32 = 0.15;

pub(super) struct Pair {
    pub start: f64,
    pub path: Vec<Cell>,
    pub slot: Slot,
    /// Of the tiles at the path's start and end, which may have been moving still.
    pub flights: [Flight; 2],
}

impl Pair {
    pub fn end(&self) -> f64 {
        self.start + TRACE_TIME + POP_TIME
    }

    fn cells(&self) -> [Cell; 2] {
        [self.path[0], self.path[self.path.len() - 1]]
    }

    pub fn celebrate(&self, points: u64, run: u8, camera: &Camera, effects: &mut Effects) {
        let lattice = camera.goal();
        let centres = self.cells().map(|cell| lattice.centre(cell));
        if let Slot::Tile(kind) = self.slot {
            let color = faces::crumb_color(kind);
            for centre in centres {
                effects.burst(BURST_DELAY, centre, lattice.pitch, color, CRUMBS);
            }
        }
        let above = centres[1] - vec2(0.0, 0.2 * lattice.pitch);
        effects.points(TRACE_TIME, above, points);
        let turns = self.path.len() as u8 - 2;
        effects.sound(0.0, Sound::Pop(2 * (run - 1) + turns));
        if run > 1 {
            let middle = lattice.bounds().intersection(camera.layout.area).centre();
            effects.announce(TRACE_TIME, middle, format!("link.run.{run}"));
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, lattice: &Lattice) {
        let traced = canvas.progress(self.start, TRACE_TIME).max(HEAD_START);
        let gone = canvas.progress(self.start + TRACE_TIME, POP_TIME);
        let theme = canvas.theme;
        let color = theme.background.mix(theme.accent, 1.0 - gone.powi(3));
        draw::path(canvas, lattice, &self.path, traced, color);
        for (cell, flight) in self.cells().into_iter().zip(self.flights) {
            let rect = flight.rect(canvas, lattice, cell).scaled(pop(gone));
            draw::tile(canvas, rect, self.slot, Mark::Selected);
        }
    }
}
