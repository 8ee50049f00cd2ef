//! Exports and imports backups, and tells the player how that went.

use super::stack::Stack;
use crate::host::Effect;
use crate::screens::Trouble;
use crate::store::{BackupError, Store};
use crate::words;

pub(super) fn export(
    stack: &mut Stack,
    pack: fn(&mut Store) -> Result<(String, usize), BackupError>,
) {
    let context = &mut stack.context;
    match pack(&mut context.store) {
        Ok((text, _)) => {
            let whose = match context.store.is_shared() {
                true => format!("{}-", context.store.player()),
                false => String::new(),
            };
            let name = format!("quadrille-backup-{whose}{}.txt", context.today());
            context.effects.push(Effect::Export { name, text });
        }
        Err(error) => {
            let refusal = words::export_error(&context.strings, &error);
            if error == BackupError::Incomplete {
                stack.push(Trouble.into());
            }
            stack.context.toasts.reply(refusal);
        }
    }
}

pub(super) fn import(stack: &mut Stack, file: &[u8]) {
    stack.pause();
    let context = &mut stack.context;
    let strings = context.strings.clone();
    let message = match context.store.import(file) {
        Ok(imported) => words::imported(&strings, imported),
        Err(error) => words::import_error(&strings, &error),
    };
    // The backup may hold a later state of the open game.
    stack.refresh();
    stack.context.apply_settings();
    stack.context.toasts.reply(message);
}
