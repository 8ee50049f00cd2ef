//! One event of a move as it is shown: where each item is at each moment, and what is heard.

use super::draw;
use super::stage::{Actor, Stage, Tag};
use crate::rules::match3::{Board, Change, ChargeCause, Event, Item, Step, Swap, Wave};
use crate::rules::{Cell, Grid};
use crate::ui::motion::{bump, ease_in_out, overshoot, pop, progress, wobble};
use crate::ui::{vec2, Canvas, Effects, Rect, Sound, Vec2};
use crate::views::lattice::{spot, Lattice};

pub(super) const SWAP_TIME: f64 = 0.15;
const POP_TIME: f64 = 0.2;
/// A special swells for this long before it fires.
const WIND_UP: f64 = 0.14;
const BLAST_TIME: f64 = 0.34;
/// From one blast to those it sets off.
const CHAIN_TIME: f64 = 0.11;
const CHARGE_TIME: f64 = 0.55;
const SQUASH_TIME: f64 = 0.09;
const STEP_TIME: f64 = 0.3;
/// Blasts further down a chain than this all fire together.
const LONGEST_CHAIN: u32 = 8;
/// From a hit to its crumbs and points.
const BURST_DELAY: f64 = 0.08;
/// A wave with more hits than this throws fewer crumbs from each.
const CROWDED_WAVE: usize = 30;
const RESHUFFLE_TIME: f64 = 0.9;
/// In cells a second squared.
const GRAVITY: f64 = 75.0;

/// One item as it is drawn.
#[derive(Clone, Copy)]
pub(super) struct Pose {
    pub actor: Actor,
    /// Its whole cell.
    pub rect: Rect,
    /// New fruit shows only inside this.
    pub window: Option<Rect>,
}

impl Pose {
    fn new(actor: Actor, rect: Rect) -> Self {
        Self {
            actor,
            rect,
            window: None,
        }
    }

    pub fn all_at_rest(stage: &Stage, lattice: &Lattice) -> Vec<Self> {
        stage
            .0
            .iter()
            .map(|(cell, actor)| Self::new(actor, lattice.rect(cell)))
            .collect()
    }
}

pub(super) struct Shot {
    /// Nothing, while a swap that was shown early is finishing.
    event: Option<Event>,
    /// In seconds, unhurried.
    pub length: f64,
    pub before: Stage,
    pub after: Stage,
    /// The items that it moves, strikes or changes.
    pub stirred: Vec<Tag>,
    /// For a fall: the steps of each item that moves.
    routes: Vec<Vec<Step>>,
}

fn hit_time(wave: &Wave, depth: u32) -> f64 {
    if wave.blasts.is_empty() {
        0.0
    } else {
        WIND_UP + CHAIN_TIME * f64::from(depth.min(LONGEST_CHAIN))
    }
}

fn fall_time(ticks: u32) -> f64 {
    (2.0 * f64::from(ticks) / GRAVITY).sqrt()
}

impl Shot {
    pub fn pause(stage: &Stage, length: f64) -> Self {
        let before = stage.clone();
        let after = stage.clone();
        Self {
            event: None,
            length,
            before,
            after,
            stirred: Vec::new(),
            routes: Vec::new(),
        }
    }

