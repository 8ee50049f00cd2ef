//! Floating points and praise, in outlined lettering that can be read over any background.

use crate::ui::motion::{ease_out, overshoot, span};
use crate::ui::{grouped, vec2, Canvas, Color, Rect, TextStyle, Vec2};

const PRAISE_TIME: f64 = 0.5;
const PRAISE_SIZE: f32 = 34.0;
const PRAISE_COLOR: Color = Color::hex(0xffe27a);
const PRAISE_TILT: f32 = -0.06;
/// The colour of the outline round floating points and praise. It is darker than any world's well,
/// the tray under a board.
const OUTLINE: Color = Color::hex(0x1d1433);
const POINTS_TIME: f64 = 0.6;
const POINTS_SIZE: f32 = 20.0;
const POINTS_RISE: f32 = 14.0;
/// The share of their time on screen by which floating words have finished popping up. They begin
/// to clear away at the share `CLEARING`.
const POPPED: f32 = 0.26;
const CLEARING: f32 = 0.82;
/// The least gap between floating words and the window's edge, in layout units.
const SIDE_ROOM: f32 = 10.0;

/// The gap between floating words and a board that they keep out of, in layout units.
const CLEARANCE: f32 = 5.0;

/// The place on screen where floating words appear.
#[derive(Clone, Copy, Debug)]
pub enum Spot {
    At(Vec2),
    /// The floating words go above the board that has this rectangle, so that they hide none of it.
    /// If the window has no room above the board, they go beside it.
    Outside(Rect),
}

impl From<Vec2> for Spot {
    fn from(at: Vec2) -> Self {
        Self::At(at)
    }
}

impl Spot {
    /// Returns the box at this spot for a line of text of this `size`. The box is moved, and if
    /// need be made smaller, to stay inside `window`.
    fn place(self, size: Vec2, window: Rect) -> Rect {
        let board = match self {
            Self::At(at) => return nearest_in(window, at, size),
            Self::Outside(board) => board.inset(-CLEARANCE),
        };
        if board.y - window.y >= size.y {
            return nearest_in(window, vec2(board.centre().x, board.y - size.y / 2.0), size);
        }
        let mut rest = window;
        let left = rest.cut_left((board.x - window.x).max(0.0));
        let right = rest.cut_right((window.right() - board.right()).max(0.0));
        let side = if left.w >= right.w { left } else { right };
        nearest_in(side, board.centre(), size)
    }
}

/// Returns a box of this `size` inside `room`, centred as near to `at` as it can be. A box that is
/// too wide for `room` is narrowed, which makes its words shrink.
fn nearest_in(room: Rect, at: Vec2, size: Vec2) -> Rect {
    let size = size.min(room.size());
    let slack = (room.size() - size) / 2.0;
    Rect::around(at.clamp(room.centre() - slack, room.centre() + slack), size)
}

pub(super) enum Words {
    Points {
        at: Spot,
        points: u64,
    },
    /// A large floating line of praise or news, which shows the string for `key`. If the string has
    /// a blank, `count` fills it.
    Praise {
        at: Spot,
        key: String,
        count: Option<u32>,
    },
}

impl Words {
    pub(super) fn life(&self) -> f64 {
        match self {
            Self::Points { .. } => POINTS_TIME,
            Self::Praise { .. } => PRAISE_TIME,
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, t: f32) {
        match self {
            Self::Points { at, points } => {
                let text = format!("+{}", grouped(*points));
                let risen = if canvas.style.calm { 0.5 } else { ease_out(t) };
                let style = TextStyle::art(POINTS_SIZE, Color::WHITE, 1.0);
                let rect = place(canvas, &text, *at, style).moved(vec2(0.0, -POINTS_RISE * risen));
                letter(canvas, &text, rect, style, t);
            }
            Self::Praise { at, key, count } => {
                let text = match count {
                    Some(count) => canvas.strings.fill(key, &[count]),
                    None => canvas.strings.get(key).into(),
                };
                let style = TextStyle::art(PRAISE_SIZE, PRAISE_COLOR, 1.0).turned(PRAISE_TILT);
                letter(canvas, &text, place(canvas, &text, *at, style), style, t);
            }
        }
    }
}

fn place(canvas: &Canvas, text: &str, spot: Spot, style: TextStyle) -> Rect {
    let size = vec2(canvas.text_width(text, style), PRAISE_SIZE);
    spot.place(size, canvas.clip.inset(SIDE_ROOM))
}

/// Draws a line of text that pops up and then clears away, as `t` runs from 0 to 1.
fn letter(canvas: &mut Canvas, text: &str, rect: Rect, style: TextStyle, t: f32) {
    let cleared = span(t, CLEARING, 1.0);
    let scale = if canvas.style.calm {
        1.0
    } else {
        overshoot(span(t, 0.0, POPPED)) * (1.0 - 0.4 * cleared * cleared)
    };
    let opacity = canvas.opacity;
    canvas.opacity *= 1.0 - cleared * cleared;
    canvas.text(text, rect, style.scaled(scale).outlined(OUTLINE));
    canvas.opacity = opacity;
}
