//! Beams, rings, rays and flashes of light. A view that times its own animation can draw beams and
//! rings straight on the canvas.

use crate::ui::motion::{bump, ease_out, lerp, scatter};
use crate::ui::{vec2, Canvas, Color, Figure, Rect, Sprite, Vec2};
use std::f32::consts::TAU;

const BEAM_TIME: f64 = 0.36;
/// The share of a beam's life that its tip takes to reach the far end.
const BEAM_REACH: f32 = 0.3;
const RING_TIME: f64 = 0.38;
const THICKEST_RING: f32 = 7.0;
const FLASH_TIME: f64 = 0.26;
const RAYS_TIME: f64 = 0.55;
const RIM_TIME: f64 = 0.8;
const RIM_RADIUS: f32 = 14.0;

pub(super) enum Light {
    Beam {
        from: Vec2,
        to: Vec2,
        width: f32,
        color: Color,
    },
    Ring {
        at: Vec2,
        radius: f32,
        color: Color,
    },
    Flash {
        at: Vec2,
        radius: f32,
        color: Color,
    },
    Rays {
        at: Vec2,
        radius: f32,
        color: Color,
        count: usize,
    },
    Rim {
        rect: Rect,
        width: f32,
        color: Color,
    },
}

impl Light {
    pub(super) fn life(&self) -> f64 {
        match self {
            Self::Beam { .. } => BEAM_TIME,
            Self::Ring { .. } => RING_TIME,
            Self::Flash { .. } => FLASH_TIME,
            Self::Rays { .. } => RAYS_TIME,
            Self::Rim { .. } => RIM_TIME,
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, t: f32) {
        match *self {
            Self::Beam {
                from,
                to,
                width,
                color,
            } => {
                let tip = from.lerp(to, ease_out((t / BEAM_REACH).min(1.0)));
                let strength = 1.0 - t * t;
                canvas.beam(&[from, tip], width * strength, color.faded(2.0 * strength));
            }
            Self::Ring { at, radius, color } => canvas.shock_ring(at, radius, t, color),
            Self::Flash { at, radius, color } => {
                let radius = radius * lerp(0.6, 1.0, ease_out(t));
                let core = Rect::square(at, 1.8 * radius);
                canvas.glow(core, radius, 0.45 * radius, color.faded(1.0 - t * t));
            }
            Self::Rays {
                at,
                radius,
                color,
                count,
            } => {
                for index in 0..count {
                    let heading = Vec2::from_angle(TAU * (index as f32 + 0.5) / count as f32);
                    let way = heading * radius * lerp(0.6, 1.0, scatter(index as u32));
                    let ends = [t, ease_out(t)].map(|share| at + way * lerp(0.15, 1.0, share));
                    canvas.beam(
                        &ends,
                        0.02 * radius * (1.0 - t),
                        color.faded(3.0 * (1.0 - t)),
                    );
                }
            }
            Self::Rim { rect, width, color } => {
                let color = color.faded(bump(t.sqrt()));
                let halo = Figure::rounded(RIM_RADIUS + width, 1.4 * width, 0.7 * width);
                canvas.push(rect.inset(-width), color, 0.0, halo);
                let core = color.mix(Color::WHITE.faded(color.opacity()), 0.5);
                canvas.ring(rect, RIM_RADIUS, 0.3 * width, core);
            }
        }
    }
}

impl Canvas<'_> {
    /// Draws a line of light through `points`. It is made of a halo, a body of this `width`, and a
    /// white core.
    pub fn beam(&mut self, points: &[Vec2], width: f32, color: Color) {
        for leg in points.windows(2) {
            let along = leg[1] - leg[0];
            let size = vec2(along.length(), 0.0) + 2.2 * width;
            let halo = Figure::Rounded {
                radius: 2.0 * width,
                stroke: 0.0,
                blur: 1.1 * width,
            };
            let rect = Rect::around(leg[0].midpoint(leg[1]), size);
            self.push(rect, color.faded(0.8), along.to_angle(), halo);
        }
        for leg in points.windows(2) {
            self.line(leg[0], leg[1], width, color);
        }
        for leg in points.windows(2) {
            self.line(
                leg[0],
                leg[1],
                0.42 * width,
                Color::WHITE.faded(color.opacity()),
            );
        }
    }

    /// Draws a ring that grows out to `radius` and fades as `t` runs from 0 to 1.
    pub fn shock_ring(&mut self, at: Vec2, radius: f32, t: f32, color: Color) {
        let reach = radius * lerp(0.35, 1.0, ease_out(t));
        let stroke = ((0.07 * radius).min(THICKEST_RING) * (1.0 - 0.7 * t)).max(1.0);
        let color = color.faded(1.0 - t * t);
        let rect = Rect::square(at, 2.0 * reach);
        let halo = Figure::Rounded {
            radius: reach + stroke,
            stroke: 3.0 * stroke,
            blur: 1.5 * stroke,
        };
        self.push(rect.inset(-stroke), color.faded(0.7), 0.0, halo);
        self.ring(
            rect,
            reach,
            stroke,
            color.mix(Color::WHITE.faded(color.opacity()), 0.4),
        );
    }

    /// Draws a four-pointed star at `at`, `size` layout units across and turned clockwise by
    /// `angle` radians.
    pub fn sparkle(&mut self, at: Vec2, size: f32, angle: f32, color: Color) {
        let figure = Figure::picture(Sprite::SPARKLE);
        self.push(Rect::square(at, size), color, angle, figure);
    }
}
