//! A path between two tiles, on screen.

use crate::rules::Cell;
use crate::ui::{Canvas, Color, Vec2};
use crate::views::lattice::Lattice;

/// A drawn path ends this many cells short of the middle of each tile that it joins.
const TILE_EDGE: f32 = 0.42;
/// The width of the line that joins two tiles, in cells. On screen it is kept between `THINNEST`
/// and `THICKEST` layout units.
const WIDTH: f32 = 0.11;
const THINNEST: f32 = 3.5;
const THICKEST: f32 = 9.0;
/// The distance from one dot of a dotted path to the next, in path widths.
const DOT_SPACING: f32 = 2.1;

pub(super) struct Path {
    points: Vec<Vec2>,
    pub width: f32,
}

impl Path {
    /// Lays out a path on screen through these corner cells. Where it leaves the board, it runs
    /// near the middle of the rim, which is `rim` layout units wide.
    pub(super) fn new(corners: &[Cell], lattice: &Lattice, rim: f32) -> Self {
        let track = lattice.bounds().inset(-0.4 * rim);
        let on_track = |&cell| {
            lattice
                .centre(cell)
                .clamp(track.corner(), track.corner() + track.size())
        };
        let mut points: Vec<Vec2> = corners.iter().map(on_track).collect();
        let last = points.len() - 1;
        for (end, next) in [(0, 1), (last, last - 1)] {
            let way = (points[next] - points[end]).normalize_or_zero();
            points[end] += way * TILE_EDGE * lattice.pitch;
        }
        let width = (WIDTH * lattice.pitch).clamp(THINNEST, THICKEST);
        Self { points, width }
    }

    pub(super) fn length(&self) -> f32 {
        self.points
            .windows(2)
            .map(|leg| leg[0].distance(leg[1]))
            .sum()
    }

    /// Returns the screen points that draw the first `share` of the path, from 0 to 1: its start,
    /// the corners passed, and the tip.
    pub(super) fn traced(&self, share: f32) -> Vec<Vec2> {
        let mut left = share * self.length();
        let mut points = vec![self.points[0]];
        for leg in self.points.windows(2) {
            if left > 0.0 {
                points.push(leg[0].move_towards(leg[1], left));
            }
            left -= leg[0].distance(leg[1]);
        }
        points
    }

    pub(super) fn point(&self, share: f32) -> Vec2 {
        self.traced(share).pop().unwrap_or_default()
    }

    /// Draws the path as dots, which show that it is only hinted or tried, and not played.
    pub(super) fn draw_dotted(&self, canvas: &mut Canvas, color: Color) {
        for leg in self.points.windows(2) {
            let steps = (leg[0].distance(leg[1]) / (DOT_SPACING * self.width))
                .round()
                .max(1.0);
            for step in 0..=steps as u32 {
                let at = leg[0].lerp(leg[1], step as f32 / steps);
                canvas.disc(at, 0.55 * self.width, color);
            }
        }
    }
}
