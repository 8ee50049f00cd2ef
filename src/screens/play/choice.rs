//! The page between a Medley's boards: the purse, the boards so far, and those to choose from.

use super::action::{Action, Menu};
use super::playfield::Playfield;
use crate::content::Mood;
use crate::medley::{Board, Run};
use crate::screens::toolkit::{Context, Ui, GAP, MARGIN, PURSE, RADIUS, TARGET};
use crate::session::journey;
use crate::ui::{vec2, Color, Layer, Rect, Sprite, TextSize, TextStyle};
use crate::views::{LiveBoard, Scene};
use crate::words;

const WIDEST: f32 = 560.0;
const TALLEST_PURSE: f32 = 156.0;
const TALLEST_CARD: f32 = 330.0;
/// The seconds in which the purse counts up to what it now holds.
const COUNTING_TIME: f64 = 0.6;
const GAIN: Color = Color::hex(0x0c7a55);

pub(super) fn draw(ui: &mut Ui<Action>, field: &mut Playfield, context: &Context) {
    let Some(run) = field.session.run() else {
        return;
    };
    ui.draw_backdrop(field.world);
    let mut area = ui.area.inset(GAP);
    let mut bar = area.cut_top(TARGET);
    ui.header(
        bar,
        &words::medley::place(
            ui.strings,
            &field.session,
            run.board_number() + 1,
            context.store.tally(),
        ),
    );
    ui.menu_button = bar.cut_right(TARGET);
    let menu = ui.menu_button;
    ui.button("button.menu", Action::ShowMenu(Menu::Main))
        .icon_only(Sprite::MORE)
        .round()
        .show(ui, menu);
    area.cut_top(GAP);

    let (is_wide, heading_height) = (ui.is_wide(), if ui.is_short() { 34.0 } else { 46.0 });
    area = Rect::around(
        area.centre(),
        area.size().min(if is_wide {
            vec2(860.0, 400.0)
        } else {
            vec2(WIDEST, 680.0)
        }),
    );
    let mut top = if is_wide {
        // It begins and ends level with the cards.
        let mut side = area.cut_left(0.34 * area.w).padded(GAP, 0.0);
        side.cut_top(heading_height);
        side.cut_top(side.h.min(ui.growth() * TALLEST_CARD))
    } else {
        area.cut_top((0.27 * area.h).min(TALLEST_PURSE))
    };
    let trail = top.cut_top(top.h.min(TALLEST_PURSE)).narrowed(300.0);
    draw_purse(ui, trail, run, field.result_since.unwrap_or_default());
    let heading = ui.word(if run.offers().len() > 1 {
        "medley.choose"
    } else {
        "medley.next"
    });
    let style = ui.lettering(TextSize::Heading);
    let row = area.cut_top(heading_height);
    ui.heading(heading, row, style);
    let cards = area.cut_top(area.h.min(ui.growth() * TALLEST_CARD));
    let count = run.offers().len();
    for (place, (board, rect)) in run
        .offers()
        .iter()
        .zip(
            cards
                .narrowed(cards.w * (0.2 + 0.4 * count as f32))
                .grid(count, 1, GAP),
        )
        .enumerate()
    {
        ui.style.tile_set = journey::chosen_tiles(&context.store, board.kind);
        draw_offer(ui, rect, place, board, count == 1);
    }
    ui.style.tile_set = None;
    let mut rest = if is_wide { top } else { area };
    if rest.h > 84.0 && run.last_gain() >= 0 {
        let words = ui.word("medley.saved-moves");
        let row = rest.cut_bottom(if is_wide {
            ui.growth() * 56.0
        } else {
            rest.h.min(110.0) - GAP
        });
        ui.host_says(row, Mood::Cheer, None, words);
        // Beside the cards the row is too narrow for the host, who stands above it.
        if is_wide && rest.h > 64.0 {
            ui.host(
                field.world,
                Mood::Cheer,
                Rect::square(rest.centre(), rest.h),
            );
        }
    }
    ui.on_layer(Layer::Effects, |ui| field.board.draw_effects(ui));
}

