//! Gives the mind a thread of its own.

use crate::thinking::{Line, Mind};
use std::cell::OnceCell;
use std::sync::mpsc::{channel, Receiver, Sender};
use std::time::Instant;

struct Channels(Sender<Vec<u8>>, Receiver<Vec<u8>>);

impl Line for Channels {
    fn send(&self, message: Vec<u8>) {
        // The other end goes only when the app closes.
        let _ = self.0.send(message);
    }

    fn receive(&self) -> Option<Vec<u8>> {
        self.1.try_recv().ok()
    }
}

/// The frames' end of the line to a thread, which starts with the first question.
#[derive(Default)]
pub struct ThreadLine(OnceCell<Channels>);

impl Line for ThreadLine {
    fn send(&self, message: Vec<u8>) {
        let start = || {
            let ((ask, questions), (answer, answers)) = (channel(), channel());
            std::thread::spawn(move || think(&Channels(answer, questions)));
            Channels(ask, answers)
        };
        self.0.get_or_init(start).send(message);
    }

    fn receive(&self) -> Option<Vec<u8>> {
        self.0.get()?.receive()
    }
}

/// Sleeps until a message comes, and then works until nothing is left to do.
fn think(line: &Channels) {
    let mut mind = Mind::default();
    while let Ok(message) = line.1.recv() {
        mind.hear(&message);
        let slice = || {
            let start = Instant::now();
            move || start.elapsed().as_secs_f64() < Mind::SLICE
        };
        while mind.work(line, slice()) {}
    }
}
