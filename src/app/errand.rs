//! Work that needs all of the player's past: listing it, exporting it, and importing into it. A long
//! past is read over several frames first, so that the player sees progress and can go back.

use super::stack::Stack;
use crate::host::Effect;
use crate::screens::{History, Trouble};
use crate::store::{BackupError, Store};
use crate::words;

/// A backup of more bytes than this takes long enough to be announced.
const LARGE_FILE: usize = 500_000;

type Pack = fn(&mut Store) -> Result<(String, usize), BackupError>;

/// An export or an import is all or nothing, so once the past is read it is done within one frame.
pub(super) enum Errand {
    OpenHistory,
    Export(Pack),
    Import(Vec<u8>),
}

impl Errand {
    pub(super) fn is_slow(&self, store: &Store) -> bool {
        store.has_long_history() || matches!(self, Self::Import(file) if file.len() > LARGE_FILE)
    }

    pub(super) fn run(self, stack: &mut Stack) {
        match self {
            Self::OpenHistory => {
                let history = History::new(&mut stack.context);
                stack.push(history.into());
            }
            Self::Export(pack) => export(stack, pack),
            Self::Import(file) => import(stack, &file),
        }
        stack.context.is_stale = true;
    }
}

fn export(stack: &mut Stack, pack: Pack) {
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

fn import(stack: &mut Stack, file: &[u8]) {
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
