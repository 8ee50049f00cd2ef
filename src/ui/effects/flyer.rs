//! The flight of a collected thing from the board to its counter.

use crate::ui::motion::{bump, ease_in_out, lerp};
use crate::ui::{Canvas, Color, Figure, Rect, Sprite, Stripes, Vec2};

/// The side of the picture on a goal's counter, in layout units. A collected thing that flies there
/// has this size when it lands.
const LANDING_SIZE: f32 = 30.0;
/// How far the flight's arc bows away from a straight line, as a share of that line's length.
const BOW: f32 = 0.18;
const TRAIL_DOTS: u8 = 6;
/// The gap between two dots of the trail behind a flying thing, as a share of the flight's time.
const TRAIL_STEP: f32 = 0.035;

#[derive(Clone, Debug)]
pub struct Flyer {
    pub figure: Figure,
    pub from: Vec2,
    pub to: Vec2,
    /// The length of the flying picture's side as it sets off, in layout units.
    pub size: f32,
}

impl Flyer {
    /// How long a collected thing takes to fly from the board to its counter, in seconds.
    pub const TIME: f64 = 0.5;

    pub fn new(sprite: Sprite, from: Vec2, to: Vec2, size: f32) -> Self {
        let stripes = Stripes::None;
        Self {
            figure: Figure::Sprite { sprite, stripes },
            from,
            to,
            size,
        }
    }

    fn at(&self, t: f32) -> Vec2 {
        let way = self.to - self.from;
        let share = ease_in_out(t);
        let sideways = way.perp() * way.x.signum();
        self.from + way * share + sideways * BOW * bump(share)
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, t: f32) {
        let size = lerp(self.size, LANDING_SIZE, t) * (1.0 + 0.35 * bump(t.sqrt()));
        for dot in 1..=TRAIL_DOTS {
            let earlier = t - f32::from(dot) * TRAIL_STEP;
            let strength = 1.0 - f32::from(dot) / f32::from(TRAIL_DOTS + 1);
            if earlier > 0.0 {
                let color = Color::WHITE.faded(strength);
                canvas.disc(self.at(earlier), 0.1 * size * strength, color);
            }
        }
        let rect = Rect::square(self.at(t), size);
        canvas.glow(rect.scaled(0.8), size, 0.3 * size, Color::WHITE.faded(0.5));
        canvas.push(rect, Color::WHITE, 0.0, self.figure.clone());
    }
}
