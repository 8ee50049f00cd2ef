//! Particles, lights, flying things, floating words and sounds, each scheduled for a moment on the
//! animation clock.
//!
//! Every effect is a function of the clock, so it has no state to update. Every effect also ends,
//! so that frames can stop. The methods that add an effect take a `delay` in seconds from now. With
//! reduced motion, only words, crosses and sounds are kept.

mod firework;
mod flyer;
mod light;
mod particle;
mod shake;
mod words;

pub(crate) use firework::Firework;
pub(crate) use flyer::Flyer;
pub(crate) use shake::Shake;

use super::{Canvas, Color, Heat, Rect, Sound, Vec2};
use crate::ui::Sprite;
use light::Light;
use particle::{Chance, Matter, Particle};
use std::f32::consts::TAU;
use words::Words;

const MAX_PARTICLES: usize = 900;
const CONFETTI_PIECES: usize = 90;
const CROSS_TIME: f64 = 0.5;
const BEST_PRAISE: u32 = 4;

struct Timed<T> {
    start: f64,
    effect: T,
}

enum Visual {
    Particle(Particle),
    Light(Light),
    Firework(Firework),
    Flyer(Flyer),
    Words(Words),
    /// A cross that marks the point where a gesture was refused.
    Cross(Vec2),
}

impl Visual {
    const LAYERS: u8 = 5;

    /// Returns the effect's layer in the drawing order, from 0. Higher layers are drawn over lower
    /// ones.
    fn layer(&self) -> u8 {
        match self {
            Self::Light(_) => 0,
            Self::Particle(_) | Self::Firework(_) => 1,
            Self::Flyer(_) => 2,
            Self::Words(_) => 3,
            Self::Cross(_) => 4,
        }
    }

    fn life(&self) -> f64 {
        match self {
            Self::Particle(particle) => particle.life,
            Self::Light(light) => light.life(),
            Self::Firework(_) => Firework::TIME,
            Self::Flyer(_) => Flyer::TIME,
            Self::Words(words) => words.life(),
            Self::Cross(_) => CROSS_TIME,
        }
    }

    fn is_calm(&self) -> bool {
        matches!(self, Self::Words(_) | Self::Cross(_))
    }

    /// Draws the effect at progress `t`, which runs from 0 to 1 over the effect's life. Words keep
    /// off `board`.
    fn draw(&self, canvas: &mut Canvas, t: f32, board: Rect) {
        match self {
            Self::Particle(particle) => particle.draw(canvas, t),
            Self::Light(light) => light.draw(canvas, t),
            Self::Firework(firework) => firework.draw(canvas, t),
            Self::Flyer(flyer) => flyer.draw(canvas, t),
            Self::Words(words) => words.draw(canvas, t, board),
            Self::Cross(at) => draw_cross(canvas, *at, t),
        }
    }
}

#[derive(Default)]
pub struct Effects {
    /// The current time on the animation clock, in seconds.
    pub now: f64,
    /// The part of the screen that the board fills in this frame. Words are placed as they are
    /// drawn, and always outside it, so they hide no cell even if the board moves or grows.
    pub board: Rect,
    visuals: Vec<Timed<Visual>>,
    sounds: Vec<Timed<Sound>>,
    chance: Chance,
}

impl Effects {
    fn add(&mut self, delay: f64, effect: Visual) {
        let start = self.now + delay;
        self.visuals.push(Timed { start, effect });
    }

    fn spray(
        &mut self,
        delay: f64,
        count: usize,
        mut particle: impl FnMut(&mut Chance) -> Particle,
    ) {
        let room = MAX_PARTICLES.saturating_sub(self.visuals.len());
        for _ in 0..count.min(room) {
            let particle = particle(&mut self.chance);
            self.add(delay, Visual::Particle(particle));
        }
    }

    /// After `delay` seconds, throws up to `count` crumbs out of a tile whose side is `size`.
    pub fn burst(&mut self, delay: f64, from: Vec2, size: f32, color: Color, count: usize) {
        self.spray(delay, count, |chance| {
            Particle::thrown(Matter::Crumb, from, size, color, chance)
        });
    }

    /// After `delay` seconds, throws up to `count` hard splinters out of a tile whose side is
    /// `size`. They tumble and fall.
    pub fn shards(&mut self, delay: f64, from: Vec2, size: f32, color: Color, count: usize) {
        self.spray(delay, count, |chance| {
            Particle::thrown(Matter::Shard, from, size, color, chance)
        });
    }

