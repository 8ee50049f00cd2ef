//! Shows one wave: fruit pops, specials wind up and fire, obstacles break, and new specials form.

use super::firing::{Deed, Firing, Schedule, Trigger};
use super::unearthing::{self, Unearthing};
use super::{debris, light};
use crate::rules::match3::{Element, Item, Power, Target, Wave};
use crate::rules::Cell;
use crate::ui::motion::{bump, ease_in_out, ease_out, lerp, overshoot, pop, progress, wobble};
use crate::ui::{vec2, Canvas, Color, Rect, Shake, Sound, Vec2};
use crate::views::match3::cast::{Actor, Cast};
use crate::views::match3::cues::Cues;
use crate::views::match3::pose::{Frame, Pose};
use crate::views::meters::Delta;
use std::f32::consts::{PI, TAU};

const POP_TIME: f64 = 0.2;
/// The fruit of a long run takes this many seconds to slide together into the special that it
/// makes.
const GATHER_TIME: f64 = 0.12;
/// The furthest that a matched fruit slides to join the special that its run makes, in cells.
const GATHER_REACH: i32 = 4;
/// The seconds from a hit on a cell until its juice and points appear.
const BURST_DELAY: f64 = 0.07;
/// One wave of a cascade shares about this many particles among its hits, though each hit gets from
/// 2 to 8.
const PARTICLES_PER_WAVE: usize = 200;
/// How fast a rainbow spins as it winds up to fire, in radians a second.
const RAINBOW_SPIN: f32 = 9.0;
/// The word of praise goes up one level for every this many cells that one wave of a cascade
/// clears.
const CELLS_PER_PRAISE: usize = 16;

pub(super) struct Clearing {
    wave: Wave,
    schedule: Schedule,
    unearthings: Vec<Unearthing>,
}

impl Clearing {
    pub(super) fn new(wave: &Wave, before: &Cast, trigger: Trigger) -> Self {
        Self {
            wave: wave.clone(),
            schedule: Schedule::new(wave, before, trigger),
            unearthings: Unearthing::all(before, &wave.after),
        }
    }

    pub(super) fn cells(&self) -> Vec<Cell> {
        self.schedule.strikes.cells_where(|strike| strike.is_some())
    }

    fn strike_time(&self, cell: Cell) -> f64 {
        self.schedule.strikes[cell].unwrap_or(0.0)
    }

    pub(super) fn has_struck(&self, cell: Cell, time: f64) -> bool {
        time > self.strike_time(cell)
    }

    pub(super) fn length(&self) -> f64 {
        let mut end = POP_TIME;
        if !self.unearthings.is_empty() {
            end = unearthing::TIME;
        }
        for cell in self.cells() {
            end = end.max(self.strike_time(cell) + POP_TIME);
        }
        for firing in &self.schedule.firings {
            end = end.max(firing.spent + light::AFTERGLOW);
        }
        for &cell in &self.wave.born {
            end = end.max(self.strike_time(cell) + GATHER_TIME + POP_TIME);
        }
        end
    }

    pub(super) fn cue(&self, cues: &mut Cues, before: &Cast) {
        let cells = self.cells();
        let particles = (PARTICLES_PER_WAVE / cells.len().max(1)).clamp(2, 8);
        for &cell in &cells {
            let hit = debris::Hit {
                cell,
                before: before.0[cell].square,
                after: self.wave.after[cell],
            };
            hit.cue(cues, self.strike_time(cell) + BURST_DELAY, particles);
        }
        if self.schedule.firings.is_empty() && !cells.is_empty() || self.has_run(before) {
            let step = u8::try_from(self.wave.number - 1).unwrap_or(u8::MAX);
            cues.sound(0.0, Sound::Fruit(step));
        }
        for firing in &self.schedule.firings {
            cue_firing(cues, firing);
        }
        for &cell in &self.wave.born {
            self.cue_birth(cues, cell);
        }
        for &(cell, target) in &self.wave.collected {
            let time = match target {
                Target::Element(Element::Treasure) => unearthing::TIME,
                _ => self.strike_time(cell) + BURST_DELAY,
            };
            cues.collect(time, cell, target);
        }
        for unearthing in &self.unearthings {
            unearthing.cue(cues);
        }
        self.cue_words(cues, &cells);
    }

    fn has_run(&self, before: &Cast) -> bool {
        let mut hits = self.wave.hits.iter();
        hits.any(|&(cell, depth)| depth == 0 && before.0[cell].square.is_loose_plain_fruit())
    }

