//! The play screen's menus. They hold only what can be done now, so no button is ever grey.

use super::{MenuItems, Scope};
use crate::screens::play::action::{Action, Menu};
use crate::screens::toolkit::Button;
use crate::session::Extra;
use crate::ui::Sprite;

/// The most buttons that the main menu has, counting More.
const MOST_BUTTONS: usize = 6;

pub(super) fn usual_items(scope: Scope) -> MenuItems {
    let mut starts = vec![scope.button("button.new-game", Sprite::PLUS, Action::New)];
    starts.extend(same_deal_button(scope, "button.restart"));
    MenuItems {
        starts,
        races: Vec::new(),
        restart: Action::Restart,
        more: Vec::new(),
    }
}

/// Returns the button that starts this same deal again, unless it has not been begun.
pub(super) fn same_deal_button(scope: Scope, key: &str) -> Option<Button<Action>> {
    (scope.session.entry().state.moves > 0)
        .then(|| scope.button(key, Sprite::RESTART, Action::Restart))
}

pub(super) fn buttons(scope: Scope, items: MenuItems, menu: Menu) -> Vec<Button<Action>> {
    match menu {
        Menu::Main => {
            let mut buttons = main_and_more(scope, items).0;
            buttons.push(scope.button("button.more", Sprite::MORE, Action::ShowMenu(Menu::More)));
            buttons
        }
        Menu::More => main_and_more(scope, items).1,
        Menu::Race => [scope.button("race.invite", Sprite::SHARE, Action::Invite)]
            .into_iter()
            .chain(items.races)
            .collect(),
        Menu::Share => vec![
            scope.button("share.deal", Sprite::SHARE, Action::ShareDeal),
            scope.button("share.game", Sprite::PLAY, Action::ShareGame),
        ],
    }
}

/// Divides all that can be done into the main menu's buttons, and those under More. While a game
/// runs, the main menu helps to play it. Once it is over, the main menu helps to look back.
fn main_and_more(scope: Scope, items: MenuItems) -> (Vec<Button<Action>>, Vec<Button<Action>>) {
    let (session, is_over) = (scope.session, scope.session.status().is_over());
    let (mut main, mut more) = (Vec::new(), items.more);
    let mut add = |is_main: bool, button| {
        let has_room = main.len() + 1 < MOST_BUTTONS;
        if is_main && has_room {
            main.push(button)
        } else {
            more.push(button)
        }
    };
    let is_level = session.mode().level().is_some() && session.run().is_none();
    for (index, start) in items.starts.into_iter().enumerate() {
        add(index == 0 || !is_over && !is_level, start);
    }
    add(
        !is_over,
        scope.button("title.rules", Sprite::HELP, Action::Rules),
    );
    if session.can_look_back() {
        add(
            is_over,
            scope.button("title.review", Sprite::REVIEW, Action::Review),
        );
        add(
            is_over,
            scope.button("title.replay", Sprite::PLAY, Action::Replay),
        );
    }
    if session.can_be_sent() && session.ruleset().can_be_raced {
        add(
            is_over || session.has_opponent() || scope.is_ready_for(Extra::Race),
            scope.race_button(),
        );
    }
    let share = if scope.has_moves() {
        Action::ShowMenu(Menu::Share)
    } else {
        Action::ShareDeal
    };
    if session.can_be_sent() {
        add(is_over, scope.button("button.share", Sprite::SHARE, share));
    }
    add(
        !is_over,
        scope.button("title.settings", Sprite::SETTINGS, Action::Settings),
    );
    if !is_over {
        add(
            false,
            scope.button("button.watch", Sprite::EYE, Action::StartAutoplay),
        );
    }
    add(
        false,
        scope.button("button.other-modes", Sprite::GRID, Action::Modes),
    );
    add(
        false,
        scope.button("button.open-code", Sprite::PASTE, Action::PasteCode),
    );
    (main, more)
}
