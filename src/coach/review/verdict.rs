//! What a review says of a game as a whole.

use super::findings::Findings;
use crate::coach::{Grade, AS_GOOD};
use crate::rules::{Standing, Status};

/// The least accuracy, from 0 to 100, that earns a review's praise. A loss with play this accurate
/// can be put down to luck.
const SOUND: u8 = 88;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The review sums the game up by one mistake: the note at this index, which matters most.
    Note(usize),
    WellPlayed,
    /// No move was worse than the coach's by enough to name it, but too few were the best.
    Steady,
    /// The player made slips, though none earned a note. The number is the move that cost most,
    /// counted from 1. In a game that was lost with no luck in it, it is the last move that was
    /// made with a proved win still there.
    Slips(usize),
    /// The game was lost in spite of sound play.
    Luck,
    OutOfTime,
    /// The game was lost or stuck, and the coach found no win from any of its positions.
    NeverWinnable,
    /// The player made no choice that could be graded.
    Nothing,
}

impl Verdict {
    pub(super) fn of(findings: &Findings, ending: &Standing, accuracy: u8) -> Self {
        let has_failed = matches!(ending.status, Status::Lost | Status::Stuck);
        let costs = findings.costs.iter();
        let costliest = costs.max_by(|a, b| a.1.total_cmp(b.1));
        match (findings.weightiest(), costliest) {
            _ if has_failed && ending.clock.is_some() => Self::OutOfTime,
            (Some(index), _) => Self::Note(index),
            _ if has_failed && !findings.has_met_luck => match findings.last_sure {
                Some(turn) => Self::Slips(turn + 1),
                None => Self::NeverWinnable,
            },
            (None, Some((_, &cost))) if accuracy < SOUND && cost <= AS_GOOD && !has_failed => {
                Self::Steady
            }
            (None, Some((turn, &cost))) if accuracy < SOUND || Grade::of(cost) > Grade::Good => {
                Self::Slips(turn + 1)
            }
            _ if has_failed => Self::Luck,
            (None, Some(_)) => Self::WellPlayed,
            (None, None) => Self::Nothing,
        }
    }
}
