//! Tells taps from pans and pinches, on a board that can be zoomed.

use super::camera::Camera;
use crate::ui::{has_slipped, Canvas, Phase, Rect, Role, Sprite, Touch, Vec2};

const BUTTON_RADIUS: f32 = 14.0;
const BUTTON_ICON: f32 = 22.0;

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

#[derive(Default)]
pub(super) struct Fingers(Vec<Finger>);

impl Fingers {
    /// Follows a touch, which may pan or zoom the camera, and returns the tap that it completes, if
    /// any. On a board that cannot be zoomed, a tap counts as the finger lands. On one that can, it
    /// counts only as the finger lifts, since it might become a pan.
    pub(super) fn follow(&mut self, touch: Touch, camera: &mut Camera) -> Option<Tap> {
        let Some(button) = camera.layout.button else {
            self.0.clear();
            return (touch.phase == Phase::Down).then_some(Tap::Board);
        };
        if touch.phase == Phase::Down {
            self.land(touch);
            return None;
        }
        let is_keyboard = touch.id == Touch::FOCUS;
        let Some(index) = self.0.iter().position(|finger| finger.id == touch.id) else {
            if is_keyboard {
                let focused = camera.lattice().cell_at(touch.at)?;
                camera.reveal(focused, focused);
            }
            return None;
        };
        if touch.phase != Phase::Cancel {
            self.drag(index, touch.at, camera);
        }
        if touch.phase == Phase::Move {
            return None;
        }
        let finger = self.0.remove(index);
        if !finger.is_tap || touch.phase == Phase::Cancel {
            return None;
        }
        // The keyboard presses a control's exact centre. That tells a press of the button from a
        // press of a cell that is out of view under the button.
        let is_on_button = if is_keyboard {
            button.centre() == finger.from
        } else {
            button.contains(finger.from)
        };
        if is_on_button {
            return Some(Tap::ZoomButton);
        }
        (is_keyboard || camera.layout.area.contains(finger.from)).then_some(Tap::Board)
    }

    fn land(&mut self, touch: Touch) {
        self.0.retain(|finger| finger.id != touch.id);
        self.0.push(Finger {
            id: touch.id,
            from: touch.at,
            at: touch.at,
            is_tap: true,
        });
    }

    fn drag(&mut self, index: usize, to: Vec2, camera: &mut Camera) {
        let before = std::mem::replace(&mut self.0[index].at, to);
        if has_slipped(self.0[index].from, to) {
            for finger in &mut self.0 {
                finger.is_tap = false;
            }
        }
        let finger = &self.0[index];
        if finger.is_tap {
            return;
        }
        let Some(other) = self.0.iter().find(|other| other.id != finger.id) else {
            return camera.steer(to, 1.0, to - before);
        };
        let spread = other.at.distance(to).max(1.0) / other.at.distance(before).max(1.0);
        let shift = (to - before) / self.0.len() as f32;
        camera.steer(other.at.midpoint(to), spread, shift);
    }

    pub(super) fn draw_zoom_button(&self, canvas: &mut Canvas, camera: &Camera) {
        let Some(rect) = camera.layout.button else {
            return;
        };
        let is_held = self.0.iter().any(|finger| rect.contains(finger.from));
        let face = canvas.cap(rect, BUTTON_RADIUS, canvas.theme.surface, is_held);
        let (icon, label) = if camera.is_zoomed() {
            (Sprite::MINUS, "link.zoom-out")
        } else {
            (Sprite::ZOOM, "link.zoom-in")
        };
        let place = Rect::square(face.centre(), BUTTON_ICON);
        canvas.icon(icon, place, canvas.theme.ink);
        canvas.control("zoom", Role::ViewButton, rect, canvas.strings.get(label));
    }
}
