//! The slim bar under the meters. It shows three prizes, and says only the next thing at stake.

use crate::screens::toolkit::{Note, Surface, GOLD};
use crate::ui::{vec2, Color, Rect, Sprite, TextSize};

/// The greatest width of any bar under the meters.
pub(super) const WIDTH: f32 = 300.0;

pub(super) struct Track {
    /// Each prize's picture, and whether it is lit.
    pub prizes: [(Sprite, bool); 3],
    /// How far the bar is filled, counted in prizes, from 0 to 3.
    pub progress: f32,
    pub at_stake: String,
    /// What each prize asks for, which a tap on the bar shows.
    pub notes: Vec<Note>,
}

/// Returns how much of `need` the player has, from 0 to 1.
pub(super) fn share(have: u64, need: u64) -> f32 {
    if have >= need {
        1.0
    } else {
        have as f32 / need as f32
    }
}

/// Draws an empty bar at the top of `room`, fills a share of it, and returns where it is.
pub(super) fn draw_bar(ui: &mut Surface, room: &mut Rect, filled: f32) -> Rect {
    room.cut_top(0.08 * room.h);
    let row = room
        .cut_top((0.5 * room.h).min(22.0))
        .padded(12.0, 0.0)
        .narrowed(0.76 * WIDTH)
        .padded(12.0, 0.0);
    let bar = Rect::around(row.centre(), vec2(row.w, 0.4 * row.h));
    // The light rim shows the empty bar over a night sky.
    ui.ring(bar.inset(-2.5), bar.h, 1.0, Color::WHITE.faded(0.55));
    ui.fill(bar.inset(-1.5), bar.h, Color::INK.faded(0.75));
    if filled > 0.0 {
        ui.fill(
            Rect {
                w: (bar.w * filled).max(bar.h),
                ..bar
            },
            bar.h,
            GOLD,
        );
    }
    bar
}

/// Marks the end of a bar with an icon on a disc. It hides none of the bar, which would otherwise
/// look full too soon.
pub(super) fn draw_end(ui: &mut Surface, bar: Rect, icon: Sprite) {
    let place = Rect::square(vec2(bar.right() + 1.3 * bar.h, bar.centre().y), 2.6 * bar.h);
    ui.fill(place, place.h, Color::INK);
    ui.icon(icon, place.scaled(0.62), GOLD);
}

pub(super) fn draw(ui: &mut Surface, track: &Track, mut room: Rect) {
    let bar = draw_bar(ui, &mut room, track.progress / 3.0);
    for (place, (sprite, is_lit)) in (1..=3).zip(track.prizes) {
        let centre = vec2(bar.x + bar.w * place as f32 / 3.0, bar.centre().y);
        let tint = if is_lit {
            Color::WHITE
        } else {
            Color::hex(0xb4b0c4)
        };
        ui.icon(sprite, Rect::square(centre, 3.0 * bar.h), tint);
    }
    draw_words(ui, &track.at_stake, room);
}

/// Writes a line under the meters, over the scenery.
pub(super) fn draw_words(ui: &mut Surface, text: &str, room: Rect) {
    let style = ui.lettering(TextSize::Body);
    ui.say(text, room, style);
}
