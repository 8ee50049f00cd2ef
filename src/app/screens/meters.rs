//! The figures above the board.

use crate::app::table::Table;
use crate::app::widgets::Ui;
use crate::rules::Stars;
use crate::store::Help;
use crate::ui::motion::ease_out;
use crate::ui::{grouped, vec2, Color, Rect, Type};
use crate::words;

struct Meter {
    name: &'static str,
    picture: Option<&'static str>,
    value: String,
    /// What a screen reader hears, which does not count up.
    spoken: String,
    is_done: bool,
}

/// Cuts what it needs from the top of `column`.
pub fn draw(ui: &mut Ui, table: &Table, column: &mut Rect, shows_clock: bool, is_short: bool) {
    let ((since, before), now, entry) = (
        &table.changed,
        table.save.game().standing(),
        table.save.entry(),
    );
    let on_screen = table.view.standing_on_screen(ui.now);
    let before = on_screen.unwrap_or(before);
    let t = if on_screen.is_some() {
        0.0
    } else if before == now {
        1.0
    } else {
        ease_out(ui.progress(*since, (table.view.busy_until() - since).max(0.25)))
    };
    let counted = |from: u64, to: u64| {
        (from as f64 + (to as f64 - from as f64) * f64::from(t)).round() as u64
    };
    let meter = |key: &str, from: u64, to: u64| Meter {
        name: ui.word(key),
        picture: None,
        value: grouped(counted(from, to)),
        spoken: grouped(to),
        is_done: false,
    };
    let mut meters = Vec::from_iter(
        now.moves_left
            .map(|moves| meter("meter.moves", moves.into(), moves.into())),
    );
    for (goal, earlier) in now.goals.iter().zip(&before.goals) {
        let look = (table.listing.about.goal_look)(goal.kind, ui.style);
        let is_done = counted(earlier.have, goal.have) == goal.need;
        meters.push(Meter {
            picture: look.picture,
            is_done,
            ..meter(
                &look.label,
                earlier.need - earlier.have,
                goal.need - goal.have,
            )
        });
    }
    meters.push(meter("meter.score", before.score, now.score));
    if now.stars.is_none() {
        let best = table.best_before.max(entry.best);
        meters.push(meter(
            "meter.best",
            if best == now.score {
                before.score.max(table.best_before)
            } else {
                best
            },
            best,
        ));
    }
    if shows_clock {
        meters.push(Meter {
            value: words::duration(entry.seconds),
            spoken: words::duration(entry.seconds),
            ..meter("meter.time", 0, 0)
        });
    }
    let score = counted(before.score, now.score);
    let rows = if column.w / (meters.len() as f32) < 47.0
        || column.w < 310.0 && meters.len() > 3 && !is_short
    {
        2
    } else {
        1
    };
    let strip = column.cut_top(if is_short { 42.0 } else { 54.0 } * rows as f32);
    for (meter, rect) in meters.iter().zip(strip.grid(
        meters.len().div_ceil(rows),
        rows,
        if meters.len() > 3 { 4.0 } else { 7.0 },
    )) {
        show(
            ui,
            meter,
            rect,
            entry.state.help != Help::None && rect.bottom() > strip.bottom() - 1.0,
        );
    }
    if let Some(stars) = now.stars {
        // Its room stays, so that the board does not move when the coach takes over.
        let bar = column.cut_top(if is_short { 18.0 } else { 26.0 });
        if table.gives_stars() {
            star_bar(ui, bar, stars, score);
        }
    }
    help_tag(ui, strip, entry.state.help);
}

/// Hangs from the meters' lower edge for as long as the game has help, or does not count.
fn help_tag(ui: &mut Ui, strip: Rect, help: Help) {
    if help == Help::None {
        return;
    }
    let (text, theme) = (ui.word(&format!("tag.{}", help.name())), ui.theme);
    let (paper, ink) = if help.counts() {
        (theme.surface, theme.soft_ink)
    } else {
        (theme.ink, theme.background)
    };
    let kind = Type::art(10.5, ink, 1.0);
    let tag = Rect::around(
        vec2(strip.centre().x, strip.bottom() + 2.5),
        vec2(ui.text_width(text, kind) + 16.0, 15.0),
    );
    ui.fill(tag.inset(-1.0), 9.0, theme.background);
    ui.card(tag, 8.0, paper);
    ui.text(text, tag, kind);
    ui.describe(tag, text);
}

fn show(ui: &mut Ui, meter: &Meter, rect: Rect, is_tagged: bool) {
    let theme = ui.theme;
    ui.card(rect, 14.0, theme.background.mix(theme.surface, 0.8));
    ui.describe(rect, format!("{}: {}", meter.name, meter.spoken));
    let mut inner = rect.padded(3.0, if rect.h < 50.0 { 2.0 } else { 5.0 });
    if is_tagged {
        inner = Rect {
            y: inner.y - 1.0,
            h: inner.h - 3.0,
            ..inner
        };
    }
    let caption = inner.cut_top(0.44 * inner.h);
    match meter.picture {
        Some(picture) => ui.sprite(
            picture,
            Rect::square(caption.centre() + vec2(0.0, 1.0), caption.h + 2.0),
        ),
        None => ui.text(meter.name, caption, Type::bold(11.0, theme.soft_ink)),
    }
    if meter.is_done {
        ui.icon("check", Rect::square(inner.centre(), 18.0), theme.accent);
    } else {
        ui.text(&meter.value, inner, Type::black(20.0, theme.ink));
    }
}

/// The score's way to the second and third star. The first is for winning.
fn star_bar(ui: &mut Ui, rect: Rect, Stars(marks): Stars, score: u64) {
    let (theme, track) = (
        ui.theme,
        Rect::around(rect.centre() + vec2(0.0, 2.0), vec2(rect.w - 20.0, 9.0)),
    );
    let reach = |score: u64| track.w * (score as f32 / marks[1].max(1) as f32).min(1.0);
    ui.fill(track, 5.0, theme.background.mix(theme.accent, 0.22));
    ui.fill(
        Rect {
            w: reach(score),
            ..track
        },
        5.0,
        theme.accent,
    );
    for mark in marks {
        let at = vec2(track.x + reach(mark), track.centre().y);
        ui.icon(
            "star",
            Rect::square(at, 25.0),
            if score >= mark {
                Color::hex(0xa86a00)
            } else {
                theme.background.mix(theme.accent, 0.45)
            },
        );
        ui.icon(
            "star",
            Rect::square(at, 19.0),
            if score >= mark {
                Color::GOLD
            } else {
                theme.surface
            },
        );
    }
    let label = ui
        .strings
        .fill("meter.stars", &[&grouped(marks[0]), &grouped(marks[1])]);
    ui.describe(rect, label);
}
