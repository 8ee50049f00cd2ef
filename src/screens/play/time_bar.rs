//! Draws the time bar of a game against the clock, and the panel that covers its board in a pause.

use super::action::Action;
use super::count::Count;
use super::track::WIDTH;
use crate::screens::toolkit::{Surface, Ui, GAP};
use crate::session::LAST_SECONDS;
use crate::ui::{vec2, Color, Rect, Sprite, TextSize, TextStyle};

const PLENTY: Color = Color::hex(0x3cc487);
const SCANT: Color = Color::hex(0xf0435c);
const NUMBER_WIDTH: f32 = 36.0;

pub(super) fn draw(ui: &mut Surface, count: &Count, room: Rect) {
    let Some((left, full)) = count.session.time_left() else {
        return;
    };
    let theme = ui.theme;
    let mut bar = Rect::around(room.centre(), room.size().min(vec2(WIDTH, 26.0)));
    let seconds = left.ceil();
    // The spoken time is rounded up to tens, or a screen reader would be told of every second.
    let spoken = (left / 10.0).ceil() * 10.0;
    let label = ui.strings.fill("meter.time-left", &[&(spoken as u64)]);
    ui.describe(bar, label);
    ui.panel(bar, bar.h / 2.0, theme.surface);
    let icon = Rect::square(bar.cut_left(bar.h + 2.0).centre(), 0.66 * bar.h);
    ui.icon(Sprite::CLOCK, icon, theme.ink);
    let number = bar.cut_right(NUMBER_WIDTH);
    ui.text(
        &seconds.to_string(),
        number,
        TextStyle::black(TextSize::Body, theme.ink),
    );
    let track = bar.padded(0.0, 0.26 * bar.h);
    ui.fill(track, track.h, theme.surface.mix(theme.ink, 0.14));
    let w = (track.w * (left / full) as f32).max(track.h);
    let color = if left <= LAST_SECONDS { SCANT } else { PLENTY };
    if left > 0.0 {
        ui.card(Rect { w, ..track }, track.h, color);
    }
}

pub(super) fn draw_pause(ui: &mut Ui<Action>, board: Rect) {
    let theme = ui.theme;
    ui.panel(board, 22.0, theme.surface);
    let mut inner = Rect::around(board.centre(), vec2(board.w.min(240.0) - 2.0 * GAP, 116.0));
    let title = ui.word("play.paused");
    ui.heading(
        title,
        inner.cut_top(44.0),
        TextStyle::black(TextSize::Title, theme.ink),
    );
    ui.button("button.go-on", Action::Resume)
        .icon(Sprite::PLAY)
        .primary()
        .show(ui, inner.cut_bottom(54.0));
}
