//! What a review says of a game as a whole.

use super::findings::{Findings, HOPELESS};
use crate::coach::graph::Graph;
use crate::coach::{Aim, Grade};
use crate::rules::{Standing, Status};
use nanoserde::{DeBin, SerBin};

/// The least accuracy, from 0 to 100, that earns a review's praise.
const SOUND: u8 = 88;
/// The least accuracy with which a loss is put down to luck. Below it, many small slips add up.
const FLAWLESS: u8 = 98;

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerBin, DeBin)]
pub enum Verdict {
    /// The review sums the game up by one mistake: the note at this index, which matters most.
    Note(usize),
    WellPlayed,
    /// No move was a mistake, but too few were the best.
    Steady,
    /// Almost any move would have done as well, so the game shows no skill.
    Forgiving,
    /// The player made slips, though none earned a note. The number is the move that cost most,
    /// counted from 1. In a game that was lost with no luck in it, it is the last move that was
    /// made with a proved win still there.
    Slips(usize),
    /// No one move lost the game, but its chance fell most at this one, counted from 1.
    Fall(usize),
    /// The game was lost in spite of sound play.
    Luck,
    OutOfTime,
    /// The game was lost or stuck, and the coach found no win from any of its positions.
    NeverWinnable,
    /// The player made no choice that could be graded.
    Nothing,
}

impl Verdict {
    pub(super) fn of(
        aim: Aim,
        is_telling: bool,
        findings: &Findings,
        graph: &Graph,
        ending: &Standing,
    ) -> Self {
        let has_failed = matches!(ending.status, Status::Lost | Status::Stuck);
        let costs = findings.costs.iter();
        let costliest = costs.max_by(|a, b| a.1.total_cmp(b.1));
        let had_hope = graph.points.values().any(|&chance| chance >= HOPELESS);
        let fall = graph.steepest_fall().filter(|_| has_failed && had_hope);
        let is_sound = findings.accuracy() >= SOUND && findings.mistakes().count() == 0;
        match (findings.weightiest(), costliest, fall) {
            _ if has_failed && ending.clock.is_some() => Self::OutOfTime,
            (Some(index), ..) => Self::Note(index),
            _ if has_failed && aim == Aim::Winnable => match findings.last_sure {
                Some(turn) => Self::Slips(turn + 1),
                None => Self::NeverWinnable,
            },
            _ if has_failed && is_sound && findings.accuracy() >= FLAWLESS => Self::Luck,
            (.., Some(turn)) => Self::Fall(turn + 1),
            (_, None, _) => Self::Nothing,
            (_, Some((turn, &cost)), _) if has_failed || Grade::of(cost) > Grade::Good => {
                Self::Slips(turn + 1)
            }
            _ if !is_telling => Self::Forgiving,
            _ if is_sound => Self::WellPlayed,
            _ => Self::Steady,
        }
    }

    /// Returns the number of the move that the verdict blames without a note, counted from 1.
    pub fn blamed_move(self) -> Option<usize> {
        match self {
            Self::Slips(number) | Self::Fall(number) => Some(number),
            _ => None,
        }
    }
}
