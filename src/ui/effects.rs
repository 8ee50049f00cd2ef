//! Particles, floating words and sounds, each set for a moment on the animation clock.

use super::motion::{ease_out, overshoot, scatter};
use super::{vec2, Canvas, Color, Figure, Rect, Sound, Stripes, Type, Vec2};
use std::f32::consts::TAU;

const MAX_PARTICLES: usize = 900;
const CONFETTI_PIECES: usize = 90;
const FLOAT_TIME: f64 = 0.9;
const FLOAT_RISE: f32 = 30.0;
const PRAISE_SIZE: f32 = 26.0;
const POINTS_SIZE: f32 = 15.0;
const CROSS_TIME: f64 = 0.5;

/// Its whole flight follows from the clock, so it needs no updating.
struct Particle {
    born: f64,
    life: f64,
    from: Vec2,
    velocity: Vec2,
    gravity: f32,
    size: f32,
    spin: f32,
    color: Color,
}

struct Float {
    born: f64,
    at: Vec2,
    text: String,
    is_praise: bool,
}

#[derive(Default)]
pub struct Effects {
    /// The animation clock.
    pub now: f64,
    particles: Vec<Particle>,
    floats: Vec<Float>,
    /// When and where a gesture was refused.
    crosses: Vec<(f64, Vec2)>,
    sounds: Vec<(f64, Sound)>,
    emitted: u32,
}

impl Effects {
    fn chance(&mut self) -> f32 {
        self.emitted = self.emitted.wrapping_add(1);
        scatter(self.emitted)
    }

    /// Crumbs that fly out of a tile of side `size`.
    pub fn burst(&mut self, delay: f64, from: Vec2, size: f32, color: Color, count: usize) {
        for _ in 0..count.min(MAX_PARTICLES.saturating_sub(self.particles.len())) {
            let velocity = (Vec2::from_angle(TAU * self.chance()) * (1.2 + 2.2 * self.chance())
                - vec2(0.0, 1.6))
                * size;
            let life = 0.38 + 0.25 * f64::from(self.chance());
            let spin = 14.0 * (self.chance() - 0.5);
            let born = self.now + delay;
            let gravity = 11.0 * size;
            let size = size * (0.13 + 0.13 * self.chance());
            self.particles.push(Particle {
                born,
                life,
                from,
                velocity,
                gravity,
                size,
                spin,
                color,
            });
        }
    }

    pub fn confetti(&mut self, delay: f64, area: Rect) {
        let colors = [0xff6f61, 0xffc233, 0x36c184, 0x4a8cf7, 0xa56bf0, 0xf76fb1].map(Color::hex);
        for (i, color) in colors.into_iter().cycle().take(CONFETTI_PIECES).enumerate() {
            let side = (i % 2) as f32;
            let from = vec2(area.x + side * area.w, area.y + 0.75 * area.h);
            let velocity = vec2(
                (1.0 - 2.0 * side) * (0.1 + 0.7 * self.chance()),
                -0.7 - 0.9 * self.chance(),
            ) * area.size();
            let born = self.now + delay + 0.25 * f64::from(self.chance());
            let size = 7.0 + 6.0 * self.chance();
            let spin = 16.0 * (self.chance() - 0.5);
            self.particles.push(Particle {
                born,
                life: 1.5,
                from,
                velocity,
                gravity: 1.9 * area.h,
                size,
                spin,
                color,
            });
        }
    }

    pub fn points(&mut self, delay: f64, at: Vec2, points: u64) {
        self.floats.push(Float {
            born: self.now + delay,
            at,
            text: format!("+{}", super::grouped(points)),
            is_praise: false,
        });
    }

    /// `level` runs from 1 for good to 4 for the best. It replaces any praise that is still up.
    pub fn praise(&mut self, delay: f64, at: Vec2, level: u32) {
        self.announce(delay, at, format!("praise.{}", level.clamp(1, 4)));
    }

    /// Shows the string for `key` large.
    pub fn announce(&mut self, delay: f64, at: Vec2, key: String) {
        let born = self.now + delay;
        self.floats
            .retain(|float| !float.is_praise || float.born + FLOAT_TIME < born);
        self.floats.push(Float {
            born,
            at,
            text: key,
            is_praise: true,
        });
    }

    pub fn sound(&mut self, delay: f64, sound: Sound) {
        self.sounds.push((self.now + delay, sound));
    }

    /// Shows and sounds that a gesture here has done nothing. Unlike a shake, it shows with reduced motion too.
    pub fn refuse(&mut self, at: Vec2) {
        self.crosses.push((self.now, at));
        self.sound(0.0, Sound::Refuse);
    }

