//! The panel that takes the toolbar's place when a game is over or stuck.

use super::action::{Action, Menu};
use super::playfield::Playfield;
use crate::rules::{joined, Status};
use crate::screens::toolkit::{Button, Surface, Ui};
use crate::session::{next_mode, Session};
use crate::ui::{grouped, motion::overshoot, Rect, Sprite, Strings, TextStyle};
use crate::words;

pub const HEIGHT: f32 = 170.0;

pub fn undo_button(ui: &Ui<Action>, session: &Session) -> Button<Action> {
    let button = ui.button("button.undo", Action::Undo).icon(Sprite::UNDO);
    button
        .repeating()
        .silent()
        .enabled(session.game().turn() > 0)
}

pub fn redo_button(ui: &Ui<Action>, session: &Session) -> Button<Action> {
    let button = ui.button("button.redo", Action::Redo).icon(Sprite::REDO);
    button
        .repeating()
        .silent()
        .enabled(session.undone_move().is_some())
}

/// Undo and Redo keep the places that they have in a toolbar of `columns`, so that tapping on goes on undoing.
pub fn draw(ui: &mut Ui<Action>, field: &Playfield, card: Rect, since: f64, columns: usize) {
    let theme = ui.theme;
    ui.glow(card, 22.0, 10.0, theme.ink.faded(0.12));
    ui.card(card, 22.0, theme.background.mix(theme.surface, 0.55));
    let mut inner = card.inset(7.0);
    let tools = inner.cut_bottom(48.0);
    inner.cut_bottom(5.0);
    let main = inner.cut_bottom(46.0);
    draw_verdict(ui, field, inner.padded(8.0, 0.0), since);
    main_button(ui, field).primary().show(ui, main);

    let gap = 2.0;
    let mut row = Rect {
        x: card.x,
        w: card.w,
        ..tools
    }
    .padded(-gap, 0.0);
    let cut = if ui.style.left_handed {
        Rect::cut_right
    } else {
        Rect::cut_left
    };
    let kept = row.w / columns as f32;
    let other = row.w / 2.0 - kept;
    for (button, width) in other_buttons(ui, &field.session)
        .into_iter()
        .zip([kept, kept, other, other])
    {
        button.show(
            ui,
            cut(&mut row, width).padded(gap, 0.0).intersection(tools),
        );
    }
}

fn draw_verdict(ui: &mut Surface, field: &Playfield, mut words: Rect, since: f64) {
    let theme = ui.theme;
    let strings = ui.strings;
    let stars = if field.session.gives_stars() {
        field.session.game().standing().stars_earned()
    } else {
        0
    };
    let mut heading_style = TextStyle::black(21.0, theme.ink);
    let mut detail_style = TextStyle::bold(13.0, theme.accent);
    if stars > 0 {
        let place = words
            .cut_right(0.38 * words.w)
            .padded(0.0, (words.h - 32.0) / 2.0);
        let grown = overshoot(ui.progress(since + 0.15, 0.4));
        ui.stars(place.scaled(grown), stars);
        ui.describe(place, strings.fill("levels.stars", &[&stars]));
        heading_style = heading_style.left();
        detail_style = detail_style.left();
    }
    ui.heading(
        field.verdict(strings),
        words.cut_top(0.56 * words.h),
        heading_style,
    );
    let detail = detail(field, strings);
    ui.text(&detail, words, detail_style);
    ui.describe(words, detail);
}

fn detail(field: &Playfield, strings: &Strings) -> String {
    let entry = field.session.entry();
    if !field.session.status().is_over() {
        return strings.get("result.stuck-detail").into();
    }
    let remark = if !entry.counts() {
        strings.get("result.not-counted").into()
    } else if entry.rival > 0 {
        field.rivalry(strings)
    } else if field.is_new_best() {
        strings.get("result.new-best").into()
    } else {
        words::duration(entry.seconds)
    };
    joined(
        [grouped(field.session.game().standing().score), remark],
        " · ",
    )
}

fn main_button(ui: &Ui<Action>, field: &Playfield) -> Button<Action> {
    let session = &field.session;
    let mode = session.mode();
    let next = next_mode(&session.kind.ruleset, mode, session.status());
    if session.status() == Status::Stuck && field.view.rescue().is_some() {
        ui.button("button.shuffle", Action::Rescue)
            .icon(Sprite::SHUFFLE)
            .silent()
    } else if next.level().is_some() && next != *mode {
        ui.button("button.next-level", Action::NextLevel(next))
            .icon(Sprite::PLAY)
    } else if mode.day().is_some() {
        ui.button("button.daily", Action::Calendar)
            .icon(Sprite::CALENDAR)
    } else if mode.level().is_some() {
        ui.button("button.try-again", Action::New)
            .icon(Sprite::RESTART)
    } else {
        ui.button("button.new-game", Action::New).icon(Sprite::PLUS)
    }
}

fn other_buttons(ui: &Ui<Action>, session: &Session) -> [Button<Action>; 4] {
    let has_moves = session.game().turn() > 0;
    let has_winning_line = !session.game().record().head.line.is_empty();
    [
        undo_button(ui, session),
        match session.undone_move() {
            Some(_) => redo_button(ui, session),
            None => ui
                .button("title.replay", Action::Replay)
                .icon(Sprite::PLAY)
                .enabled(has_moves),
        },
        ui.button("title.review", Action::Review)
            .icon(Sprite::REVIEW)
            .enabled(has_moves),
        match session.status() {
            Status::Lost if has_winning_line => ui
                .button("button.solution", Action::WinningLine)
                .icon(Sprite::EYE),
            Status::Stuck => ui.button("button.new", Action::New).icon(Sprite::PLUS),
            _ => ui
                .button("button.share", Action::ShowMenu(Menu::Share))
                .icon(Sprite::SHARE),
        },
    ]
}
