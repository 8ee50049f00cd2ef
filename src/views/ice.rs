//! Ice looks and breaks alike in every game.

use crate::ui::{Canvas, Color, Effects, Rect, Sound, Sprite, Vec2};

const COLOR: Color = Color::hex(0xbfe9ff);
const SHARDS: usize = 7;

/// Draws a frame of ice round a tile that fills `rect`. The middle of the tile stays clear.
pub(super) fn draw(canvas: &mut Canvas, rect: Rect) {
    canvas.sprite(Sprite::ICE, rect);
}

/// Shows ice breaking at each of the screen points in `places`, after `delay` seconds, with one
/// sound for all. `size` is the side of a cell.
pub(super) fn shatter(effects: &mut Effects, delay: f64, places: &[Vec2], size: f32) {
    for &place in places {
        effects.shards(delay, place, size, COLOR, SHARDS);
        effects.flash(delay, place, 0.6 * size, COLOR);
    }
    if !places.is_empty() {
        effects.sound(delay, Sound::Ice);
    }
}
