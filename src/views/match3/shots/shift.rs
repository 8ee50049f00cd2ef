//! Items that change places: a swap, an element's step, and a reshuffle.

use crate::rules::match3::{current, Change, Swap};
use crate::rules::Cell;
use crate::ui::motion::{bump, ease_in_out, overshoot, progress};
use crate::ui::{Rect, Vec2};
use crate::views::lattice::{heading, spot, Lattice};
use crate::views::match3::cast::Cast;
use crate::views::match3::pose::{Frame, Pose};
use std::f32::consts::TAU;

pub(crate) const SWAP_TIME: f64 = 0.15;
pub(super) const STEP_TIME: f64 = 0.3;
pub(super) const RESHUFFLE_TIME: f64 = 0.9;
/// In a swap one item passes over the other. It swells by this share, and the other shrinks by as
/// much.
const PASSING_SWELL: f32 = 0.15;
/// A reshuffle's animation waits for this share of its time before the fruit moves, so that its
/// announcement can be read.
const RESHUFFLE_WAIT: f64 = 0.2;

pub(super) fn swapping(before: &Cast, Swap(a, b): Swap, lattice: &Lattice, t: f32) -> Vec<Pose> {
    let mut poses = Vec::with_capacity(lattice.size.area());
    for (cell, actor) in before.0.iter() {
        if cell != a && cell != b {
            poses.push(Pose::new(actor, lattice.rect(cell)));
        }
    }
    let t = ease_in_out(t);
    for (from, to, swell) in [(b, a, -PASSING_SWELL), (a, b, PASSING_SWELL)] {
        let centre = lattice.point(spot(from).lerp(spot(to), t));
        let side = lattice.pitch * (1.0 + swell * bump(t));
        poses.push(Pose::new(before.0[from], Rect::square(centre, side)));
    }
    poses
}

pub(super) fn stepping(
    before: &Cast,
    after: &Cast,
    change: &Change,
    lattice: &Lattice,
    t: f32,
) -> Vec<Pose> {
    let mut poses = Vec::with_capacity(lattice.size.area());
    let carried = ease_in_out(t);
    let along = |cell: Cell, share: f32| {
        let device = after.0[cell].square.device;
        let way = device.map_or(Vec2::ZERO, |stream| heading(current(stream.state)));
        lattice.rect(cell).moved(way * share * lattice.pitch)
    };
    for (cell, actor) in after.0.iter() {
        let rect = lattice.rect(cell);
        match change.trips.iter().find(|trip| trip.to == cell) {
            // This item leaves by the stream's mouth, and comes back in at its source.
            Some(trip) if along(trip.from, 1.0).centre().distance(rect.centre()) > rect.w / 2.0 => {
                let leaving = along(trip.from, carried);
                poses.push(Pose::within(actor, leaving, lattice.rect(trip.from)));
                poses.push(Pose::within(actor, along(cell, carried - 1.0), rect));
            }
            Some(trip) => poses.push(Pose::new(actor, along(trip.from, carried))),
            None if change.replaced.contains(&cell) => {
                poses.push(Pose::new(before.0[cell], rect.scaled(1.0 - t)));
                poses.push(Pose::new(actor, rect.scaled(overshoot(t))));
            }
            None => poses.push(Pose::new(actor, rect)),
        }
    }
    poses
}

/// Returns where to draw each item during a reshuffle, as `t` runs from 0 to 1. The loose fruit
/// whirls into the middle and comes out mixed. With reduced motion it only shrinks and grows back.
pub(super) fn reshuffling(before: &Cast, after: &Cast, frame: &Frame, t: f32) -> Vec<Pose> {
    let lattice = &frame.lattice;
    let t = progress(t.into(), RESHUFFLE_WAIT, 1.0 - RESHUFFLE_WAIT);
    let shown = if t < 0.5 { before } else { after };
    let middle = lattice.bounds().centre();
    let whirl = Vec2::from_angle(TAU * ease_in_out(t)) * (1.0 - 0.85 * bump(t));
    let mut poses = Vec::with_capacity(lattice.size.area());
    for (cell, actor) in shown.0.iter() {
        let mut rect = lattice.rect(cell);
        if actor.square.is_loose_fruit() {
            if !frame.is_calm {
                rect = Rect::square(middle + whirl.rotate(rect.centre() - middle), rect.w);
            }
            rect = rect.scaled(1.0 - 0.6 * bump(t));
        }
        poses.push(Pose::new(actor, rect));
    }
    poses
}
