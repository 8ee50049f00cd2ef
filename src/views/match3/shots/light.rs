//! The light of specials: beams, fireballs, rays and rings.

use super::bee;
use super::firing::{Deed, Firing, BEAM_SPEED, RAY_TIME, SWEEP_TIME};
use crate::rules::match3::Shape;
use crate::ui::motion::{bump, ease_in_out, ease_out, lerp, progress, scatter};
use crate::ui::{Canvas, Color, Rect, Vec2};
use crate::views::lattice::Lattice;
use crate::views::match3::pose::Frame;
use std::f32::consts::TAU;

/// A blast's light lasts this many seconds after its last hit.
pub(super) const AFTERGLOW: f64 = 0.26;
pub(super) const SPECTRUM: [Color; 6] = [
    Color::hex(0xff4d67),
    Color::hex(0xff9a2e),
    Color::hex(0xffe04a),
    Color::hex(0x58d95f),
    Color::hex(0x3fa0ff),
    Color::hex(0xb070ff),
];
const FLAME: Color = Color::hex(0xff8a2a);
const FLAME_CORE: Color = Color::hex(0xffe680);

/// Returns the point on screen that a blast's light comes from: the special's cell, or the board's
/// middle for two rainbows.
pub(super) fn hub(firing: &Firing, lattice: &Lattice) -> Vec2 {
    match firing.deed {
        Deed::TwoRainbows => lattice.bounds().centre(),
        _ => lattice.centre(firing.blast.at),
    }
}

pub(super) fn firing(canvas: &mut Canvas, firing: &Firing, frame: &Frame) {
    if frame.time <= firing.armed || frame.time >= firing.spent + AFTERGLOW {
        return;
    }
    if frame.is_calm {
        return mark_targets(canvas, firing, frame);
    }
    if firing.deed == Deed::TwoRainbows {
        sunburst(canvas, firing, frame);
    }
    if frame.time < firing.fired {
        return gather(canvas, firing, frame);
    }
    match firing.blast.shape {
        Shape::Rows(reach) => beams(canvas, firing, frame, Vec2::X, reach),
        Shape::Columns(reach) => beams(canvas, firing, frame, Vec2::Y, reach),
        Shape::Square(reach) => fireball(canvas, firing, frame, reach),
        Shape::Kind(_) if firing.deed == Deed::Volley => {}
        Shape::Kind(_) => rays(canvas, firing, frame),
        Shape::Flight(target) => bee::draw(canvas, firing, target, frame),
        Shape::Everything => rings(canvas, firing, frame),
    }
}

/// Outlines the cells that a blast covers. With reduced motion, this replaces its light.
fn mark_targets(canvas: &mut Canvas, firing: &Firing, frame: &Frame) {
    let life = firing.spent + AFTERGLOW - firing.armed;
    let color = Color::WHITE.faded(0.8 * bump(progress(frame.time, firing.armed, life)));
    let pitch = frame.lattice.pitch;
    for &(cell, _) in &firing.targets {
        let rect = frame.lattice.rect(cell).scaled(0.94);
        canvas.ring(rect, 0.2 * pitch, 0.05 * pitch, color);
    }
}

/// Draws light streaming into a special just before it fires.
fn gather(canvas: &mut Canvas, firing: &Firing, frame: &Frame) {
    const SPARKS: u8 = 8;
    let at = hub(firing, &frame.lattice);
    let wound = firing.wound(frame.time);
    let might = if firing.deed.is_pairing() { 2.0 } else { 1.0 };
    let size = might * frame.lattice.pitch;
    let color = firing.color.mix(Color::WHITE, 0.6).faded(2.5 * wound);
    canvas.glow(
        Rect::square(at, 1.2 * size * wound),
        size,
        0.3 * size,
        color,
    );
    for spark in 0..SPARKS {
        let way = Vec2::from_angle(TAU * f32::from(spark) / f32::from(SPARKS) + wound);
        let head = lerp(1.4, 0.4, wound * wound) * size;
        let tail = head + 0.35 * size * bump(wound);
        canvas.line(at + way * head, at + way * tail, 0.045 * size, color);
    }
}

