//! Draws Home's cards: Continue, today's four deals, and one card for each game.

use super::action::Action;
use super::offer::{Classic, Lead};
use crate::catalog::GAMES;
use crate::screens::toolkit::{draw_medley_emblem, Context, Ui, GAP, GOLD, MARGIN};
use crate::session::daily;
use crate::ui::{vec2, Color, Rect, Sprite, TextSize, TextStyle};
use crate::words;

const RADIUS: f32 = 20.0;
const PALE_INK: Color = Color::hex(0xdcd4f5);
const DUSK_CARD: Color = Color::hex(0x53428f);

pub(super) fn draw_continue(ui: &mut Ui<Action>, rect: Rect, offer: &Lead) {
    let strings = ui.strings;
    let game = words::game(strings, offer.game);
    let verb = strings.get(if offer.is_first {
        "home.begin"
    } else {
        "home.go-on"
    });
    let (title, mut detail) = match offer.stage {
        Some(stage) => (
            strings.get(&stage.name_key()),
            format!("{game} · {}", words::place(strings, stage)),
        ),
        None => (game, words::mode(strings, offer.game, &offer.mode)),
    };
    if let Some(score) = offer
        .score
        .filter(|_| offer.stage.is_none() && !offer.mode.has_own_level())
    {
        detail = match offer.game {
            crate::medley::NAME => strings.fill("medley.board", &[&(score + 1)]),
            _ => format!("{detail} · {}", strings.number(score)),
        };
    }
    let paper = if ui.theme.scheme.is_dark() {
        DUSK_CARD
    } else {
        Color::INK
    };
    let (control, is_pressed) = ui.hit(
        rect,
        &format!("{verb}: {title}, {detail}"),
        Action::Continue,
    );
    control.is_primary = true;
    let mut face = ui
        .cap(rect, RADIUS, paper, is_pressed)
        .padded(MARGIN, 0.1 * rect.h);
    let side = face.h.min(0.2 * face.w);
    let button = Rect::square(face.cut_right(side).centre(), side);
    let button = ui.cap(button, 0.5 * side, GOLD, is_pressed);
    ui.icon(
        Sprite::PLAY,
        Rect::square(button.centre(), 0.45 * side),
        Color::INK,
    );

    if let Some(picture) = offer
        .picture
        .as_ref()
        .filter(|_| face.w > ui.style.text_scale * 220.0)
    {
        picture.draw(ui, Rect::square(face.cut_left(side).centre(), side));
        face.cut_left(GAP);
    }
    face = face.padded(4.0, 0.0);
    let mut verb = verb.to_string();
    if offer.stage.is_some() {
        verb = format!("{verb} · {game}");
        let wanted = words::village::wanted(strings, &offer.village);
        ui.describe(face, &wanted);
        if ui.text_width(&wanted, TextStyle::bold(TextSize::Caption, PALE_INK)) < 1.2 * face.w {
            detail = wanted;
        }
    }
    let detail_style = TextStyle::bold(TextSize::Caption, PALE_INK).leading();
    if ui.text_width(&detail, detail_style) > 1.35 * face.w {
        detail = detail.split(" · ").next().unwrap_or_default().into();
    }
    let line = 0.27 * face.h;
    ui.text(
        &verb,
        face.cut_top(line),
        TextStyle::black(TextSize::Caption, GOLD).leading(),
    );
    ui.text(&detail, face.cut_bottom(line), detail_style);
    ui.text(
        title,
        face,
        TextStyle::black(TextSize::Heading, Color::WHITE).leading(),
    );
}

