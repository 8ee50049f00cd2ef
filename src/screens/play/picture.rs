//! Draws the play screen, part by part.

use super::action::{Action, Menu};
use super::count::Count;
use super::layout::Speech;
use super::layout::{Layout, Needs};
use super::playfield::{Playfield, CHEER_TIME};
use super::{caption, dock, hand, meters, result, time_bar};
use crate::content::Mood;
use crate::screens::toolkit::TARGET;
use crate::screens::toolkit::{dim_if_racing, marks, Context, Ui};
use crate::session::{Session, TICK};
use crate::ui::motion::{bump, wobble};
use crate::ui::TextSize;
use crate::ui::{vec2, Layer, Rect, Sprite};
use crate::views::{Gauge, Gesture, Scene};
use crate::words;

/// The seconds that the teaching hand waits after the board has come to rest.
const HAND_DELAY: f64 = 0.3;
/// The time played stops counting this many seconds after the last input, since the player has
/// evidently gone.
pub(super) const PATIENCE: f64 = 120.0;

pub(super) fn draw(ui: &mut Ui<Action>, field: &mut Playfield, context: &Context) {
    ui.style.tile_set = field.tile_set;
    let style = ui.style;
    let (game, about) = (field.session.game(), field.board.about);
    let (standing, plan) = (game.standing(), field.scope(context).meters());
    let has_score_alone = standing.goals.is_empty() && standing.moves_left.is_none();
    let gauge = (about.gauge)(game, style);
    let has_lone_gauge = has_score_alone && gauge.as_ref().is_some_and(Gauge::has_pips);
    let needs = Needs {
        has_strip: plan.strip.is_some() || has_lone_gauge,
        has_prizes: plan.has_prizes,
        has_ghost: plan.race_bar.is_some(),
        has_score_alone,
        footprint: &|area| (about.footprint)(game, area, style),
    };
    let layout = Layout::new(ui, &needs);
    ui.board = Some(layout.board);
    ui.draw_backdrop(field.world);
    ui.on_layer(Layer::Controls, |ui| draw_bar(ui, field, &layout, context));
    ui.wake_at = next_tick(&field.session, plan.follows_seconds, context);
    let count = Count::of(ui, &field.session, &field.board, &field.last_change);
    let counters = meters::draw(ui, &count, plan, gauge, &layout, context);
    if !field.shows_result() {
        draw_host(ui, field, layout.host, context);
        ui.on_layer(Layer::Captions, |ui| {
            caption::draw(ui, field, &layout, context)
        });
    }
    if field.session.is_paused() {
        time_bar::draw_pause(ui, (about.footprint)(game, layout.board, style));
        return ui.on_layer(Layer::Controls, |ui| dock::draw(ui, field, layout.dock));
    }

    let lesson = field.lesson_move(context);
    let gesture = |field: &Playfield| {
        let (mv, lesson) = lesson?;
        field.board.view.gesture(field.session.game(), mv, lesson)
    };
    // A hand alone cannot show which cells it taps, or where a piece that floats ahead of it lands.
    // For those gestures the move is also marked on the board.
    let needs_mark = matches!(gesture(field), Some(Gesture::Taps(..) | Gesture::Carry(..)));
    let taught = lesson.filter(|_| needs_mark).map(|(mv, _)| mv);
    let has_hint = field.session.advice().is_some();
    let hint = field.session.hint();
    let scene = Scene {
        counters: &counters.goals,
        moves_counter: counters.moves,
        ..Scene::new(layout.board, if has_hint { hint } else { taught })
    };
    let first_of_board = ui.controls.len();
    field.board.draw(ui, game, scene);
    if let Some(hint) = field.session.advice() {
        marks::draw_hint(ui, &field.board, layout.board, hint);
    }
    dim_if_racing(ui, layout.board, field.session.autoplay());

    if let Some(since) = field.result_since.filter(|_| field.shows_result()) {
        for control in &mut ui.controls[first_of_board..] {
            control.enabled = false;
        }
        let card = field.scope(context).result();
        result::draw(ui, card, &field.session, field.world, layout.result, since);
    }
    ui.on_layer(Layer::Controls, |ui| dock::draw(ui, field, layout.dock));
    ui.on_layer(Layer::Effects, |ui| field.board.draw_effects(ui));

    let has_selection = ui
        .controls
        .iter()
        .any(|control| !control.is_button() && control.selected == Some(true));
    if !has_hint && field.board.fingers.is_empty() && !has_selection {
        if let Some(gesture) = gesture(field) {
            let start = field.last_change.at.max(field.board.view.busy_until()) + HAND_DELAY;
            ui.on_layer(Layer::Hand, |ui| hand::draw(ui, gesture, start));
        }
    }
}

/// Returns when to redraw the screen for a running countdown or a meter of the time played, in
/// seconds on the steady clock. It is `None` if no such clock is both on show and running.
fn next_tick(session: &Session, follows_seconds: bool, context: &Context) -> Option<f64> {
    if session.is_clock_running() {
        return Some(context.time + TICK);
    }
    let is_attended = context.sheet.is_none() && context.time < context.last_input + PATIENCE;
    let is_running = session.is_timed() && !session.is_paused() && is_attended;
    (follows_seconds && is_running).then(|| context.time + session.seconds_to_next_tick())
}

fn draw_host(ui: &mut Ui<Action>, field: &Playfield, rect: Rect, context: &Context) {
    if !ui.has_scenery {
        return;
    }
    let cheer = ui.progress(field.cheered_at, CHEER_TIME);
    if cheer >= 1.0 {
        ui.host(field.world, field.mood(context), rect);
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

/// Draws the title bar, which has the back button, the title and the menu button. The title is a
/// button too, and usually leads to the game's other modes.
fn draw_bar(ui: &mut Ui<Action>, field: &Playfield, layout: &Layout, context: &Context) {
    let session = &field.session;
    let bar = &layout.bar;
    // In a wide window the bar is too narrow for a toast, which would spill over the meters.
    ui.banner = match layout.speech {
        Speech::AboveHost(room) => Rect {
            x: room.x - TARGET - 4.0,
            w: room.w + TARGET + 4.0,
            h: TARGET,
            ..room
        },
        Speech::BesideHost(_) => bar.whole,
    };
    ui.menu_button = bar.menu;
    let back = match context.day_left {
        Some(day) => ui.button("button.back", Action::Day(day)),
        None => ui.button("button.home", Action::Home),
    };
    back.icon_only(Sprite::BACK).round().show(ui, bar.home);

    let strings = ui.strings;
    let mode = if field
        .board
        .about
        .turns(session.game(), layout.board, ui.style)
    {
        words::turned_mode(strings, session.kind.ruleset.name, session.mode())
    } else {
        words::mode(strings, session.kind.ruleset.name, session.mode())
    };
    let title = field.scope(context).title();
    let ((key, action), mut subtitle) = (title.link, title.detail.unwrap_or(mode.clone()));
    let mut words = bar.title.padded(8.0, 0.0);
    let title_style = ui.lettering(TextSize::Heading);
    ui.heading(title.heading, words.cut_top(0.6 * words.h), title_style);
    let (_, is_pressed) = ui.hit(bar.title, &strings.fill(key, &[&mode]), action);
    let style = ui
        .gold_lettering(TextSize::Caption)
        .scaled(if is_pressed { 0.92 } else { 1.0 });
    // A long subtitle is cut short, since shrinking it would make it too small to read.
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