/// Returns how far a blast has run, from 0 as it fires to 1 when its light has gone.
fn age(firing: &Firing, frame: &Frame) -> f32 {
    let life = firing.spent + AFTERGLOW - firing.fired;
    progress(frame.time, firing.fired, life)
}

/// Draws a striped fruit's blast: a beam that runs both ways along `axis`, and `reach` more beams
/// on each side of it.
fn beams(canvas: &mut Canvas, firing: &Firing, frame: &Frame, axis: Vec2, reach: i32) {
    let lattice = &frame.lattice;
    let pitch = lattice.pitch;
    let board = lattice.bounds();
    let at = hub(firing, lattice);
    let t = age(firing, frame);
    let travelled = pitch * (0.5 + BEAM_SPEED * (frame.time - firing.fired)) as f32;
    let might = if firing.deed.is_pairing() { 0.74 } else { 0.62 };
    let width = might * pitch * (1.0 - t.powi(3));
    let color = firing.color.mix(Color::WHITE, 0.2).faded(3.0 * (1.0 - t));
    let on_board = |point: Vec2| point.clamp(board.corner(), board.corner() + board.size());
    for lane in -reach..=reach {
        let start = at + axis.perp() * lane as f32 * pitch;
        if !board.contains(start) {
            continue;
        }
        let heads = [start - axis * travelled, start + axis * travelled];
        canvas.beam(&heads.map(on_board), width, color);
        for head in heads {
            if board.inset(-0.5 * pitch).contains(head) {
                canvas.sparkle(head, travelled.min(1.7 * pitch), 0.0, Color::WHITE);
            }
        }
    }
    let radius = (1.0 + reach as f32 + might) * pitch;
    canvas.shock_ring(at, radius, t, color.mix(Color::WHITE, 0.5).faded(0.7));
    canvas.sparkle(at, 2.0 * radius * (1.0 - t).powi(2), t, Color::WHITE);
}

fn fireball(canvas: &mut Canvas, firing: &Firing, frame: &Frame, reach: i32) {
    let at = hub(firing, &frame.lattice);
    let radius = (reach as f32 + 0.6) * frame.lattice.pitch;
    let t = age(firing, frame);
    let puffs = 5 + 4 * reach as u32;
    for (color, share) in [(FLAME, 1.0), (FLAME_CORE, 0.66)] {
        for puff in 0..puffs {
            let heading = Vec2::from_angle(TAU * (puff as f32 + scatter(puff)) / puffs as f32);
            let centre = at + heading * radius * lerp(0.2, 0.8, ease_out(t));
            let size = lerp(0.3, 0.46, scatter(puff + puffs)) * radius * share;
            canvas.disc(centre, size * bump(t.sqrt()), color);
        }
    }
    let core = 0.45 * radius * (1.0 - t).powi(3);
    canvas.disc(at, core, Color::WHITE);
    canvas.sparkle(at, 6.0 * core, 0.4, Color::WHITE);
    canvas.shock_ring(at, 1.45 * radius, t, FLAME_CORE.mix(Color::WHITE, 0.6));
    if firing.deed == Deed::TwoBombs {
        canvas.shock_ring(at, 1.9 * radius, t, FLAME.faded(0.6));
    }
}

fn rays(canvas: &mut Canvas, firing: &Firing, frame: &Frame) {
    let lattice = &frame.lattice;
    let from = hub(firing, lattice);
    for &(cell, arrival) in &firing.targets {
        let ends = [from, lattice.centre(cell)];
        let age = frame.time - (arrival - RAY_TIME);
        ray(canvas, ends, lattice.pitch, firing.color, age);
    }
}

