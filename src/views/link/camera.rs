//! Zoom and pan, for boards whose tiles would otherwise be too small to tap.

use crate::rules::link::{Gravity, Link};
use crate::rules::Cell;
use crate::ui::motion::lerp;
use crate::ui::{has_slipped, Canvas, Phase, Rect, Role, Sprite, Touch, Vec2};
use crate::views::lattice::Lattice;
use crate::views::Scene;

/// Room for a path around the board, in cells.
pub(super) const RING: f32 = 0.3;
const SMALLEST_TILE: f32 = 36.0;
const ZOOMED_TILE: f32 = 48.0;
const LARGEST_ZOOMED_TILE: f32 = 64.0;
const BUTTON: f32 = 44.0;
const GLIDE_TIME: f64 = 0.25;

#[derive(Clone, Copy, Default)]
struct Framing {
    /// Zero while the whole board is in view.
    pitch: f32,
    pan: Vec2,
}

/// A change of view that the player did not make by hand.
#[derive(Clone, Copy)]
struct Glide {
    from: Framing,
    /// Set by the first frame that shows it.
    start: Option<f64>,
}

#[derive(Default)]
pub(super) struct Camera {
    /// The whole board in view.
    overview: Lattice,
    pub area: Rect,
    /// The zoom button, where there is need of one.
    button: Option<Rect>,
    shown: Framing,
    goal: Framing,
    glide: Option<Glide>,
    fingers: Vec<Finger>,
}

struct Finger {
    id: u64,
    from: Vec2,
    at: Vec2,
    is_tap: bool,
}

pub(super) enum Tap {
    Board,
    ZoomButton,
}

