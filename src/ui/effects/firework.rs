//! A firework: a rocket that climbs, and bursts into sparks that sink and fade.

use crate::ui::motion::{ease_out, lerp, scatter, span};
use crate::ui::{vec2, Canvas, Color, Vec2};
use std::f32::consts::TAU;

const BURST_TIME: f64 = 0.8;
/// The rings of sparks in a burst: how many sparks each has, its share of the burst's radius, and
/// how much white is mixed into its colour.
const RINGS: [(u32, f32, f32); 3] = [(22, 1.0, 0.0), (14, 0.66, 0.3), (7, 0.33, 0.75)];
/// How far the sparks have sunk when they go out, as a share of the burst's radius.
const SAG: f32 = 0.3;
/// A trail shows the way that its rocket or spark has come in this share of its flight.
const TRAIL: f32 = 0.22;
const ROCKET_COLOR: Color = Color::hex(0xffe9b0);

pub(crate) struct Firework {
    pub from: Vec2,
    /// The point at which the rocket bursts.
    pub to: Vec2,
    pub radius: f32,
    pub color: Color,
}

impl Firework {
    /// The seconds from a rocket's launch until it bursts.
    pub(crate) const CLIMB_TIME: f64 = 0.28;
    pub(super) const TIME: f64 = Self::CLIMB_TIME + BURST_TIME;

    pub(super) fn draw(&self, canvas: &mut Canvas, t: f32) {
        let top = (Self::CLIMB_TIME / Self::TIME) as f32;
        if t >= top {
            return self.draw_burst(canvas, span(t, top, 1.0));
        }
        let at = |t: f32| self.from.lerp(self.to, t * (2.0 - t));
        let t = t / top;
        let trail = [at((t - TRAIL).max(0.0)), at(t)];
        canvas.beam(&trail, 0.035 * self.radius, ROCKET_COLOR);
        canvas.sparkle(at(t), 0.22 * self.radius, 4.0 * t, Color::WHITE);
    }

    fn draw_burst(&self, canvas: &mut Canvas, t: f32) {
        let strength = 1.0 - t.powi(3);
        let width = 0.04 * self.radius * strength;
        for (count, share, whiteness) in RINGS {
            let color = self.color.mix(Color::WHITE, whiteness);
            for index in 0..count {
                let heading = Vec2::from_angle(TAU * index as f32 / count as f32 + self.to.x);
                let reach = share * lerp(0.86, 1.0, scatter(count + index));
                let at = |t: f32| {
                    let sunk = vec2(0.0, SAG * t * t);
                    self.to + (heading * reach * ease_out(t) + sunk) * self.radius
                };
                let tail = at((t - TRAIL).max(0.3 * t));
                canvas.line(tail, at(t), width, color.faded(1.5 * strength));
                canvas.sparkle(at(t), 4.5 * width, 3.0 * t, color.mix(Color::WHITE, 0.4));
            }
        }
    }
}
