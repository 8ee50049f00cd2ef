//! The bar that shows who is ahead in a race at this turn: the player, or the ghost, which is the
//! recorded game being raced. It shows none of the ghost's moves.

use super::count::Count;
use super::track::WIDTH;
use crate::screens::toolkit::{Surface, GOLD};
use crate::store::Help;
use crate::ui::{Color, Rect, Sprite, Strings, TextStyle};
use crate::words;
use std::cmp::Ordering;

const GHOST: Color = Color::hex(0x9d8fff);
/// The lead that moves the race bar's dividing line halfway from the middle to the end, as a share
/// of the opponent's final score.
const CLEAR_LEAD: f32 = 0.15;

fn lead(strings: &Strings, ours: u64, theirs: u64) -> String {
    let gap = ours.abs_diff(theirs);
    match ours.cmp(&theirs) {
        Ordering::Greater => strings.fill("race.ahead", &[&gap]),
        Ordering::Less => strings.fill("race.behind", &[&gap]),
        Ordering::Equal => strings.get("race.level").into(),
    }
}

pub(super) fn draw(ui: &mut Surface, count: &Count, room: Rect) {
    let Some(race) = count.session.race() else {
        return;
    };
    let theme = ui.theme;
    let game = count.session.game();
    let (our_score, ghosts_score) = match race.final_score(game) {
        Some(score) => (score, race.ghost().standing().score),
        None => (count.now.score, race.ghosts_score(game)),
    };
    let is_past_line = our_score < count.now.score;
    let ours = if is_past_line {
        our_score
    } else {
        count.score()
    };
    let before = if is_past_line {
        ghosts_score
    } else {
        count.ghosts_score_before
    };
    let theirs = count.between(before, ghosts_score);
    let bar = room.narrowed(WIDTH);
    let ghost = words::ghost(ui.strings, race);
    let settled = lead(ui.strings, our_score, ghosts_score);
    let strings = ui.strings;
    ui.describe(
        bar,
        format!("{settled}. {ghost}: {}", strings.number(ghosts_score)),
    );

    let clear = (CLEAR_LEAD * race.ghost().standing().score as f32).max(1.0);
    let gap = ours as f32 - theirs as f32;
    let divide = 0.5 + 0.5 * gap / (gap.abs() + clear);
    let depth = if theme.scheme.is_dark() { 0.3 } else { 0.55 };
    ui.panel(bar, bar.h / 2.0, theme.surface.mix(GHOST, depth));
    let (outer, w) = (ui.clip, divide * bar.w);
    ui.clip = outer.intersection(Rect { w, ..bar });
    ui.card(bar, bar.h / 2.0, theme.surface.mix(GOLD, depth));
    ui.clip = outer;

    let style = TextStyle::art(12.0, theme.ink, 1.0);
    let mut inner = bar.padded(bar.h / 2.0, 0.0);
    let lead = lead(ui.strings, ours, theirs);
    let width = (ui.text_width(&lead, style) + 6.0).min(0.5 * inner.w);
    ui.text(&lead, inner.cut_left(width), style.leading());
    let mut label = format!("{ghost} {}", ui.strings.number(theirs));
    if ui.text_width(&label, style) > inner.w {
        label = format!(
            "{} {}",
            words::ghosts_name(ui.strings, race),
            ui.strings.number(theirs)
        );
        if race.ghosts_help > Some(Help::LaterTry) {
            let place = Rect::square(inner.cut_right(14.0).centre(), 13.0);
            ui.icon(Sprite::HINT, place, theme.ink);
        }
    }
    ui.text(&label, inner, style.trailing());
}
