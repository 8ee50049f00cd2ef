//! A shot shows one event of a move. It says where each item is at each moment, and what is heard.

mod bee;
mod charge;
mod clearing;
mod debris;
mod fall;
mod firing;
mod light;
mod shift;
mod unearthing;

pub(super) use shift::SWAP_TIME;

use super::cast::{Cast, Tag, Tags};
use super::cues::Cues;
use super::elements::look;
use super::pose::{Frame, Pose};
use crate::rules::match3::{Board, Change, ChargeCause, Element, Event, Item, Swap};
use crate::rules::{sort_by_key, Cell, Climb, Goal};
use crate::ui::motion::progress;
use crate::ui::{Canvas, Sound, Vec2};
use crate::views::meters::Delta;
use charge::Charge;
use clearing::Clearing;
use fall::Fall;
use firing::Trigger;

/// The seconds from the words that announce a reshuffle until its sound.
const SHUFFLE_DELAY: f64 = 0.2;
/// The seconds for which the board rests as a stage begins, so that each stage is seen even when
/// one move fills two bars.
const CLIMB_TIME: f64 = 0.25;

enum Action {
    Pause,
    Swap(Swap),
    Charge(Charge),
    Clear(Clearing),
    Fall(Fall),
    Step(Element, Change, Vec<Goal>),
    Climb(Climb, u32),
    Reshuffle,
}

pub(super) struct Shot {
    action: Action,
    /// The seconds that this event's animation takes, when it is not hurried.
    pub length: f64,
    pub before: Cast,
    pub after: Cast,
    /// The tags of the items that this event's animation moves, strikes or changes. They are
    /// sorted, for a binary search.
    stirred: Vec<Tag>,
}

/// What the animation of one event must know of the whole move that the event is part of.
pub(super) struct Story<'a> {
    pub previous: Option<&'a Event>,
    /// The moves that the player had left once the swap was made. A win turns them into points.
    pub spare_moves: u32,
    /// The board as it is after the whole move.
    pub board: &'a Board,
}

impl Shot {
    pub(super) fn pause(cast: &Cast, length: f64) -> Self {
        Self::of(Action::Pause, length, cast, cast.clone(), &[])
    }

    pub(super) fn new(event: &Event, before: &Cast, story: &Story, tags: &mut Tags) -> Self {
        match event {
            &Event::Swapped(swap) => {
                let mut after = before.clone();
                after.swap(swap.0, swap.1);
                let touched = [swap.0, swap.1];
                Self::of(Action::Swap(swap), SWAP_TIME, before, after, &touched)
            }
            Event::Charged {
                cells,
                cause,
                after,
            } => {
                let model = partner_of_rainbow(story.previous, before);
                let charge = Charge::new(cells, *cause, model, story.spare_moves);
                let length = charge.length();
                let after = before.renewed(after, cells, tags);
                Self::of(Action::Charge(charge), length, before, after, cells)
            }
            Event::Cleared(wave) => {
                let clearing = Clearing::new(wave, before, trigger(story.previous));
                let length = clearing.length();
                let touched = clearing.cells();
                let after = before.renewed(&wave.after, &wave.born, tags);
                Self::of(Action::Clear(clearing), length, before, after, &touched)
            }
            Event::Fell { steps, after } => {
                let fall = Fall::new(steps, after.size());
                let length = fall.length();
                let touched = fall.origins();
                let after = fall.cast_after(before, after, tags);
                Self::of(Action::Fall(fall), length, before, after, &touched)
            }
            Event::Stepped {
                element,
                change,
                after,
                goals,
            } => {
                let mut after = before.renewed(after, &change.replaced, tags);
                let mut touched = change.replaced.clone();
                for trip in &change.trips {
                    touched.push(trip.from);
                    if !change.replaced.contains(&trip.to) {
                        after.0[trip.to].tag = before.0[trip.from].tag;
                    }
                }
                let action = Action::Step(*element, change.clone(), goals.clone());
                Self::of(action, shift::STEP_TIME, before, after, &touched)
            }
            &Event::Climbed { climb, moves } => {
                let action = Action::Climb(climb, moves);
                Self::of(action, CLIMB_TIME, before, before.clone(), &[])
            }
            Event::Reshuffled => {
                let fruit = story.board.cells_where(|square| square.item.is_fruit());
                let after = before.renewed(story.board, &fruit, tags);
                let length = shift::RESHUFFLE_TIME;
                Self::of(Action::Reshuffle, length, before, after, &fruit)
            }
        }
    }

