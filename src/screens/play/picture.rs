//! Draws the play screen, part by part.

use super::action::{Action, Menu};
use super::layout::{Layout, Needs};
use super::playfield::{Playfield, CHEER_TIME};
use super::{caption, dock, ghost_bar, hand, medal_bar, meters, result, star_bar, time_bar};
use crate::content::Mood;
use crate::screens::toolkit::{dim_if_racing, marks, Context, Ui};
use crate::session::journey;
use crate::ui::motion::{bump, wobble};
use crate::ui::{vec2, Layer, Rect, Sprite};
use crate::views::{Gauge, Gesture, Scene};
use crate::words;

/// The hand waits this long after the board has come to rest.
const HAND_DELAY: f64 = 0.3;

pub fn draw(ui: &mut Ui<Action>, field: &mut Playfield, context: &Context, fingers: &[u64]) {
    ui.style.tile_set = field.tile_set;
    let style = ui.style;
    let standing = field.session.game().standing();
    let has_score_alone = standing.goals.is_empty() && standing.moves_left.is_none();
    let gauge = field.view.gauge(field.session.game(), style);
    let has_lone_gauge = has_score_alone && gauge.as_ref().is_some_and(Gauge::has_pips);
    let has_prizes = standing.stars.is_some() || field.session.medals().is_some();
    let needs = Needs {
        has_strip: has_prizes || standing.clock.is_some() || has_lone_gauge,
        has_prizes,
        has_ghost: field.session.race().is_some(),
        has_score_alone,
        footprint: &|area| field.view.footprint(field.session.game(), area, style),
    };
    let layout = Layout::new(ui, &needs);
    ui.board = Some(layout.board);
    ui.draw_backdrop(field.world);
    ui.on_layer(Layer::Controls, |ui| draw_bar(ui, field, &layout, context));
    let counters = meters::draw(ui, field, gauge, &layout, context);
    star_bar::draw(ui, field, layout.strip);
    medal_bar::draw(ui, field, layout.strip);
    time_bar::draw(ui, field, layout.strip);
    ghost_bar::draw(ui, field, layout.ghost);
    if !field.shows_result() {
        draw_host(ui, field, layout.host);
        ui.on_layer(Layer::Captions, |ui| {
            caption::draw(ui, field, &layout, context)
        });
    }
    if field.is_paused() {
        let board = field
            .view
            .footprint(field.session.game(), layout.board, style);
        time_bar::draw_pause(ui, board);
        return ui.on_layer(Layer::Controls, |ui| dock::draw(ui, field, layout.dock));
    }

    let lesson = field.lesson_move(context);
    let gesture = |field: &Playfield| {
        let (mv, lesson) = lesson?;
        field.view.gesture(field.session.game(), mv, lesson)
    };
    // A hand alone cannot show which cells it taps, or where a piece that floats ahead of it lands.
    let needs_mark = matches!(gesture(field), Some(Gesture::Taps(..) | Gesture::Carry(..)));
    let taught = lesson.filter(|_| needs_mark).map(|(mv, _)| mv);
    let has_hint = field.session.advice().is_some();
    let hint = field.session.hint();
    let scene = Scene {
        counters: &counters.goals,
        moves_counter: counters.moves,
        ..Scene::new(layout.board, if has_hint { hint } else { taught })
    };
    // The board is cheaper to lay out when it knows that another frame will follow.
    field.effects.age(ui);
    let first_of_board = ui.controls.len();
    field.view.draw(ui, field.session.game(), scene);
    if let Some(hint) = field.session.advice() {
        marks::draw_hint(ui, &*field.view, layout.board, hint);
    }
    dim_if_racing(ui, layout.board, field.session.autoplay());

    if let Some(since) = field.result_since.filter(|_| field.shows_result()) {
        for control in &mut ui.controls[first_of_board..] {
            control.enabled = false;
        }
        result::draw(ui, field, layout.result, since);
    }
    ui.on_layer(Layer::Controls, |ui| dock::draw(ui, field, layout.dock));
    ui.on_layer(Layer::Effects, |ui| field.effects.draw(ui));

    let has_selection = ui
        .controls
        .iter()
        .any(|control| !control.is_button() && control.selected == Some(true));
    if !has_hint && fingers.is_empty() && !has_selection {
        if let Some(gesture) = gesture(field) {
            let start = field.changed_at.max(field.view.busy_until()) + HAND_DELAY;
            ui.on_layer(Layer::Hand, |ui| hand::draw(ui, gesture, start));
        }
    }
}

fn draw_host(ui: &mut Ui<Action>, field: &Playfield, rect: Rect) {
    if !ui.has_scenery {
        return;
    }
    let cheer = ui.progress(field.cheered_at, CHEER_TIME);
    if cheer >= 1.0 {
        ui.host(field.world, field.mood(), rect);
    } else if ui.style.calm {
        ui.host(field.world, Mood::Cheer, rect);
    } else {
        let hop = 0.14 * rect.h * bump((2.0 * cheer).fract());
        ui.leaning_host(
            field.world,
            Mood::Cheer,
            rect.moved(vec2(0.0, -hop)),
            0.12 * wobble(cheer),
        );
    }
}

/// The way out, the game's name, which leads to its other modes, and the menu.
fn draw_bar(ui: &mut Ui<Action>, field: &Playfield, layout: &Layout, context: &Context) {
    let session = &field.session;
    let bar = &layout.bar;
    ui.banner = bar.whole;
    ui.menu_button = bar.menu;
    let back = match context.day_left {
        Some(day) => ui.button("button.back", Action::Day(day)),
        None => ui.button("button.home", Action::Home),
    };
    back.icon_only(Sprite::BACK).round().show(ui, bar.home);

    let strings = ui.strings;
    let mode = if field.view.is_turned(session.game(), layout.board, ui.style) {
        words::turned_mode(strings, session.kind.ruleset.name, session.mode())
    } else {
        words::mode(strings, session.kind.ruleset.name, session.mode())
    };
    let (title, mut subtitle, action) = match journey::stage_of(session.kind, session.mode()) {
        Some(stage) => (
            strings.get(&stage.name_key()),
            words::place(strings, stage),
            Action::Map,
        ),
        None => (
            words::game(strings, session.kind.ruleset.name),
            mode.clone(),
            session.mode().day().map_or(Action::Modes, Action::Day),
        ),
    };
    let key = match action {
        Action::Map => "play.map",
        Action::Day(_) => "play.day",
        _ => "play.modes",
    };
    let mut words = bar.title.padded(8.0, 0.0);
    let title_style = ui.lettering(20.0);
    ui.heading(title, words.cut_top(0.6 * words.h), title_style);
    let (_, is_pressed) = ui.hit(bar.title, &strings.fill(key, &[&mode]), action);
    let style = ui
        .gold_lettering(13.5)
        .scaled(if is_pressed { 0.92 } else { 1.0 });
    // A long one is cut short rather than shrunk past reading.
    if ui.text_width(&subtitle, style) > 1.15 * words.w {
        subtitle = match mode.split_once(" · ") {
            Some((first, _)) => format!("{first}…"),
            None => mode,
        };
    }
    ui.text(&subtitle, words, style);

    ui.button("button.menu", Action::ShowMenu(Menu::Main))
        .icon_only(Sprite::MORE)
        .round()
        .show(ui, bar.menu);
}
