//! What Home says once to a player whose device or past calls for it.

use super::action::Action;
use crate::screens::toolkit::{Button, Context, Sheet};
use crate::settings::{Setting, LARGE_TEXT};
use crate::store::NEWS;
use crate::ui::Sprite;

const TOLD: &str = "told-ios";

/// The setting which records that "Easy to see" has been offered.
const OFFERED_EASY: &str = "offered-easy";

pub(super) fn give_if_due(context: &mut Context) {
    for advise in [tell_what_is_new, offer_easy_to_see, tell_how_to_keep_games] {
        if context.sheet.is_none() {
            advise(context);
        }
    }
}

/// Tells a player who has come from an earlier release where their things are now.
fn tell_what_is_new(context: &mut Context) {
    if !context.store.has_news() {
        return;
    }
    context.store.set(NEWS, "told");
    let strings = &context.strings;
    let words = ["news.heading", "news.detail"].map(|key| strings.get(key).into());
    Sheet::<Action>::with_way_out(strings.get("button.got-it"), words, Vec::new()).open(context);
}

/// Offers "Easy to see" to a player who has made their system's text large.
fn offer_easy_to_see(context: &mut Context) {
    let is_settled =
        [OFFERED_EASY, Setting::Easy.key()].map(|key| context.store.setting(key).is_some());
    if context.system.text_scale < LARGE_TEXT || is_settled.contains(&true) {
        return;
    }
    context.store.set(OFFERED_EASY, "yes");
    let strings = &context.strings;
    let words = ["easy.question", "easy.detail"].map(|key| strings.get(key).into());
    let accept = Button::of(strings, "easy.accept", Sprite::EYE, Action::MakeEasyToSee);
    Sheet::with_way_out(strings.get("easy.decline"), words, vec![accept]).open(context);
}

/// Tells a player in a tab on iOS that Safari would delete their games, and how to keep them.
fn tell_how_to_keep_games(context: &mut Context) {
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
