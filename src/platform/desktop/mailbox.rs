//! Brings the window events from other threads, such as a gamepad's, and wakes it for them.

use crate::app::Event;
use std::sync::mpsc::{channel, Receiver, Sender};
use std::sync::Arc;

pub(super) struct Mailbox {
    events: Receiver<Event>,
    postman: Postman,
    /// A socket that can be read while there is mail, so that the window's sleep ends.
    #[cfg(target_os = "linux")]
    pub bell: std::os::unix::net::UnixDatagram,
}

#[derive(Clone)]
pub(super) struct Postman {
    events: Sender<Event>,
    ring: Arc<dyn Fn() + Send + Sync>,
}

impl Mailbox {
    /// Call this on the thread that draws.
    pub(super) fn new() -> Self {
        #[cfg(target_os = "linux")]
        let (bell, ring) = {
            let ends =
                std::os::unix::net::UnixDatagram::pair().expect("a new process has files to spare");
            // A bell that has been rung too often to take more is ringing already.
            let _ = (ends.0.set_nonblocking(true), ends.1.set_nonblocking(true));
            (ends.0, move || _ = ends.1.send(&[0]))
        };
        #[cfg(not(target_os = "linux"))]
        let ring = super::alarm::waker();
        let (sender, events) = channel();
        Self {
            events,
            postman: Postman {
                events: sender,
                ring: Arc::new(ring),
            },
            #[cfg(target_os = "linux")]
            bell,
        }
    }

    pub(super) fn postman(&self) -> Postman {
        self.postman.clone()
    }

    pub(super) fn take(&self) -> impl Iterator<Item = Event> + '_ {
        #[cfg(target_os = "linux")]
        while self.bell.recv(&mut [0]).is_ok() {}
        self.events.try_iter()
    }
}

impl Postman {
    pub(super) fn send(&self, event: Event) {
        // The window may have closed.
        let _ = self.events.send(event);
        (self.ring)();
    }
}