    /// After `delay` seconds, throws up to `count` drops out of a tile whose side is `size`. Each
    /// is stretched in the direction in which it moves.
    pub fn droplets(&mut self, delay: f64, from: Vec2, size: f32, color: Color, count: usize) {
        self.spray(delay, count, |chance| {
            Particle::thrown(Matter::Droplet, from, size, color, chance)
        });
    }

    /// After `delay` seconds, lets up to `count` white and gold stars drift out of a tile whose
    /// side is `size`, and twinkle away.
    pub fn sparkles(&mut self, delay: f64, from: Vec2, size: f32, count: usize) {
        self.spray(delay, count, |chance| Particle::sparkle(from, size, chance));
    }

    /// After `delay` seconds, sends up to `count` sparkles outwards from all round the edge of a
    /// circle. The circle itself is left clear, so that what is in it stays readable.
    pub fn starburst(&mut self, delay: f64, centre: Vec2, radius: f32, count: usize) {
        let mut angle = 0.0;
        self.spray(delay, count, |chance| {
            angle += TAU / count as f32;
            Particle::ray(centre, radius, angle, chance)
        });
    }

    /// After `delay` seconds, throws confetti up from both sides of `area`.
    pub fn confetti(&mut self, delay: f64, area: Rect) {
        const SPREAD_TIME: f64 = 0.25;
        for index in 0..CONFETTI_PIECES {
            let particle = Particle::confetti(index, area, &mut self.chance);
            let lag = SPREAD_TIME * f64::from(self.chance.next());
            self.add(delay + lag, Visual::Particle(particle));
        }
    }

    /// After `delay` seconds, shoots a glowing ray from one point to another. The ray then thins
    /// away.
    pub fn beam(&mut self, delay: f64, from: Vec2, to: Vec2, width: f32, color: Color) {
        let beam = Light::Beam {
            from,
            to,
            width,
            color,
        };
        self.add(delay, Visual::Light(beam));
    }

    /// After `delay` seconds, shows a ring of light that races out to `radius` and fades.
    pub fn shock_ring(&mut self, delay: f64, at: Vec2, radius: f32, color: Color) {
        self.add(delay, Visual::Light(Light::Ring { at, radius, color }));
    }

    /// After `delay` seconds, shows a soft ball of light that swells to `radius` and fades.
    pub fn flash(&mut self, delay: f64, at: Vec2, radius: f32, color: Color) {
        self.add(delay, Visual::Light(Light::Flash { at, radius, color }));
    }

    /// After `delay` seconds, lights up the edge of `rect` with a glow that is `width` layout units
    /// wide, and lets it fade.
    pub fn rim_light(&mut self, delay: f64, rect: Rect, width: f32, color: Color) {
        self.add(delay, Visual::Light(Light::Rim { rect, width, color }));
    }

    /// After `delay` seconds, sends `count` streaks of light racing out to `radius`.
    pub fn rays(&mut self, delay: f64, at: Vec2, radius: f32, color: Color, count: usize) {
        let rays = Light::Rays {
            at,
            radius,
            color,
            count,
        };
        self.add(delay, Visual::Light(rays));
    }

    /// After `delay` seconds, launches a rocket. It bursts [`Firework::CLIMB_TIME`] seconds later.
    pub(crate) fn firework(&mut self, delay: f64, firework: Firework) {
        self.add(delay, Visual::Firework(firework));
    }

    /// After `delay` seconds, sends a collected thing flying to its counter. It lands among
    /// sparkles, [`Flyer::TIME`] seconds later.
    pub fn fly(&mut self, delay: f64, flyer: Flyer) {
        const LANDING_SPARKLES: usize = 4;
        self.sparkles(delay + Flyer::TIME, flyer.to, flyer.size, LANDING_SPARKLES);
        self.add(delay, Visual::Flyer(flyer));
    }

    pub fn points(&mut self, delay: f64, at: Vec2, points: u64) {
        let at = Some(at);
        self.add(delay, Visual::Words(Words::Points { at, points }));
    }

    /// After `delay` seconds, shows points outside the board, for when they would hide something.
    pub fn points_outside(&mut self, delay: f64, points: u64) {
        self.add(delay, Visual::Words(Words::Points { at: None, points }));
    }

    /// After `delay` seconds, announces a word of praise. `level` is clamped to run from 1 for good
    /// to 4 for the best.
    pub fn praise(&mut self, delay: f64, level: u32) {
        self.announce(delay, &format!("praise.{}", level.clamp(1, BEST_PRAISE)));
    }

    /// After `delay` seconds, shows the string for `key` in large letters outside the board, in
    /// place of any announcement that is still up.
    pub fn announce(&mut self, delay: f64, key: &str) {
        self.replace_praise(delay, key, None, None);
    }

