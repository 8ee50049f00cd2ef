//! A pill that shows a star or a medal and what it asks for. It fills up as the player gets nearer.

use crate::screens::toolkit::{Surface, GOLD};
use crate::ui::TextSize;
use crate::ui::{vec2, Rect, Sprite, TextStyle};
use crate::ui::{Color, Theme};

/// The greatest width of a row of three star or medal pills, in layout units.
pub(super) const WIDTH: f32 = 336.0;
pub(super) const GAP: f32 = 5.0;
const STACKED_WIDTH: f32 = 180.0;
const LOWEST: f32 = 16.0;

pub(super) enum Prospect {
    /// The star or medal can still be won. The number, from 0 to 1, is how far its pill is filled:
    /// how near the prize is, or how safe it is if its condition is one that must be kept.
    Open(f32),
    Met,
    Missed,
}

/// Returns the height of a stack of three pills that are each `height` tall, gaps included.
pub(super) fn stacked_height(height: f32) -> f32 {
    3.0 * height + 2.0 * GAP
}

pub(super) fn are_stacked(room: Rect) -> bool {
    room.h >= stacked_height(LOWEST)
}

/// Divides `room` into three equal pills. They are stacked if it is tall enough, or else in a row.
pub(super) fn places(room: Rect) -> impl Iterator<Item = Rect> {
    if are_stacked(room) {
        room.narrowed(STACKED_WIDTH).grid(1, 3, GAP)
    } else {
        room.narrowed(WIDTH).grid(3, 1, GAP)
    }
}

pub(super) fn share(have: u64, need: u64) -> f32 {
    if have >= need {
        1.0
    } else {
        have as f32 / need as f32
    }
}

/// Draws the pill of one star or medal, filled with gold as far as `prospect` says. The text of a
/// missed prize is struck out. `picture` shows the prize in its present state, such as an empty or
/// a gold star.
pub(super) fn draw(
    ui: &mut Surface,
    mut pill: Rect,
    picture: Sprite,
    text: &str,
    prospect: Prospect,
) {
    let theme = ui.theme;
    let (share, ink) = match prospect {
        Prospect::Open(share) => (share, theme.ink),
        Prospect::Met => (1.0, theme.ink),
        Prospect::Missed => (0.0, theme.soft_ink),
    };
    let radius = pill.h / 2.0;
    ui.panel(pill, radius, theme.surface);
    gild(ui, pill, share);
    if text.is_empty() {
        return ui.sprite(picture, pill.inset(2.0));
    }
    let side = (pill.h - 2.0).min(0.22 * pill.w);
    ui.sprite(
        picture,
        Rect::square(pill.cut_left(side + 4.0).centre(), side),
    );
    pill.cut_right(radius / 3.0);
    let style = TextStyle::black(TextSize::Caption, ink);
    ui.text(text, pill, style);
    if matches!(prospect, Prospect::Missed) {
        let reach = vec2(ui.text_width(text, style).min(pill.w) / 2.0, 0.0);
        ui.line(pill.centre() - reach, pill.centre() + reach, 1.3, ink);
    }
}

/// Returns the theme's card colour mixed with `color`, lightly enough for text to stay legible on
/// it.
pub(super) fn washed(theme: Theme, color: Color) -> Color {
    let is_dark = theme.scheme.is_dark();
    theme.surface.mix(color, if is_dark { 0.3 } else { 0.55 })
}

/// Fills a pill with gold from its left end, over a `share` of its width from 0 to 1.
pub(super) fn gild(ui: &mut Surface, pill: Rect, share: f32) {
    let (outer, gold, w) = (ui.clip, washed(ui.theme, GOLD), share * pill.w);
    ui.clip = outer.intersection(Rect { w, ..pill });
    ui.card(pill, pill.h / 2.0, gold);
    ui.clip = outer;
}
