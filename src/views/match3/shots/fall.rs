//! Items that fall into the gaps, and squash as they land.

use crate::rules::match3::{Board, Step};
use crate::rules::{Cell, Grid, Size};
use crate::ui::motion::{bump, progress};
use crate::ui::{vec2, Rect, Sound};
use crate::views::lattice::spot;
use crate::views::match3::cast::{Actor, Cast, Tags};
use crate::views::match3::cues::Cues;
use crate::views::match3::pose::{Frame, Pose};

/// The acceleration of a falling item, in cells a second squared.
const GRAVITY: f64 = 75.0;
const SQUASH_TIME: f64 = 0.09;
/// How much an item is squashed as it lands, as a share of its height.
const SQUASH: f32 = 0.16;

pub(super) struct Fall {
    /// The route of each item that falls, as its steps from cell to cell.
    routes: Vec<Vec<Step>>,
    /// For each cell, the index in `routes` of the item that comes to rest there, if one does.
    route_to: Grid<Option<usize>>,
    ticks: u32,
}

fn fall_time(ticks: u32) -> f64 {
    (2.0 * f64::from(ticks) / GRAVITY).sqrt()
}

impl Fall {
    pub(super) fn new(steps: &[Step], size: Size) -> Self {
        let mut routes: Vec<Vec<Step>> = Vec::new();
        let mut route_to = Grid::new(size, None);
        for &step in steps {
            let mut index = routes.len();
            if !step.is_new {
                index = route_to[step.from].take().unwrap_or(index);
            }
            if index == routes.len() {
                routes.push(Vec::new());
            }
            routes[index].push(step);
            route_to[step.to] = Some(index);
        }
        Self {
            routes,
            route_to,
            ticks: steps.last().map_or(0, |step| step.tick + 1),
        }
    }

    pub(super) fn length(&self) -> f64 {
        match self.ticks {
            0 => 0.0,
            ticks => fall_time(ticks) + SQUASH_TIME,
        }
    }

    /// Returns the cells that the falling items start from. New fruit has no such cell.
    pub(super) fn origins(&self) -> Vec<Cell> {
        let first_steps = self.routes.iter().map(|route| route[0]);
        let old = first_steps.filter(|step| !step.is_new);
        old.map(|step| step.from).collect()
    }

    /// Returns `board` as it is after the fall, with a tag, or identity, on each item. Items that
    /// were there before keep their tags, and new fruit gets new ones.
    pub(super) fn cast_after(&self, before: &Cast, board: &Board, tags: &mut Tags) -> Cast {
        let origins = self.origins();
        Cast::new(board, |cell| match self.route(cell) {
            Some([first, ..]) if !first.is_new => before.0[first.from].tag,
            None if !origins.contains(&cell) => before.0[cell].tag,
            _ => tags.next(),
        })
    }

    fn route(&self, end: Cell) -> Option<&[Step]> {
        Some(&self.routes[self.route_to[end]?])
    }

    pub(super) fn cue(&self, cues: &mut Cues) {
        if self.ticks > 0 {
            cues.sound(fall_time(self.ticks), Sound::Land);
        }
        if self.routes.iter().flatten().any(|step| step.is_burrowing) {
            cues.sound(0.0, Sound::Burrow);
        }
    }

    pub(super) fn poses(&self, after: &Cast, frame: &Frame) -> Vec<Pose> {
        let mut poses = Vec::with_capacity(frame.lattice.size.area());
        for (cell, actor) in after.0.iter() {
            match self.route(cell) {
                Some(route) => add_on_route(&mut poses, actor, route, frame),
                None => poses.push(Pose::new(actor, frame.lattice.rect(cell))),
            }
        }
        poses
    }
}

/// Adds to `poses` where to draw an item that is falling along `route`. An item in a burrow is
/// added twice, because it shows at both mouths.
fn add_on_route(poses: &mut Vec<Pose>, actor: Actor, route: &[Step], frame: &Frame) {
    let lattice = &frame.lattice;
    let ticks = (GRAVITY * frame.time * frame.time / 2.0) as f32;
    let begun = route.partition_point(|step| step.tick as f32 <= ticks);
    let step = route[begun.saturating_sub(1)];
    let share = (ticks - step.tick as f32).clamp(0.0, 1.0);
    let mut from = step.from;
    if step.is_burrowing {
        let way_in = lattice.rect(step.from);
        let sinking = way_in.moved(vec2(0.0, share * lattice.pitch));
        if share < 1.0 {
            poses.push(Pose::within(actor, sinking, way_in));
        }
        from = step.to.offset(0, -1);
    }
    let centre = lattice.point(spot(from).lerp(spot(step.to), share));

    let landing = fall_time(route[route.len() - 1].tick + 1);
    let squash = SQUASH * lattice.pitch * bump(progress(frame.time, landing, SQUASH_TIME));
    let size = lattice.pitch + vec2(0.7, -1.0) * squash;
    let rect = Rect::around(centre + vec2(0.0, squash / 2.0), size);
    let entrance = lattice.rect(step.to).padded(-lattice.pitch, 0.0);
    poses.push(Pose {
        window: (step.is_new || step.is_burrowing).then_some(entrance),
        ..Pose::new(actor, rect)
    });
}
