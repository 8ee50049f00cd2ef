//! What a shot sets off besides the board's own motion: sounds, particles, words and changes to the
//! meters.

use super::legend;
use crate::rules::match3::Target;
use crate::rules::Cell;
use crate::ui::{Effects, Flyer, Sound, Style, Vec2};
use crate::views::lattice::Lattice;
use crate::views::meters::{Delta, Meters};

/// One shot, the animation of one event, does not play the same sound twice within this many
/// seconds.
const ECHO_TIME: f64 = 0.07;
/// The most collected things that the animation of one event sends flying to the counters. More
/// would hide the board.
const MOST_FLYERS: u8 = 24;
/// Things that are collected together fly to their counter this many seconds apart, in groups of
/// `VOLLEY`.
const FLYER_GAP: f64 = 0.045;
const VOLLEY: u8 = 6;

/// Where the board and the counters were in the last frame, and in what style they were drawn. A
/// move's effects are placed by it.
#[derive(Default)]
pub(super) struct Layout {
    pub lattice: Lattice,
    pub style: Style,
    pub counters: Vec<(Target, Vec2)>,
    pub moves_counter: Option<Vec2>,
}

/// Schedules the sounds, effects and changes to the meters of one shot, the animation of one event.
/// Every `time` is in seconds from the start of the shot.
pub(super) struct Cues<'a> {
    pub layout: &'a Layout,
    pub effects: &'a mut Effects,
    meters: &'a mut Meters,
    start: f64,
    heard: Vec<(f64, Sound)>,
    flyers: u8,
}

impl<'a> Cues<'a> {
    pub(super) fn new(
        start: f64,
        layout: &'a Layout,
        effects: &'a mut Effects,
        meters: &'a mut Meters,
    ) -> Self {
        Self {
            layout,
            effects,
            meters,
            start,
            heard: Vec::new(),
            flyers: 0,
        }
    }

    /// Converts seconds from the start of the shot to a delay from the present, which is what
    /// [`Effects`] takes.
    pub(super) fn delay(&self, time: f64) -> f64 {
        self.start + time - self.effects.now
    }

    pub(super) fn sound(&mut self, time: f64, sound: Sound) {
        let is_echo =
            |&(when, other): &(f64, Sound)| other == sound && (time - when).abs() < ECHO_TIME;
        if !self.heard.iter().any(is_echo) {
            self.heard.push((time, sound));
            self.effects.sound(self.delay(time), sound);
        }
    }

    pub(super) fn count(&mut self, time: f64, count: Delta) {
        self.meters.add(self.start + time, 0.0, count);
    }

    pub(super) fn sparkles(&mut self, time: f64, cell: Cell, count: usize) {
        let lattice = self.layout.lattice;
        let delay = self.delay(time);
        self.effects
            .sparkles(delay, lattice.centre(cell), lattice.pitch, count);
    }

    /// Shows the string for `key` large, outside the board.
    pub(super) fn announce(&mut self, time: f64, key: &str) {
        self.effects.announce(self.delay(time), key);
    }

    /// Counts one collected thing towards its goal. The thing flies from `cell` to its counter with
    /// a sound, and counts as it lands. Past `MOST_FLYERS` it counts without being shown. With
    /// reduced motion, or no counter or picture, it counts at `time`.
    pub(super) fn collect(&mut self, time: f64, cell: Cell, target: Target) {
        let Some(flyer) = self.flyer(cell, target) else {
            return self.count(time, Delta::Collected(target.kind()));
        };
        let time = time + FLYER_GAP * f64::from(self.flyers % VOLLEY);
        if self.flyers < MOST_FLYERS {
            self.effects.fly(self.delay(time), flyer);
            self.sound(time + Flyer::TIME, Sound::Collect(self.flyers));
            self.flyers += 1;
        }
        let count = Delta::Collected(target.kind());
        self.meters.add(self.start + time, Flyer::TIME, count);
    }

    fn flyer(&self, cell: Cell, target: Target) -> Option<Flyer> {
        let layout = self.layout;
        if layout.style.calm {
            return None;
        }
        let mut counters = layout.counters.iter();
        let &(_, to) = counters.find(|&&(counted, _)| counted == target)?;
        let sprite = legend::picture(target, layout.style)?;
        let from = layout.lattice.centre(cell);
        Some(Flyer::new(sprite, from, to, layout.lattice.pitch))
    }
}
