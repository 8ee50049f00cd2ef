//! The well is the dark, calm ground that a board's tiles lie in.

use crate::ui::{Canvas, Color, Rect};

/// The yellow of whatever is lit on a board's dark ground: a path, a hint, or a line that is about
/// to clear.
pub(super) const LAMPLIGHT: Color = Color::hex(0xffd23e);
/// The width of a well's pale edge, in layout units.
pub(super) const EDGE: f32 = 1.5;

/// Draws a well, the dark rounded ground that tiles lie in. Its pale edge sets it apart from a dark
/// sky.
pub(super) fn draw(canvas: &mut Canvas, rect: Rect, radius: f32) {
    let color = canvas.theme.board;
    canvas.card(rect, radius, color);
    canvas.ring(rect, radius, EDGE, color.mix(Color::WHITE, 0.2));
}