fn draw_purse(ui: &mut Ui<Action>, mut room: Rect, run: &Run, since: f64) {
    let (theme, gain) = (ui.theme, run.last_gain());
    draw_past(ui, room.cut_bottom((0.32 * room.h).min(44.0)), run);
    room.cut_bottom(GAP);
    ui.panel(room, 22.0, theme.surface);
    let name = ui.word("medley.spare-moves");
    let change = match gain {
        _ if run.is_purse_full() => ui.word("medley.purse-full").into(),
        0.. => ui.strings.fill("medley.gain", &[&gain]),
        _ => ui.strings.fill("medley.loss", &[&-gain]),
    };
    ui.describe(room, format!("{name}: {}. {change}", run.purse()));
    let shown =
        run.purse() as i32 - (gain as f32 * (1.0 - ui.arrival(since, COUNTING_TIME))) as i32;
    let mut inner = room.inset(GAP);
    let side = inner.h.min(0.34 * inner.w);
    let number = Rect::square(inner.cut_left(side).centre(), side);
    ui.fill(number, RADIUS, PURSE);
    ui.text(
        &shown.to_string(),
        number.inset(4.0),
        TextStyle::black(TextSize::Display, Color::WHITE),
    );
    inner.cut_left(MARGIN);
    let mut lines = Rect::around(
        inner.centre(),
        vec2(inner.w, inner.h.min(ui.growth() * 54.0)),
    );
    ui.text(
        name,
        lines.cut_top(0.5 * lines.h),
        TextStyle::black(TextSize::Label, theme.ink).leading(),
    );
    ui.paragraph(
        &change,
        lines,
        TextStyle::bold(TextSize::Caption, theme.soft_ink).leading(),
    );
}

/// Draws a tile for each of the latest boards. One that was given up is faint.
fn draw_past(ui: &mut Ui<Action>, row: Rect, run: &Run) {
    let latest = Vec::from_iter(run.past().rev().take((row.w / row.h) as usize));
    let mut row = row.narrowed(row.h * latest.len() as f32);
    for (kind, has_won) in latest {
        let (place, opacity) = (row.cut_right(row.h).inset(2.0), ui.opacity);
        let paper = ui.theme.surface;
        ui.fill(place, 0.26 * place.w, paper);
        ui.opacity *= if has_won { 1.0 } else { 0.35 };
        ui.fill(
            place,
            0.26 * place.w,
            kind.about().color.mix(Color::WHITE, 0.55),
        );
        kind.about().draw_emblem(ui, place.scaled(0.84));
        ui.opacity = opacity;
    }
}

fn draw_offer(ui: &mut Ui<Action>, rect: Rect, place: usize, board: &Board, is_only: bool) {
    let (theme, strings, about, game) = (ui.theme, ui.strings, board.kind.about(), board.game());
    let name = words::game(strings, game.name());
    let title = match is_only {
        true => name.into(),
        false => format!(
            "{name} · {}",
            strings.get(if board.is_hard {
                "medley.hard"
            } else {
                "medley.gentle"
            })
        ),
    };
    let goals = game
        .standing()
        .goals
        .iter()
        .map(|goal| (about.goal_look)(goal.kind, ui.style).demand(strings, goal.need));
    let goals = words::capitalised(strings, &words::all_of(strings, goals.collect()));
    let (moves, pay) = (
        strings.fill("medley.allowance", &[&board.allowance]),
        strings.fill("medley.pays", &[&board.pays()]),
    );
    let (control, is_pressed) = ui.hit(
        rect,
        &format!("{title}, {goals}, {moves}, {pay}"),
        Action::Choose(place),
    );
    control.is_primary = place == 0;
    let mut face = ui.cap(rect, 20.0, theme.surface, is_pressed).inset(GAP);
    let line = (ui.growth() * 22.0).min(0.105 * face.h);
    ui.text(
        &pay,
        face.cut_bottom(1.1 * line),
        TextStyle::black(
            TextSize::Body,
            if theme.scheme.is_dark() {
                GAIN.mix(Color::WHITE, 0.6)
            } else {
                GAIN
            },
        ),
    );
    ui.text(
        &moves,
        face.cut_bottom(line),
        TextStyle::black(TextSize::Caption, theme.ink),
    );
    ui.paragraph(
        &goals,
        face.cut_bottom(1.7 * line),
        TextStyle::bold(TextSize::Caption, theme.soft_ink),
    );
    ui.text(
        &title,
        face.cut_bottom(1.2 * line),
        TextStyle::black(TextSize::Body, theme.ink),
    );
    LiveBoard::new(about).draw(
        ui,
        game,
        Scene {
            is_picture: true,
            has_tray: false,
            ..Scene::new(face, None)
        },
    );
}
