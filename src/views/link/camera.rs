//! Zoom and pan, for boards whose tiles would otherwise be too small to tap.

use crate::rules::link::{Gravity, Link};
use crate::ui::{Canvas, Phase, Rect, Role, Touch, Vec2, SLOP};
use crate::views::lattice::Lattice;

/// Room for a path around the board, in cells.
pub(super) const RING: f32 = 0.3;
const SMALLEST_TILE: f32 = 36.0;
const LARGEST_ZOOMED_TILE: f32 = 64.0;
const BUTTON: f32 = 44.0;

#[derive(Default)]
pub(super) struct Camera {
    /// The whole board in view.
    overview: Lattice,
    pub area: Rect,
    /// The zoom button, where there is need of one.
    button: Option<Rect>,
    /// Zero while the whole board is in view.
    pitch: f32,
    pan: Vec2,
    fingers: Vec<Finger>,
}

struct Finger {
    id: u64,
    from: Vec2,
    at: Vec2,
    is_tap: bool,
}

impl Camera {
    pub fn lay_out(&mut self, position: &Link, mut area: Rect, is_picture: bool, left_handed: bool) {
        let fit = |area: Rect| {
            let [upright, turned] =
                [false, true].map(|turned| Lattice::fit(position.slots().size(), area, RING, turned));
            // Gravity has a direction, so such a board never turns.
            if position.gravity() == Gravity::None && turned.pitch > 1.1 * upright.pitch {
                turned
            } else {
                upright
            }
        };
        let overview = fit(area);
        self.button = (overview.pitch < SMALLEST_TILE && !is_picture && position.pairs_left() > 0).then(|| {
            let spare = area.size() - overview.bounds().size();
            let mut strip = match (spare.x > spare.y, left_handed) {
                (true, true) => area.cut_left(BUTTON),
                (true, false) => area.cut_right(BUTTON),
                (false, _) => area.cut_bottom(BUTTON),
            };
            strip = strip.cut_bottom(BUTTON);
            if left_handed {
                strip.cut_left(BUTTON)
            } else {
                strip.cut_right(BUTTON)
            }
        });
        (self.overview, self.area) = (fit(area), area);
        if self.button.is_none() {
            self.pitch = 0.0;
        }
        self.pan_by(Vec2::ZERO);
    }

    pub fn lattice(&self) -> Lattice {
        self.overview.placed(self.area.centre() + self.pan, self.pitch.max(self.overview.pitch))
    }

    fn is_zoomed(&self) -> bool {
        self.pitch > self.overview.pitch
    }

    fn pan_by(&mut self, delta: Vec2) {
        let lattice = self.lattice();
        let slack = ((lattice.bounds().size() - self.area.size()) / 2.0 + RING * lattice.pitch).max(Vec2::ZERO);
        self.pan = (self.pan + delta).clamp(-slack, slack);
    }

    /// Keeps the point `about` where it is on screen.
    pub fn zoom(&mut self, about: Vec2, factor: f32) {
        if self.button.is_some() {
            let before = self.lattice();
            self.pitch = (before.pitch * factor).min(LARGEST_ZOOMED_TILE);
            self.pan_by(about - self.lattice().point(before.locate(about)));
        }
    }

    pub fn toggle(&mut self, about: Option<Vec2>) {
        let factor = if self.is_zoomed() { 0.0 } else { 48.0 / self.overview.pitch };
        self.zoom(about.unwrap_or(self.area.centre()), factor);
    }

    /// Pans until these points are in view, or else zooms out.
    pub fn reveal(&mut self, a: Vec2, b: Vec2) {
        let inner = self.area.inset(0.5 * self.pitch);
        if self.is_zoomed() && !(inner.contains(a) && inner.contains(b)) {
            if (a - b).abs().cmpgt(inner.size()).any() {
                self.pitch = 0.0;
            }
            self.pan_by(self.area.centre() - (a + b) / 2.0);
        }
    }

    pub fn draw_button(&self, canvas: &mut Canvas) {
        let Some(rect) = self.button else { return };
        let face =
            canvas.cap(rect, 14.0, canvas.theme.surface, self.fingers.iter().any(|finger| rect.contains(finger.from)));
        let (icon, label) = if self.is_zoomed() { ("minus", "link.zoom-out") } else { ("zoom", "link.zoom-in") };
        canvas.icon(icon, Rect::square(face.centre(), 22.0), canvas.theme.ink);
        canvas.control("zoom", Role::Piece, rect, canvas.strings.get(label));
    }

    /// Gives the point that was tapped, if this touch is a tap on the board.
    ///
    /// A board that cannot move answers as the finger lands; one that can must wait for it to lift.
    pub fn touch(&mut self, touch: Touch, selected: Option<Vec2>) -> Option<Vec2> {
        let Some(button) = self.button else { return (touch.phase == Phase::Down).then_some(touch.at) };
        if touch.phase == Phase::Down {
            self.fingers.retain(|finger| finger.id != touch.id);
            self.fingers.push(Finger { id: touch.id, from: touch.at, at: touch.at, is_tap: true });
            return None;
        }
        let Some(index) = self.fingers.iter().position(|finger| finger.id == touch.id) else {
            if touch.id == Touch::FOCUS {
                self.reveal(touch.at, touch.at);
            }
            return None;
        };
        let before = std::mem::replace(&mut self.fingers[index].at, touch.at);
        if touch.at.distance(self.fingers[index].from) > SLOP {
            self.fingers.iter_mut().for_each(|finger| finger.is_tap = false);
        }
        if !self.fingers[index].is_tap {
            if let Some(other) = self.fingers.iter().find(|finger| finger.id != touch.id).map(|finger| finger.at) {
                self.zoom(
                    (other + touch.at) / 2.0,
                    other.distance(touch.at).max(1.0) / other.distance(before).max(1.0),
                );
            }
            self.pan_by((touch.at - before) / self.fingers.len() as f32);
        }
        if touch.phase == Phase::Move || !self.fingers.remove(index).is_tap || touch.phase == Phase::Cancel {
            return None;
        }
        if button.contains(touch.at) && touch.id != Touch::FOCUS || button.centre() == touch.at {
            self.toggle(selected);
            return None;
        }
        (touch.id == Touch::FOCUS || self.area.contains(touch.at)).then_some(touch.at)
    }
}
