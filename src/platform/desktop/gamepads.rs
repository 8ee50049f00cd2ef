//! Listens to the gamepads on Windows and macOS.

use super::mailbox::Postman;
use crate::app::{Event, Pad};
use crate::ui::vec2;
use gilrs::{Axis, Button, Gilrs, GilrsBuilder};
use std::sync::OnceLock;
use std::thread::Thread;
use std::time::Duration;

/// The buttons that the game uses, with their numbers in the W3C's standard gamepad.
const BUTTONS: [(Button, u32); 11] = [
    (Button::South, 0),
    (Button::East, 1),
    (Button::West, 2),
    (Button::North, 3),
    (Button::LeftTrigger, 4),
    (Button::RightTrigger, 5),
    (Button::Start, 9),
    (Button::DPadUp, 12),
    (Button::DPadDown, 13),
    (Button::DPadLeft, 14),
    (Button::DPadRight, 15),
];

/// On Windows, gilrs polls 125 times a second. So it is ended there once no gamepad has been
/// connected for this long, and started again when the devices change.
const PATIENCE: Option<Duration> = match cfg!(windows) {
    true => Some(Duration::from_secs(3)),
    false => None,
};

static LISTENER: OnceLock<Thread> = OnceLock::new();

/// Runs for as long as the window does, on a thread of its own.
pub(super) fn listen(postman: &Postman) {
    LISTENER.get_or_init(std::thread::current);
    // Force feedback has a thread that never sleeps either.
    while let Ok(gilrs) = GilrsBuilder::new().with_force_feedback(false).build() {
        follow(gilrs, postman);
        std::thread::park();
    }
}

#[cfg(windows)]
pub(super) fn look_again() {
    LISTENER.get().inspect(|listener| listener.unpark());
}

fn follow(mut gilrs: Gilrs, postman: &Postman) {
    let mut last = Pad::default();
    loop {
        let Some(event) = gilrs.next_event_blocking(PATIENCE) else {
            if PATIENCE.is_some() && gilrs.gamepads().next().is_none() {
                return;
            }
            continue;
        };
        let gamepad = gilrs.connected_gamepad(event.id);
        let pad = gamepad.map_or_else(Pad::default, |gamepad| {
            let held = BUTTONS.iter().filter(|button| gamepad.is_pressed(button.0));
            Pad {
                buttons: held.map(|button| 1 << button.1).sum(),
                stick: vec2(
                    gamepad.value(Axis::LeftStickX),
                    -gamepad.value(Axis::LeftStickY),
                ),
            }
        });
        if std::mem::replace(&mut last, pad) != pad {
            postman.send(Event::Pad(pad));
        }
    }
}