    fn cue_birth(&self, cues: &mut Cues, cell: Cell) {
        const SPARKLES: usize = 7;
        let time = self.strike_time(cell) + GATHER_TIME;
        let sound = match self.wave.after[cell].item {
            Item::Rainbow => Sound::MakeRainbow,
            Item::Fruit(_, Power::Bomb) => Sound::MakeBomb,
            Item::Fruit(_, Power::Bee) => Sound::MakeBee,
            _ => Sound::MakeStripe,
        };
        cues.sound(time, sound);
        cues.sparkles(time, cell, SPARKLES);
        let lattice = cues.layout.lattice;
        let delay = cues.delay(time);
        cues.effects
            .shock_ring(delay, lattice.centre(cell), lattice.pitch, Color::WHITE);
    }

    /// Schedules a wave's points, on the board and on the score meter, and any praise that it
    /// earns. They appear once the first blast has reached its targets, so that they do not hide
    /// it.
    fn cue_words(&self, cues: &mut Cues, cells: &[Cell]) {
        let first = self.schedule.firings.first();
        let time = BURST_DELAY + first.map_or(0.0, |firing| firing.spent);
        let lattice = cues.layout.lattice;
        let treasures = self.unearthings.iter().map(|it| it.corner);
        let middle = lattice.among(cells.iter().copied().chain(treasures));
        let delay = cues.delay(time);
        cues.count(time, Delta::Points(self.wave.points));
        cues.count(time, Delta::Fills(self.wave.points));
        cues.effects.points(delay, middle, self.wave.points);
        let for_cascade = match self.wave.number {
            3 => 1,
            number => (number / 2).saturating_sub(1),
        };
        let for_size = (self.wave.cleared.len() / CELLS_PER_PRAISE) as u32;
        let level = for_cascade.max(for_size);
        if level > 0 {
            cues.effects.praise(delay, level);
        }
    }

    pub(super) fn poses(&self, before: &Cast, after: &Cast, frame: &Frame) -> Vec<Pose> {
        let pose = |(cell, actor)| match self.schedule.strikes[cell] {
            Some(strike) => self.struck_pose(cell, [actor, after.0[cell]], strike, before, frame),
            None => Pose::new(actor, frame.lattice.rect(cell)),
        };
        before.0.iter().map(pose).collect()
    }

    fn struck_pose(
        &self,
        cell: Cell,
        [actor, successor]: [Actor; 2],
        strike: f64,
        before: &Cast,
        frame: &Frame,
    ) -> Pose {
        let rect = frame.lattice.rect(cell);
        let t = progress(frame.time, strike, POP_TIME);
        if self.wave.born.contains(&cell) {
            let t = progress(frame.time, strike + GATHER_TIME, POP_TIME);
            if t > 0.0 {
                let scale = lerp(0.7, 1.0, overshoot(t)) + 0.45 * bump(t);
                return Pose::lifted(successor, rect.scaled(scale));
            }
            return Pose::new(actor, rect);
        }
        if successor.square.item != Item::Empty || actor.square.item.is_fixed() {
            let reach = if frame.is_calm { 0.0 } else { 0.1 * rect.w };
            let shown = if t > 0.0 { successor } else { actor };
            return Pose::new(shown, rect.moved(vec2(reach * wobble(t), 0.0)));
        }
        if !frame.is_calm {
            if let Some(pairing) = self.schedule.pairing_of(cell, &self.wave) {
                return merging(actor, cell, pairing, t, frame);
            }
            let mut firings = self.schedule.firings.iter();
            if let Some(firing) = firings.find(|firing| firing.blast.at == cell) {
                return winding_up(actor, firing, t, frame);
            }
            if let Some(special) = self.gathers_into(cell, before).filter(|_| strike == 0.0) {
                let t = progress(frame.time, 0.0, GATHER_TIME);
                let centre = rect.centre().lerp(frame.lattice.centre(special), t * t);
                let side = if t < 1.0 { rect.w } else { 0.0 };
                return Pose::new(actor, Rect::square(centre, side));
            }
        }
        Pose::new(actor, rect.scaled(pop(t)))
    }

    /// Returns the cell of a new special that the fruit in `cell` should slide into, because it is
    /// near and of the same kind. Returns None if there is no such special.
    fn gathers_into(&self, cell: Cell, before: &Cast) -> Option<Cell> {
        let kind = |cell: Cell| before.0[cell].square.item.kind();
        let is_in_run = |&special: &Cell| {
            let is_in_line = special.x == cell.x || special.y == cell.y;
            let is_near =
                is_in_line && special.distance(cell) <= GATHER_REACH || special.distance(cell) == 2;
            is_near && kind(special) == kind(cell)
        };
        self.wave.born.iter().copied().find(is_in_run)
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, before: &Cast, frame: &Frame) {
        for (cell, strike) in self.schedule.strikes.iter() {
            if let Some(strike) = strike {
                let hit = debris::Hit {
                    cell,
                    before: before.0[cell].square,
                    after: self.wave.after[cell],
                };
                hit.draw(canvas, frame, progress(frame.time, strike, POP_TIME));
            }
        }
        for firing in &self.schedule.firings {
            light::firing(canvas, firing, frame);
        }
        for unearthing in &self.unearthings {
            unearthing.draw(canvas, frame);
        }
    }

