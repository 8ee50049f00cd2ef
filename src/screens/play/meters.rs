//! The figures above the board.

use super::playfield::Playfield;
use crate::rules::{Standing, Stars};
use crate::screens::toolkit::{Context, Surface};
use crate::store::Help;
use crate::ui::motion::ease_out;
use crate::ui::{grouped, vec2, Color, Rect, Sprite, TextStyle};
use crate::words;

const SHORTEST_COUNT_TIME: f64 = 0.25;
const NARROWEST_METER: f32 = 47.0;

struct Meter {
    name: &'static str,
    picture: Option<Sprite>,
    value: String,
    /// What a screen reader hears, which does not count up.
    spoken: String,
    is_done: bool,
}

/// Numbers on their way from how the game stood to how it stands.
struct Count<'a> {
    before: &'a Standing,
    now: &'a Standing,
    progress: f32,
}

impl<'a> Count<'a> {
    fn of(ui: &mut Surface, field: &'a Playfield) -> Self {
        let now = field.session.game().standing();
        if let Some(before) = field.view.standing_on_screen(ui.now) {
            return Self {
                before,
                now,
                progress: 0.0,
            };
        }
        let before = &field.standing_before;
        let duration = (field.view.busy_until() - field.changed_at).max(SHORTEST_COUNT_TIME);
        let progress = if before == now {
            1.0
        } else {
            ease_out(ui.progress(field.changed_at, duration))
        };
        Self {
            before,
            now,
            progress,
        }
    }

    fn between(&self, from: u64, to: u64) -> u64 {
        (from as f64 + (to as f64 - from as f64) * f64::from(self.progress)).round() as u64
    }

    fn meter(&self, name: &'static str, from: u64, to: u64) -> Meter {
        Meter {
            name,
            picture: None,
            value: grouped(self.between(from, to)),
            spoken: grouped(to),
            is_done: false,
        }
    }
}

fn meters(count: &Count, field: &Playfield, context: &Context) -> Vec<Meter> {
    let Count { before, now, .. } = count;
    let strings = &context.strings;
    let entry = field.session.entry();
    let mut meters = Vec::new();
    if let Some(moves) = now.moves_left {
        meters.push(count.meter(strings.get("meter.moves"), moves.into(), moves.into()));
    }
    for (goal, earlier) in now.goals.iter().zip(&before.goals) {
        let look = (field.session.kind.about.goal_look)(goal.kind, context.settings.style);
        meters.push(Meter {
            picture: look.picture,
            is_done: count.between(earlier.have, goal.have) == goal.need,
            ..count.meter(
                strings.get(&look.label),
                earlier.need - earlier.have,
                goal.need - goal.have,
            )
        });
    }
    meters.push(count.meter(strings.get("meter.score"), before.score, now.score));
    if now.stars.is_none() {
        let best = field.best_before.max(entry.best);
        let from = if best == now.score {
            before.score.max(field.best_before)
        } else {
            best
        };
        meters.push(count.meter(strings.get("meter.best"), from, best));
    }
    if context.settings.shows_clock {
        let time = words::duration(entry.seconds);
        meters.push(Meter {
            name: strings.get("meter.time"),
            picture: None,
            value: time.clone(),
            spoken: time,
            is_done: false,
        });
    }
    meters
}

/// Cuts what it needs from the top of `column`.
pub fn draw(ui: &mut Surface, field: &Playfield, column: &mut Rect, context: &Context) {
    let is_short = ui.is_short();
    let help = field.session.entry().state.help;
    let count = Count::of(ui, field);
    let meters = meters(&count, field, context);
    let is_crowded = column.w / (meters.len() as f32) < NARROWEST_METER;
    let rows = if is_crowded || column.w < 310.0 && meters.len() > 3 && !is_short {
        2
    } else {
        1
    };
    let strip = column.cut_top(if is_short { 42.0 } else { 54.0 } * rows as f32);
    let gap = if meters.len() > 3 { 4.0 } else { 7.0 };
    for (meter, card) in meters
        .iter()
        .zip(strip.grid(meters.len().div_ceil(rows), rows, gap))
    {
        let mut inner = card.padded(3.0, if card.h < 50.0 { 2.0 } else { 5.0 });
        let is_in_last_row = card.bottom() > strip.bottom() - 1.0;
        if help != Help::None && is_in_last_row {
            inner = Rect {
                y: inner.y - 1.0,
                h: inner.h - 3.0,
                ..inner
            };
        }
        draw_meter(ui, meter, card, inner);
    }
    if let Some(stars) = count.now.stars {
        // Its room stays, so that the board does not move when the coach takes over.
        let bar = column.cut_top(if is_short { 18.0 } else { 26.0 });
        if field.session.gives_stars() {
            draw_star_bar(
                ui,
                bar,
                stars,
                count.between(count.before.score, count.now.score),
            );
        }
    }
    if help != Help::None {
        draw_help_tag(ui, strip, help);
    }
}

fn draw_meter(ui: &mut Surface, meter: &Meter, card: Rect, mut inner: Rect) {
    let theme = ui.theme;
    ui.card(card, 14.0, theme.background.mix(theme.surface, 0.8));
    ui.describe(card, format!("{}: {}", meter.name, meter.spoken));
    let caption = inner.cut_top(0.44 * inner.h);
    match meter.picture {
        Some(picture) => ui.sprite(
            picture,
            Rect::square(caption.centre() + vec2(0.0, 1.0), caption.h + 2.0),
        ),
        None => ui.text(meter.name, caption, TextStyle::bold(11.0, theme.soft_ink)),
    }
    if meter.is_done {
        ui.icon(
            Sprite::CHECK,
            Rect::square(inner.centre(), 18.0),
            theme.accent,
        );
    } else {
        ui.text(&meter.value, inner, TextStyle::black(20.0, theme.ink));
    }
}

/// Hangs from the meters' lower edge for as long as the game has help, or does not count.
fn draw_help_tag(ui: &mut Surface, strip: Rect, help: Help) {
    let theme = ui.theme;
    let text = ui.word(&format!("tag.{}", help.name()));
    let paper = if help.counts() {
        theme.surface
    } else {
        theme.ink
    };
    let ink = if help.counts() {
        theme.soft_ink
    } else {
        theme.background
    };
    let style = TextStyle::art(10.5, ink, 1.0);
    let centre = vec2(strip.centre().x, strip.bottom() + 2.5);
    let tag = Rect::around(centre, vec2(ui.text_width(text, style) + 16.0, 15.0));
    ui.fill(tag.inset(-1.0), 9.0, theme.background);
    ui.card(tag, 8.0, paper);
    ui.text(text, tag, style);
    ui.describe(tag, text);
}

/// The score's way to the second and third star. The first is for winning.
fn draw_star_bar(ui: &mut Surface, rect: Rect, Stars(marks): Stars, score: u64) {
    let theme = ui.theme;
    let track = Rect::around(rect.centre() + vec2(0.0, 2.0), vec2(rect.w - 20.0, 9.0));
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
        let is_reached = score >= mark;
        let edge = if is_reached {
            Color::hex(0xa86a00)
        } else {
            theme.background.mix(theme.accent, 0.45)
        };
        ui.icon(Sprite::STAR, Rect::square(at, 25.0), edge);
        ui.icon(
            Sprite::STAR,
            Rect::square(at, 19.0),
            if is_reached {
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
