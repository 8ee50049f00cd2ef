//! Tells a player in a browser tab on iOS how to keep their games. The advice is given only once.

use super::action::Action;
use crate::screens::toolkit::{Button, Context, Sheet};
use crate::ui::Sprite;

const TOLD: &str = "told-ios";

pub(super) fn give_if_due(context: &mut Context) {
    let store = &mut context.store;
    // A shared device gets no advice, since whoever added a player has been told before.
    if !context.system.is_ios_tab || store.setting(TOLD).is_some() || store.is_shared() {
        return;
    }
    store.set(TOLD, "yes");
    let strings = context.strings.clone();
    let mut words = ["ios.heading", "ios.install"].map(|key| strings.get(key).to_string());
    let mut answers = Vec::new();
    if context.has_own_game() {
        words[1] = format!("{} {}", words[1], strings.get("ios.carry-over"));
        answers.push(
            Button::of(&strings, "button.export", Sprite::EXPORT, Action::Export).keeping_sheet(),
        );
    }
    Sheet::with_way_out(strings.get("button.close"), words, answers).open(context);
}
