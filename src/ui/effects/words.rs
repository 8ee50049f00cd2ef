//! Floating points and praise, in outlined lettering that can be read over any background. Only
//! points can be put on the board. All other words find their own place outside it.

use crate::ui::motion::{ease_out, overshoot, span};
use crate::ui::{vec2, Canvas, Color, Heat, Rect, TextStyle, Vec2, OUTLINE_WIDTH};

const PRAISE_TIME: f64 = 0.5;
const PRAISE_SIZE: f32 = 34.0;
const PRAISE_TILT: f32 = -0.06;
/// A combo's words start smaller than other praise, which leaves them room to grow.
const COMBO_SIZE: f32 = 24.0;
/// A combo's words gain this many layout units, and stay this many seconds longer, at a heat of 1.
const COMBO_GROWTH: f32 = 28.0;
const COMBO_LINGERING: f64 = 0.45;
/// The colour of the outline round floating points and praise. It is darker than any world's well,
/// the tray under a board.
const OUTLINE: Color = Color::hex(0x1d1433);
const POINTS_TIME: f64 = 0.6;
const POINTS_SIZE: f32 = 20.0;
const POINTS_RISE: f32 = 14.0;
/// Floating words take this many seconds to pop up, and this many to clear away.
const POP_TIME: f64 = 0.14;
const CLEARING_TIME: f64 = 0.1;
/// The largest scale that words reach as they pop up.
const FULLEST_POP: f32 = 1.1;
/// The least gap between floating words and the window's edge or the board, in layout units.
const CLEARANCE: f32 = 4.0;
/// Words go above the board, where the eye expects them, unless they would have less than this
/// share of the size that another side allows.
const WORTH_STAYING_ABOVE: f32 = 0.7;
/// Words that would have to be smaller than this many layout units are left out.
const LEAST_SIZE: f32 = 12.0;

pub(super) enum Words {
    /// Points that rise from `at`, or that show outside the board if it is `None`.
    Points { at: Option<Vec2>, points: u64 },
    /// A large floating line of praise or news, which shows the string for `key`. If the string has
    /// a blank, `count` fills it. A combo's line has a `heat`, which sets its size and colour.
    Praise {
        key: String,
        count: Option<u32>,
        heat: Option<Heat>,
    },
}

impl Words {
    pub(super) fn life(&self) -> f64 {
        match self {
            Self::Points { .. } => POINTS_TIME,
            Self::Praise { heat, .. } => {
                PRAISE_TIME + COMBO_LINGERING * f64::from(heat.unwrap_or_default().0)
            }
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, t: f32, board: Rect) {
        let window = canvas.clip.inset(CLEARANCE);
        match self {
            Self::Points { at, points } => {
                let text = format!("+{}", canvas.strings.number(*points));
                let style = TextStyle::art(POINTS_SIZE, Color::WHITE, 1.0);
                let size = vec2(canvas.text_width(&text, style), POINTS_SIZE);
                let risen = if canvas.style.calm { 0.5 } else { ease_out(t) };
                let rise = vec2(0.0, -POINTS_RISE * risen);
                let rect = match *at {
                    Some(at) => Some(nearest_in(window, at + rise, size)),
                    None => outside(board, window, size),
                };
                if let Some(rect) = rect {
                    self.letter(canvas, &text, rect, style, t);
                }
            }
            Self::Praise { key, count, heat } => {
                let text = match count {
                    Some(count) => canvas.strings.fill(key, &[count]),
                    None => canvas.strings.get(key).into(),
                };
                let height = heat.map_or(PRAISE_SIZE, |it| COMBO_SIZE + COMBO_GROWTH * it.0);
                let heat = heat.unwrap_or_default();
                let style = TextStyle::art(height, heat.color(), 1.0).turned(PRAISE_TILT);
                let size = vec2(canvas.text_width(&text, style), height);
                if let Some(rect) = outside(board, window, size) {
                    self.halo(canvas, rect, heat, t);
                    self.letter(canvas, &text, rect, style, t);
                }
            }
        }
    }

    /// Returns the scale and the opacity of words that pop up and then clear away, as `t` runs from
    /// 0 to 1.
    fn presence(&self, canvas: &Canvas, t: f32) -> (f32, f32) {
        let share = |seconds: f64| (seconds / self.life()) as f32;
        let cleared = span(t, 1.0 - share(CLEARING_TIME), 1.0).powi(2);
        let scale = if canvas.style.calm {
            1.0
        } else {
            overshoot(span(t, 0.0, share(POP_TIME))) * (1.0 - 0.4 * cleared)
        };
        (scale, 1.0 - cleared)
    }

    fn halo(&self, canvas: &mut Canvas, rect: Rect, heat: Heat, t: f32) {
        let (scale, opacity) = self.presence(canvas, t);
        let color = heat.color().faded(heat.0.min(1.0) * opacity);
        let halo = rect.inset(-0.12 * rect.h).scaled(scale);
        canvas.tilted(rect.centre(), PRAISE_TILT, |canvas| {
            canvas.glow(halo, rect.h, 0.35 * rect.h, color)
        });
    }

    fn letter(&self, canvas: &mut Canvas, text: &str, rect: Rect, style: TextStyle, t: f32) {
        let (scale, opacity) = self.presence(canvas, t);
        let outer = canvas.opacity;
        canvas.opacity *= opacity;
        canvas.text(text, rect, style.scaled(scale).outlined(OUTLINE));
        canvas.opacity = outer;
    }
}

/// Returns the box for a line of text of this `size`, next to `board` and inside `window`. It is
/// made smaller if need be. Returns None if no side of the board has room for legible words.
fn outside(board: Rect, window: Rect, size: Vec2) -> Option<Rect> {
    let board = board.inset(-CLEARANCE);
    let side = |cut: fn(&mut Rect, f32) -> Rect, depth: f32| cut(&mut { window }, depth.max(0.0));
    let rooms = [
        side(Rect::cut_top, board.y - window.y),
        side(Rect::cut_left, board.x - window.x),
        side(Rect::cut_right, window.right() - board.right()),
        side(Rect::cut_bottom, window.bottom() - board.bottom()),
    ];
    // The ink reaches past the box by the outline, and by the tilt of the line's ends.
    let tilt = vec2(0.0, PRAISE_TILT.abs() * size.x);
    let inked = FULLEST_POP * (size + tilt + 2.0 * OUTLINE_WIDTH * size.y);
    let fit = |room: &Rect| (room.size() / inked).min_element().min(1.0);
    let best = rooms.iter().map(fit).fold(0.0, f32::max);
    let room = if fit(&rooms[0]) >= WORTH_STAYING_ABOVE * best {
        rooms[0]
    } else {
        *rooms.iter().find(|room| fit(room) >= best)?
    };
    let centre = nearest_in(room, board.centre(), inked * fit(&room)).centre();
    Some(Rect::around(centre, size * fit(&room))).filter(|rect| rect.h >= LEAST_SIZE)
}

/// Returns a box of this `size` inside `room`, centred as near to `at` as it can be. A box that is
/// too wide for `room` is narrowed, which makes its words shrink.
fn nearest_in(room: Rect, at: Vec2, size: Vec2) -> Rect {
    let size = size.min(room.size());
    let slack = (room.size() - size) / 2.0;
    Rect::around(at.clamp(room.centre() - slack, room.centre() + slack), size)
}
