//! Particles, which are small things that are thrown and then fall or drift.

use crate::ui::motion::{bump, lerp, scatter};
use crate::ui::{vec2, Canvas, Color, Figure, Rect, Vec2};
use std::f32::consts::TAU;

/// The downward acceleration of a thrown particle, in tiles per second squared.
const GRAVITY: f32 = 11.0;
/// The upward speed that is added to a thrown particle, in tiles per second, so that it goes up
/// before it comes down.
const TOSS: f32 = 1.6;
const CONFETTI_TIME: f64 = 1.5;
const CONFETTI_COLORS: [u32; 6] = [0xff6f61, 0xffc233, 0x36c184, 0x4a8cf7, 0xa56bf0, 0xf76fb1];
const SPARKLE_COLORS: [Color; 2] = [Color::WHITE, Color::hex(0xffe27a)];

/// A source of numbers that vary the particles. They look random, but are the same in every run.
#[derive(Default)]
pub(super) struct Chance(u32);

impl Chance {
    /// Returns the next random-looking number, which is from 0 to 1.
    pub(super) fn next(&mut self) -> f32 {
        self.0 = self.0.wrapping_add(1);
        scatter(self.0)
    }

    fn between(&mut self, least: f32, most: f32) -> f32 {
        lerp(least, most, self.next())
    }

    fn heading(&mut self) -> Vec2 {
        Vec2::from_angle(TAU * self.next())
    }
}

#[derive(Clone, Copy)]
pub(super) enum Matter {
    Crumb,
    Shard,
    Droplet,
    Sparkle,
}

pub(super) struct Particle {
    pub life: f64,
    matter: Matter,
    from: Vec2,
    velocity: Vec2,
    gravity: f32,
    size: f32,
    /// How fast the particle turns, in radians per second.
    spin: f32,
    color: Color,
}

impl Particle {
    /// Makes a particle that is thrown in a random direction out of a tile whose side is `tile`.
    pub(super) fn thrown(
        matter: Matter,
        from: Vec2,
        tile: f32,
        color: Color,
        chance: &mut Chance,
    ) -> Self {
        let heading = chance.heading();
        let outwards = heading * chance.between(1.2, 3.4);
        Self {
            matter,
            // Each particle starts at its own point in the tile. Otherwise the first frames would
            // show one clump.
            from: from + heading * chance.between(0.12, 0.4) * tile,
            velocity: (outwards - vec2(0.0, TOSS)) * tile,
            gravity: GRAVITY * tile,
            life: chance.between(0.38, 0.63).into(),
            spin: chance.between(-7.0, 7.0),
            size: chance.between(0.13, 0.26) * tile,
            color,
        }
    }

    pub(super) fn sparkle(from: Vec2, tile: f32, chance: &mut Chance) -> Self {
        let heading = chance.heading();
        Self {
            matter: Matter::Sparkle,
            from: from + heading * chance.between(0.1, 0.45) * tile,
            velocity: heading * chance.between(0.5, 1.5) * tile,
            gravity: 0.0,
            life: chance.between(0.3, 0.52).into(),
            spin: chance.between(-2.0, 2.0),
            size: chance.between(0.24, 0.5) * tile,
            color: SPARKLE_COLORS[usize::from(chance.next() < 0.5)],
        }
    }

    /// Makes a sparkle that flies outwards from the edge of a circle, at about `angle` radians, and
    /// so leaves the circle clear.
    pub(super) fn ray(centre: Vec2, radius: f32, angle: f32, chance: &mut Chance) -> Self {
        let heading = Vec2::from_angle(angle + chance.between(-0.2, 0.2));
        Self {
            from: centre + heading * radius,
            velocity: heading * chance.between(0.8, 3.2) * radius,
            ..Self::sparkle(centre, 1.2 * radius, chance)
        }
    }

    /// Makes one piece of confetti. A piece with an even `index` comes from the left of `area`, and
    /// one with an odd `index` from its right.
    pub(super) fn confetti(index: usize, area: Rect, chance: &mut Chance) -> Self {
        let side = (index % 2) as f32;
        let inwards = (1.0 - 2.0 * side) * chance.between(0.1, 0.8);
        let upwards = chance.between(0.7, 1.6);
        Self {
            matter: Matter::Shard,
            from: area.corner() + vec2(side, 0.75) * area.size(),
            velocity: vec2(inwards, -upwards) * area.size(),
            gravity: 1.9 * area.h,
            life: CONFETTI_TIME,
            size: chance.between(6.0, 11.0),
            spin: chance.between(-8.0, 8.0),
            color: Color::hex(CONFETTI_COLORS[index % CONFETTI_COLORS.len()]),
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, t: f32) {
        let age = t * self.life as f32;
        let pull = vec2(0.0, self.gravity * age);
        let at = self.from + (self.velocity + pull / 2.0) * age;
        let size = self.size * (1.0 - t.powi(3));
        let angle = self.spin * age;
        match self.matter {
            Matter::Crumb => {
                let rect = Rect::square(at, size);
                canvas.push(rect, self.color, angle, Figure::solid(0.28 * size));
            }
            Matter::Shard => {
                // A shard narrows and catches the light as it tumbles.
                let facing = (2.0 * angle).cos().abs();
                let rect = Rect::around(at, vec2(1.5, lerp(0.5, 1.1, facing)) * size);
                let color = self.color.mix(Color::WHITE, 0.45 * (1.0 - facing));
                canvas.push(rect, color, self.spin + angle, Figure::solid(0.14 * size));
            }
            Matter::Droplet => {
                let rect = Rect::around(at, vec2(1.25, 0.8) * size);
                let heading = (self.velocity + pull).to_angle();
                canvas.push(rect, self.color, heading, Figure::solid(size));
            }
            Matter::Sparkle => canvas.sparkle(at, self.size * bump(t.sqrt()), angle, self.color),
        }
    }
}
