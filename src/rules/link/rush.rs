//! Rush, in which the player clears ever harder boards against the clock. All times are in tenths
//! of a second.

use super::round::Round;
use super::{Gravity, LONGEST_RUN};
use crate::rules::Clock;

const OPENING_TIME: u32 = 400;
const FULL_TIME: u32 = 600;
const TIME_PER_BOARD: u32 = 100;
/// In Rush, a pair extends the chain if it is removed within this many tenths of a second of the
/// pair before it.
const QUICK_TIME: u32 = 30;

const fn round(columns: i32, rows: i32, kinds: u8, gravity: Gravity, time: u32) -> (Round, u32) {
    (Round::new(columns, rows, kinds, gravity), time)
}

/// The rounds of a Rush, each with its board's size, kinds and gravity, and the tenths of a second
/// that a pair earns. Saves are replayed with these figures, so they may never change.
const ROUNDS: [(Round, u32); 10] = [
    round(4, 5, 5, Gravity::None, 25),
    round(4, 6, 7, Gravity::None, 24),
    round(5, 6, 9, Gravity::None, 22),
    round(5, 8, 11, Gravity::Down, 20),
    round(6, 8, 13, Gravity::None, 19),
    round(6, 8, 15, Gravity::Up, 18),
    round(6, 9, 17, Gravity::TogetherX, 17),
    round(7, 10, 19, Gravity::None, 16),
    round(7, 10, 22, Gravity::Centre, 15),
    round(7, 10, 24, Gravity::Cycle, 14),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rush {
    pub boards_cleared: u32,
    time_left: u32,
    since_pair: u32,
    /// How many pairs have been removed in a row, each within [`QUICK_TIME`] of the one before. It
    /// stops at [`LONGEST_RUN`], and multiplies the last pair's points.
    chain: u8,
}

impl Rush {
    /// The tenths of a second within which a pair must follow the last to build the chain.
    pub const QUICK_TIME: u32 = QUICK_TIME;
    pub const BOARDS: u32 = ROUNDS.len() as u32;

    pub(super) const START: Self = Self {
        boards_cleared: 0,
        time_left: OPENING_TIME,
        since_pair: 0,
        chain: 0,
    };

    /// Returns the round whose board is in play or about to be dealt, or `None` once the last board
    /// is cleared.
    pub(super) fn round(self) -> Option<Round> {
        ROUNDS.get(self.boards_cleared as usize).map(|it| it.0)
    }

    pub fn clock(self) -> Clock {
        Clock {
            left: self.time_left,
            full: FULL_TIME,
        }
    }

    /// Returns the length of the chain after a further wait of `tenths` of a second, and the tenths
    /// that would then be left in which to add to it.
    pub fn chain_after(mut self, tenths: u32) -> (u8, u32) {
        self.wait(tenths);
        let left = QUICK_TIME.saturating_sub(self.since_pair);
        (self.chain, if self.chain > 0 { left } else { 0 })
    }

    pub(super) fn wait(&mut self, tenths: u32) {
        self.time_left = self.time_left.saturating_sub(tenths);
        self.since_pair += tenths;
        if self.since_pair > QUICK_TIME {
            self.chain = 0;
        }
    }

    /// Adds the time that a pair earns, as far as the clock can hold it, and extends the chain of
    /// quick pairs. Returns the chain's new length, which is at most [`LONGEST_RUN`].
    pub(super) fn note_pair(&mut self) -> u8 {
        self.add_time(
            ROUNDS
                .get(self.boards_cleared as usize)
                .map_or(0, |it| it.1),
        );
        self.since_pair = 0;
        self.chain = LONGEST_RUN.min(self.chain + 1);
        self.chain
    }

    pub(super) fn note_board(&mut self) {
        self.add_time(TIME_PER_BOARD);
        self.boards_cleared += 1;
    }

    fn add_time(&mut self, tenths: u32) {
        self.time_left = FULL_TIME.min(self.time_left + tenths);
    }
}
