//! Decides what a key means, whatever the keyboard's layout. Directions go by the key's place, and
//! shortcuts by its letter.

use crate::app::Event;
use crate::ui::Key;

/// Where a key physically is on the keyboard, so that keys such as WASD work in any layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    /// A key of the main block, named by the letter or digit that a US keyboard has there.
    Main(char),
    Keypad(char),
}

/// One press of a key, as a platform reports it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Stroke {
    /// The key's meaning, if it is the same in every layout, as that of Tab or an arrow is.
    pub named: Option<Key>,
    pub typed: Option<char>,
    pub place: Option<Place>,
    /// Whether Ctrl or Command is held.
    pub is_command: bool,
    pub is_shifted: bool,
    pub is_repeat: bool,
}

impl Stroke {
    pub(crate) fn event(self) -> Option<Event> {
        let key = self.key()?;
        if self.is_repeat {
            Some(Event::KeyRepeat(key))
        } else {
            Some(Event::Key(key))
        }
    }

    fn key(self) -> Option<Key> {
        match self.named {
            Some(Key::Tab) if self.is_shifted => return Some(Key::BackTab),
            Some(key) => return Some(key),
            None => {}
        }
        match (self.letter(), self.direction()) {
            (Some('z'), _) if self.is_command && self.is_shifted => Some(Key::Char('y')),
            (Some(letter @ ('z' | 'y')), _) if self.is_command => Some(Key::Char(letter)),
            (Some('v'), _) if self.is_command => Some(Key::Paste),
            _ if self.is_command => None,
            (Some(letter), Some((x, y))) => Some(Key::Compass(x, y, letter)),
            (None, Some((x, y))) => Some(Key::Arrow(x, y)),
            (letter, None) => letter.map(Key::Char),
        }
    }

    /// Returns the character that the key stands for in shortcuts, in lower case, or `None` if it
    /// has none. This is usually what it types. Where a layout has no Latin letters, or hides its
    /// digits behind Shift, it is what a US keyboard has at that position.
    fn letter(self) -> Option<char> {
        let typed = self
            .typed
            .filter(char::is_ascii_graphic)
            .map(|typed| typed.to_ascii_lowercase());
        match (typed, self.place) {
            (Some('+' | '-' | '=' | '?'), _) => typed,
            (_, Some(Place::Main(digit @ '0'..='9'))) => Some(digit),
            (None, Some(Place::Main(letter))) => Some(letter),
            _ => typed,
        }
    }

    /// Returns the direction, as x and y with y downwards, of a key that lies where a US keyboard
    /// has W, A, S or D, or of an arrow on the keypad. Any other key gives `None`. An on-screen or
    /// remote keyboard reports no position, and then the key's letter is used instead.
    fn direction(self) -> Option<(i32, i32)> {
        match self.place.or(self.letter().map(Place::Main))? {
            Place::Main('a') | Place::Keypad('4') => Some((-1, 0)),
            Place::Main('d') | Place::Keypad('6') => Some((1, 0)),
            Place::Main('w') | Place::Keypad('8') => Some((0, -1)),
            Place::Main('s') | Place::Keypad('2') => Some((0, 1)),
            _ => None,
        }
    }
}
