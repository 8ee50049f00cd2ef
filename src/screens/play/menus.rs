//! The play screen's menus.

use super::action::{Action, Menu};
use super::playfield::Playfield;
use crate::screens::toolkit::{Button, Ui};
use crate::session::Session;
use crate::store::Help;
use crate::ui::Sprite;

pub fn is_friends(session: &Session) -> bool {
    session.entry().state.help() == Help::Shared
}

fn can_race_own_best(session: &Session) -> bool {
    session.mode().level().is_some() || session.medals().is_some()
}

/// Straight to the invitation, where that is the only race to be had.
pub fn way_to_race(session: &Session) -> Action {
    if can_race_own_best(session) || session.race().is_some() || is_friends(session) {
        Action::ShowMenu(Menu::Race)
    } else {
        Action::Invite
    }
}

pub fn items(ui: &Ui<Action>, menu: Menu, field: &Playfield) -> Vec<Button<Action>> {
    let session = &field.session;
    let item = |key: &str, icon: Sprite, action: Action| ui.button(key, action).icon(icon);
    let has_moves = session.game().turn() > 0;
    // Replay and Review show the board, which a stopped clock must hide.
    let can_look_back = has_moves && (session.status().is_over() || !field.is_against_clock());
    let to_race = way_to_race(session);
    let can_race = has_moves || to_race != Action::Invite;
    match menu {
        Menu::Main => vec![
            item("button.new-game", Sprite::PLUS, Action::New),
            item("button.restart", Sprite::RESTART, Action::Restart)
                .enabled(!session.game().record().moves.is_empty()),
            item("title.rules", Sprite::HELP, Action::Rules),
            item("modes.free", Sprite::GRID, Action::Modes),
            item("button.watch", Sprite::EYE, Action::StartAutoplay)
                .enabled(!session.status().is_over()),
            item("title.replay", Sprite::PLAY, Action::Replay).enabled(can_look_back),
            item("title.review", Sprite::REVIEW, Action::Review).enabled(can_look_back),
            item("button.share", Sprite::SHARE, Action::ShowMenu(Menu::Share)),
            item("button.race", Sprite::FLAG, to_race).enabled(can_race),
            item("button.open-code", Sprite::PASTE, Action::PasteCode),
            match session.mode().day() {
                Some(day) => item("button.daily", Sprite::CALENDAR, Action::Day(day)),
                None => item("title.map", Sprite::MAP, Action::Map),
            },
            item("title.settings", Sprite::SETTINGS, Action::Settings),
        ],
        Menu::Share => vec![
            item("share.deal", Sprite::SHARE, Action::ShareDeal),
            item("share.game", Sprite::PLAY, Action::ShareGame).enabled(has_moves),
        ],
        Menu::Race => {
            let mut items =
                vec![item("race.invite", Sprite::SHARE, Action::Invite).enabled(has_moves)];
            if is_friends(session) {
                items.push(item("race.this", Sprite::FLAG, Action::RaceThis).enabled(has_moves));
            }
            if can_race_own_best(session) {
                let best = item("race.my-best", Sprite::PERSON, Action::RaceOwn);
                items.push(best.enabled(field.has_best_to_race));
            }
            if session.race().is_some() {
                let is_decided = field.race_outcome().is_some() && can_look_back;
                items.push(
                    item("race.side-by-side", Sprite::EYE, Action::SideBySide).enabled(is_decided),
                );
            }
            items
        }
    }
}