    /// `board` is the one that the event leaves.
    pub fn new(
        before: &Stage,
        event: &Event,
        board: &Board,
        new_tag: &mut impl FnMut() -> Tag,
    ) -> Self {
        let old_tag = |cell: Cell| before.0[cell].tag;
        let mut renewing = |cells: &[Cell]| {
            Stage::new(board, |cell| {
                if cells.contains(&cell) {
                    new_tag()
                } else {
                    old_tag(cell)
                }
            })
        };
        let mut routes = Vec::new();
        let (length, after, touched): (f64, Stage, Vec<Cell>) = match event {
            &Event::Swapped(Swap(a, b)) => {
                let mut after = before.clone();
                after.swap(a, b);
                (SWAP_TIME, after, vec![a, b])
            }
            Event::Charged { cells, .. } => (CHARGE_TIME, renewing(cells), cells.clone()),
            Event::Cleared(wave) => {
                let last_hit = wave
                    .hits
                    .iter()
                    .map(|hit| hit_time(wave, hit.1))
                    .fold(0.0, f64::max);
                let blast = if wave.blasts.is_empty() {
                    0.0
                } else {
                    BLAST_TIME - CHAIN_TIME
                };
                let struck = wave
                    .hits
                    .iter()
                    .map(|hit| hit.0)
                    .chain(wave.cleared.iter().copied());
                (
                    last_hit + POP_TIME.max(blast),
                    renewing(&wave.born),
                    struck.collect(),
                )
            }
            Event::Fell { steps, .. } => {
                routes = follow(steps, before);
                let mut after = renewing(&Vec::from_iter(
                    steps.iter().flat_map(|step| [step.from, step.to]),
                ));
                let fallen = routes.iter().filter(|route| !route[0].is_new);
                for route in fallen.clone() {
                    after.0[route[route.len() - 1].to].tag = old_tag(route[0].from);
                }
                let length = steps
                    .last()
                    .map_or(0.0, |step| fall_time(step.tick + 1) + SQUASH_TIME);
                (length, after, fallen.map(|route| route[0].from).collect())
            }
            Event::Stepped { change, .. } => {
                let mut after = renewing(&change.replaced);
                let mut touched = change.replaced.clone();
                for trip in &change.trips {
                    touched.push(trip.from);
                    if !change.replaced.contains(&trip.to) {
                        after.0[trip.to].tag = old_tag(trip.from);
                    }
                }
                (STEP_TIME, after, touched)
            }
            Event::Reshuffled => {
                let fruit = board.cells_where(|square| square.item.is_fruit());
                (RESHUFFLE_TIME, renewing(&fruit), fruit)
            }
        };
        let arrived = after
            .0
            .iter()
            .filter(|&(cell, actor)| actor.tag != old_tag(cell))
            .map(|(_, actor)| actor.tag);
        let stirred = touched.into_iter().map(old_tag).chain(arrived).collect();
        Self {
            event: Some(event.clone()),
            length,
            before: before.clone(),
            after,
            stirred,
            routes,
        }
    }

    /// Sets up its sounds, crumbs and words, to begin after `delay`.
    pub fn cue(&self, delay: f64, lattice: &Lattice, effects: &mut Effects) {
        match &self.event {
            Some(Event::Swapped(_) | Event::Stepped { .. }) => effects.sound(delay, Sound::Slide),
            Some(Event::Charged { cause, .. }) => {
                effects.sound(delay, Sound::Special);
                if *cause == ChargeCause::SpareMoves {
                    effects.announce(delay, lattice.bounds().centre(), "match3.closing".into());
                }
            }
            Some(Event::Cleared(wave)) => self.cue_wave(wave, delay, lattice, effects),
            Some(Event::Reshuffled) => {
                effects.announce(delay, lattice.bounds().centre(), "match3.reshuffle".into());
                effects.sound(delay + 0.2, Sound::Shuffle);
            }
            Some(Event::Fell { .. }) | None => {}
        }
    }

    fn cue_wave(&self, wave: &Wave, delay: f64, lattice: &Lattice, effects: &mut Effects) {
        for &(cell, depth) in &wave.hits {
            let color = draw::crumbs(self.before.0[cell].square);
            let count = if wave.hits.len() > CROWDED_WAVE { 2 } else { 5 };
            effects.burst(
                delay + hit_time(wave, depth) + BURST_DELAY,
                lattice.centre(cell),
                lattice.pitch,
                color,
                count,
            );
        }
        let first_hit = delay + hit_time(wave, 0);
        effects.points(
            first_hit + BURST_DELAY,
            lattice.among(
                wave.hits
                    .iter()
                    .map(|hit| hit.0)
                    .chain(wave.cleared.iter().copied()),
            ),
            wave.points,
        );
        effects.sound(
            first_hit,
            if wave.blasts.is_empty() {
                Sound::Pop(wave.number.min(20) as u8 - 1)
            } else {
                Sound::Blast
            },
        );
        if !wave.born.is_empty() {
            effects.sound(first_hit + 0.1, Sound::Special);
        }
        let praise = (wave.number / 2)
            .saturating_sub(1)
            .max(u32::from(wave.number == 3))
            .max(wave.cleared.len() as u32 / 16);
        if praise > 0 {
            effects.praise(
                first_hit,
                lattice.bounds().centre() - vec2(0.0, 0.25 * lattice.bounds().h),
                praise,
            );
        }
    }