/// Draws the card of today's four deals, which shows those that are done and leads to the Daily tab.
pub(super) fn draw_daily(ui: &mut Ui<Action>, rect: Rect, context: &Context) {
    let (theme, strings, tally, today) =
        (ui.theme, ui.strings, context.store.tally(), context.today());
    let title = ui.word("daily.title");
    let streak = match daily::streak(tally, today) {
        0 => words::date(strings, today),
        days => strings.fill("daily.streak", &[&days]),
    };
    let done = daily::done(tally, today);
    let label = strings.fill(
        "daily.day",
        &[&format!("{title}, {streak}"), &done.len(), &GAMES.len()],
    );
    let (_, is_pressed) = ui.hit(rect, &label, Action::Daily);
    let mut face = ui
        .cap(rect, RADIUS, theme.surface, is_pressed)
        .padded(MARGIN, 0.12 * rect.h);
    let side = face.h.min(0.56 * face.w / GAMES.len() as f32).min(44.0);
    for kind in GAMES.iter().rev() {
        let place = Rect::square(face.cut_right(side).centre(), side - 3.0);
        ui.card(
            place,
            0.26 * side,
            theme.surface.mix(kind.about().color, 0.3),
        );
        kind.about().draw_emblem(ui, place.scaled(0.84));
        if done.contains(&kind) {
            let badge = Rect::square(place.centre() + 0.32 * side, 0.6 * side);
            ui.day_mark(badge, tally.medal(kind.ruleset.name, today));
        }
    }
    face.cut_right(GAP);
    ui.text(
        &streak,
        face.cut_bottom(0.44 * face.h),
        TextStyle::black(TextSize::Caption, theme.accent).leading(),
    );
    ui.text(
        title,
        face,
        TextStyle::black(TextSize::Label, theme.ink).leading(),
    );
}

/// Draws a game's card, which opens its Classic. A low card has its picture beside its name.
pub(super) fn draw_game(ui: &mut Ui<Action>, rect: Rect, classic: &Classic) {
    let (theme, kind) = (ui.theme, classic.kind);
    let (name, status) = (
        words::game(ui.strings, kind.ruleset.name),
        classic.status(ui.strings),
    );
    let (_, is_pressed) = ui.hit(rect, &format!("{name}, {status}"), Action::Classic(kind));
    let face = ui.cap(rect, RADIUS, theme.surface, is_pressed);
    let (mut caption, words_height) = (face, ui.growth() * 54.0);
    let poster = match face.h < 1.8 * words_height && face.w > 1.5 * face.h {
        true => caption.cut_left((0.36 * face.w).min(1.5 * face.h)),
        false => caption.cut_top((face.h - words_height).max(0.5 * face.h)),
    };
    let outer = ui.clip;
    ui.clip = outer.intersection(poster);
    ui.card(face, RADIUS, kind.about().color);
    ui.style.tile_set = classic.tile_set;
    kind.about().draw_emblem(ui, poster.inset(6.0));
    (ui.style.tile_set, ui.clip) = (None, outer);
    let mut words = Rect::around(
        caption.centre(),
        vec2(caption.w - 20.0, 0.84 * caption.h.min(words_height)),
    );
    ui.text(
        &status,
        words.cut_bottom(0.42 * words.h),
        TextStyle::bold(TextSize::Caption, theme.soft_ink).leading(),
    );
    ui.text(
        name,
        words,
        TextStyle::black(TextSize::Label, theme.ink).leading(),
    );
}

/// Draws the two slim cards that lead to the Medley and to the Workshop.
pub(super) fn draw_extras(ui: &mut Ui<Action>, row: Rect, gap: f32) {
    let theme = ui.theme;
    let cards = [
        ("game.medley", Action::Medley),
        ("workshop.title", Action::Workshop),
    ];
    for ((key, action), rect) in cards.into_iter().zip(row.grid(2, 1, gap)) {
        let (name, is_medley) = (ui.word(key), action == Action::Medley);
        let mut face = ui.tile(rect, name, action, theme.surface).inset(5.0);
        let emblem = face.cut_left(face.h);
        if is_medley {
            draw_medley_emblem(ui, emblem);
        } else {
            ui.fill(emblem, 0.22 * emblem.w, GOLD);
            ui.icon(Sprite::BRUSH, emblem.scaled(0.68), Color::INK);
        }
        face.cut_left(GAP);
        ui.text(
            name,
            face,
            TextStyle::black(TextSize::Body, theme.ink).leading(),
        );
    }
}
