//! Draws a bee as it flies to its target.

use super::firing::{Firing, FLIGHT_TIME};
use crate::rules::match3::{Item, Square};
use crate::rules::Cell;
use crate::ui::motion::{bump, ease_in_out, progress};
use crate::ui::{vec2, Canvas, Color, Rect, Sprite, Vec2};
use crate::views::match3::cast::{Actor, Tag};
use crate::views::match3::draw;
use crate::views::match3::pose::{Frame, Pose};

/// How far a bee swerves from the straight line to its target, in cells.
const SWERVE: f32 = 1.1;
const TRAIL_DOTS: u8 = 7;
/// The gap between two dots of a bee's trail, as a share of the flight's time.
const TRAIL_STEP: f32 = 0.05;
const STING_TIME: f64 = 0.24;

pub(super) fn draw(canvas: &mut Canvas, firing: &Firing, target: Cell, frame: &Frame) {
    let lattice = &frame.lattice;
    let pitch = lattice.pitch;
    let from = lattice.centre(firing.blast.at);
    let to = lattice.centre(target);
    let t = progress(frame.time, firing.fired, FLIGHT_TIME);
    if t >= 1.0 {
        let age = progress(frame.time, firing.spent, STING_TIME);
        canvas.shock_ring(to, 1.1 * pitch, age, Color::GOLD);
        return canvas.sparkle(to, 1.5 * pitch * (1.0 - age), age, Color::WHITE);
    }
    // The bee swerves towards the board's middle, so that it stays in view.
    let sideways = (to - from).normalize_or(Vec2::X).perp();
    let inwards = sideways * sideways.dot(lattice.bounds().centre() - from).signum();
    let place = |t: f32| from.lerp(to, ease_in_out(t)) + inwards * SWERVE * pitch * bump(t);
    for dot in 1..=TRAIL_DOTS {
        let strength = 1.0 - f32::from(dot) / f32::from(TRAIL_DOTS + 1);
        let earlier = (t - f32::from(dot) * TRAIL_STEP).max(0.0);
        canvas.disc(
            place(earlier),
            0.09 * pitch * strength,
            Color::GOLD.faded(strength),
        );
    }
    let rect = Rect::square(place(t), pitch * (0.9 + 0.5 * bump(t)));
    if firing.load != Item::Empty {
        let actor = Actor {
            tag: Tag(0),
            square: Square::of(firing.load),
        };
        let below = rect.scaled(0.75).moved(vec2(0.0, 0.42 * rect.h));
        draw::item(canvas, &Pose::new(actor, below));
    }
    // The bee faces right, and leans only part of the way towards where it is going.
    let heading = place(t + TRAIL_STEP) - place(t);
    let lean = heading.to_angle().clamp(-0.9, 0.9);
    canvas.tilted(rect.centre(), lean, |it| it.sprite(Sprite::HONEYBEE, rect));
}
