//! Shows plain fruit turning into specials one by one, either under a rainbow's rays or in exchange
//! for spare moves.

use super::firing::{clockwise, RAY_TIME};
use super::light;
use crate::rules::match3::{ChargeCause, Item, Power, POINTS_PER_SPARE_MOVE};
use crate::rules::Cell;
use crate::ui::motion::{bump, ease_out, progress};
use crate::ui::{Canvas, Sound, Vec2};
use crate::views::match3::cast::Cast;
use crate::views::match3::cues::Cues;
use crate::views::match3::draw;
use crate::views::match3::pose::{Frame, Pose};
use crate::views::meters::Delta;

/// A fruit swells for this many seconds as it turns into a special.
const CHANGE_TIME: f64 = 0.24;
const CHANGE_SWELL: f32 = 0.45;
const SPARKLES: usize = 3;
const RAINBOW_SWELL: f32 = 0.45;
/// How fast a rainbow spins while it turns fruit into specials, in radians a second.
const RAINBOW_SPIN: f32 = 9.0;

struct Tempo {
    /// The seconds before the first ray or spare move sets off to turn a fruit into a special.
    lead: f64,
    flight: f64,
    /// The seconds from one ray or spare move setting off until the next. The gap is shortened if
    /// all the gaps together would take longer than `longest`.
    gap: f64,
    longest: f64,
}

const RAYS: Tempo = Tempo {
    lead: 0.2,
    flight: RAY_TIME,
    gap: 0.06,
    longest: 0.7,
};
const SPARE_MOVES: Tempo = Tempo {
    lead: 0.35,
    flight: 0.28,
    gap: 0.14,
    longest: 1.7,
};

pub(super) struct Charge {
    cause: ChargeCause,
    /// The cells whose fruit turns into a special, in the order that they change.
    cells: Vec<Cell>,
    tempo: Tempo,
    spare_moves: u32,
    /// The special that the rainbow was swapped with, which decides the sound and the rays' colour.
    model: Item,
}

impl Charge {
    pub(super) fn new(cells: &[Cell], cause: ChargeCause, model: Item, spare_moves: u32) -> Self {
        let mut cells = cells.to_vec();
        let mut tempo = SPARE_MOVES;
        if let ChargeCause::Rainbow(rainbow) = cause {
            clockwise(&mut cells, rainbow);
            tempo = RAYS;
        }
        tempo.gap = tempo.gap.min(tempo.longest / cells.len().max(1) as f64);
        Self {
            cause,
            cells,
            tempo,
            spare_moves,
            model,
        }
    }

    fn departure(&self, turn: usize) -> f64 {
        self.tempo.lead + self.tempo.gap * turn as f64
    }

    fn arrival(&self, turn: usize) -> f64 {
        self.departure(turn) + self.tempo.flight
    }

    pub(super) fn length(&self) -> f64 {
        self.arrival(self.cells.len()) + CHANGE_TIME
    }

    pub(super) fn cue(&self, cues: &mut Cues) {
        for (turn, &cell) in self.cells.iter().enumerate() {
            cues.sparkles(self.arrival(turn), cell, SPARKLES);
        }
        match (self.cause, self.model) {
            (ChargeCause::SpareMoves, _) => self.drain_moves(cues),
            (_, Item::Fruit(_, Power::Bomb)) => cues.sound(0.0, Sound::RainbowAndBomb),
            (_, Item::Fruit(_, Power::Bee)) => cues.sound(0.0, Sound::Rainbow),
            _ => cues.sound(0.0, Sound::RainbowAndStripe),
        }
    }

    /// Announces a won level's closing bonus, and counts the spare moves down and their points up,
    /// with a sound for each fruit. The moves are shared out evenly among the fruit that turn into
    /// specials.
    fn drain_moves(&self, cues: &mut Cues) {
        cues.announce(0.0, "match3.closing");
        let turns = self.cells.len().max(1);
        let mut left = self.spare_moves;
        for turn in 0..turns {
            let moves = left / (turns - turn) as u32;
            left -= moves;
            cues.count(self.departure(turn), Delta::MovesSpent(moves));
            let points = u64::from(moves) * POINTS_PER_SPARE_MOVE;
            cues.count(self.arrival(turn), Delta::Points(points));
            cues.sound(self.arrival(turn), Sound::SpareMove(turn as u8));
        }
    }

    pub(super) fn poses(&self, before: &Cast, after: &Cast, frame: &Frame) -> Vec<Pose> {
        let mut poses = Vec::with_capacity(frame.lattice.size.area());
        for (cell, actor) in before.0.iter() {
            let rect = frame.lattice.rect(cell);
            let turn = self.cells.iter().position(|&charged| charged == cell);
            poses.push(match turn.map(|turn| self.arrival(turn)) {
                Some(arrival) if frame.time > arrival => {
                    let t = progress(frame.time, arrival, CHANGE_TIME);
                    Pose::new(after.0[cell], rect.scaled(1.0 + CHANGE_SWELL * bump(t)))
                }
                _ if self.cause == ChargeCause::Rainbow(cell) && !frame.is_calm => {
                    let risen = ease_out(progress(frame.time, 0.0, self.tempo.lead));
                    let sunk = progress(frame.time, self.length() - CHANGE_TIME, CHANGE_TIME);
                    let swell = RAINBOW_SWELL * (risen - sunk);
                    Pose {
                        spin: RAINBOW_SPIN * frame.time as f32,
                        ..Pose::lifted(actor, rect.scaled(1.0 + swell))
                    }
                }
                _ => Pose::new(actor, rect),
            });
        }
        poses
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, frame: &Frame, moves_counter: Option<Vec2>) {
        if frame.is_calm {
            return;
        }
        let lattice = &frame.lattice;
        for (turn, &cell) in self.cells.iter().enumerate() {
            let to = lattice.centre(cell);
            let age = frame.time - self.departure(turn);
            match (self.cause, moves_counter) {
                (ChargeCause::Rainbow(rainbow), _) => {
                    let from = lattice.centre(rainbow);
                    light::ray(
                        canvas,
                        [from, to],
                        lattice.pitch,
                        draw::juice(self.model),
                        age,
                    );
                }
                (ChargeCause::SpareMoves, Some(from)) => {
                    let t = (age / self.tempo.flight) as f32;
                    light::comet(canvas, [from, to], lattice.pitch, t);
                }
                (ChargeCause::SpareMoves, None) => {}
            }
        }
    }
}
