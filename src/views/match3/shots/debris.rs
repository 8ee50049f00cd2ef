//! What one hit leaves for a moment: juice, splinters, and the halves of what it broke.

use crate::rules::match3::{Piece, Square};
use crate::rules::Cell;
use crate::ui::motion::{bump, ease_out, lerp};
use crate::ui::{vec2, Canvas, Color, Rect};
use crate::views::match3::cues::Cues;
use crate::views::match3::draw;
use crate::views::match3::elements::{look, Stuff};
use crate::views::match3::pose::Frame;

/// Each half of a broken thing, such as a crate, moves this many cells to its side.
const PARTING: f32 = 0.42;
/// When something wet such as jelly is hit, its fading picture grows to this many times its size.
const SPLAT: f32 = 1.55;

pub(super) struct Hit {
    pub cell: Cell,
    pub before: Square,
    pub after: Square,
}

impl Hit {
    /// Returns the elements, such as jelly or a crate, that the hit changed, removed or spread. It
    /// includes one that reacts to every hit without changing, as a nest does.
    fn pieces(&self) -> impl Iterator<Item = Piece> {
        let layers = [
            (self.before.floor, self.after.floor),
            (self.before.item.piece(), self.after.item.piece()),
            (self.before.cover, self.after.cover),
        ];
        let answers = |piece: Piece| piece.definition().is_hit_by_each_run;
        let layers = layers.into_iter();
        let changed =
            layers.filter(move |&(before, after)| before != after || before.is_some_and(answers));
        changed.filter_map(|(before, after)| before.or(after))
    }

    fn pops_fruit(&self) -> bool {
        self.before.is_loose_fruit()
    }

    pub(super) fn cue(&self, cues: &mut Cues, time: f64, particles: usize) {
        let at = cues.layout.lattice.centre(self.cell);
        let size = cues.layout.lattice.pitch;
        let delay = cues.delay(time);
        if self.pops_fruit() {
            let juice = draw::juice(self.before.item);
            cues.effects.droplets(delay, at, size, juice, particles);
        }
        for piece in self.pieces() {
            let look = look(piece.element);
            cues.sound(time, (look.sound)(piece.state));
            match look.stuff {
                Stuff::Brittle(color) => cues.effects.shards(delay, at, size, color, particles),
                Stuff::Wet(color) => cues.effects.droplets(delay, at, size, color, particles),
                Stuff::Precious => {
                    cues.effects.sparkles(delay, at, size, 2 * particles);
                    cues.effects.shock_ring(delay, at, 1.3 * size, Color::GOLD);
                }
            }
        }
    }

    /// Draws what a hit leaves: broken halves, a splat, or a popped fruit's ring. `t` runs from 0
    /// at the hit to 1 when they have gone. With reduced motion it draws nothing.
    pub(super) fn draw(&self, canvas: &mut Canvas, frame: &Frame, t: f32) {
        if t <= 0.0 || t >= 1.0 || frame.is_calm {
            return;
        }
        let rect = frame.lattice.rect(self.cell);
        let outer_opacity = canvas.opacity;
        canvas.opacity *= 1.0 - t * t * t;
        for piece in self.pieces() {
            let look = look(piece.element);
            match look.stuff {
                Stuff::Brittle(_) if !self.after.has(piece.element) => {
                    draw_halves(canvas, piece, rect, t);
                }
                Stuff::Wet(_) => {
                    let splat = rect.scaled(lerp(1.0, SPLAT, ease_out(t)));
                    let opacity = canvas.opacity;
                    canvas.opacity *= 0.7 * (1.0 - t);
                    (look.draw)(canvas, splat, piece.state);
                    canvas.opacity = opacity;
                }
                _ => {}
            }
        }
        canvas.opacity = outer_opacity;
        if self.pops_fruit() {
            let color = draw::juice(self.before.item).mix(Color::WHITE, 0.45);
            canvas.shock_ring(rect.centre(), 0.7 * rect.w, t, color.faded(bump(t)));
        }
    }
}

fn draw_halves(canvas: &mut Canvas, piece: Piece, cell: Rect, t: f32) {
    let outer_clip = canvas.clip;
    let drop = 0.9 * t * t - 0.45 * t;
    for side in [-1.0, 1.0] {
        let whole = cell.moved(vec2(side * PARTING * ease_out(t), drop) * cell.w);
        let half = whole.moved(vec2(side * cell.w / 2.0, 0.0));
        canvas.clip = outer_clip.intersection(half);
        (look(piece.element).draw)(canvas, whole, piece.state);
    }
    canvas.clip = outer_clip;
}