    /// Every item, `time` seconds into the shot.
    pub fn poses(&self, canvas: &Canvas, lattice: &Lattice, time: f64) -> Vec<Pose> {
        let t = progress(time, 0.0, self.length);
        match &self.event {
            None => Pose::all_at_rest(&self.before, lattice),
            &Some(Event::Swapped(swap)) => self.swapping(lattice, swap, ease_in_out(t)),
            Some(Event::Charged { cells, .. }) => self.charging(lattice, cells, time),
            Some(Event::Cleared(wave)) => self.clearing(canvas, lattice, wave, time),
            Some(Event::Fell { .. }) => self.falling(lattice, time),
            Some(Event::Stepped { change, .. }) => self.stepping(lattice, change, t),
            Some(Event::Reshuffled) => self.reshuffling(lattice, t),
        }
    }

    pub fn draw_blasts(&self, canvas: &mut Canvas, lattice: &Lattice, time: f64) {
        let Some(Event::Cleared(wave)) = &self.event else {
            return;
        };
        let outer_clip = canvas.clip;
        canvas.clip = outer_clip.intersection(lattice.bounds().inset(-0.3 * lattice.pitch));
        for blast in &wave.blasts {
            let t = progress(time, hit_time(wave, blast.depth), BLAST_TIME);
            if t > 0.0 && t < 1.0 {
                draw::blast(canvas, lattice, blast, &self.before.board(), t);
            }
        }
        canvas.clip = outer_clip;
    }

    fn swapping(&self, lattice: &Lattice, Swap(a, b): Swap, t: f32) -> Vec<Pose> {
        let still = self
            .before
            .0
            .iter()
            .filter(|&(cell, _)| cell != a && cell != b);
        let moving = [(b, a, -0.12), (a, b, 0.15)].map(|(from, to, swell)| {
            let rect = Rect::square(lattice.point(spot(from).lerp(spot(to), t)), lattice.pitch);
            Pose::new(self.before.0[from], rect.scaled(1.0 + swell * bump(t)))
        });
        still
            .map(|(cell, actor)| Pose::new(actor, lattice.rect(cell)))
            .chain(moving)
            .collect()
    }

    fn charging(&self, lattice: &Lattice, cells: &[Cell], time: f64) -> Vec<Pose> {
        let pose = |(cell, actor): (Cell, Actor)| {
            let turn = cells
                .iter()
                .position(|&charged| charged == cell)
                .map(|i| i as f64 / cells.len() as f64);
            let t = turn.map_or(0.0, |turn| {
                progress(time, 0.6 * CHARGE_TIME * turn, 0.4 * CHARGE_TIME)
            });
            Pose::new(
                if t > 0.0 { self.after.0[cell] } else { actor },
                lattice.rect(cell).scaled(1.0 + 0.35 * bump(t)),
            )
        };
        self.before.0.iter().map(pose).collect()
    }

    fn clearing(&self, canvas: &Canvas, lattice: &Lattice, wave: &Wave, time: f64) -> Vec<Pose> {
        let mut struck = Grid::new(lattice.size, None);
        for &cell in &wave.cleared {
            struck[cell] = Some(0.0);
        }
        for &(cell, depth) in &wave.hits {
            struck[cell] = Some(hit_time(wave, depth));
        }
        let pose = |(cell, actor): (Cell, Actor)| {
            let rect = lattice.rect(cell);
            let after = self.after.0[cell];
            let Some(at) = struck[cell] else {
                return Pose::new(actor, rect);
            };
            let t = progress(time, at, POP_TIME);
            if wave.born.contains(&cell) && t > 0.0 {
                Pose::new(after, rect.scaled(0.4 + 0.6 * overshoot(t) + 0.3 * bump(t)))
            } else if after.square.item != Item::Empty && !wave.born.contains(&cell) {
                let shake = if canvas.style.calm {
                    0.0
                } else {
                    0.1 * lattice.pitch * wobble(t)
                };
                Pose::new(
                    if t > 0.0 { after } else { actor },
                    rect.moved(vec2(shake, 0.0)),
                )
            } else {
                let is_special = actor.square.item.is_special();
                let wind_up = if is_special {
                    0.3 * progress(time, at - WIND_UP, WIND_UP)
                } else {
                    0.0
                };
                Pose::new(actor, rect.scaled(pop(t) * (1.0 + wind_up)))
            }
        };
        self.before.0.iter().map(pose).collect()
    }