    /// After `delay` seconds, announces the string for `key` with `count` in its blank.
    pub fn announce_count(&mut self, delay: f64, key: &str, count: u32) {
        self.replace_praise(delay, key, Some(count), None);
    }

    /// After `delay` seconds, announces the string for `key` with a combo's `multiplier` in its
    /// blank. The words are larger, stay longer and change colour with the `heat`.
    pub(crate) fn announce_combo(&mut self, delay: f64, key: &str, multiplier: u32, heat: Heat) {
        self.replace_praise(delay, key, Some(multiplier), Some(heat));
    }

    fn replace_praise(&mut self, delay: f64, key: &str, count: Option<u32>, heat: Option<Heat>) {
        let start = self.now + delay;
        self.visuals.retain(|timed| {
            let is_praise = matches!(timed.effect, Visual::Words(Words::Praise { .. }));
            !is_praise || timed.start + timed.effect.life() < start
        });
        let key = key.into();
        self.add(delay, Visual::Words(Words::Praise { key, count, heat }));
    }

    pub fn sound(&mut self, delay: f64, effect: Sound) {
        let start = self.now + delay;
        self.sounds.push(Timed { start, effect });
    }

    /// Shows a cross and plays a sound, to say that a gesture at this point did nothing. Unlike a
    /// shake, the cross shows with reduced motion too.
    pub fn refuse(&mut self, at: Vec2) {
        self.add(0.0, Visual::Cross(at));
        self.sound(0.0, Sound::Refuse);
    }

    /// Reschedules every effect and sound that has not begun. `new_time` is given the old start
    /// time, and returns the new one, or `None` to drop the effect.
    pub fn reschedule(&mut self, new_time: impl Fn(f64) -> Option<f64>) {
        let now = self.now;
        let keep = |start: &mut f64| {
            if *start <= now {
                return true;
            }
            let Some(new) = new_time(*start) else {
                return false;
            };
            *start = new;
            true
        };
        self.visuals.retain_mut(|timed| keep(&mut timed.start));
        self.sounds.retain_mut(|timed| keep(&mut timed.start));
    }

    /// Drops every visual effect, for when their places on screen have become wrong. Sounds are
    /// kept.
    pub fn clear(&mut self) {
        self.visuals.clear();
    }

    /// Removes the floating points, for a game that shows no score.
    pub fn drop_points(&mut self) {
        self.visuals
            .retain(|timed| !matches!(timed.effect, Visual::Words(Words::Points { .. })));
    }

    /// Removes the floating words but for the points, which lie on the board and so cover no one.
    pub(crate) fn drop_praise(&mut self) {
        self.visuals.retain(|timed| match timed.effect {
            Visual::Words(ref words) => matches!(words, Words::Points { .. }),
            _ => true,
        });
    }

    pub fn drop_words(&mut self) {
        self.visuals
            .retain(|timed| !matches!(timed.effect, Visual::Words(_)));
    }

    pub fn due_sounds(&mut self) -> Vec<Sound> {
        let now = self.now;
        let due = self.sounds.extract_if(.., |timed| timed.start <= now);
        let mut due: Vec<Sound> = due.map(|timed| timed.effect).collect();
        due.dedup();
        due
    }

    /// Drops the visual effects that are over or that reduced motion hides. If any effect or sound
    /// is left, this tells the canvas that another frame is needed.
    pub fn age(&mut self, canvas: &mut Canvas) {
        self.visuals.retain(|timed| {
            let is_wanted = !canvas.style.calm || timed.effect.is_calm();
            is_wanted && canvas.now < timed.start + timed.effect.life()
        });
        canvas.is_moving |= !self.visuals.is_empty() || !self.sounds.is_empty();
    }

    pub fn draw(&mut self, canvas: &mut Canvas) {
        self.age(canvas);
        for layer in 0..Visual::LAYERS {
            for Timed { start, effect } in &self.visuals {
                if effect.layer() == layer && *start <= canvas.now {
                    let t = canvas.progress(*start, effect.life());
                    effect.draw(canvas, t, self.board);
                }
            }
        }
    }
}

fn draw_cross(canvas: &mut Canvas, at: Vec2, t: f32) {
    let opacity = (3.0 * (1.0 - t)).min(1.0);
    canvas.disc(at, 14.0, Color::WHITE.faded(opacity));
    canvas.disc(at, 12.0, Color::INK.faded(opacity));
    canvas.icon(
        Sprite::CLOSE,
        Rect::square(at, 13.0),
        Color::WHITE.faded(opacity),
    );
}