    /// Returns how far the board is shaken at `time`, in cells, by the latest blast that shakes it.
    pub(super) fn shake(&self, canvas: &mut Canvas, time: f64) -> Vec2 {
        let mut shake = Shake::default();
        for firing in &self.schedule.firings {
            let start = canvas.now - (time - firing.fired);
            let reach = firing.deed.shake();
            if reach > 0.0 && start <= canvas.now && start > shake.start {
                shake = Shake { start, reach };
            }
        }
        shake.offset(canvas)
    }
}

fn cue_firing(cues: &mut Cues, firing: &Firing) {
    if let Some((time, sound)) = firing.sound() {
        cues.sound(time, sound);
    }
    let at = firing.blast.at;
    match firing.deed {
        Deed::Stripe | Deed::Bee | Deed::Volley => cues.sparkles(firing.fired, at, 2),
        Deed::Bomb => cues.sparkles(firing.fired, at, 5),
        Deed::TwoStripes | Deed::StripeAndBomb | Deed::TwoBombs => {
            cues.sparkles(firing.fired, at, 10);
        }
        Deed::Rainbow => {
            for (turn, &(cell, time)) in firing.targets.iter().enumerate() {
                cues.sound(time, Sound::Ray(turn as u8));
                cues.sparkles(time, cell, 2);
            }
            cues.sparkles(firing.spent, at, 8);
        }
        Deed::TwoRainbows => {
            for &(cell, time) in &firing.targets {
                cues.sparkles(time, cell, 1);
            }
            let delay = cues.delay(firing.spent);
            let board = cues.layout.lattice.bounds();
            for color in light::SPECTRUM {
                cues.effects
                    .burst(delay, board.centre(), 0.26 * board.w, color, 9);
            }
            cues.effects
                .starburst(delay, board.centre(), 0.25 * board.w, 14);
        }
    }
}

/// Returns the pose of a special that swells and trembles until it fires. `popped` is how far it is
/// through its pop, from 0 to 1.
fn winding_up(actor: Actor, firing: &Firing, popped: f32, frame: &Frame) -> Pose {
    const TREMBLES: f32 = 4.0;
    let rect = frame.lattice.rect(firing.blast.at);
    if frame.time < firing.armed {
        return Pose::new(actor, rect);
    }
    let wound = firing.wound(frame.time);
    let tremble = 0.05 * rect.w * (TREMBLES * TAU * wound).sin();
    let (swell, gone) = match firing.deed {
        Deed::Rainbow => (0.5, 1.0 - popped * popped),
        Deed::Volley => (0.0, pop(popped)),
        _ => (0.4, 1.0 - ease_out(popped)),
    };
    let rect = rect.scaled((1.0 + swell * ease_out(wound)) * gone);
    Pose {
        spin: RAINBOW_SPIN * (frame.time - firing.armed) as f32,
        ..Pose::lifted(actor, rect.moved(vec2(tremble, 0.0)))
    }
}

/// Returns where and how to draw one of two specials that were swapped together. The two circle
/// each other, closer and closer, and become one.
fn merging(actor: Actor, cell: Cell, pairing: &Firing, popped: f32, frame: &Frame) -> Pose {
    let lattice = &frame.lattice;
    let wound = pairing.wound(frame.time);
    let (growth, turns) = match pairing.deed {
        Deed::TwoRainbows => (2.4, 1.5),
        Deed::TwoBombs => (2.1, 1.0),
        Deed::StripeAndBomb => (1.8, 1.0),
        _ => (1.4, 0.5),
    };
    let side = if cell == pairing.blast.at { 0.0 } else { PI };
    let orbit = Vec2::from_angle(side + turns * TAU * wound);
    let radius = 0.45 * growth * lattice.pitch * bump(wound);
    let hub = light::hub(pairing, lattice);
    let centre = lattice.centre(cell).lerp(hub, ease_in_out(wound)) + orbit * radius;
    let scale = lerp(1.0, growth, wound) * (1.0 - ease_out(popped));
    Pose {
        spin: RAINBOW_SPIN * frame.time as f32,
        ..Pose::lifted(actor, Rect::square(centre, scale * lattice.pitch))
    }
}
