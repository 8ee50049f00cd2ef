//! The play screen's two menus.

use super::action::{Action, Menu};
use crate::screens::toolkit::{Button, Ui};
use crate::session::Session;

pub fn items(ui: &Ui<Action>, menu: Menu, session: &Session) -> Vec<Button<Action>> {
    let item = |key: &str, icon: &'static str, action: Action| ui.button(key, action).icon(icon);
    let has_moves = session.game().turn() > 0;
    match menu {
        Menu::Main => vec![
            item("title.modes", "levels", Action::Modes),
            item("button.watch", "eye", Action::StartAutoplay).enabled(!session.status().is_over()),
            item("title.replay", "play", Action::Replay).enabled(has_moves),
            item("title.review", "review", Action::Review).enabled(has_moves),
            item("button.share", "share", Action::ShowMenu(Menu::Share)),
            item("button.open-code", "paste", Action::PasteCode),
            item("button.restart", "restart", Action::Restart).enabled(has_moves),
            item("title.settings", "settings", Action::Settings),
        ],
        Menu::Share => vec![
            item("share.deal", "share", Action::ShareDeal),
            item("share.game", "play", Action::ShareGame).enabled(has_moves),
        ],
    }
}
