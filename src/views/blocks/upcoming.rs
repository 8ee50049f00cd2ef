//! The button that counts a puzzle's later trays, and opens them over the board.

use super::layout::Layout;
use super::{draw, later_trays};
use crate::rules::blocks::{Blocks, Tray};
use crate::rules::joined;
use crate::ui::{
    has_slipped, vec2, Canvas, Effects, Layer, Phase, Rect, Role, Sound, TextStyle, Touch,
};

const RADIUS: f32 = 14.0;

#[derive(Default)]
pub(super) struct Upcoming {
    /// When the later trays were opened, on the animation clock. It is None while they are closed.
    opened_at: Option<f64>,
    /// The first touch of the finger that is pressing the button to open them.
    press: Option<Touch>,
}

impl Upcoming {
    /// Closes the later trays, and returns whether they were open.
    pub(super) fn close(&mut self) -> bool {
        self.opened_at.take().is_some()
    }

    /// Follows a touch, and returns whether it was used up in opening or closing the later trays. A
    /// touch on the tray closes them and goes on to pick up its piece.
    pub(super) fn follow(&mut self, touch: Touch, layout: &Layout, effects: &mut Effects) -> bool {
        let is_on_button = layout.button.is_some_and(|it| it.contains(touch.at));
        if touch.phase == Phase::Down {
            let was_open = self.close();
            self.press = Some(touch).filter(|_| is_on_button && !was_open);
            return is_on_button || was_open && !layout.tray.contains(touch.at);
        }
        if touch.id == Touch::FOCUS && !is_on_button {
            // The keyboard's focus has gone to a cell, which must be seen.
            self.close();
        }
        let has_ended = |press: &mut Touch| press.id == touch.id && touch.phase != Phase::Move;
        let Some(press) = self.press.take_if(has_ended) else {
            return false;
        };
        if touch.phase == Phase::Up && (is_on_button || !has_slipped(press.at, touch.at)) {
            self.opened_at = Some(effects.now);
            effects.sound(0.0, Sound::Tap);
        }
        true
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, position: &Blocks, layout: &Layout) {
        let Some(button) = layout.button else {
            return;
        };
        let trays = position.upcoming();
        self.draw_button(canvas, button, trays.len());
        self.label(canvas, button, trays);
        if let Some(since) = self.opened_at {
            let draw = |canvas: &mut Canvas| later_trays::draw(canvas, layout, trays, since);
            canvas.on_layer(Layer::Captions, draw);
        }
    }

    /// Draws the button, which shows a small tray above the number of trays to come.
    fn draw_button(&self, canvas: &mut Canvas, rect: Rect, count: usize) {
        let theme = canvas.theme;
        let is_down = self.press.is_some() || self.opened_at.is_some();
        let middle = canvas.cap(rect, RADIUS, theme.surface, is_down).centre();
        let tray = Rect::around(middle - vec2(0.0, 9.0), vec2(30.0, 12.0));
        canvas.fill(tray, 4.0, theme.board);
        for (colour, slot) in (1..).zip(tray.padded(3.5, 3.0).grid(3, 1, 2.5)) {
            canvas.fill(slot, 1.5, draw::color(colour, canvas.style));
        }
        let room = Rect::around(middle + vec2(0.0, 8.0), vec2(36.0, 19.0));
        let style = TextStyle::art(room.h, theme.ink, 1.0);
        canvas.text(&format!("+{count}"), room, style);
    }

    /// Labels the button. A screen reader is given the trays' pieces too, without having to open
    /// them.
    fn label(&self, canvas: &mut Canvas, rect: Rect, trays: &[Tray]) {
        let strings = canvas.strings;
        let pieces = |tray: &Tray| joined(tray.pieces().map(|(_, piece)| piece), ", ");
        let list = joined(trays.iter().map(pieces), "; ");
        canvas.describe(rect, strings.fill("coming.list", &[&list]));
        let label = strings.fill("coming.trays", &[&trays.len()]);
        let control = canvas.control("later trays", Role::ViewButton, rect, label);
        control.selected = Some(self.opened_at.is_some());
    }
}
