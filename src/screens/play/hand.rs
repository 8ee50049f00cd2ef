//! The hand that shows a new player how to make a move.

use crate::ui::motion::{bump, ease_in_out, progress};
use crate::ui::{vec2, Canvas, Color, Rect, Sprite};
use crate::views::Gesture;

const GESTURE_TIME: f64 = 1.5;
/// How many times the teaching hand shows its gesture before it rests.
const REPEATS: f64 = 2.0;
/// The colour of the line that the teaching hand leaves as it drags. It shows up on both dark and
/// pale boards.
const TRAIL: Color = Color::hex(0xffb52e);
const SIDE: f32 = 54.0;

pub(super) fn draw(canvas: &mut Canvas, gesture: Gesture, start: f64) {
    let (Gesture::Taps(from, to) | Gesture::Drag(from, to) | Gesture::Carry(from, to)) = gesture;
    let overall = if canvas.style.calm {
        1.0
    } else {
        canvas.progress(start, REPEATS * GESTURE_TIME)
    };
    let t = if overall < 1.0 {
        (f64::from(overall) * REPEATS).fract()
    } else {
        1.0
    };
    let mut tip = from.lerp(to, ease_in_out(progress(t, 0.25, 0.45)));
    let press = match gesture {
        Gesture::Taps(..) => {
            // The hand taps off centre, so that the tile's face stays in view.
            tip += vec2(13.0, 12.0);
            bump(progress(t, 0.0, 0.25)) + bump(progress(t, 0.7, 0.25))
        }
        Gesture::Drag(..) | Gesture::Carry(..) => {
            canvas.line(from, tip, 9.0, TRAIL.faded(0.55));
            canvas.disc(from, 9.0, TRAIL.faded(0.6));
            progress(t, 0.05, 0.15) - progress(t, 0.75, 0.15)
        }
    };
    let side = SIDE * (1.0 - 0.14 * press);
    canvas.sprite(
        Sprite::HAND,
        Rect::new(tip.x - 0.38 * side, tip.y - 0.02 * side, side, side),
    );
}
