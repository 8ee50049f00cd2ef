//! Turns Macroquad's input events into the app's. It subscribes to them, because polling would lose
//! events that arrive in the same frame.

use super::keyboard::{Keyboard, Press};
use crate::app::io::{Event, WHEEL_STEP};
use crate::platform::keys::Stroke;
use crate::platform::window_size;
use crate::ui::{vec2, Phase, Touch, Vec2};
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};

/// How far one notch of the mouse wheel is in the system's units. X11 counts in notches, Windows in
/// 120ths of a notch, and macOS in points.
const NOTCH: f32 = if cfg!(windows) {
    120.0
} else if cfg!(target_os = "macos") {
    WHEEL_STEP
} else {
    1.0
};

pub(super) struct Listener {
    subscriber: usize,
    events: Vec<Event>,
    keyboard: Keyboard,
    mouse: Vec2,
    size: Vec2,
}

impl Listener {
    pub(super) fn new() -> Self {
        macroquad::input::simulate_mouse_with_touch(false);
        Self {
            subscriber: register_input_subscriber(),
            events: Vec::new(),
            keyboard: Keyboard::default(),
            mouse: Vec2::ZERO,
            size: Vec2::ZERO,
        }
    }

    /// Collects Macroquad's new input and dropped files into the queue of events. Returns whether
    /// any event is waiting for the app, or the window's size has changed.
    pub(super) fn has_events(&mut self) -> bool {
        let subscriber = self.subscriber;
        repeat_all_miniquad_input(self, subscriber);
        let unfinished = self.keyboard.finish();
        self.strike(unfinished);
        if macroquad::input::is_mouse_button_down(MouseButton::Left) {
            self.take_back_last_release();
        }
        for file in macroquad::input::get_dropped_files() {
            self.events.extend(file.bytes.map(Event::File));
        }
        !self.events.is_empty() || self.size != window_size()
    }

    pub(super) fn take(&mut self) -> Vec<Event> {
        self.has_events();
        self.size = window_size();
        // Macroquad keeps every typed character until it is asked for.
        macroquad::input::clear_input_queue();
        std::mem::take(&mut self.events)
    }

    /// Turns the mouse's last release into a move, unless a press or a cancel has followed it.
    /// Macroquad reports a drag that comes back into the window as a release, though the button is
    /// still down.
    fn take_back_last_release(&mut self) {
        for event in self.events.iter_mut().rev() {
            let Event::Touch(touch) = event else {
                continue;
            };
            if touch.id == Touch::MOUSE && touch.phase != Phase::Move {
                if touch.phase == Phase::Up {
                    touch.phase = Phase::Move;
                }
                return;
            }
        }
    }

    fn strike(&mut self, stroke: Option<Stroke>) {
        self.events.extend(stroke.and_then(Stroke::event));
    }

    fn mouse(&mut self, phase: Phase, x: f32, y: f32) {
        self.mouse = vec2(x, y);
        self.events.push(Event::Touch(Touch {
            id: Touch::MOUSE,
            phase,
            at: self.mouse,
        }));
    }
}

impl EventHandler for Listener {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.mouse(Phase::Move, x, y);
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.mouse(Phase::Down, x, y);
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        match button {
            MouseButton::Left => self.mouse(Phase::Up, x, y),
            // The mouse has come back into the window with no button held. Macroquad gives up its
            // grab of the pointer in every frame, so a release outside the window goes unseen.
            MouseButton::Unknown => self.mouse(Phase::Cancel, x, y),
            _ => {}
        }
    }

    fn mouse_wheel_event(&mut self, _x: f32, y: f32) {
        self.events.push(Event::Wheel(self.mouse, -y / NOTCH));
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let phase = match phase {
            TouchPhase::Started => Phase::Down,
            TouchPhase::Moved => Phase::Move,
            TouchPhase::Ended => Phase::Up,
            TouchPhase::Cancelled => Phase::Cancel,
        };
        self.events.push(Event::Touch(Touch {
            id,
            phase,
            at: vec2(x, y),
        }));
    }

    fn char_event(&mut self, character: char, _modifiers: KeyMods, _is_repeat: bool) {
        let stroke = self.keyboard.type_character(character);
        self.strike(stroke);
    }

    fn key_down_event(&mut self, code: KeyCode, modifiers: KeyMods, is_repeat: bool) {
        let stroke = self.keyboard.press(Press {
            code,
            modifiers,
            is_repeat,
        });
        self.strike(stroke);
    }

    /// Tells the app that it is hidden. miniquad also calls this when the window loses the focus,
    /// and on macOS whenever the window moves.
    fn window_minimized_event(&mut self) {
        #[cfg(target_os = "macos")]
        if super::macos::has_focus() {
            return;
        }
        self.events.push(Event::Hidden);
    }

    fn window_restored_event(&mut self) {
        self.events.push(Event::Shown);
    }
}
