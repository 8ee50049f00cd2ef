//! Joins a key's code and its character into one stroke, since miniquad reports them separately.

use super::layout;
use crate::platform::keys::Stroke;
use crate::ui::Key;
use miniquad::{KeyCode, KeyMods};

/// Whether a key's character arrives before its code. It does on X11, while Windows and macOS send
/// the code first.
const CHARACTER_COMES_FIRST: bool = cfg!(target_os = "linux");

pub(super) struct Press {
    pub code: KeyCode,
    pub modifiers: KeyMods,
    pub is_repeat: bool,
}

#[derive(Default)]
pub(super) struct Keyboard {
    typed: Option<char>,
    pressed: Option<Press>,
}

impl Keyboard {
    /// Notes the character that a key has typed. Returns the whole stroke if the key's code came
    /// first, as on Windows and macOS, and otherwise `None`.
    pub(super) fn type_character(&mut self, character: char) -> Option<Stroke> {
        self.typed = Some(character);
        if CHARACTER_COMES_FIRST {
            None
        } else {
            self.finish()
        }
    }

    pub(super) fn press(&mut self, press: Press) -> Option<Stroke> {
        let earlier = if self.pressed.is_some() {
            self.finish()
        } else {
            None
        };
        self.pressed = Some(press);
        if CHARACTER_COMES_FIRST {
            self.finish()
        } else {
            earlier
        }
    }

    /// Completes and returns the stroke of the pressed key that is waiting for its character,
    /// whether or not one has arrived. Returns `None` if no key is waiting, or if Alt was held.
    pub(super) fn finish(&mut self) -> Option<Stroke> {
        let typed = self.typed.take();
        let Press {
            code,
            modifiers,
            is_repeat,
        } = self.pressed.take()?;
        if modifiers.alt {
            return None;
        }
        let typed = match typed {
            // Windows reports Ctrl with a letter as a control character, so the letter is
            // recovered.
            Some(control @ '\u{1}'..='\u{1a}') if modifiers.ctrl => {
                Some(char::from(control as u8 - 1 + b'a'))
            }
            typed => typed,
        };
        let named = match code {
            KeyCode::Left => Some(Key::Arrow(-1, 0)),
            KeyCode::Right => Some(Key::Arrow(1, 0)),
            KeyCode::Up => Some(Key::Arrow(0, -1)),
            KeyCode::Down => Some(Key::Arrow(0, 1)),
            KeyCode::Tab => Some(Key::Tab),
            KeyCode::Enter | KeyCode::KpEnter => Some(Key::Enter),
            KeyCode::Space => Some(Key::Space),
            KeyCode::F11 => Some(Key::FullScreen),
            KeyCode::Backspace => Some(Key::Erase),
            KeyCode::Escape | KeyCode::Back => Some(Key::Back),
            _ => None,
        };
        Some(Stroke {
            named,
            typed,
            place: layout::place(code, typed),
            is_command: modifiers.ctrl || modifiers.logo,
            is_shifted: modifiers.shift,
            // Ctrl+V never counts as a repeat. On X11 miniquad drops the events that come while it
            // reads the clipboard. If V's release is among them, it takes the next press for a
            // repeat.
            is_repeat: is_repeat && !(modifiers.ctrl && code == KeyCode::V),
        })
    }
}
