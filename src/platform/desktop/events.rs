//! Macroquad's events as the app's. Polling would lose those that share a frame, so this subscribes.

use super::keyboard::Keyboard;
use crate::app::{Event, WHEEL_STEP};
use crate::platform::keys::Stroke;
use crate::platform::window_size;
use crate::ui::{vec2, Phase, Touch, Vec2};
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};

pub(super) struct Listener {
    subscriber: usize,
    events: Vec<Event>,
    keyboard: Keyboard,
    mouse: Vec2,
    size: Vec2,
}

impl Listener {
    pub fn new() -> Self {
        macroquad::input::simulate_mouse_with_touch(false);
        Self {
            subscriber: register_input_subscriber(),
            events: Vec::new(),
            keyboard: Keyboard::default(),
            mouse: Vec2::ZERO,
            size: Vec2::ZERO,
        }
    }

    /// Whether anything has happened that the app has not seen.
    pub fn has_events(&mut self) -> bool {
        let subscriber = self.subscriber;
        repeat_all_miniquad_input(self, subscriber);
        self.events
            .extend(self.keyboard.finish().and_then(Stroke::event));
        // Macroquad reports a drag that comes back into the window as a release. The button is then still down.
        let mut changes = self
            .events
            .iter_mut()
            .rev()
            .filter_map(|event| match event {
                Event::Touch(Touch {
                    id: Touch::MOUSE,
                    phase,
                    ..
                }) if *phase != Phase::Move => Some(phase),
                _ => None,
            });
        if let (Some(phase @ Phase::Up), true) = (
            changes.next(),
            macroquad::input::is_mouse_button_down(MouseButton::Left),
        ) {
            *phase = Phase::Move;
        }
        for file in macroquad::input::get_dropped_files() {
            self.events.extend(file.bytes.map(Event::File));
        }
        !self.events.is_empty() || self.size != window_size()
    }

    pub fn take(&mut self) -> Vec<Event> {
        self.has_events();
        self.size = window_size();
        // Macroquad keeps every typed character until it is asked for.
        macroquad::input::clear_input_queue();
        std::mem::take(&mut self.events)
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
            // The mouse has come back with no button held. Macroquad gives up the pointer's grab in every frame, so a
            // release outside the window was never seen.
            MouseButton::Unknown => self.mouse(Phase::Cancel, x, y),
            _ => {}
        }
    }

    fn mouse_wheel_event(&mut self, _x: f32, y: f32) {
        // X11 counts in notches, Windows in 120ths of one, and macOS in points.
        let notches = y / if cfg!(windows) {
            120.0
        } else if cfg!(target_os = "macos") {
            WHEEL_STEP
        } else {
            1.0
        };
        self.events.push(Event::Wheel(self.mouse, -notches));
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
        self.events.extend(
            self.keyboard
                .type_character(character)
                .and_then(Stroke::event),
        );
    }

    fn key_down_event(&mut self, code: KeyCode, modifiers: KeyMods, is_repeat: bool) {
        self.events.extend(
            self.keyboard
                .press(code, modifiers, is_repeat)
                .and_then(Stroke::event),
        );
    }

    /// On X11 and Windows, this is also how the loss of focus arrives.
    fn window_minimized_event(&mut self) {
        self.events.push(Event::Hidden);
    }

    fn window_restored_event(&mut self) {
        self.events.push(Event::Shown);
    }
}
