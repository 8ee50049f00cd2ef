//! Treasure that has been dug out rises over the fruit, before it flies to its counter.

use crate::rules::match3::{Board, Piece};
use crate::rules::Cell;
use crate::ui::motion::{overshoot, progress};
use crate::ui::{Canvas, Color};
use crate::views::match3::cast::Cast;
use crate::views::match3::cues::Cues;
use crate::views::match3::elements::{look, treasure};
use crate::views::match3::pose::Frame;

pub(super) const TIME: f64 = 0.55;
const RISE_TIME: f64 = 0.3;
const SWELL: f32 = 0.25;
const STARS: usize = 12;

#[derive(Clone, Copy)]
pub(super) struct Unearthing {
    pub corner: Cell,
    piece: Piece,
}

impl Unearthing {
    pub(super) fn all(before: &Cast, after: &Board) -> Vec<Self> {
        let gone = before
            .0
            .iter()
            .filter(|&(it, _)| after[it].device.is_none());
        let devices = gone.filter_map(|(corner, actor)| Some((corner, actor.square.device?)));
        devices
            .map(|(corner, piece)| Self { corner, piece })
            .collect()
    }

    pub(super) fn cue(self, cues: &mut Cues) {
        let area = treasure::area(cues.layout.lattice.rect(self.corner), self.piece.state);
        let radius = area.size().max_element() / 2.0;
        let delay = cues.delay(0.0);
        cues.effects.starburst(delay, area.centre(), radius, STARS);
        cues.sound(0.0, (look(self.piece.element).sound)(self.piece.state));
    }

    pub(super) fn draw(self, canvas: &mut Canvas, frame: &Frame) {
        if frame.time >= TIME {
            return;
        }
        let mut area = treasure::area(frame.lattice.rect(self.corner), self.piece.state);
        if !frame.is_calm {
            area = area.scaled(1.0 + SWELL * overshoot(progress(frame.time, 0.0, RISE_TIME)));
        }
        let side = area.size().min_element();
        canvas.glow(
            area.scaled(0.9),
            side,
            0.3 * side,
            Color::GOLD.mix(Color::WHITE, 0.5),
        );
        treasure::draw_picture(canvas, area);
    }
}
