//! The fireworks over a board that a clear has emptied.

use crate::ui::{vec2, Color, Effects, Firework, Rect, Sound};

/// The seconds from a piece's landing until the first rocket is launched.
const DELAY: f64 = 0.12;
/// The seconds between volleys. It keeps the bursts to fewer than three a second.
const PACE: f64 = 0.35;
/// Each volley's rockets: where one bursts across and down the board, and how far it spreads, all
/// as shares of the board, and then its colour.
const VOLLEYS: [&[(f32, f32, f32, u32)]; 3] = [
    &[(0.27, 0.5, 0.28, 0xff7a8c), (0.72, 0.36, 0.3, 0x5ef0e0)],
    &[(0.3, 0.26, 0.3, 0xc48bff), (0.7, 0.64, 0.27, 0xffa53d)],
    &[
        (0.2, 0.66, 0.25, 0x7cc8ff),
        (0.8, 0.68, 0.25, 0x7dff9a),
        (0.5, 0.36, 0.48, 0xffd23e),
    ],
];

pub(super) fn launch(board: Rect, effects: &mut Effects) {
    effects.sound(DELAY, Sound::EmptyBoard);
    for (number, volley) in VOLLEYS.into_iter().enumerate() {
        let delay = DELAY + PACE * number as f64;
        for &(across, down, spread, color) in volley {
            let firework = Firework {
                from: board.corner() + board.size() * vec2(0.25 + 0.5 * across, 1.0),
                to: board.corner() + board.size() * vec2(across, down),
                radius: spread * board.size().min_element(),
                color: Color::hex(color),
            };
            effects.firework(delay, firework);
        }
        effects.sound(delay + Firework::CLIMB_TIME, Sound::Firework);
    }
}
