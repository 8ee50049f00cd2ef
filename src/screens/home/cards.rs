//! Draws Home's cards: Continue, today's four deals, and one card for each game.

use super::action::Action;
use super::offer::Offer;
use crate::catalog::GAMES;
use crate::screens::toolkit::{Context, Ui, GAP, GOLD, MARGIN, TARGET};
use crate::session::daily;
use crate::ui::TextSize;
use crate::ui::{grouped, vec2, Color, Rect, Sprite, TextStyle};
use crate::words;

const RADIUS: f32 = 20.0;
const PALE_INK: Color = Color::hex(0xdcd4f5);
const DUSK_CARD: Color = Color::hex(0x53428f);
const TAG_HEIGHT: f32 = 26.0;

pub(super) fn draw_continue(ui: &mut Ui<Action>, rect: Rect, offer: &Offer) {
    let strings = ui.strings;
    let game = words::game(strings, offer.kind.ruleset.name);
    let verb = strings.get(if offer.recency.is_some() {
        "home.go-on"
    } else {
        "home.begin"
    });
    let (title, mut detail) = match offer.stage {
        Some(stage) => (
            strings.get(&stage.name_key()),
            format!("{game} · {}", words::place(strings, stage)),
        ),
        None => (
            game,
            words::mode(strings, offer.kind.ruleset.name, &offer.mode),
        ),
    };
    if let Some(score) = offer.score.filter(|_| offer.stage.is_none()) {
        detail = format!("{detail} · {}", grouped(score));
    }
    let paper = if ui.theme.scheme.is_dark() {
        DUSK_CARD
    } else {
        Color::INK
    };
    let (_, is_pressed) = ui.hit(
        rect,
        &format!("{verb}: {title}, {detail}"),
        Action::Continue(offer.kind),
    );
    let mut face = ui
        .cap(rect, RADIUS, paper, is_pressed)
        .padded(MARGIN, 0.1 * rect.h);
    let side = face.h.min(0.2 * face.w);
    let button = Rect::square(face.cut_right(side).centre(), side);
    let button = ui.cap(button, 0.32 * side, GOLD, is_pressed);
    ui.icon(
        Sprite::PLAY,
        Rect::square(button.centre(), 0.45 * side),
        Color::INK,
    );

    face = face.padded(4.0, 0.0);
    let detail_style = TextStyle::bold(TextSize::Caption, PALE_INK).left();
    if ui.text_width(&detail, detail_style) > 1.35 * face.w {
        detail = detail.split(" · ").next().unwrap_or_default().into();
    }
    let line = 0.27 * face.h;
    ui.text(
        verb,
        face.cut_top(line),
        TextStyle::black(TextSize::Caption, GOLD).left(),
    );
    ui.text(&detail, face.cut_bottom(line), detail_style);
    ui.text(
        title,
        face,
        TextStyle::black(TextSize::Heading, Color::WHITE).left(),
    );
}

pub(super) fn draw_daily(ui: &mut Ui<Action>, rect: Rect, context: &Context) {
    let theme = ui.theme;
    let tally = context.store.tally();
    let title = ui.word("daily.title");
    let streak = match daily::streak(tally, context.today()) {
        0 => words::date(ui.strings, context.today()),
        days => ui.strings.fill("daily.streak", &[&days]),
    };
    ui.panel(rect, RADIUS, theme.surface);
    let mut top = rect.padded(GAP, 0.0);
    top.cut_bottom(0.08 * rect.h);
    let row = top.cut_bottom(TARGET);
    // The heading is too low for a thumb, so its hit area reaches under the row of deals.
    let target = Rect { h: TARGET, ..top };
    let (_, is_pressed) = ui.hit(target, &format!("{title}, {streak}"), Action::Calendar);
    if is_pressed {
        ui.fill(top, 12.0, theme.ink.faded(0.1));
    }
    ui.icon(
        Sprite::FORWARD,
        Rect::square(top.cut_right(16.0).centre(), 11.0),
        theme.accent,
    );
    ui.text(
        title,
        top.cut_left(0.5 * top.w).padded(6.0, 0.0),
        TextStyle::black(TextSize::Body, theme.ink).left(),
    );
    ui.text(
        &streak,
        top,
        TextStyle::black(TextSize::Caption, theme.accent).right(),
    );

    let done = daily::done(tally, context.today());
    for (kind, place) in GAMES.iter().zip(row.grid(GAMES.len(), 1, 0.0)) {
        let is_done = done.contains(&kind);
        let name = words::game(ui.strings, kind.ruleset.name);
        let medal = tally.medal(kind.ruleset.name, context.today());
        let mut label = ui
            .strings
            .fill(if is_done { "daily.done" } else { "daily.play" }, &[&name]);
        if let Some(medal) = medal {
            label = format!("{label}, {}", words::medal(ui.strings, medal));
        }
        let (_, is_pressed) = ui.hit(place, &label, Action::PlayToday(kind));
        let pill = place
            .padded(3.0, 0.0)
            .scaled(if is_pressed { 0.94 } else { 1.0 });
        ui.card(pill, 14.0, theme.surface.mix(kind.about.color, 0.3));
        kind.about
            .draw_emblem(ui, Rect::square(pill.centre(), 0.82 * pill.h));
        if is_done {
            let badge = vec2(pill.right() - 9.0, pill.y + 9.0);
            ui.day_mark(Rect::square(badge, 25.0), medal);
        }
    }
}

