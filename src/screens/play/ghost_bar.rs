//! Who is ahead in a race, at this turn. It shows none of the ghost's moves.

use super::count::Count;
use super::pill::WIDTH;
use super::playfield::Playfield;
use crate::screens::toolkit::{Surface, GOLD};
use crate::ui::{grouped, Color, Rect, Scheme, Strings, TextStyle};
use crate::words;
use std::cmp::Ordering;

const GHOST: Color = Color::hex(0x9d8fff);
/// A lead of this share of the ghost's final score moves the divide half of the way to its end.
const CLEAR_LEAD: f32 = 0.15;

fn lead(strings: &Strings, ours: u64, theirs: u64) -> String {
    let gap = grouped(ours.abs_diff(theirs));
    match ours.cmp(&theirs) {
        Ordering::Greater => strings.fill("race.ahead", &[&gap]),
        Ordering::Less => strings.fill("race.behind", &[&gap]),
        Ordering::Equal => strings.get("race.level").into(),
    }
}

pub fn draw(ui: &mut Surface, field: &Playfield, room: Rect) {
    let Some(race) = field.session.race() else {
        return;
    };
    let theme = ui.theme;
    let count = Count::of(ui, field);
    let ghosts_score = race.ghosts_score(field.session.game());
    let ours = count.score();
    let theirs = count.between(field.ghosts_score_before, ghosts_score);
    let bar = room.narrowed(WIDTH);
    let ghost = words::ghost(ui.strings, race);
    let settled = lead(ui.strings, count.now.score, ghosts_score);
    ui.describe(
        bar,
        format!("{settled}. {ghost}: {}", grouped(ghosts_score)),
    );

    let clear = (CLEAR_LEAD * race.ghost().standing().score as f32).max(1.0);
    let gap = ours as f32 - theirs as f32;
    let divide = 0.5 + 0.5 * gap / (gap.abs() + clear);
    let depth = if theme.scheme == Scheme::Dark {
        0.3
    } else {
        0.55
    };
    ui.panel(bar, bar.h / 2.0, theme.surface.mix(GHOST, depth));
    let outer = ui.clip;
    ui.clip = outer.intersection(Rect {
        w: divide * bar.w,
        ..bar
    });
    ui.card(bar, bar.h / 2.0, theme.surface.mix(GOLD, depth));
    ui.clip = outer;

    let style = TextStyle::art(12.0, theme.ink, 1.0);
    let mut inner = bar.padded(bar.h / 2.0, 0.0);
    let lead = lead(ui.strings, ours, theirs);
    let width = (ui.text_width(&lead, style) + 6.0).min(0.5 * inner.w);
    ui.text(&lead, inner.cut_left(width), style.left());
    let with_score = format!("{ghost} {}", grouped(theirs));
    let fits = ui.text_width(&with_score, style) <= inner.w;
    ui.text(
        if fits { &with_score } else { &ghost },
        inner,
        style.right(),
    );
}
