//! Points and praise that float over the board.

use crate::ui::motion::{ease_out, overshoot};
use crate::ui::{grouped, vec2, Canvas, Color, Rect, TextStyle, Vec2};

const FLOAT_TIME: f64 = 0.9;
const FLOAT_RISE: f32 = 30.0;
const PRAISE_SIZE: f32 = 26.0;
const POINTS_SIZE: f32 = 15.0;

pub(super) enum Words {
    Points { at: Vec2, points: u64 },
    Praise { at: Vec2, key: String },
}

struct Pill<'a> {
    text: &'a str,
    size: f32,
    paper: Color,
    ink: Color,
}

impl Words {
    pub fn life(&self) -> f64 {
        FLOAT_TIME
    }

    pub fn draw(&self, canvas: &mut Canvas, t: f32) {
        let theme = canvas.theme;
        match self {
            Self::Points { at, points } => {
                let pill = Pill {
                    text: &format!("+{}", grouped(*points)),
                    size: POINTS_SIZE,
                    paper: theme.ink,
                    ink: theme.background,
                };
                pill.draw(canvas, *at, t);
            }
            Self::Praise { at, key } => {
                let pill = Pill {
                    text: canvas.strings.get(key),
                    size: PRAISE_SIZE,
                    paper: theme.accent,
                    ink: theme.on_accent,
                };
                pill.draw(canvas, *at, t);
            }
        }
    }
}

impl Pill<'_> {
    fn draw(&self, canvas: &mut Canvas, mut at: Vec2, t: f32) {
        let mut scale = 1.0;
        if !canvas.style.calm {
            at.y -= FLOAT_RISE * ease_out(t);
            scale = overshoot((t * 5.0).min(1.0));
        }
        let kind = TextStyle::art(self.size, self.ink, scale);
        let width = canvas.text_width(self.text, kind) + self.size;
        at.x = at.x.min(canvas.clip.right() - width / 2.0).max(width / 2.0);
        let pill = Rect::around(at, vec2(width, 1.55 * self.size));
        let opacity = canvas.opacity;
        canvas.opacity *= (5.0 * (1.0 - t)).min(1.0);
        canvas.fill(pill.scaled(scale), self.size, self.paper);
        canvas.text(self.text, pill, kind);
        canvas.opacity = opacity;
    }
}