    fn of(action: Action, length: f64, before: &Cast, after: Cast, touched: &[Cell]) -> Self {
        let mut stirred: Vec<Tag> = touched.iter().map(|&cell| before.0[cell].tag).collect();
        for (cell, actor) in after.0.iter() {
            if actor.tag != before.0[cell].tag {
                stirred.push(actor.tag);
            }
        }
        sort_by_key(&mut stirred, |&it| it);
        Self {
            action,
            length,
            before: before.clone(),
            after,
            stirred,
        }
    }

    pub(super) fn stirs(&self, tag: Tag) -> bool {
        self.stirred.binary_search(&tag).is_ok()
    }

    pub(super) fn gives_moves(&self) -> bool {
        matches!(self.action, Action::Climb(..))
    }

    pub(super) fn cue(&self, cues: &mut Cues) {
        match &self.action {
            Action::Pause => {}
            Action::Swap(_) => {
                cues.sound(0.0, Sound::Swap);
                cues.count(0.0, Delta::MovesSpent(1));
            }
            Action::Charge(charge) => charge.cue(cues),
            Action::Clear(clearing) => clearing.cue(cues, &self.before),
            Action::Fall(fall) => fall.cue(cues),
            Action::Step(element, _, goals) => {
                cues.sound(0.0, look(*element).step_sound);
                for goal in goals {
                    cues.count(0.0, Delta::Needs(goal.kind, goal.need));
                }
            }
            &Action::Climb(climb, moves) => {
                cues.count(0.0, Delta::Climbs(climb));
                cues.count(0.0, Delta::MovesGained(moves));
            }
            Action::Reshuffle => {
                cues.announce(0.0, "match3.reshuffle");
                cues.sound(SHUFFLE_DELAY, Sound::Shuffle);
            }
        }
    }

    /// Returns where and how to draw every item, `frame.time` seconds into this event's animation.
    pub(super) fn poses(&self, frame: &Frame) -> Vec<Pose> {
        let t = progress(frame.time, 0.0, self.length);
        let lattice = &frame.lattice;
        match &self.action {
            Action::Pause | Action::Climb(..) => Pose::all_at_rest(&self.before, lattice),
            Action::Swap(swap) => shift::swapping(&self.before, *swap, lattice, t),
            Action::Charge(charge) => charge.poses(&self.before, &self.after, frame),
            Action::Clear(clearing) => clearing.poses(&self.before, &self.after, frame),
            Action::Fall(fall) => fall.poses(&self.after, frame),
            Action::Step(_, change, _) => {
                shift::stepping(&self.before, &self.after, change, lattice, t)
            }
            Action::Reshuffle => shift::reshuffling(&self.before, &self.after, frame, t),
        }
    }

    /// Returns the board, from before or after this event, in which `cell` has the floor and device
    /// that the player should see at `time`. A cell changes when it is hit.
    pub(super) fn floors(&self, cell: Cell, time: f64) -> &Cast {
        match &self.action {
            Action::Clear(clearing) if !clearing.has_struck(cell, time) => &self.before,
            _ => &self.after,
        }
    }

    /// Draws blasts, rays, and the remains of what has just been broken.
    pub(super) fn draw_effects(
        &self,
        canvas: &mut Canvas,
        frame: &Frame,
        moves_counter: Option<Vec2>,
    ) {
        match &self.action {
            Action::Charge(charge) => charge.draw(canvas, frame, moves_counter),
            Action::Clear(clearing) => clearing.draw(canvas, &self.before, frame),
            _ => {}
        }
    }

    /// Returns how far a blast shakes the board from its place at `time`, in cells.
    pub(super) fn shake(&self, canvas: &mut Canvas, time: f64) -> Vec2 {
        match &self.action {
            Action::Clear(clearing) => clearing.shake(canvas, time),
            _ => Vec2::ZERO,
        }
    }
}

fn partner_of_rainbow(previous: Option<&Event>, cast: &Cast) -> Item {
    let Some(&Event::Swapped(Swap(a, b))) = previous else {
        return Item::Empty;
    };
    match cast.0[a].square.item {
        Item::Rainbow => cast.0[b].square.item,
        item => item,
    }
}

fn trigger(previous: Option<&Event>) -> Trigger {
    match previous {
        Some(Event::Charged { cause, .. }) if *cause != ChargeCause::SpareMoves => {
            Trigger::ChargedRainbow
        }
        _ => Trigger::Match,
    }
}
