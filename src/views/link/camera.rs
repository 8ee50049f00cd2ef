//! Zoom and pan, for boards whose tiles would otherwise be too small to tap.

use super::layout::Layout;
use crate::rules::link::Link;
use crate::rules::Cell;
use crate::ui::motion::lerp;
use crate::ui::{Canvas, Rect, Vec2};
use crate::views::lattice::Lattice;
use crate::views::Scene;

const ZOOMED_TILE: f32 = 48.0;
const LARGEST_ZOOMED_TILE: f32 = 64.0;
/// A board that can be zoomed is clipped this many layout units inside the edge of its area.
const FRAME: f32 = 3.0;
const GLIDE_TIME: f64 = 0.25;

#[derive(Clone, Copy, Default)]
struct Framing {
    /// The side of a cell at this zoom, in layout units. Zero stands for the zoom that shows the
    /// whole board.
    pitch: f32,
    pan: Vec2,
}

/// An animated change of zoom and pan, which the player did not make by dragging or pinching.
#[derive(Clone, Copy)]
struct Glide {
    from: Framing,
    /// When the animated zoom or pan began, on the animation clock. It is None until the first
    /// frame that shows it.
    start: Option<f64>,
}

#[derive(Default)]
pub(super) struct Camera {
    pub layout: Layout,
    shown: Framing,
    goal: Framing,
    glide: Option<Glide>,
}

impl Camera {
    pub(super) fn lay_out(&mut self, canvas: &mut Canvas, position: &Link, scene: &Scene) {
        self.layout = if scene.is_picture {
            Layout::board_alone(position, scene.area)
        } else {
            Layout::in_play(position, scene.area, canvas.style)
        };
        if self.layout.button.is_none() && self.is_zoomed() {
            self.start_glide();
            self.goal.pitch = 0.0;
        }
        self.pan_by(Vec2::ZERO);
        self.follow_glide(canvas);
    }

    fn follow_glide(&mut self, canvas: &mut Canvas) {
        self.shown = self.goal;
        let Some(glide) = &mut self.glide else { return };
        let t = canvas.arrival(*glide.start.get_or_insert(canvas.now), GLIDE_TIME);
        let from = glide.from.pitch.max(self.layout.overview.pitch);
        let to = self.goal.pitch.max(self.layout.overview.pitch);
        self.shown = Framing {
            pitch: lerp(from, to, t),
            pan: glide.from.pan.lerp(self.goal.pan, t),
        };
        if t >= 1.0 {
            self.glide = None;
        }
    }

    fn start_glide(&mut self) {
        self.glide = Some(Glide {
            from: self.shown,
            start: None,
        });
    }

    fn framed(&self, framing: Framing) -> Lattice {
        self.layout.overview.placed(
            self.layout.area.centre() + framing.pan,
            framing.pitch.max(self.layout.overview.pitch),
        )
    }

    pub(super) fn lattice(&self) -> Lattice {
        self.framed(self.shown)
    }

    /// Returns where the cells will be on screen once any animated zoom or pan is over.
    pub(super) fn goal(&self) -> Lattice {
        self.framed(self.goal)
    }

    /// Returns the rectangle that the board is clipped to. A board that cannot be zoomed gets a
    /// cell's room all round, so that a tile can leap.
    pub(super) fn window(&self) -> Rect {
        if self.layout.button.is_some() {
            self.layout.area.inset(FRAME)
        } else {
            self.layout.area.inset(-self.layout.overview.pitch)
        }
    }

    pub(super) fn is_zoomed(&self) -> bool {
        self.goal.pitch > self.layout.overview.pitch
    }

    fn pan_by(&mut self, delta: Vec2) {
        let lattice = self.goal();
        let slack = ((lattice.bounds().size() - self.layout.area.size()) / 2.0
            + self.layout.rim(&lattice))
        .max(Vec2::ZERO);
        self.goal.pan = (self.goal.pan + delta).clamp(-slack, slack);
    }

    /// Zooms by `factor` about a point on screen, and then pans by `shift`, both within their
    /// limits. The change starts from the view as it is shown, and takes effect at once. It does
    /// nothing on a board that cannot be zoomed.
    pub(super) fn steer(&mut self, about: Vec2, factor: f32, shift: Vec2) {
        if self.layout.button.is_some() {
            let before = self.lattice();
            self.goal = Framing {
                pitch: (before.pitch * factor).min(LARGEST_ZOOMED_TILE),
                ..self.shown
            };
            self.pan_by(about + shift - self.goal().point(before.locate(about)));
            self.shown = self.goal;
            self.glide = None;
        }
    }

    /// Zooms out to the whole board if it is zoomed in, and otherwise zooms in on `subject`. On an
    /// axis where all the `tiles` fit, it keeps them all in view.
    pub(super) fn toggle(&mut self, subject: Cell, tiles: &[Cell]) {
        self.start_glide();
        self.goal.pitch = if self.is_zoomed() { 0.0 } else { ZOOMED_TILE };
        let lattice = self.goal();
        let subject = lattice.centre(subject);
        let centres = tiles.iter().map(|&tile| lattice.centre(tile));
        let least = centres.clone().fold(subject, Vec2::min);
        let most = centres.fold(subject, Vec2::max);
        let fits = (most - least + lattice.pitch).cmple(self.layout.area.size());
        self.pan_by(self.layout.area.centre() - Vec2::select(fits, (least + most) / 2.0, subject));
    }

    /// Pans until both cells are in view, or zooms out if they are too far apart for that.
    pub(super) fn reveal(&mut self, a: Cell, b: Cell) {
        let inner = self.layout.area.inset(0.5 * self.goal.pitch);
        let [a, b] = [a, b].map(|cell| self.goal().centre(cell));
        if self.is_zoomed() && !(inner.contains(a) && inner.contains(b)) {
            self.start_glide();
            if (a - b).abs().cmpgt(inner.size()).any() {
                self.goal.pitch = 0.0;
            }
            self.pan_by(self.layout.area.centre() - (a + b) / 2.0);
        }
    }
}
