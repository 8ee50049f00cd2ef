//! Turns what is held on a gamepad into presses of keys, which repeat as a keyboard's do.

use super::io::{Event, Pad};
use crate::ui::{Key, Vec2};

/// The seconds before a held button repeats, and then between its repeats.
const REPEAT_DELAY: f64 = 0.4;
const REPEAT_TIME: f64 = 0.11;
/// How far the stick is pushed before it counts, and how far it comes back before it is let go. The
/// gap keeps a trembling thumb from pressing twice.
const PUSHED: f32 = 0.6;
const LET_GO: f32 = 0.35;

/// The key of each button, by its number in the W3C's standard gamepad: the bottom, right, left and
/// top face buttons, the shoulders, Start, and the four directions.
const KEYS: [(u32, Key); 11] = [
    (0, Key::Enter),
    (1, Key::Back),
    (2, Key::Shortcut('z')),
    (3, Key::Shortcut('h')),
    (4, Key::BackTab),
    (5, Key::Tab),
    (9, Key::Shortcut('m')),
    (12, Key::Arrow(0, -1)),
    (13, Key::Arrow(0, 1)),
    (14, Key::Arrow(-1, 0)),
    (15, Key::Arrow(1, 0)),
];

#[derive(Default)]
pub(super) struct Gamepad {
    held: Vec<Key>,
    /// The direction in which the stick counts as pushed.
    pushed: Option<Key>,
    /// The key that was pressed last and is still held, and when it repeats next.
    repeating: Option<(Key, f64)>,
}

impl Gamepad {
    /// Returns the presses that lead to this state of the pad.
    pub(super) fn follow(&mut self, pad: Pad, time: f64) -> Vec<Event> {
        let Vec2 { x, y } = pad.stick;
        let way = match x.abs() > y.abs() {
            true => Key::Arrow(x.signum() as i32, 0),
            false => Key::Arrow(0, y.signum() as i32),
        };
        let is_still_pushed = |key: &Key| matches!(*key, Key::Arrow(dx, dy) if x * dx as f32 + y * dy as f32 > LET_GO);
        self.pushed = self
            .pushed
            .filter(is_still_pushed)
            .or((pad.stick.length() > PUSHED).then_some(way));
        let buttons = KEYS
            .iter()
            .filter(|(number, _)| pad.buttons >> number & 1 == 1);
        let held = Vec::from_iter(buttons.map(|button| button.1).chain(self.pushed));
        let pressed = Vec::from_iter(held.iter().copied().filter(|key| !self.held.contains(key)));
        let newest = pressed.last().map(|&key| (key, time + REPEAT_DELAY));
        self.repeating = newest.or(self.repeating.filter(|(key, _)| held.contains(key)));
        self.held = held;
        pressed.into_iter().map(Event::Key).collect()
    }

    pub(super) fn due_repeat(&mut self, time: f64) -> Option<Event> {
        let (key, due) = self.repeating.as_mut().filter(|(_, due)| *due <= time)?;
        *due = time + REPEAT_TIME;
        Some(Event::KeyRepeat(*key))
    }

    pub(super) fn next_repeat(&self) -> Option<f64> {
        self.repeating.map(|(_, due)| due)
    }

    pub(super) fn stop_repeating(&mut self) {
        self.repeating = None;
    }
}
