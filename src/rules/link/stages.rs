//! A run of stages, in which the player clears ever harder boards with a few shuffles and no clock.
//!
//! Saves are replayed with each stage's size, gravity and multiplier, and with the count of
//! shuffles, so those may never change. The rest concerns only the dealer.

use super::round::Choice::{GentlestOf, TrickiestOf};
use super::round::Round;
use super::Gravity;
use crate::rules::{reject, Checked, Options, Size};

const OPENING_SHUFFLES: u32 = 3;
const STAGES_PER_SHUFFLE: u32 = 3;
/// The largest board of a run, which a phone shows without zooming.
const LARGEST: Size = Size::new(8, 11);
/// The largest board of a run that is easy to see.
const LARGEST_IF_SMALL: Size = Size::new(5, 7);

/// The first stages, one for each world. Each is larger than the last, or brings something new.
const WORLDS: [Round; 8] = [
    Round::new(5, 6, 7, Gravity::None).choosing(GentlestOf(3)),
    Round::new(6, 7, 11, Gravity::None).choosing(GentlestOf(3)),
    Round::new(6, 8, 13, Gravity::Down).choosing(GentlestOf(2)),
    Round::new(7, 8, 17, Gravity::None)
        .with_stones(3)
        .choosing(TrickiestOf(2)),
    Round::new(7, 10, 20, Gravity::None)
        .with_ice(5)
        .choosing(TrickiestOf(4)),
    Round::new(7, 10, 22, Gravity::Left)
        .with_gates(2)
        .choosing(TrickiestOf(3)),
    Round::new(8, 10, 24, Gravity::TogetherX)
        .with_stones(3)
        .choosing(TrickiestOf(4)),
    Round::new(8, 11, 24, Gravity::Cycle)
        .with_stones(3)
        .with_ice(3)
        .with_gates(1)
        .choosing(TrickiestOf(4)),
];
const SMALL_WORLDS: [Round; 8] = [
    Round::new(4, 4, 4, Gravity::None).choosing(GentlestOf(3)),
    Round::new(4, 5, 6, Gravity::None).choosing(GentlestOf(3)),
    Round::new(4, 6, 7, Gravity::Down).choosing(GentlestOf(2)),
    Round::new(5, 6, 8, Gravity::None)
        .with_stones(1)
        .choosing(TrickiestOf(4)),
    Round::new(5, 6, 9, Gravity::None)
        .with_ice(2)
        .choosing(TrickiestOf(6)),
    Round::new(5, 6, 9, Gravity::Left)
        .with_gates(1)
        .choosing(TrickiestOf(6)),
    Round::new(5, 7, 10, Gravity::TogetherY)
        .with_stones(1)
        .choosing(TrickiestOf(6)),
    Round::new(5, 7, 10, Gravity::Cycle)
        .with_ice(2)
        .with_gates(1)
        .choosing(TrickiestOf(12)),
];
/// The gravities that the stages after the eighth take in turn.
const LATER_GRAVITIES: [Gravity; 11] = [
    Gravity::Up,
    Gravity::ApartX,
    Gravity::None,
    Gravity::Centre,
    Gravity::Right,
    Gravity::ApartY,
    Gravity::Down,
    Gravity::TogetherY,
    Gravity::Left,
    Gravity::TogetherX,
    Gravity::Cycle,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Stages {
    /// The number of the stage that is in play or about to be dealt, from 1.
    pub stage: u32,
    pub shuffles: u32,
    is_small: bool,
}

impl Stages {
    /// Starts the run that the options ask for. Its `size` is that of its largest board, and is
    /// cleared if it is the usual one.
    pub(super) fn start(options: &mut Options) -> Checked<Self> {
        let mut keys = options.entries().into_iter().map(|(key, _)| key);
        if let Some(key) = keys.find(|key| !["stages", "size"].contains(key)) {
            reject!(NotForStages(key));
        }
        options.size.take_if(|size| *size == LARGEST);
        if options.size.is_some_and(|size| size != LARGEST_IF_SMALL) {
            reject!(NotASizeOfStages(LARGEST, LARGEST_IF_SMALL));
        }
        Ok(Self {
            stage: 1,
            shuffles: OPENING_SHUFFLES,
            is_small: options.size.is_some(),
        })
    }

    /// Returns the options from which [`Stages::start`] starts this run.
    pub(super) fn options(self) -> Options {
        Options {
            stages: true,
            size: self.is_small.then_some(LARGEST_IF_SMALL),
            ..Options::USUAL
        }
    }

    pub(super) fn multiplier(self) -> u32 {
        self.stage
    }

    pub(super) fn note_board(&mut self) {
        self.shuffles += u32::from(self.stage.is_multiple_of(STAGES_PER_SHUFFLE));
        self.stage += 1;
    }

    pub(super) fn round(self) -> Round {
        let worlds = if self.is_small { SMALL_WORLDS } else { WORLDS };
        match worlds.get(self.stage as usize - 1) {
            Some(&round) => round,
            None => self.later_round(self.stage - 1 - worlds.len() as u32),
        }
    }

    /// Returns the round that comes `past` stages after the first that has no world of its own.
    /// Boards can grow no larger, so they get more obstacles and trickier deals, as far as the
    /// dealer can still find one at once.
    fn later_round(self, past: u32) -> Round {
        let gravity = LATER_GRAVITIES[past as usize % LATER_GRAVITIES.len()];
        let (has_ice, has_gates) = (!past.is_multiple_of(3), past % 3 != 1);
        let (size, kinds, stones, ice, gates, deals) = if self.is_small {
            let deals = (16 + 3 * past).min(40);
            // Where nothing falls, only a kind with several pairs can be paired wrongly.
            let kinds = if gravity == Gravity::None { 7 } else { 12 };
            (LARGEST_IF_SMALL, kinds, (2 + past / 5).min(4), 3, 1, deals)
        } else {
            let (stones, ice) = ((6 + past / 2).min(10), (4 + past / 2).min(8));
            (LARGEST, 24, stones, ice, 2, (5 + past / 2).min(8))
        };
        Round::new(size.columns, size.rows, kinds, gravity)
            .with_stones(stones)
            .with_ice(ice * u32::from(has_ice))
            .with_gates(gates * u8::from(has_gates))
            .choosing(TrickiestOf(deals as usize))
    }
}
