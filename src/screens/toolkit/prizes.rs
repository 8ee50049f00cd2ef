//! Draws medals, trophies and badges.

use super::ui::Surface;
use crate::content::Bundle;
use crate::rules::{Award, Date, Medal};
use crate::ui::{vec2, Color, Rect, Sprite};

/// The animal on each month's trophy, from January to December.
const MASCOTS: [Sprite; 12] = [
    Sprite::PENGUIN,
    Sprite::PANDA,
    Sprite::FROG,
    Sprite::RABBIT,
    Sprite::SHEEP,
    Sprite::TURTLE,
    Sprite::CRAB,
    Sprite::WHALE,
    Sprite::FOX,
    Sprite::OWL,
    Sprite::BEAR,
    Sprite::CAT,
];

/// Returns a medal's picture. Medals differ in shape too, for those who cannot tell the metals
/// apart.
pub(crate) fn medal_sprite(medal: Medal) -> Sprite {
    [
        Sprite::BRONZE_MEDAL,
        Sprite::SILVER_MEDAL,
        Sprite::GOLD_MEDAL,
    ][medal as usize]
}

pub(crate) fn medal_color(medal: Medal) -> Color {
    Color::hex([0xe39a62, 0xb9c2d8, 0xffc531][medal as usize])
}

impl Surface<'_> {
    /// Draws the mark of a finished daily deal, which is its medal, or a tick if it earned none.
    pub(crate) fn day_mark(&mut self, rect: Rect, medal: Option<Medal>) {
        let theme = self.theme;
        match medal {
            Some(medal) => self.sprite(medal_sprite(medal), rect),
            None => {
                self.disc(rect.centre(), 0.36 * rect.h, theme.accent);
                self.icon(Sprite::CHECK, rect.scaled(0.44), theme.on_accent);
            }
        }
    }

    /// Draws an achievement's badge, which is faint until it is earned. A plain gold disc stands in
    /// until the badges have arrived.
    pub(crate) fn badge(&mut self, rect: Rect, award: Award, is_earned: bool) {
        let opacity = if is_earned { 1.0 } else { 0.5 };
        if Bundle::Badges.is_here() {
            self.icon(
                Sprite::new(award.badge()),
                rect,
                Color::WHITE.faded(opacity),
            );
        } else {
            self.disc(rect.centre(), 0.45 * rect.h, Color::GOLD.faded(opacity));
            self.icon(Sprite::TROPHY, rect.scaled(0.5), Color::INK.faded(opacity));
        }
    }

    /// Draws the trophy of the month that `day` is in. A trophy that is still to be won is faint.
    pub(crate) fn trophy(&mut self, rect: Rect, day: Date, is_won: bool) {
        let tint = Color::WHITE.faded(if is_won { 1.0 } else { 0.35 });
        let (_, month, _) = day.parts();
        let face = rect.scaled(0.42).moved(vec2(0.0, -0.15 * rect.h));
        self.icon(Sprite::CUP, rect, tint);
        self.icon(MASCOTS[month as usize - 1], face, tint);
    }
}
