//! A move's events laid out in time: the swap, then wave after wave.

use super::draw;
use crate::rules::match3::{Board, Event, Item, Step, Swap, Wave};
use crate::rules::{Cell, Grid};
use crate::ui::motion::{bump, ease_in_out, overshoot, pop, progress, wobble};
use crate::ui::{vec2, Canvas, Color, Effects, Rect, Sound};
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
const RESHUFFLE_TIME: f64 = 0.9;
/// In cells a second squared.
const GRAVITY: f64 = 75.0;

/// One event, with the board it starts from.
struct Shot {
    start: f64,
    length: f64,
    before: Board,
    event: Event,
    /// For a fall: the steps of each item that moves.
    routes: Vec<Vec<Step>>,
}

pub(super) struct Film {
    shots: Vec<Shot>,
    /// When each cell shows its final tile.
    pub settled: Grid<f64>,
    pub end: f64,
}

fn hit_time(wave: &Wave, depth: u32) -> f64 {
    if wave.blasts.is_empty() {
        0.0
    } else {
        WIND_UP + CHAIN_TIME * f64::from(depth.min(8))
    }
}

fn fall_time(ticks: u32) -> f64 {
    (2.0 * f64::from(ticks) / GRAVITY).sqrt()
}

impl Film {
    pub fn new(before: &Board, events: &[Event], lattice: &Lattice, effects: &mut Effects) -> Self {
        let mut film = Self { shots: Vec::new(), settled: Grid::new(before.size(), effects.now), end: effects.now };
        let mut board = before.clone();
        for event in events {
            let (before, delay, mut routes) = (board.clone(), film.end - effects.now, Vec::new());
            let (length, touched): (f64, Vec<Cell>) = match event {
                &Event::Swapped(Swap(a, b)) => {
                    (board[a].item, board[b].item) = (board[b].item, board[a].item);
                    effects.sound(delay, Sound::Slide);
                    (SWAP_TIME, vec![a, b])
                }
                Event::Charged { cells, closing, after } => {
                    board = after.clone();
                    effects.sound(delay, Sound::Special);
                    if *closing {
                        effects.announce(delay, lattice.bounds().centre(), "match3.closing".into());
                    }
                    (CHARGE_TIME, cells.clone())
                }
                Event::Cleared(wave) => {
                    board = wave.after.clone();
                    cue(wave, &before, delay, lattice, effects);
                    let last_hit = wave.hits.iter().map(|hit| hit_time(wave, hit.1)).fold(0.0, f64::max);
                    let blast = if wave.blasts.is_empty() { 0.0 } else { BLAST_TIME - CHAIN_TIME };
                    (last_hit + POP_TIME.max(blast), wave.cleared.clone())
                }
                Event::Fell { steps, after } => {
                    (board, routes) = (after.clone(), follow(steps, after));
                    let length = steps.last().map_or(0.0, |step| fall_time(step.tick + 1) + SQUASH_TIME);
                    (length, steps.iter().flat_map(|step| [step.from, step.to]).collect())
                }
                Event::Reshuffled => {
                    effects.announce(delay, lattice.bounds().centre(), "match3.reshuffle".into());
                    effects.sound(delay + 0.2, Sound::Shuffle);
                    (RESHUFFLE_TIME, board.size().cells().collect())
                }
            };
            film.shots.push(Shot { start: film.end, length, before, event: event.clone(), routes });
            film.end += length;
            for cell in touched.into_iter().filter(|&cell| board.size().contains(cell)) {
                film.settled[cell] = film.end - SQUASH_TIME;
            }
        }
        film
    }

    /// Returns false, and draws nothing, once it is over.
    pub fn draw(&self, canvas: &mut Canvas, lattice: &Lattice, last: &Board) -> bool {
        let Some(shot) = self.shots.iter().find(|shot| canvas.now < shot.start + shot.length) else { return false };
        let (before, t, time) = (&shot.before, canvas.progress(shot.start, shot.length), canvas.now - shot.start);
        draw::ground(canvas, lattice, before);
        match &shot.event {
            &Event::Swapped(swap) => swapping(canvas, lattice, before, swap, ease_in_out(t)),
            Event::Charged { cells, after, .. } => {
                for (cell, square) in before.iter() {
                    let turn = cells.iter().position(|&charged| charged == cell).map(|i| i as f64 / cells.len() as f64);
                    let t = turn.map_or(0.0, |turn| progress(time, 0.6 * CHARGE_TIME * turn, 0.4 * CHARGE_TIME));
                    draw::square(
                        canvas,
                        lattice.rect(cell).scaled(1.0 + 0.35 * bump(t)),
                        if t > 0.0 { after[cell] } else { square },
                    );
                }
            }
            Event::Cleared(wave) => clearing(canvas, lattice, before, wave, time),
            Event::Fell { after, .. } => falling(canvas, lattice, after, &shot.routes, time),
            Event::Reshuffled => {
                let (shown, gathered) = (if t < 0.6 { before } else { last }, bump(progress(t.into(), 0.2, 0.8)));
                for (cell, square) in shown.iter() {
                    let pull = if square.is_loose() && square.item.kind().is_some() { gathered } else { 0.0 };
                    let rect =
                        Rect::square(lattice.centre(cell).lerp(lattice.bounds().centre(), 0.9 * pull), lattice.pitch);
                    draw::square(canvas, rect.scaled(1.0 - 0.6 * pull), square);
                }
            }
        }
        true
    }
}

