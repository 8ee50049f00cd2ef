//! Draws the play screen, part by part.

use super::action::{Action, Menu};
use super::count::Count;
use super::dock::Dock;
use super::layout::{Layout, Needs};
use super::meters::{Meters, Strip};
use super::notes::Topic;
use super::playfield::{Playfield, CHEER_TIME};
use super::{aim_bar, caption, choice, hand, meters, notes, result, time_bar, track};
use crate::content::Mood;
use crate::screens::toolkit::{dim_if_racing, marks, Command, Context, Note, Ui, TARGET};
use crate::session::{Session, TICK};
use crate::ui::motion::{bump, wobble};
use crate::ui::{vec2, Layer, Rect, Role, Sprite};
use crate::views::{Gesture, Scene, Thing};

/// The seconds that the teaching hand waits after the board has come to rest.
const HAND_DELAY: f64 = 0.3;
/// The time played stops counting this many seconds after the last input, since the player has
/// evidently gone.
pub(super) const PATIENCE: f64 = 120.0;

/// The seconds in which a new stage's world comes out of its sky.
const DAWN_TIME: f64 = 0.7;

pub(super) fn draw(ui: &mut Ui<Action>, field: &mut Playfield, context: &Context) {
    if field.shows_choice() {
        return choice::draw(ui, field, context);
    }
    ui.style.tile_set = field.tile_set;
    let style = ui.style;
    let (game, about) = (field.session.game(), field.board.about);
    let mut plan = field.scope(context).meters();
    let count = Count::of(ui, &field.session, &field.board, &field.last_change);
    let meters = meters::list(&count, &mut plan, style, context);
    let dock = Dock::of(
        field,
        context,
        field.scope(context).title().offers_modes && Layout::has_room_for_modes(ui),
    );
    let needs = Needs {
        meters: meters.len(),
        has_strip: plan.strip.is_some(),
        has_ghost: plan.race_bar.is_some(),
        dock_buttons: dock.icons(),
        footprint: &|area| (about.footprint)(game, area, style),
    };
    let layout = Layout::new(ui, &needs);
    ui.board = Some(ui.in_window(layout.board));
    field.is_turned = about.turns(game, layout.board, style);
    let title = field.scope(context).title();
    let alarms = [
        next_tick(&field.session, plan.follows_seconds, context),
        field.hold_due(),
    ];
    ui.wake_at = alarms.into_iter().flatten().reduce(f64::min);
    ui.draw_backdrop(field.world);
    let to_come = 1.0 - ui.arrival(field.stage.1, DAWN_TIME);
    if to_come > 0.0 {
        let (window, sky) = (ui.clip, ui.palette(field.world).sky);
        ui.on_layer(Layer::Scenery, |ui| {
            ui.fill(window, 0.0, sky.faded(0.7 * to_come))
        });
    }
    ui.on_layer(Layer::Controls, |ui| draw_bar(ui, &title.spoken, &layout));
    let (card, centres) = meters::draw(ui, &meters, layout.meters, layout.are_meters_stacked);
    let (moves_counter, counters) = centres.split_at(usize::from(
        plan.moves_left.or(count.now.moves_left).is_some(),
    ));
    if !field.shows_result() && field.ceremony.is_none() {
        ui.hit(
            card,
            ui.word("play.explain-meters"),
            Action::Explain(Topic::Meters),
        );
        draw_strips(ui, &count, &plan, &layout);
        draw_host(ui, field, layout.host, context);
        ui.on_layer(Layer::Captions, |ui| {
            caption::draw(ui, field, &layout, context)
        });
    }
    if field.session.is_paused() {
        time_bar::draw_pause(ui, (about.footprint)(game, layout.board, style));
    } else {
        let scene = Scene {
            counters,
            moves_counter: moves_counter.first().copied(),
            ..Scene::new(layout.board, None)
        };
        draw_board(ui, field, scene, &layout, context);
    }
    ui.on_layer(Layer::Controls, |ui| dock.draw(ui, &layout));
    if let Some((topic, notes)) = &field.notes {
        notes::draw(ui, *topic, notes, &layout, &field.board.view.lattice());
    }
}

