//! Changes the player, and resets the screens to match.

use super::stack::Stack;
use crate::screens::toolkit::{Context, Household};
use crate::settings::Setting;
use crate::store::Who;
use crate::words;

pub(super) fn change(stack: &mut Stack, change: Household) {
    stack.go_home();
    let context = &mut stack.context;
    let (store, strings) = (&mut context.store, context.strings.clone());
    // A new player, or one who starts afresh, inherits the settings, since they are likely to need
    // the same language and the same display.
    let inherited = Vec::from_iter(Setting::ALL.iter().map(|setting| setting.key()));
    let outcome = match change {
        Household::TurnTo(animal) => {
            let changed = store.change_player(Who::Named(animal), &inherited);
            changed
                .map(|()| "players.hello")
                .map_err(|_| strings.get("players.too-many").into())
        }
        Household::StartAfresh => {
            store.start_afresh(&inherited);
            Ok("players.afresh.done")
        }
        Household::TakeBack => match store.take_back() {
            Ok(()) => Ok("players.take-back.done"),
            Err(_) => Err(strings.get("players.not-now").to_string()),
        },
        Household::Remove => match store.remove_player(store.player()) {
            Ok(()) => Ok("players.hello"),
            Err(_) => Err(strings.get("players.not-now").into()),
        },
    };
    store.remember_player();
    stack.begin_with_player();
    match outcome {
        Ok(key) => greet(&mut stack.context, key),
        Err(refusal) => stack.context.toasts.reply(refusal),
    }
}

/// Catches up if another window has removed the current player, started them afresh or taken a
/// fresh start back. The app then goes to Home and says so.
pub(super) fn follow(stack: &mut Stack) {
    if stack.context.store.is_displaced() {
        stack.context.store.follow_player();
        stack.begin_with_player();
        greet(&mut stack.context, "players.changed-elsewhere");
    }
}

fn greet(context: &mut Context, key: &str) {
    let name = words::player(&context.strings, context.store.player());
    context.toasts.reply(context.strings.fill(key, &[&name]));
}
