//! Finds the last turn at which a game could still be won. Whatever is winnable at one turn was so
//! at all before it, so few turns need be searched.

use super::{AnyCoach, Prospect};
use crate::rules::{Game, Status};
use std::ops::Range;

pub(super) struct LastWin {
    /// The turns that are still in question.
    open: Range<usize>,
    /// How far back the next search lies while no win is known. Late positions are quickest to
    /// search, so this starts small and doubles.
    stride: usize,
    /// The latest turn that is known to be winnable, with a line that wins from it.
    pub found: Option<(usize, Vec<u32>)>,
}

impl LastWin {
    pub(super) fn new(turns: Range<usize>) -> Self {
        Self {
            open: turns,
            stride: 1,
            found: None,
        }
    }

    /// Returns the turn at which the dealer last brought something unforeseen before turn `end`, or
    /// zero if it never did. A puzzle's trays are on show, and so do not count.
    pub(super) fn start_before(game: &dyn Game, end: usize) -> usize {
        let supplies = &game.record().supplies;
        let starts = supplies.iter().map(|supply| supply.turn + 1);
        let mut starts = starts.filter(|_| !game.has_script());
        starts.rfind(|&start| start < end).unwrap_or(0)
    }

    /// Searches one more position, and returns its turn and its prospect. Returns None once no turn
    /// is in question.
    pub(super) fn step(
        &mut self,
        game: &mut dyn Game,
        coach: &mut dyn AnyCoach,
    ) -> Option<(usize, Prospect<u32>)> {
        if self.open.is_empty() {
            return None;
        }
        let Range { start, end } = self.open;
        let turn = match self.found {
            Some(_) => start.midpoint(end),
            None => end.saturating_sub(self.stride).max(start),
        };
        self.stride *= 2;
        game.seek(turn);
        let prospect = match game.standing().status {
            Status::Playing => coach.prospect(game),
            _ => Prospect::Lost,
        };
        if let Prospect::Sure(line) = &prospect {
            (self.open.start, self.found) = (turn + 1, Some((turn, line.clone())));
        } else {
            self.open.end = turn;
        }
        Some((turn, prospect))
    }
}
