//! Finds where a key is on the keyboard, whatever the layout.

use crate::platform::keys::Place;
use miniquad::KeyCode;

/// Returns where a letter key, a digit key or an arrow of the keypad physically is, or `None` for
/// any other key. On X11 miniquad's key code follows the layout, so the position is looked up from
/// the character that the key typed.
#[cfg(target_os = "linux")]
pub(super) fn place(code: KeyCode, typed: Option<char>) -> Option<Place> {
    /// The letter or digit that a US keyboard has at each of the X server's key codes. A space
    /// stands for any other key.
    const PLACES: &str = "          1234567890    qwertyuiop    asdfghjkl     zxcvbnm";
    if let Some(place) = keypad(code) {
        return Some(place);
    }
    let typed = typed?.to_lowercase().next()?;
    let types = super::x11::key_characters()?;
    for (code, place) in (0..).zip(PLACES.chars()) {
        if place != ' ' && types(code) == Some(typed) {
            return Some(Place::Main(place));
        }
    }
    None
}

/// Returns where a letter key, a digit key or an arrow of the keypad physically is, or `None` for
/// any other key. On Windows and macOS a key's code names its position, and letters and digits have
/// their ASCII numbers as codes.
#[cfg(not(target_os = "linux"))]
pub(super) fn place(code: KeyCode, _typed: Option<char>) -> Option<Place> {
    let character = char::from_u32(code as u32).filter(char::is_ascii_alphanumeric);
    keypad(code).or(character.map(|character| Place::Main(character.to_ascii_lowercase())))
}

fn keypad(code: KeyCode) -> Option<Place> {
    let digit = match code {
        KeyCode::Kp2 => '2',
        KeyCode::Kp4 => '4',
        KeyCode::Kp6 => '6',
        KeyCode::Kp8 => '8',
        _ => return None,
    };
    Some(Place::Keypad(digit))
}
