//! Changing the player, with the screens in mind.

use super::stack::Stack;
use crate::screens::toolkit::{Context, Household};
use crate::settings::Setting;
use crate::store::Who;
use crate::words;

pub fn change(stack: &mut Stack, change: Household) {
    stack.go_home();
    let context = &mut stack.context;
    let (store, strings) = (&mut context.store, context.strings.clone());
    // A newcomer, or someone who starts afresh, still reads the same language with the same eyes.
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

/// Goes along with what another window has done to this player.
pub fn follow(stack: &mut Stack) {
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
