//! Draws a day in the week's strip or in the calendar. The day's disc has the colour of its best
//! medal, and under it is a pip for each game.

use crate::catalog::GAMES;
use crate::rules::{joined, Date, WEEKDAYS};
use crate::screens::toolkit::{medal_color, Context, Surface, Ui, TARGET};
use crate::session::daily;
use crate::ui::{vec2, Color, Rect, Strings, TextSize, TextStyle};
use crate::words;
use std::hash::Hash;

const PIP: f32 = 3.4;
pub(super) const WEEK_HEIGHT: f32 = 74.0;

/// Returns the room for a row of seven days. On a narrow screen it reaches into the margins, so
/// that each day stays large enough for a thumb.
pub(super) fn widened(row: Rect) -> Rect {
    let overhang = (row.w - WEEKDAYS.len() as f32 * TARGET) / 2.0;
    row.padded(overhang.min(0.0), 0.0)
}

/// Returns how many days of its week come before `day`, in the player's region.
pub(super) fn column_of(day: Date, strings: &Strings) -> usize {
    (day.weekday() as usize + WEEKDAYS.len() - strings.region.first_weekday()) % WEEKDAYS.len()
}

pub(super) fn draw_names(ui: &mut Surface, row: Rect) {
    let style = TextStyle::bold(TextSize::Caption, ui.theme.soft_ink);
    for (name, place) in ui.strings.weekdays().zip(row.grid(WEEKDAYS.len(), 1, 0.0)) {
        ui.text(name, place.moved(vec2(0.0, 1.0)), style);
    }
}

/// Draws the week that `chosen` is in. A tap on one of its days gives that day's `action`.
pub(super) fn draw_week<A: Eq + Hash + 'static>(
    ui: &mut Ui<A>,
    row: Rect,
    chosen: Date,
    action: fn(Date) -> A,
    context: &Context,
) {
    let mut inner = widened(row).padded(0.0, 2.0);
    draw_names(ui, inner.cut_top(18.0));
    let first = chosen.0 - column_of(chosen, ui.strings) as i32;
    for (day, place) in (first..).map(Date).zip(inner.grid(WEEKDAYS.len(), 1, 0.0)) {
        draw(ui, place, day, chosen, action(day), context);
    }
}

pub(super) fn draw<A: Eq + Hash + 'static>(
    ui: &mut Ui<A>,
    mut place: Rect,
    day: Date,
    chosen: Date,
    action: A,
    context: &Context,
) {
    let theme = ui.theme;
    let tally = context.store.tally();
    let has_come = day <= context.today();
    let done = daily::done(tally, day);
    let medals = Vec::from_iter(GAMES.iter().map(|kind| tally.medal(kind.ruleset.name, day)));
    let label = ui.strings.fill(
        "daily.day",
        &[&words::date(ui.strings, day), &done.len(), &GAMES.len()],
    );
    let names = medals
        .iter()
        .flatten()
        .map(|&medal| words::medal(ui.strings, medal));
    let label = joined([label.as_str()].into_iter().chain(names), ", ");
    let (control, _) = ui.hit(place, &label, action);
    control.enabled = has_come;
    control.selected = Some(day == chosen);

    let pips = place.cut_bottom(11.0).narrowed(9.0 * GAMES.len() as f32);
    let disc = Rect::square(place.centre(), place.size().min_element().min(40.0) - 7.0);
    let (paper, ink) = match medals.iter().max().copied().flatten() {
        Some(medal) => (medal_color(medal), Color::INK),
        None if !done.is_empty() => (theme.accent, theme.on_accent),
        None => (theme.surface.mix(theme.ink, 0.08), theme.ink),
    };
    if has_come {
        ui.card(disc, disc.h / 2.0, paper);
    }
    if day == chosen {
        ui.ring(disc.inset(-3.5), disc.h, 2.2, theme.ink);
    }
    let (_, _, number) = day.parts();
    let ink = ink.faded(if has_come { 1.0 } else { 0.35 });
    ui.text(&number.to_string(), disc, TextStyle::art(14.0, ink, 1.0));
    if done.is_empty() {
        return;
    }
    for ((kind, medal), pip) in GAMES.iter().zip(medals).zip(pips.grid(GAMES.len(), 1, 0.0)) {
        let centre = pip.centre() - vec2(0.0, 0.5);
        match medal {
            Some(medal) => ui.disc(centre, PIP, medal_color(medal).mix(Color::INK, 0.12)),
            None if done.contains(&kind) => ui.disc(centre, PIP, theme.accent),
            None => ui.disc(centre, PIP / 2.0, theme.ink.faded(0.25)),
        }
    }
}
