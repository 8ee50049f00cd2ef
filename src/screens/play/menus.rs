//! The play screen's two menus.

use super::action::{Action, Menu};
use crate::screens::toolkit::{Button, Ui};
use crate::session::Session;
use crate::ui::Sprite;

pub fn items(ui: &Ui<Action>, menu: Menu, session: &Session) -> Vec<Button<Action>> {
    let item = |key: &str, icon: Sprite, action: Action| ui.button(key, action).icon(icon);
    let has_moves = session.game().turn() > 0;
    // Both show the board, which a stopped clock must hide.
    let is_against_clock = session.game().standing().clock.is_some();
    let can_look_back = has_moves && (session.status().is_over() || !is_against_clock);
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
            match session.mode().level() {
                Some(_) => item("title.map", Sprite::MAP, Action::Map),
                None => item("button.open-code", Sprite::PASTE, Action::PasteCode),
            },
            item("title.settings", Sprite::SETTINGS, Action::Settings),
        ],
        Menu::Share => vec![
            item("share.deal", Sprite::SHARE, Action::ShareDeal),
            item("share.game", Sprite::PLAY, Action::ShareGame).enabled(has_moves),
        ],
    }
}