fn cue(wave: &Wave, before: &Board, delay: f64, lattice: &Lattice, effects: &mut Effects) {
    for &(cell, depth) in &wave.hits {
        let color = if before[cell].locked { Color::hex(0x8d93b0) } else { draw::color(before[cell].item) };
        let count = if wave.hits.len() > 30 { 2 } else { 5 };
        effects.burst(delay + hit_time(wave, depth) + 0.08, lattice.centre(cell), lattice.pitch, color, count);
    }
    let first_hit = delay + hit_time(wave, 0);
    effects.points(
        first_hit + 0.08,
        lattice.among(wave.hits.iter().map(|hit| hit.0).chain(wave.cleared.iter().copied())),
        wave.points,
    );
    effects.sound(
        first_hit,
        if wave.blasts.is_empty() { Sound::Pop(wave.number.min(20) as u8 - 1) } else { Sound::Blast },
    );
    if !wave.born.is_empty() {
        effects.sound(first_hit + 0.1, Sound::Special);
    }
    let praise =
        (wave.number / 2).saturating_sub(1).max(u32::from(wave.number == 3)).max(wave.cleared.len() as u32 / 16);
    if praise > 0 {
        effects.praise(first_hit, lattice.bounds().centre() - vec2(0.0, 0.25 * lattice.bounds().h), praise);
    }
}

/// Sorts steps into the route of each item.
fn follow(steps: &[Step], board: &Board) -> Vec<Vec<Step>> {
    let (mut routes, mut route_at): (Vec<Vec<Step>>, _) = (Vec::new(), Grid::new(board.size(), None));
    for &step in steps {
        let route = if step.is_new { None } else { route_at[step.from].take() }.unwrap_or(routes.len());
        routes.resize(routes.len().max(route + 1), Vec::new());
        routes[route].push(step);
        route_at[step.to] = Some(route);
    }
    routes
}

/// The board with two items `t` of the way to each other's cells.
pub(super) fn swapping(canvas: &mut Canvas, lattice: &Lattice, board: &Board, Swap(a, b): Swap, t: f32) {
    for (cell, square) in board.iter().filter(|&(cell, _)| cell != a && cell != b) {
        draw::square(canvas, lattice.rect(cell), square);
    }
    for (from, to, swell) in [(b, a, -0.12), (a, b, 0.15)] {
        let rect = Rect::square(lattice.point(spot(from).lerp(spot(to), t)), lattice.pitch);
        draw::square(canvas, rect.scaled(1.0 + swell * bump(t)), board[from]);
    }
}

fn clearing(canvas: &mut Canvas, lattice: &Lattice, before: &Board, wave: &Wave, time: f64) {
    let mut struck = Grid::new(before.size(), None);
    wave.cleared.iter().for_each(|&cell| struck[cell] = Some(0.0));
    wave.hits.iter().for_each(|&(cell, depth)| struck[cell] = Some(hit_time(wave, depth)));
    for (cell, square) in before.iter() {
        let (rect, after) = (lattice.rect(cell), wave.after[cell]);
        let Some(at) = struck[cell] else {
            draw::square(canvas, rect, square);
            continue;
        };
        let t = progress(time, at, POP_TIME);
        if wave.born.contains(&cell) && t > 0.0 {
            draw::square(canvas, rect.scaled(0.4 + 0.6 * overshoot(t) + 0.3 * bump(t)), after);
        } else if after.item != Item::Empty && !wave.born.contains(&cell) {
            let shake = if canvas.style.calm { 0.0 } else { 0.1 * lattice.pitch * wobble(t) };
            draw::square(canvas, rect.moved(vec2(shake, 0.0)), if t > 0.0 { after } else { square });
        } else {
            let wind_up = if square.item.is_special() { 0.3 * progress(time, at - WIND_UP, WIND_UP) } else { 0.0 };
            draw::square(canvas, rect.scaled(pop(t) * (1.0 + wind_up)), square);
        }
    }
    let outer_clip = canvas.clip;
    canvas.clip = outer_clip.intersection(lattice.bounds().inset(-0.3 * lattice.pitch));
    for blast in &wave.blasts {
        let t = progress(time, hit_time(wave, blast.depth), BLAST_TIME);
        if t > 0.0 && t < 1.0 {
            draw::blast(canvas, lattice, blast, before, t);
        }
    }
    canvas.clip = outer_clip;
}

fn falling(canvas: &mut Canvas, lattice: &Lattice, after: &Board, routes: &[Vec<Step>], time: f64) {
    let mut route_to = Grid::new(after.size(), None);
    routes.iter().for_each(|route| route_to[route[route.len() - 1].to] = Some(route.as_slice()));
    let (ticks, outer_clip) = ((GRAVITY * time * time / 2.0) as f32, canvas.clip);
    for (cell, square) in after.iter() {
        let Some(route) = route_to[cell] else {
            draw::square(canvas, lattice.rect(cell), square);
            continue;
        };
        let step = route.iter().rfind(|step| step.tick as f32 <= ticks).unwrap_or(&route[0]);
        let at = spot(step.from).lerp(spot(step.to), (ticks - step.tick as f32).clamp(0.0, 1.0));
        let squash =
            0.16 * lattice.pitch * bump(progress(time, fall_time(route[route.len() - 1].tick + 1), SQUASH_TIME));
        if step.is_new {
            canvas.clip = outer_clip.intersection(lattice.rect(step.to).padded(-lattice.pitch, 0.0));
        }
        let size = vec2(lattice.pitch + 0.7 * squash, lattice.pitch - squash);
        draw::square(canvas, Rect::around(lattice.point(at) + vec2(0.0, squash / 2.0), size), square);
        canvas.clip = outer_clip;
    }
}