pub(super) fn draw_game(ui: &mut Ui<Action>, rect: Rect, offer: &Offer) {
    let theme = ui.theme;
    let kind = offer.kind;
    let name = words::game(ui.strings, kind.ruleset.name);
    let mut status = offer.status(ui.strings);
    let (_, is_pressed) = ui.hit(rect, &format!("{name}, {status}"), Action::Continue(kind));
    let face = ui.cap(rect, RADIUS, theme.surface, is_pressed);
    let mut poster = face;
    let caption = poster.cut_bottom((0.33 * face.h).clamp(38.0, 58.0));

    let outer = ui.clip;
    ui.clip = outer.intersection(poster);
    ui.card(face, RADIUS, kind.about.color);
    poster.cut_top(TAG_HEIGHT - 4.0);
    ui.style.tile_set = offer.tile_set;
    kind.about.draw_emblem(ui, poster.inset(4.0));
    ui.style.tile_set = None;
    ui.clip = outer;

    let mut words = caption.padded(MARGIN, 0.1 * caption.h);
    let style = TextStyle::bold(TextSize::Caption, theme.soft_ink).left();
    // A narrow card has room for only the last part of the status.
    if ui.text_width(&status, style) > 1.25 * words.w {
        status = status.rsplit(" · ").next().unwrap_or_default().into();
    }
    ui.text(&status, words.cut_bottom(0.42 * words.h), style);
    ui.text(
        name,
        words,
        TextStyle::black(TextSize::Label, theme.ink).left(),
    );

    let mut tags = Rect { h: TARGET, ..rect };
    let place = tags.cut_left((rect.w - 84.0).clamp(TARGET, 92.0));
    draw_map_tag(ui, place, offer);
    let label = ui.strings.fill("home.modes", &[&name]);
    let place = tags.cut_right(84.0);
    let tag = draw_tag(ui, place, &label, Action::Modes(kind));
    let caption = ui.word("modes.free");
    ui.text(
        caption,
        tag.padded(5.0, 0.0),
        TextStyle::black(TextSize::Caption, theme.ink),
    );
}

fn draw_map_tag(ui: &mut Ui<Action>, place: Rect, offer: &Offer) {
    let ink = ui.theme.ink;
    let name = words::game(ui.strings, offer.kind.ruleset.name);
    let stars = ui.strings.fill("levels.stars", &[&offer.stars]);
    let label = ui.strings.fill("home.map", &[&name, &stars]);
    let mut tag = draw_tag(ui, place, &label, Action::Map(offer.kind)).padded(5.0, 0.0);
    let style = TextStyle::black(TextSize::Caption, ink);
    let is_roomy = tag.w > 50.0;
    if is_roomy && offer.stars > 0 {
        let count = offer.stars.to_string();
        let count_style = TextStyle::art(12.0, ink, 1.0);
        let place = tag.cut_right(ui.text_width(&count, count_style) + 3.0);
        ui.text(&count, place, count_style);
        ui.star(Rect::square(tag.cut_right(14.0).centre(), 14.0), true);
    } else if is_roomy {
        ui.icon(
            Sprite::MAP,
            Rect::square(tag.cut_left(20.0).centre(), 16.0),
            ink,
        );
    }
    let caption = ui.word("title.map");
    ui.text(caption, tag, style);
}

/// Adds a button that gives `action` anywhere in `place`, but draws it as a small blank pill at the
/// top. Returns the pill's rectangle, for the caller to write on.
fn draw_tag(ui: &mut Ui<Action>, mut place: Rect, label: &str, action: Action) -> Rect {
    let paper = ui.theme.surface;
    let (_, is_pressed) = ui.hit(place, label, action);
    place.cut_top(6.0);
    let tag = place
        .cut_top(TAG_HEIGHT - 2.0)
        .padded(5.0, 0.0)
        .scaled(if is_pressed { 0.92 } else { 1.0 });
    ui.card(tag, tag.h / 2.0, paper);
    tag
}