impl Camera {
    pub fn lay_out<M>(&mut self, canvas: &mut Canvas, position: &Link, scene: &Scene<M>) {
        let (mut area, left_handed) = (scene.area, canvas.style.left_handed);
        let fit = |area: Rect| {
            let [upright, turned] = [false, true]
                .map(|turned| Lattice::fit(position.slots().size(), area, RING, turned));
            // Gravity has a direction, so such a board never turns.
            if position.gravity() == Gravity::None && turned.pitch > 1.1 * upright.pitch {
                turned
            } else {
                upright
            }
        };
        let overview = fit(area);
        self.button =
            (overview.pitch < SMALLEST_TILE && !scene.is_picture && position.pairs_left() > 0)
                .then(|| {
                    let spare = area.size() - overview.bounds().size();
                    let mut strip = match (spare.x > spare.y, left_handed) {
                        (true, true) => area.cut_left(BUTTON),
                        (true, false) => area.cut_right(BUTTON),
                        (false, _) => area.cut_bottom(BUTTON + 6.0),
                    };
                    strip = strip.cut_bottom(BUTTON);
                    if left_handed {
                        strip.cut_left(BUTTON)
                    } else {
                        strip.cut_right(BUTTON)
                    }
                });
        (self.overview, self.area) = (fit(area), area);
        if self.button.is_none() && self.is_zoomed() {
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
        let [from, to] =
            [glide.from.pitch, self.goal.pitch].map(|pitch| pitch.max(self.overview.pitch));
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
        self.overview.placed(
            self.area.centre() + framing.pan,
            framing.pitch.max(self.overview.pitch),
        )
    }

    pub fn lattice(&self) -> Lattice {
        self.framed(self.shown)
    }

    /// As it will be once a glide is over.
    pub fn goal(&self) -> Lattice {
        self.framed(self.goal)
    }

    fn is_zoomed(&self) -> bool {
        self.goal.pitch > self.overview.pitch
    }

    fn pan_by(&mut self, delta: Vec2) {
        let lattice = self.goal();
        let slack = ((lattice.bounds().size() - self.area.size()) / 2.0 + RING * lattice.pitch)
            .max(Vec2::ZERO);
        self.goal.pan = (self.goal.pan + delta).clamp(-slack, slack);
    }

    /// Zooms about a point on screen and then pans, at once, from the view as it is.
    pub fn steer(&mut self, about: Vec2, factor: f32, shift: Vec2) {
        if self.button.is_some() {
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

    /// Out to the whole board, or in on `subject`, with all the `tiles` in view where they fit.
    pub fn toggle(&mut self, subject: Cell, tiles: &[Cell]) {
        self.start_glide();
        self.goal.pitch = if self.is_zoomed() { 0.0 } else { ZOOMED_TILE };
        let lattice = self.goal();
        let (subject, centres) = (
            lattice.centre(subject),
            tiles.iter().map(|&tile| lattice.centre(tile)),
        );
        let (least, most) = (
            centres.clone().fold(subject, Vec2::min),
            centres.fold(subject, Vec2::max),
        );
        let fits = (most - least + lattice.pitch).cmple(self.area.size());
        self.pan_by(self.area.centre() - Vec2::select(fits, (least + most) / 2.0, subject));
    }

    /// Pans until these cells are in view, or else zooms out.
    pub fn reveal(&mut self, a: Cell, b: Cell) {
        let inner = self.area.inset(0.5 * self.goal.pitch);
        let [a, b] = [a, b].map(|cell| self.goal().centre(cell));
        if self.is_zoomed() && !(inner.contains(a) && inner.contains(b)) {
            self.start_glide();
            if (a - b).abs().cmpgt(inner.size()).any() {
                self.goal.pitch = 0.0;
            }
            self.pan_by(self.area.centre() - (a + b) / 2.0);
        }
    }

    pub fn draw_button(&self, canvas: &mut Canvas) {
        let Some(rect) = self.button else { return };
        let face = canvas.cap(
            rect,
            14.0,
            canvas.theme.surface,
            self.fingers.iter().any(|finger| rect.contains(finger.from)),
        );
        let (icon, label) = if self.is_zoomed() {
            (Sprite::MINUS, "link.zoom-out")
        } else {
            (Sprite::ZOOM, "link.zoom-in")
        };
        canvas.icon(icon, Rect::square(face.centre(), 22.0), canvas.theme.ink);
        canvas.control("zoom", Role::ViewButton, rect, canvas.strings.get(label));
    }

    /// A board that cannot move answers as the finger lands; one that can must wait for it to lift.
    pub fn touch(&mut self, touch: Touch) -> Option<Tap> {
        let Some(button) = self.button else {
            self.fingers.clear();
            return (touch.phase == Phase::Down).then_some(Tap::Board);
        };
        if touch.phase == Phase::Down {
            self.fingers.retain(|finger| finger.id != touch.id);
            self.fingers.push(Finger {
                id: touch.id,
                from: touch.at,
                at: touch.at,
                is_tap: true,
            });
            return None;
        }
        let Some(index) = self.fingers.iter().position(|finger| finger.id == touch.id) else {
            let focused = self
                .lattice()
                .cell_at(touch.at)
                .filter(|_| touch.id == Touch::FOCUS)?;
            self.reveal(focused, focused);
            return None;
        };
        if touch.phase != Phase::Cancel {
            self.drag(index, touch.at);
        }
        if touch.phase == Phase::Move {
            return None;
        }
        let Finger { from, is_tap, .. } = self.fingers.remove(index);
        if !is_tap || touch.phase == Phase::Cancel {
            None
        } else if button.contains(from) && touch.id != Touch::FOCUS || button.centre() == from {
            Some(Tap::ZoomButton)
        } else {
            (touch.id == Touch::FOCUS || self.area.contains(from)).then_some(Tap::Board)
        }
    }

    fn drag(&mut self, finger: usize, to: Vec2) {
        let before = std::mem::replace(&mut self.fingers[finger].at, to);
        if has_slipped(self.fingers[finger].from, to) {
            self.fingers
                .iter_mut()
                .for_each(|finger| finger.is_tap = false);
        }
        if self.fingers[finger].is_tap {
            return;
        }
        let id = self.fingers[finger].id;
        match self
            .fingers
            .iter()
            .find(|other| other.id != id)
            .map(|other| other.at)
        {
            Some(other) => {
                let spread = other.distance(to).max(1.0) / other.distance(before).max(1.0);
                self.steer(
                    (other + to) / 2.0,
                    spread,
                    (to - before) / self.fingers.len() as f32,
                );
            }
            None => self.steer(to, 1.0, to - before),
        }
    }
}
