//! What the card at a game's end offers next.

use super::action::{Action, Menu};
use super::menus::{is_friends, way_to_race};
use super::playfield::Playfield;
use crate::rules::Status;
use crate::screens::toolkit::{Button, Ui};
use crate::session::{journey, next_mode};
use crate::store::Origin;
use crate::ui::Sprite;
use crate::words;

pub fn main_button(ui: &Ui<Action>, field: &Playfield) -> Button<Action> {
    let session = &field.session;
    if field.has_shown_solution && session.status() == Status::Lost {
        return ui
            .button("button.same-deal", Action::Restart)
            .icon(Sprite::RESTART);
    }
    if session.race().is_some_and(|race| !race.is_own) {
        return ui
            .button("race.send-rematch", Action::Invite)
            .icon(Sprite::FLAG);
    }
    if is_friends(session) {
        return ui.button("race.this", Action::RaceThis).icon(Sprite::FLAG);
    }
    way_on(ui, field)
}

fn way_on(ui: &Ui<Action>, field: &Playfield) -> Button<Action> {
    let session = &field.session;
    let mode = session.mode();
    if let Some(day) = mode.day() {
        let Some(kind) = field.next_daily else {
            return ui
                .button("button.daily", Action::Day(day))
                .icon(Sprite::CALENDAR);
        };
        if kind == session.kind {
            return ui
                .button("button.try-again", Action::DailyAgain)
                .icon(Sprite::RESTART);
        }
        let name = words::game(ui.strings, kind.ruleset.name);
        return Button::new(
            ui.strings.fill("button.next", &[&name]),
            Action::NextDaily(kind, day),
        );
    }
    // A friend's deal is a visit, and leads back to the player's own games.
    let is_visit = session.entry().state.origin == Origin::Friend;
    if is_visit && (mode.level().is_none() || session.status() == Status::Won) {
        return ui.button("button.home", Action::Home).icon(Sprite::HOME);
    } else if is_visit {
        return ui
            .button("button.try-again", Action::Restart)
            .icon(Sprite::RESTART);
    }
    let stage = journey::stage_of(session.kind, mode);
    let next = next_mode(session.kind, mode, session.status());
    let has_won = session.status() == Status::Won;
    if has_won && session.gives_stars() && stage.is_some_and(|stage| stage.ends_world) {
        return ui
            .button("result.onward", Action::EndWorld)
            .icon(Sprite::FLAG);
    }
    match journey::stage_of(session.kind, &next) {
        Some(stage) if has_won => {
            let label = ui
                .strings
                .fill("button.next", &[&ui.word(&stage.name_key())]);
            Button::new(label, Action::NextLevel(next))
        }
        Some(_) => ui
            .button("button.try-again", Action::New)
            .icon(Sprite::RESTART),
        None => ui.button("button.new-game", Action::New).icon(Sprite::PLUS),
    }
}

pub fn other_buttons(ui: &Ui<Action>, field: &Playfield) -> Vec<Button<Action>> {
    let session = &field.session;
    let has_moves = session.game().turn() > 0;
    let has_winning_line = !session.game().record().head.line.is_empty()
        && session.medals().is_none()
        && !field.is_against_clock();
    let review = ui
        .button("title.review", Action::Review)
        .icon(Sprite::REVIEW)
        .enabled(has_moves);
    if let Some(race) = session.race() {
        let mut buttons = vec![
            ui.button("button.again", Action::Restart)
                .icon(Sprite::RESTART),
            ui.button("race.side-by-side", Action::SideBySide)
                .icon(Sprite::EYE),
            review,
        ];
        if !race.is_own {
            buttons.push(
                way_on(ui, field)
                    .icon(Sprite::FORWARD)
                    .caption(ui.word("button.go-on")),
            );
        }
        return buttons;
    }
    vec![
        match session.status() {
            _ if session.mode().day().is_some() && !is_friends(session) => ui
                .button("button.again", Action::DailyAgain)
                .icon(Sprite::RESTART),
            Status::Won
                if session.entry().state.origin == Origin::Friend && !is_friends(session) =>
            {
                ui.button("button.again", Action::Restart)
                    .icon(Sprite::RESTART)
            }
            Status::Won if session.mode().level().is_some() => {
                ui.button("button.again", Action::New).icon(Sprite::RESTART)
            }
            Status::Lost if field.has_shown_solution => {
                ui.button("button.new-deal", Action::New).icon(Sprite::PLUS)
            }
            Status::Lost | Status::Stuck if field.can_go_back() => ui
                .button("button.go-back", Action::GoBack)
                .icon(Sprite::UNDO),
            _ => ui
                .button("title.replay", Action::Replay)
                .icon(Sprite::PLAY)
                .enabled(has_moves),
        },
        review,
        ui.button("button.race", way_to_race(session))
            .icon(Sprite::FLAG)
            .enabled(has_moves),
        match session.status() {
            Status::Lost if has_winning_line => ui
                .button("button.solution", Action::WinningLine)
                .icon(Sprite::EYE),
            _ => ui
                .button("button.share", Action::ShowMenu(Menu::Share))
                .icon(Sprite::SHARE),
        },
    ]
}