/// Draws the board with whatever lies over it: a hint, the result, or the hand that teaches.
fn draw_board(
    ui: &mut Ui<Action>,
    field: &mut Playfield,
    scene: Scene,
    layout: &Layout,
    context: &Context,
) {
    let game = field.session.game();
    let lesson = field.lesson_move(context).filter(|_| field.notes.is_none());
    let gesture = |field: &Playfield| {
        let (mv, lesson) = lesson.filter(|_| !context.uses_keys)?;
        field.board.view.gesture(field.session.game(), mv, lesson)
    };
    // A swipe explains itself, but a tap or a carried piece needs its cells marked too. Keys
    // get only the marks, and so does a move that the hand cannot show.
    let needs_mark = matches!(
        gesture(field),
        None | Some(Gesture::Taps(..) | Gesture::Carry(..))
    );
    let taught = lesson.filter(|_| needs_mark).map(|(mv, _)| mv);
    let has_hint = field.session.advice().is_some();
    let hint = if has_hint {
        field.session.hint()
    } else {
        taught
    };
    let first_of_board = ui.controls.len();
    field.board.draw(ui, game, Scene { hint, ..scene });
    if let Some(hint) = field.session.advice() {
        marks::draw_hint(ui, &field.board, game, layout.board, hint);
    }
    let footprint = (field.board.about.footprint)(game, layout.board, ui.style);
    dim_if_racing(ui, footprint, field.session.autoplay());
    if let Some(since) = field.result_since.filter(|_| field.shows_result()) {
        for control in &mut ui.controls[first_of_board..] {
            control.enabled = false;
        }
        result::draw(
            ui,
            field.scope(context).result(),
            field.world,
            layout,
            since,
        );
    }
    if let Some((tile, since)) = field.ceremony {
        for control in &mut ui.controls[first_of_board..] {
            control.enabled = false;
        }
        let card = field.scope(context).ceremony(tile);
        result::draw(ui, card, field.world, layout, since);
    }
    ui.on_layer(Layer::Effects, |ui| field.board.draw_effects(ui));
    let has_selection = ui
        .controls
        .iter()
        .any(|control| !control.is_button() && control.selected == Some(true));
    if !has_hint && field.board.fingers.is_empty() && !has_selection {
        if let Some(gesture) = gesture(field) {
            let start = field.last_change.at.max(field.board.view.busy_until()) + HAND_DELAY;
            ui.on_layer(Layer::Hand, |ui| {
                ui.unmirrored(layout.board, |canvas, _| hand::draw(canvas, gesture, start))
            });
        }
    }
}

fn draw_strips(ui: &mut Ui<Action>, count: &Count, plan: &Meters, layout: &Layout) {
    let has_bar = matches!(
        plan.strip,
        Some(Strip::Prizes(_) | Strip::Bar(_) | Strip::Aim(_))
    );
    if has_bar || plan.race_bar.is_some() {
        let room = layout.strip.union(layout.ghost);
        let h = room.h.max(TARGET);
        let target = Rect {
            y: room.bottom() - h,
            h,
            ..room
        }
        .narrowed(layout.meters.w.min(track::WIDTH));
        ui.hit(
            target,
            ui.word("play.explain-prizes"),
            Action::Explain(Topic::Prizes),
        );
    }
    match plan.strip {
        Some(Strip::Prizes(track_of)) => {
            if let Some(track) = track_of(count, ui.strings) {
                track::draw(ui, &track, layout.strip);
            }
        }
        Some(Strip::Bar(draw)) => draw(ui, count, layout.strip),
        Some(Strip::Aim(aim)) => aim_bar::draw(ui, count, aim, layout.strip),
        Some(Strip::Words(ref text)) => track::draw_words(ui, text, layout.strip),
        None => {}
    }
    plan.race_bar.inspect(|draw| draw(ui, count, layout.ghost));
}

/// Returns the notes that explain the meters, or else the prizes.
pub(super) fn notes_on(topic: Topic, field: &Playfield, context: &Context) -> Vec<Note> {
    let (count, scope) = (Count::at_rest(&field.session), field.scope(context));
    let mut plan = scope.meters();
    if topic != Topic::Prizes {
        let meters = meters::list(&count, &mut plan, scope.style(), context);
        return meters
            .iter()
            .map(|meter| meter.note(&context.strings))
            .collect();
    }
    let note = |key, sprite| Note::of(&Thing::new(key, sprite), &context.strings);
    let mut notes = match plan.strip {
        Some(Strip::Prizes(track_of)) => {
            track_of(&count, &context.strings).map_or(Vec::new(), |track| track.notes)
        }
        Some(Strip::Bar(_)) => vec![note("new.rush", Sprite::CLOCK)],
        Some(Strip::Aim(_)) => aim_bar::notes(&field.session, context),
        _ => Vec::new(),
    };
    notes.extend(plan.race_bar.map(|_| note("race-bar.rule", Sprite::FLAG)));
    notes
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
    if rect.is_empty() {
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

/// Draws Back and the menu's button. The title is there only for a screen reader.
fn draw_bar(ui: &mut Ui<Action>, title: &str, layout: &Layout) {
    (ui.menu_button, ui.toast_room) = (layout.menu, Some(layout.toast_room()));
    ui.button("button.back", Command::<Action>::Back)
        .icon_only(Sprite::BACK)
        .round()
        .show(ui, layout.back);
    ui.control("title", Role::Heading, layout.meters, title);
    ui.button("button.menu", Action::ShowMenu(Menu::Main))
        .icon_only(Sprite::MORE)
        .round()
        .show(ui, layout.menu);
}
