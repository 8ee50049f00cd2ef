//! The glimpse of tomorrow under today's card: its twist, a teasing picture and the time to wait.

use crate::host::HOUR;
use crate::rules::{Date, WEEKDAYS};
use crate::screens::toolkit::{Context, Surface, GAP, MARGIN};
use crate::ui::motion::scatter;
use crate::ui::{vec2, Color, Rect, Sprite, TextSize, TextStyle};

/// A thing that each weekday's twist brings, from Monday on.
const THINGS: [Sprite; WEEKDAYS.len()] = [
    Sprite::JELLY,
    Sprite::CRATE2,
    Sprite::STREAM,
    Sprite::CHEST,
    Sprite::HONEYBEE,
    Sprite::IVY,
    Sprite::RAINBOW,
];
const BLUR_COLORS: [u32; 5] = [0xef3350, 0xffc531, 0x4fb84e, 0x2f7ff0, 0x9550e0];
const BLURS_ACROSS: usize = 4;

pub(super) fn height(ui: &Surface) -> f32 {
    let padding = if ui.is_short() { 6.0 } else { 30.0 };
    padding + words_height(ui)
}

/// Returns the height of the words, which gives the twist a second line when text is large.
fn words_height(ui: &Surface) -> f32 {
    56.0 + 90.0 * (ui.style.text_scale - 1.0)
}

/// Draws the glimpse, and asks for the next frame when its count of hours changes.
pub(super) fn draw(ui: &mut Surface, panel: Rect, context: &Context) {
    let theme = ui.theme;
    let seconds = context.system.seconds_to_midnight(context.wall_clock);
    let hours = (seconds / HOUR).ceil();
    ui.wake_at = Some(context.time + seconds - (hours - 1.0) * HOUR);

    let weekday = Date(context.today().0 + 1).weekday() as usize;
    let heading = ui.word("tomorrow.title");
    let twist = ui.word(&format!("tomorrow.{}", WEEKDAYS[weekday]));
    let wait = ui.strings.fill("tomorrow.wait", &[&(hours as u32)]);
    ui.panel(panel, 22.0, theme.surface);
    ui.describe(panel, format!("{heading}: {twist}, {wait}"));
    let mut inner = panel.padded(MARGIN, 0.0);
    let side = (panel.h - 2.0 * GAP).min(66.0);
    draw_teaser(
        ui,
        Rect::square(inner.cut_left(side).centre(), side),
        weekday,
    );
    inner.cut_left(MARGIN);
    let mut lines = Rect::around(inner.centre(), vec2(inner.w, words_height(ui)));
    let small = TextStyle::bold(TextSize::Caption, theme.soft_ink).leading();
    let line = 6.0 + 10.0 * ui.style.text_scale;
    ui.text(heading, lines.cut_top(line), small);
    ui.text(&wait, lines.cut_bottom(line), small);
    ui.paragraph(
        twist,
        lines,
        TextStyle::black(TextSize::Label, theme.ink).leading(),
    );
}

/// Draws the weekday's thing before a board that is out of focus. The blurs follow from the weekday
/// alone, so they give no deal away.
fn draw_teaser(ui: &mut Surface, well: Rect, weekday: usize) {
    ui.card(well, 0.22 * well.h, Color::hex(0x241b45));
    let cells = well.scaled(0.84).grid(BLURS_ACROSS, BLURS_ACROSS, 0.0);
    for (seed, cell) in (100 * weekday as u32..).zip(cells) {
        let color = BLUR_COLORS[(scatter(seed) * BLUR_COLORS.len() as f32) as usize];
        ui.glow(
            cell.scaled(0.85),
            cell.h,
            0.3 * cell.h,
            Color::hex(color).faded(0.9),
        );
    }
    ui.sprite(THINGS[weekday], well.scaled(0.6));
}
