//! Draws the world behind a screen, and the text and panels that stay legible in front of it.

use super::ui::Surface;
use crate::content::{Mood, World};
use crate::ui::motion::scatter;
use crate::ui::{vec2, Color, Figure, Layer, Rect, Sprite, TextSize, TextStyle, Vec2};
use std::f32::consts::{FRAC_PI_4, TAU};

pub(crate) const GOLD: Color = Color::hex(0xffc531);
/// The colour of the Medley, and of its purse.
pub(crate) const PURSE: Color = Color::hex(0x7440cf);
const PALE_GOLD: Color = Color::hex(0xffe58a);
const RAYS: u8 = 12;

impl Surface<'_> {
    pub(crate) fn draw_backdrop(&mut self, world: World) {
        let window = self.clip;
        if self.has_scenery {
            self.on_layer(Layer::Scenery, |ui| ui.backdrop(world, window));
        }
    }

    pub(crate) fn draw_host(&mut self, world: World, mood: Mood, rect: Rect) {
        if self.has_scenery {
            self.host(world, mood, rect);
        }
    }

    /// Returns a text style that is legible over any backdrop: white with a dark outline, or the
    /// theme's ink if scenery is off.
    pub(crate) fn lettering(&self, size: TextSize) -> TextStyle {
        self.lettering_in(size, Color::WHITE)
    }

    pub(crate) fn gold_lettering(&self, size: TextSize) -> TextStyle {
        self.lettering_in(size, PALE_GOLD)
    }

    fn lettering_in(&self, size: TextSize, color: Color) -> TextStyle {
        if self.has_scenery {
            TextStyle::black(size, color).outlined(Color::INK)
        } else {
            TextStyle::black(size, self.theme.ink)
        }
    }

    /// Draws a card with a shadow, so that it stands out from the scenery.
    pub(crate) fn panel(&mut self, rect: Rect, radius: f32, color: Color) {
        self.fill(rect.moved(vec2(0.0, 3.0)), radius, Color::INK.faded(0.2));
        self.card(rect, radius, color);
        self.rim(rect, radius);
    }

    /// Draws a pale edge around `rect`, which sets a dark card apart from dark scenery. It draws
    /// nothing unless the theme is dark.
    pub(crate) fn rim(&mut self, rect: Rect, radius: f32) {
        if self.theme.scheme.is_dark() {
            self.ring(rect, radius, 1.2, Color::WHITE.faded(0.16));
        }
    }

    /// Draws the host, the world's animal, with `heading` and `text` in a speech bubble that fills
    /// the rest of the row. A narrow row has only the words.
    pub(crate) fn host_says(
        &mut self,
        mut row: Rect,
        mood: Mood,
        heading: Option<&str>,
        text: &str,
    ) {
        if row.w > 300.0 {
            let host = Rect::square(row.cut_left(66.0).centre(), row.h.min(66.0));
            row.cut_left(10.0);
            let world = self.world;
            self.host(world, mood, host);
            self.speech_bubble(row, vec2(row.x + 2.0, row.centre().y));
        } else {
            let paper = self.theme.surface;
            self.panel(row, 16.0, paper);
        }
        let mut inner = row.padded(12.0, 4.0);
        let ink = self.theme.ink;
        if let Some(heading) = heading {
            self.heading(
                heading,
                inner.cut_top(0.32 * inner.h),
                TextStyle::black(TextSize::Body, ink).leading(),
            );
        }
        self.say(text, inner, TextStyle::bold(TextSize::Body, ink).leading());
    }

    /// Draws an empty speech bubble, which is a card with a small tail. `tail` is the middle of the
    /// tail, on the card's edge. The tail is left out if scenery is off.
    pub(crate) fn speech_bubble(&mut self, rect: Rect, tail: Vec2) {
        let paper = self.theme.surface;
        self.panel(rect, 16.0, paper);
        if self.has_scenery {
            self.push(
                Rect::square(tail, 13.0),
                paper,
                FRAC_PI_4,
                Figure::solid(2.0),
            );
        }
    }

    /// Draws a gold star if `is_earned`, and otherwise an empty one.
    pub(crate) fn star(&mut self, rect: Rect, is_earned: bool) {
        let sprite = [Sprite::EMPTY_STAR, Sprite::GOLD_STAR][usize::from(is_earned)];
        self.sprite(sprite, rect);
    }

    /// Draws beams that fan out from `centre` behind a celebration. They end at the distance
    /// `reach`, and are rotated by `turn` radians.
    pub(crate) fn rays(&mut self, centre: Vec2, reach: f32, turn: f32, color: Color) {
        for ray in 0..RAYS {
            let angle = turn + TAU * f32::from(ray) / f32::from(RAYS);
            let spread = 0.07 + 0.05 * scatter(ray.into());
            let edges = [angle - spread, angle + spread].map(Vec2::from_angle);
            let rung = |distance: f32| edges.map(|edge| centre + distance * edge);
            self.ribbon(vec![rung(20.0), rung(reach)], color);
        }
    }
}
