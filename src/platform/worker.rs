//! Gives the mind a Worker of its own, which `web/src/thinking.js` starts.

use super::protocol::{Command, Reply};
use super::web::{call, time};
use crate::thinking::{Line, Mind};
use std::cell::RefCell;

/// Either end of the line between the page and its Worker.
#[derive(Default)]
pub(super) struct WorkerLine;

impl Line for WorkerLine {
    fn send(&self, message: Vec<u8>) {
        call(&Command::SendThought, &message);
    }

    fn receive(&self) -> Option<Vec<u8>> {
        Some(call(&Command::NextThought, &[])).filter(|message| !message.is_empty())
    }

    fn renew(&self) -> bool {
        Reply::read(call(&Command::RenewMind, &[])).is_some_and(|reply| reply.value)
    }
}

thread_local! {
    static MIND: RefCell<Mind> = RefCell::default();
}

/// Lets the mind work for one slice. Returns false if it had nothing to do, so that the Worker can
/// sleep until the next message.
#[no_mangle]
extern "C" fn quadrille_think() -> bool {
    let end = time() + Mind::SLICE;
    MIND.with_borrow_mut(|mind| mind.work(&WorkerLine, || time() < end))
}
