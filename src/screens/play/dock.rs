//! The row of buttons under the player's thumb. Undo never moves, so repeated taps keep undoing.

use super::action::Action;
use super::playfield::Playfield;
use crate::rules::Status;
use crate::screens::toolkit::{Ui, GAP, TARGET};
use crate::session::Session;
use crate::ui::{vec2, Rect, Sprite};

const LARGEST_BUTTON: f32 = 58.0;
const WIDEST_PILL: f32 = 140.0;

pub(super) fn draw(ui: &mut Ui<Action>, field: &Playfield, dock: Rect) {
    let session = &field.session;
    let side = (dock.h - 4.0).min(LARGEST_BUTTON);
    let towards_thumb = ui.style.towards_thumb();
    let at = |offset: f32| dock.centre() + vec2(towards_thumb * offset, 0.0);
    let pill = |side_of_centre: f32, inner_edge: f32| {
        let width = (dock.w / 2.0 - inner_edge).min(WIDEST_PILL);
        Rect::around(
            at(side_of_centre * (inner_edge + width / 2.0)),
            vec2(width, side),
        )
    };
    if let Some(speed) = session.autoplay() {
        ui.button("button.take-over", Action::StopAutoplay)
            .icon(Sprite::PAUSE)
            .show(ui, pill(-1.0, GAP / 2.0));
        let faster = ui
            .button(speed.string_key(), Action::ChangeSpeed)
            .icon(Sprite::SKIP);
        faster
            .sparing_autoplay()
            .gold()
            .show(ui, pill(1.0, GAP / 2.0));
        return;
    }

    let inner_edge = TARGET / 2.0 + GAP;
    let place = Rect::square(at(-inner_edge - side / 2.0), side);
    if session.is_against_clock() {
        ui.button("button.pause", Action::Pause)
            .icon_only(Sprite::PAUSE)
            .round()
            .enabled(session.is_clock_running())
            .show(ui, place);
    } else {
        draw_undo_and_redo(ui, session, place, dock);
    }

    let place = Rect::square(at(inner_edge + side / 2.0), side);
    if field.result_since.is_none() {
        let (button, place) = match session.advice() {
            Some(hint) if !hint.shows_move => (
                ui.button("hint.show-move", Action::Hint).icon(Sprite::HINT),
                pill(1.0, inner_edge),
            ),
            _ => {
                let button = ui.button("button.hint", Action::Hint);
                (button.icon_only(Sprite::HINT).round(), place)
            }
        };
        button.gold().enabled(!session.is_paused()).show(ui, place);
    } else if field.shows_result() {
        ui.button("result.show-board", Action::ShowBoard)
            .icon_only(Sprite::EYE)
            .round()
            .show(ui, place);
    } else {
        let button = match session.status() {
            Status::Stuck if session.rescue().is_some() => ui
                .button("button.shuffle", Action::Rescue)
                .icon(Sprite::SHUFFLE)
                .silent(),
            Status::Stuck => ui.button("button.new-game", Action::New).icon(Sprite::PLUS),
            _ => ui
                .button("result.show", Action::ShowResult)
                .icon(Sprite::FLAG),
        };
        button.gold().show(ui, pill(1.0, inner_edge));
    }
}

fn draw_undo_and_redo(ui: &mut Ui<Action>, session: &Session, undo_place: Rect, dock: Rect) {
    let undo = ui
        .button("button.undo", Action::Undo)
        .icon_only(Sprite::UNDO)
        .round();
    let undo = undo.repeating().silent().enabled(session.can_go_back());
    undo.show(ui, undo_place);
    if session.undone_move().is_some() {
        let redo = ui
            .button("button.redo", Action::Redo)
            .icon_only(Sprite::REDO)
            .round();
        redo.repeating()
            .silent()
            .show(ui, Rect::square(dock.centre(), TARGET));
    }
}
