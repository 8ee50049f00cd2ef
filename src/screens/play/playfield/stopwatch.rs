//! The time of a game against the clock. It reaches the rules only as recorded waits.

use super::Playfield;
use crate::screens::toolkit::Context;
use crate::store::Step;
use crate::ui::Sound;

/// The rules' unit of time, in seconds. The time bar is redrawn this often.
pub const TICK: f64 = 0.1;
/// A longer gap between two frames is the device's stall, and not the player's time.
const LONGEST_FRAME: f64 = 1.0;
/// These tick aloud, and turn the bar red.
pub const LAST_SECONDS: f64 = 5.0;

#[derive(Default)]
pub(super) struct Stopwatch {
    /// Seconds that have passed, and that the rules have yet to be told of.
    unrecorded: f64,
    is_paused: bool,
}

impl Playfield {
    pub fn is_against_clock(&self) -> bool {
        self.session.game().standing().clock.is_some()
    }

    /// The clock starts with the first move.
    fn is_under_way(&self) -> bool {
        self.is_against_clock() && self.session.is_timed()
    }

    pub fn is_clock_running(&self) -> bool {
        self.is_under_way() && !self.stopwatch.is_paused
    }

    /// The board is then hidden, or a pause would be time to look.
    pub fn is_paused(&self) -> bool {
        self.is_under_way() && self.stopwatch.is_paused
    }

    /// The seconds left, and the most that there can be.
    pub fn time_left(&self) -> Option<(f64, f64)> {
        let clock = self.session.game().standing().clock?;
        let left = TICK * f64::from(clock.left) - self.stopwatch.unrecorded;
        Some((left.max(0.0), TICK * f64::from(clock.full)))
    }

    pub fn run_clock(&mut self, seconds: f64) {
        let Some((before, _)) = self.time_left().filter(|_| self.is_clock_running()) else {
            return;
        };
        let seconds = seconds.min(LONGEST_FRAME);
        self.stopwatch.unrecorded += seconds;
        if before <= LAST_SECONDS + 1.0 && (before - seconds).ceil() < before.ceil() {
            self.effects.sound(0.0, Sound::Tick);
        }
    }

    /// Tells the rules of the whole ticks that have passed.
    pub(super) fn record_time(&mut self, context: &mut Context) {
        let ticks = (self.stopwatch.unrecorded / TICK) as u32;
        let wait = self.session.game().wait(ticks).filter(|_| ticks > 0);
        if let Some(wait) = wait {
            self.stopwatch.unrecorded -= TICK * f64::from(ticks);
            // Only a game that is over refuses it.
            let _ = self.session.step(&mut context.store, Step::Play(wait));
            self.announce_awards(context);
            context.is_stale = true;
        }
    }

    pub(super) fn end_if_time_is_up(&mut self, context: &mut Context) {
        if self.is_clock_running() && self.time_left().is_some_and(|(left, _)| left <= 0.0) {
            self.stopwatch.unrecorded += TICK / 2.0;
            self.record_time(context);
        }
    }

    pub fn pause_clock(&mut self, context: &mut Context) {
        if self.is_under_way() {
            self.record_time(context);
            self.stopwatch.is_paused = true;
            self.effects.clear();
        }
    }

    pub fn resume_clock(&mut self) {
        self.stopwatch.is_paused = false;
    }
}

impl Stopwatch {
    /// For a position that has been jumped to. A game that is under way waits for the player.
    pub fn at_turn(turn: usize) -> Self {
        Self {
            unrecorded: 0.0,
            is_paused: turn > 0,
        }
    }
}
