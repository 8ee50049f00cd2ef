//! Draws one frame of the board: its well, floors, items and blasts.

use super::cast::{Cast, Tag};
use super::cues::Layout;
use super::elements::{look, DrawDevice, Look, Site};
use super::film::Film;
use super::pose::{Frame, Pose};
use super::sight::Sight;
use super::{draw, well};
use crate::rules::match3::{Board, Element, Item, Square};
use crate::rules::{sort_by_key, Cell};
use crate::ui::{vec2, Canvas, Color};

const HELD_SCALE: f32 = 1.14;
/// A floor that lies in a stream shrinks to this share of its size, so that the water shows.
const AFLOAT: f32 = 0.9;
/// How far a fruit trembles while it waits for a cascade to reach it, in cells.
const TREMBLE_REACH: f32 = 0.045;
/// How fast a fruit trembles while it waits for a cascade to reach it, in radians a second.
const TREMBLE_SPEED: f64 = 38.0;
/// The difference in phase between one trembling fruit and the next, in radians. It keeps
/// neighbours out of step.
const TREMBLE_PHASE: f64 = 2.4;
/// When motion is reduced, a fruit that a cascade has yet to reach fades to this opacity instead of
/// trembling.
const RESTLESS_OPACITY: f32 = 0.6;

/// Draws one frame of the board, and returns where each item was seen, for touches to be read
/// against. `held` is the item that the player has chosen, if any.
pub(super) fn draw(
    canvas: &mut Canvas,
    squares: &Board,
    layout: &Layout,
    film: &mut Film,
    held: Option<Tag>,
) -> Sight {
    film.advance(canvas);
    let mut frame = Frame {
        lattice: layout.lattice,
        time: 0.0,
        is_calm: canvas.style.calm,
    };
    let mut poses = match film.shot_at(canvas.now) {
        Some((shot, time)) => {
            frame.time = time;
            frame.lattice.corner += shot.shake(canvas, time) * frame.lattice.pitch;
            shot.poses(&frame)
        }
        None => {
            let cast = Cast::new(squares, |cell| film.last.0[cell].tag);
            Pose::all_at_rest(&cast, &frame.lattice)
        }
    };
    poses.retain(|pose| {
        let item = pose.actor.square.item;
        item != Item::Empty && !item.is_absent()
    });
    film.nudges.apply(canvas, frame.lattice.pitch, &mut poses);
    sort_by_key(&mut poses, |pose| pose.is_lifted);
    let (lying, lifted) = poses.split_at(poses.partition_point(|pose| !pose.is_lifted));

    well::draw(canvas, &frame.lattice, squares);
    let ground = Ground {
        squares,
        film,
        frame: &frame,
    };
    ground.draw_devices(canvas, |look| look.draw_under_floors);
    ground.draw_floors(canvas);
    ground.draw_devices(canvas, |look| look.draw_over_floors);
    for pose in lying {
        draw_lying(canvas, *pose, film, held, &frame);
    }
    ground.draw_devices(canvas, |look| look.draw_over_items);
    if let Some(pose) = lying.iter().find(|pose| held == Some(pose.actor.tag)) {
        draw::frame(canvas, pose.rect.scaled(1.06), frame.lattice.pitch);
    }
    if let Some((shot, _)) = film.shot_at(canvas.now) {
        shot.draw_effects(canvas, &frame, layout.moves_counter);
    }
    for pose in lifted {
        draw::item(canvas, pose);
    }
    Sight::of(&poses, frame.lattice)
}

/// What is needed to draw the layers under the items in one frame: floors such as jelly, and
/// devices such as streams.
struct Ground<'a> {
    squares: &'a Board,
    film: &'a Film,
    frame: &'a Frame,
}

impl Ground<'_> {
    /// Returns every square as it is seen at this time, which may be behind the position.
    fn seen(&self, now: f64) -> impl Iterator<Item = (Cell, Square)> + '_ {
        let shot = self.film.shot_at(now);
        self.squares.iter().map(move |(cell, square)| match shot {
            Some((shot, time)) => (cell, shot.floors(cell, time).0[cell].square),
            None => (cell, square),
        })
    }

    fn draw_floors(&self, canvas: &mut Canvas) {
        for (cell, square) in self.seen(canvas.now) {
            if let Some(floor) = square.floor {
                let is_afloat = square.has(Element::Stream);
                let size = if is_afloat { AFLOAT } else { 1.0 };
                let rect = self.frame.lattice.rect(cell).scaled(size);
                (look(floor.element).draw)(canvas, rect, floor.state);
            }
        }
    }

    /// Draws the part of every device that `part` picks from its look.
    fn draw_devices(&self, canvas: &mut Canvas, part: fn(&Look) -> DrawDevice) {
        for (cell, square) in self.seen(canvas.now) {
            if let Some(device) = square.device {
                let site = Site {
                    board: self.squares,
                    lattice: &self.frame.lattice,
                    cell,
                    state: device.state,
                };
                part(look(device.element))(canvas, site);
            }
        }
    }
}

fn draw_lying(canvas: &mut Canvas, mut pose: Pose, film: &Film, held: Option<Tag>, frame: &Frame) {
    let tag = pose.actor.tag;
    if held == Some(tag) {
        // The keyboard's ring hides the frame around it.
        canvas.fill(pose.rect, 0.2 * pose.rect.w, Color::GOLD.faded(0.6));
        pose.rect = pose.rect.scaled(HELD_SCALE);
    }
    let outer_clip = canvas.clip;
    let outer_opacity = canvas.opacity;
    // Fruit that the cascade has yet to reach trembles, so that the player knows that whatever
    // stands still can be played.
    let is_restless = pose.actor.square.item.is_fruit()
        && film.will_stir(tag)
        && !film.is_celebrating(canvas.now);
    if is_restless && frame.is_calm {
        canvas.opacity *= RESTLESS_OPACITY;
    } else if is_restless {
        let phase = TREMBLE_SPEED * canvas.now + TREMBLE_PHASE * f64::from(tag.0);
        let sway = TREMBLE_REACH * frame.lattice.pitch * phase.sin() as f32;
        pose.rect = pose.rect.moved(vec2(sway, 0.0));
    }
    if let Some(window) = pose.window {
        canvas.clip = outer_clip.intersection(window);
    }
    draw::item(canvas, &pose);
    canvas.clip = outer_clip;
    canvas.opacity = outer_opacity;
}
