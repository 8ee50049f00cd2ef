//! What a pair sets free as it bursts: ice breaks, gates lift, and rescued animals fly to their
//! counter.

use super::faces;
use super::pair::BURST_DELAY;
use crate::rules::link::Event;
use crate::rules::Cell;
use crate::ui::motion::ease_in_out;
use crate::ui::{vec2, Canvas, Effects, Flyer, Sound, Sprite, Vec2};
use crate::views::ice;
use crate::views::lattice::Lattice;

const LIFT_TIME: f64 = 0.3;
const GATE_SPARKLES: usize = 4;

/// The ice and gates that the rules have removed, but that the player has yet to see go.
#[derive(Default)]
pub(super) struct Releases {
    /// When the linked pair bursts, on the animation clock. The ice breaks and the gates lift then.
    at: f64,
    ice: Vec<Cell>,
    gates: Vec<(Cell, u8)>,
}

impl Releases {
    pub(super) fn of(events: &[Event], lattice: &Lattice, effects: &mut Effects) -> Self {
        let mut releases = Self {
            at: effects.now + BURST_DELAY,
            ..Self::default()
        };
        for event in events {
            match *event {
                Event::Thawed(cell) => releases.ice.push(cell),
                Event::Opened { gate, colour } => {
                    let centre = lattice.centre(gate);
                    effects.flash(
                        BURST_DELAY,
                        centre,
                        lattice.pitch,
                        faces::gate_color(colour),
                    );
                    effects.sparkles(BURST_DELAY, centre, lattice.pitch, GATE_SPARKLES);
                    releases.gates.push((gate, colour));
                }
                _ => {}
            }
        }
        let places: Vec<Vec2> = releases.ice.iter().map(|&it| lattice.centre(it)).collect();
        ice::shatter(effects, BURST_DELAY, &places, lattice.pitch);
        if !releases.gates.is_empty() {
            effects.sound(BURST_DELAY, Sound::Gate);
        }
        releases
    }

    pub(super) fn busy_until(&self) -> f64 {
        if self.gates.is_empty() {
            0.0
        } else {
            self.at + LIFT_TIME
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, lattice: &Lattice) {
        if canvas.now < self.at {
            for &cell in &self.ice {
                ice::draw(canvas, lattice.rect(cell));
            }
        }
        let outer_clip = canvas.clip;
        for &(cell, colour) in &self.gates {
            let rect = lattice.rect(cell);
            let lifted = ease_in_out(canvas.progress(self.at, LIFT_TIME));
            canvas.clip = outer_clip.intersection(rect);
            canvas.sprite(faces::gate(colour), rect.moved(vec2(0.0, -lifted * rect.h)));
        }
        canvas.clip = outer_clip;
    }
}

/// Plays the rescue sound, and sends two animals flying from `places` to their `counter`. Returns
/// the seconds until they arrive. If `counter` is `None`, nothing flies and it returns
/// `BURST_DELAY`.
pub(super) fn free_animals(
    sprite: Sprite,
    places: [Vec2; 2],
    counter: Option<Vec2>,
    size: f32,
    effects: &mut Effects,
) -> f64 {
    effects.sound(BURST_DELAY, Sound::Rescue);
    let Some(counter) = counter else {
        return BURST_DELAY;
    };
    for place in places {
        effects.fly(BURST_DELAY, Flyer::new(sprite, place, counter, size));
    }
    BURST_DELAY + Flyer::TIME
}