    fn falling(&self, lattice: &Lattice, time: f64) -> Vec<Pose> {
        let mut route_to = Grid::new(lattice.size, None);
        for route in &self.routes {
            route_to[route[route.len() - 1].to] = Some(route.as_slice());
        }
        let ticks = (GRAVITY * time * time / 2.0) as f32;
        let pose = |(cell, actor): (Cell, Actor)| {
            let Some(route) = route_to[cell] else {
                return Pose::new(actor, lattice.rect(cell));
            };
            let step = route
                .iter()
                .rfind(|step| step.tick as f32 <= ticks)
                .unwrap_or(&route[0]);
            let at: Vec2 =
                spot(step.from).lerp(spot(step.to), (ticks - step.tick as f32).clamp(0.0, 1.0));
            let landing = progress(
                time,
                fall_time(route[route.len() - 1].tick + 1),
                SQUASH_TIME,
            );
            let squash = 0.16 * lattice.pitch * bump(landing);
            let size = vec2(lattice.pitch + 0.7 * squash, lattice.pitch - squash);
            let window = step
                .is_new
                .then(|| lattice.rect(step.to).padded(-lattice.pitch, 0.0));
            Pose {
                actor,
                rect: Rect::around(lattice.point(at) + vec2(0.0, squash / 2.0), size),
                window,
            }
        };
        self.after.0.iter().map(pose).collect()
    }

    fn stepping(&self, lattice: &Lattice, change: &Change, t: f32) -> Vec<Pose> {
        let pose = |(cell, actor): (Cell, Actor)| {
            let trip = change.trips.iter().find(|trip| trip.to == cell);
            let from = trip.map_or(cell, |trip| trip.from);
            let at = spot(from).lerp(spot(cell), ease_in_out(t));
            let mut rect = Rect::square(lattice.point(at), lattice.pitch);
            if change.replaced.contains(&cell) {
                rect = rect.scaled(overshoot(t));
            }
            Pose::new(actor, rect)
        };
        self.after.0.iter().map(pose).collect()
    }

    fn reshuffling(&self, lattice: &Lattice, t: f32) -> Vec<Pose> {
        let shown = if t < 0.6 { &self.before } else { &self.after };
        let gathered = bump(progress(t.into(), 0.2, 0.8));
        let pose = |(cell, actor): (Cell, Actor)| {
            let pull = if actor.square.is_loose_fruit() {
                gathered
            } else {
                0.0
            };
            let rect = Rect::square(
                lattice
                    .centre(cell)
                    .lerp(lattice.bounds().centre(), 0.9 * pull),
                lattice.pitch,
            );
            Pose::new(actor, rect.scaled(1.0 - 0.6 * pull))
        };
        shown.0.iter().map(pose).collect()
    }
}

/// Sorts steps into the route of each item.
fn follow(steps: &[Step], stage: &Stage) -> Vec<Vec<Step>> {
    let mut routes: Vec<Vec<Step>> = Vec::new();
    let mut route_at = Grid::new(stage.0.size(), None);
    for &step in steps {
        let continued = if step.is_new {
            None
        } else {
            route_at[step.from].take()
        };
        let route = continued.unwrap_or_else(|| {
            routes.push(Vec::new());
            routes.len() - 1
        });
        routes[route].push(step);
        route_at[step.to] = Some(route);
    }
    routes
}