    /// Gives all that has not begun a new time, or drops it.
    pub fn reschedule(&mut self, new_time: impl Fn(f64) -> Option<f64>) {
        let now = self.now;
        let keep = |time: &mut f64| {
            if *time <= now {
                return true;
            }
            let Some(new) = new_time(*time) else {
                return false;
            };
            *time = new;
            true
        };
        self.particles
            .retain_mut(|particle| keep(&mut particle.born));
        self.floats.retain_mut(|float| keep(&mut float.born));
        self.sounds.retain_mut(|sound| keep(&mut sound.0));
    }

    /// Drops everything drawn, since its place on screen no longer holds.
    pub fn clear(&mut self) {
        self.particles.clear();
        self.floats.clear();
        self.crosses.clear();
    }

    pub fn due_sounds(&mut self) -> Vec<Sound> {
        let now = self.now;
        let mut due: Vec<Sound> = self
            .sounds
            .extract_if(.., |sound| sound.0 <= now)
            .map(|sound| sound.1)
            .collect();
        due.dedup();
        due
    }

    /// Drops what is over, and tells the canvas if anything is left.
    pub fn age(&mut self, canvas: &mut Canvas) {
        let now = canvas.now;
        self.particles
            .retain(|particle| now < particle.born + particle.life && !canvas.style.calm);
        self.floats.retain(|float| now < float.born + FLOAT_TIME);
        self.crosses.retain(|cross| now < cross.0 + CROSS_TIME);
        canvas.is_moving |=
            !(self.particles.is_empty() && self.floats.is_empty() && self.sounds.is_empty());
    }

    pub fn draw(&mut self, canvas: &mut Canvas) {
        self.age(canvas);
        let now = canvas.now;
        for particle in self
            .particles
            .iter()
            .filter(|particle| particle.born <= now)
        {
            let age = (now - particle.born) as f32;
            let at = particle.from
                + particle.velocity * age
                + vec2(0.0, particle.gravity * age * age / 2.0);
            let size = particle.size * (1.0 - (age / particle.life as f32).powi(3));
            let figure = match particle.color {
                Color::GOLD => Figure::Sprite {
                    name: "sparkle",
                    stripes: Stripes::None,
                },
                _ => Figure::Rounded {
                    radius: size * 0.28,
                    stroke: 0.0,
                    blur: 0.0,
                },
            };
            let size = if particle.color == Color::GOLD {
                2.0 * size
            } else {
                size
            };
            canvas.push(
                Rect::square(at, size),
                particle.color,
                particle.spin * age,
                figure,
            );
        }
        for float in self.floats.iter().filter(|float| float.born <= now) {
            float.draw(canvas);
        }
        for &(born, at) in &self.crosses {
            let opacity = (3.0 * (1.0 - canvas.progress(born, CROSS_TIME))).min(1.0);
            canvas.disc(at, 14.0, Color::WHITE.faded(opacity));
            canvas.disc(at, 12.0, Color::INK.faded(opacity));
            canvas.icon("close", Rect::square(at, 13.0), Color::WHITE.faded(opacity));
        }
    }
}

impl Float {
    fn draw(&self, canvas: &mut Canvas) {
        let t = canvas.progress(self.born, FLOAT_TIME);
        let (rise, scale) = if canvas.style.calm {
            (0.0, 1.0)
        } else {
            (FLOAT_RISE * ease_out(t), overshoot((t * 5.0).min(1.0)))
        };
        let (text, size) = if self.is_praise {
            (canvas.strings.get(&self.text), PRAISE_SIZE)
        } else {
            (self.text.as_str(), POINTS_SIZE)
        };
        let theme = canvas.theme;
        let opacity = canvas.opacity;
        let (paper, ink) = if self.is_praise {
            (theme.accent, theme.on_accent)
        } else {
            (theme.ink, theme.background)
        };
        let kind = Type::art(size, ink, scale);
        let extent = vec2(canvas.text_width(text, kind) + size, 1.55 * size);
        let x = self
            .at
            .x
            .min(canvas.clip.right() - extent.x / 2.0)
            .max(extent.x / 2.0);
        let pill = Rect::around(vec2(x, self.at.y - rise), extent);
        canvas.opacity *= (5.0 * (1.0 - t)).min(1.0);
        canvas.fill(pill.scaled(scale), size, paper);
        canvas.text(text, pill, kind);
        canvas.opacity = opacity;
    }
}