/// Draws one of a rainbow's rays, `age` seconds after it left.
pub(super) fn ray(canvas: &mut Canvas, [from, to]: [Vec2; 2], pitch: f32, color: Color, age: f64) {
    let faded = progress(age, RAY_TIME, AFTERGLOW);
    if age <= 0.0 || faded >= 1.0 {
        return;
    }
    let tip = from.lerp(to, progress(age, 0.0, RAY_TIME));
    let tail = from.lerp(to, faded.powi(3));
    let color = color.mix(Color::WHITE, 0.25);
    canvas.beam(&[tail, tip], 0.17 * pitch * (1.0 - faded * faded), color);
    canvas.sparkle(tip, 1.1 * pitch * (1.0 - faded), 2.0 * faded, Color::WHITE);
}

/// Draws a comet that carries one of a won level's spare moves from the moves counter to the board.
/// It arrives when `t` is 1, and its tail a little later.
pub(super) fn comet(canvas: &mut Canvas, [from, to]: [Vec2; 2], pitch: f32, t: f32) {
    const TAIL: f32 = 0.22;
    if t <= 0.0 || t >= 1.0 + TAIL {
        return;
    }
    let place = |t: f32| from.lerp(to, ease_in_out(t.clamp(0.0, 1.0)));
    canvas.beam(&[place(t - TAIL), place(t)], 0.16 * pitch, Color::GOLD);
    canvas.sparkle(place(t), pitch, 3.0 * t, Color::WHITE);
}

/// Draws the wheel of colours that turns behind two rainbows that were swapped together.
fn sunburst(canvas: &mut Canvas, firing: &Firing, frame: &Frame) {
    const SPOKES: usize = 12;
    /// How fast the wheel of colours turns, in radians a second.
    const SPIN: f32 = 1.3;
    let lattice = &frame.lattice;
    let at = hub(firing, lattice);
    let fading = progress(frame.time, firing.spent - AFTERGLOW, 2.0 * AFTERGLOW);
    let burst = ease_out(progress(frame.time, firing.fired, SWEEP_TIME));
    let wound = firing.wound(frame.time);
    let length = (0.2 * wound + 0.38 * burst) * lattice.bounds().size().min_element();
    let width = (0.1 * wound + 0.2 * burst) * lattice.pitch * (1.0 - fading);
    for spoke in 0..SPOKES {
        let angle = TAU * spoke as f32 / SPOKES as f32 + SPIN * frame.time as f32;
        let way = Vec2::from_angle(angle) * length * [1.0, 0.72][spoke % 2];
        let color = SPECTRUM[spoke % SPECTRUM.len()].faded(wound * (1.0 - fading * fading));
        canvas.beam(&[at + way * fading, at + way], width, color);
    }
}

/// Draws the blast of two rainbows: coloured rings that spread from the middle of the board.
fn rings(canvas: &mut Canvas, firing: &Firing, frame: &Frame) {
    let lattice = &frame.lattice;
    let at = hub(firing, lattice);
    let band = 0.2 * lattice.pitch;
    let to_corner = (lattice.bounds().size() - lattice.pitch).length() / 2.0;
    let swept = ((frame.time - firing.fired) / SWEEP_TIME) as f32;
    let opacity = 1.0 - progress(frame.time, firing.spent - AFTERGLOW, 2.0 * AFTERGLOW);
    let mut radius = to_corner * swept + 0.6 * lattice.pitch;
    for color in [Color::WHITE].into_iter().chain(SPECTRUM) {
        let rect = Rect::square(at, 2.0 * radius);
        canvas.ring(rect, radius, band + 1.0, color.faded(0.9 * opacity));
        radius -= band;
    }
    let flare = 1.0 - progress(frame.time, firing.fired, 1.5 * AFTERGLOW);
    canvas.sparkle(at, 2.0 * to_corner * flare, flare, Color::WHITE);
}
