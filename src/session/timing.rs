//! Counts the time that a game takes. In a game against the clock, the rules learn of time only
//! through waits, which are recorded like moves.

use super::Session;
use crate::store::{Step, Store};

/// The length in seconds of one tick, the unit in which the rules count time. The time bar is
/// redrawn this often.
pub(crate) const TICK: f64 = 0.1;
/// The most seconds that one frame takes off the clock. A longer gap between frames means that the
/// device stalled, which should not cost the player time.
const LONGEST_FRAME: f64 = 1.0;
/// When this many seconds are left, the clock ticks aloud and the time bar turns red.
pub(crate) const LAST_SECONDS: f64 = 5.0;

impl Session {
    /// Returns the tenths of a second that have passed on the game's clock since its last move.
    pub(crate) fn ticks_waited(&self) -> u32 {
        (self.stopwatch.unrecorded / TICK) as u32
    }

    /// Returns whether the game's playing time is being counted. It is from the first move until
    /// the game is over, except while the coach plays.
    pub(crate) fn is_timed(&self) -> bool {
        self.entry().state.moves > 0 && !self.status().is_over() && self.autoplay.is_none()
    }

    /// Adds to the game's seconds played, which Statistics shows. It does nothing before the first
    /// move, after the end, or while the coach plays.
    pub(crate) fn add_time(&mut self, seconds: f64) {
        if self.is_timed() {
            let spare = self.stopwatch.spare + seconds;
            self.save.add_seconds(spare as u64);
            self.stopwatch.spare = spare.fract();
        }
    }

    pub(crate) fn seconds_to_next_tick(&self) -> f64 {
        1.0 - self.stopwatch.spare
    }

    pub(crate) fn is_against_clock(&self) -> bool {
        self.game().standing().clock.is_some()
    }

    pub(crate) fn is_clock_running(&self) -> bool {
        self.is_against_clock() && self.is_timed() && !self.stopwatch.is_paused
    }

    /// Returns whether a game against the clock is paused. The board must then be hidden, or the
    /// player could study it at no cost in time.
    pub(crate) fn is_paused(&self) -> bool {
        self.is_against_clock() && self.is_timed() && self.stopwatch.is_paused
    }

    /// Returns the seconds left on the clock, and the most that it can hold. It is `None` unless
    /// the game is against the clock.
    pub(crate) fn time_left(&self) -> Option<(f64, f64)> {
        let clock = self.game().standing().clock?;
        let left = TICK * f64::from(clock.left) - self.stopwatch.unrecorded;
        Some((left.max(0.0), TICK * f64::from(clock.full)))
    }

    /// Takes `seconds`, but at most one, off the clock if it is running. Returns whether the clock
    /// should tick aloud, because it has just passed a whole second near its end.
    pub(crate) fn run_clock(&mut self, seconds: f64) -> bool {
        let Some((before, _)) = self.time_left().filter(|_| self.is_clock_running()) else {
            return false;
        };
        let seconds = seconds.min(LONGEST_FRAME);
        self.stopwatch.unrecorded += seconds;
        before <= LAST_SECONDS + 1.0 && (before - seconds).ceil() < before.ceil()
    }

    /// Tells the rules of the whole tenths of a second that have passed on the clock, by playing
    /// and storing a wait.
    pub(super) fn record_time(&mut self, store: &mut Store) {
        let ticks = self.ticks_waited();
        if let Some(wait) = self.game().wait(ticks).filter(|_| ticks > 0) {
            self.stopwatch.unrecorded -= TICK * f64::from(ticks);
            // Only a game that is over refuses a wait.
            let _ = self.step(store, Step::Play(wait));
        }
    }

    pub(super) fn end_if_time_is_up(&mut self, store: &mut Store) {
        if self.is_clock_running() && self.time_left().is_some_and(|(left, _)| left <= 0.0) {
            self.stopwatch.unrecorded += TICK / 2.0;
            self.record_time(store);
        }
    }

    pub(crate) fn pause_clock(&mut self, store: &mut Store) {
        if self.is_clock_running() {
            self.record_time(store);
            self.stopwatch.is_paused = true;
        }
    }

    pub(crate) fn resume_clock(&mut self) {
        self.stopwatch.is_paused = false;
    }
}
