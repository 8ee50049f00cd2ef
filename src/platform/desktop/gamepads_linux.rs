//! Listens to the gamepads on Linux. It reads the kernel's devices, since a library that uses udev
//! could not be built without that library's headers.

use super::mailbox::Postman;
use crate::app::{Event, Pad};
use evdev::{AbsoluteAxisCode as Axis, Device, EventSummary, InputEvent, KeyCode};
use nix::sys::inotify::{AddWatchFlags, InitFlags, Inotify};
use std::collections::HashMap;
use std::path::PathBuf;
use std::thread::JoinHandle;

const DEVICES: &str = "/dev/input";
/// A stick that is nearer than this to its middle is at rest. Its noise would otherwise wake the game.
const DEAD_ZONE: f32 = 0.25;
/// The buttons that the game uses, with their numbers in the W3C's standard gamepad. The kernel's
/// `BTN_NORTH` is also its `BTN_X`, and the common Xbox pads send it for the button on the left.
const BUTTONS: [(KeyCode, u32); 11] = [
    (KeyCode::BTN_SOUTH, 0),
    (KeyCode::BTN_EAST, 1),
    (KeyCode::BTN_NORTH, 2),
    (KeyCode::BTN_WEST, 3),
    (KeyCode::BTN_TL, 4),
    (KeyCode::BTN_TR, 5),
    (KeyCode::BTN_START, 9),
    (KeyCode::BTN_DPAD_UP, 12),
    (KeyCode::BTN_DPAD_DOWN, 13),
    (KeyCode::BTN_DPAD_LEFT, 14),
    (KeyCode::BTN_DPAD_RIGHT, 15),
];

/// Runs for as long as the window does, on a thread of its own. It sleeps until a device is plugged in.
pub(super) fn listen(postman: &Postman) {
    let Ok(changes) = Inotify::init(InitFlags::IN_CLOEXEC) else {
        return;
    };
    // A new device can be opened only once the system has changed its permissions.
    let mut is_watching = changes
        .add_watch(DEVICES, AddWatchFlags::IN_CREATE | AddWatchFlags::IN_ATTRIB)
        .is_ok();
    let mut readers: HashMap<PathBuf, JoinHandle<()>> = HashMap::new();
    while is_watching {
        readers.retain(|_, reader| !reader.is_finished());
        for (path, device) in evdev::enumerate() {
            if device
                .supported_keys()
                .is_some_and(|keys| keys.contains(KeyCode::BTN_SOUTH))
            {
                let postman = postman.clone();
                readers
                    .entry(path)
                    .or_insert_with(|| std::thread::spawn(move || read(device, &postman)));
            }
        }
        is_watching = changes.read_events().is_ok();
    }
}

fn read(mut device: Device, postman: &Postman) {
    let mut ranges = [[-1, 1]; 2];
    for (axis, range) in device.get_absinfo().into_iter().flatten() {
        if let Some(index) = [Axis::ABS_X, Axis::ABS_Y].iter().position(|&it| it == axis) {
            ranges[index] = [range.minimum(), range.maximum()];
        }
    }
    let mut pad = Pad::default();
    while let Ok(events) = device.fetch_events() {
        for event in events {
            let before = pad;
            follow(&mut pad, event, ranges);
            if pad != before {
                postman.send(Event::Pad(pad));
            }
        }
    }
    postman.send(Event::Pad(Pad::default()));
}

/// Notes one of the kernel's events. `ranges` has the least and greatest values of the stick's axes.
fn follow(pad: &mut Pad, event: InputEvent, ranges: [[i32; 2]; 2]) {
    let mut hold = |number: u32, is_held: bool| {
        pad.buttons = pad.buttons & !(1 << number) | u32::from(is_held) << number
    };
    match event.destructure() {
        EventSummary::Key(_, code, value) => {
            BUTTONS
                .iter()
                .filter(|it| it.0 == code)
                .for_each(|it| hold(it.1, value != 0));
        }
        EventSummary::AbsoluteAxis(_, axis @ (Axis::ABS_HAT0X | Axis::ABS_HAT0Y), value) => {
            let first = if axis == Axis::ABS_HAT0X { 14 } else { 12 };
            hold(first, value < 0);
            hold(first + 1, value > 0);
        }
        EventSummary::AbsoluteAxis(_, axis @ (Axis::ABS_X | Axis::ABS_Y), value) => {
            let index = usize::from(axis == Axis::ABS_Y);
            let [least, most] = ranges[index].map(|end| end as f32);
            let tilt = 2.0 * (value as f32 - least) / (most - least) - 1.0;
            pad.stick[index] = if tilt.abs() > DEAD_ZONE { tilt } else { 0.0 };
        }
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::vec2;

    /// The types and codes are those of the kernel's input-event-codes.h.
    #[test]
    fn the_kernels_events_give_the_standard_buttons_and_a_quiet_stick() {
        let mut pad = Pad::default();
        let mut after = |kind, code, value| {
            follow(
                &mut pad,
                InputEvent::new(kind, code, value),
                [[0, 255], [-32768, 32767]],
            );
            (pad.buttons, pad.stick)
        };
        assert_eq!(after(1, 0x130, 1).0, 1);
        assert_eq!(after(3, 0x11, -1).0, 1 | 1 << 12);
        assert_eq!(after(3, 0x11, 1).0, 1 | 1 << 13);
        assert_eq!(after(1, 0x130, 0).0, 1 << 13);
        assert_eq!(after(3, 0, 140).1, vec2(0.0, 0.0));
        assert_eq!(after(3, 0, 255).1, vec2(1.0, 0.0));
        assert_eq!(after(3, 1, -32768).1, vec2(1.0, -1.0));
    }
}
