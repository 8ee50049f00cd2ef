//! The Blocks coach. In a puzzle it looks for the whole answer. Otherwise it plans the tray, and
//! prefers the plan that leaves the most welcoming board.

mod deeds;
mod plan;
mod puzzle;
mod sense;

use super::answer::Answer;
use super::{until_some, Coach, Opinion, Provable};
use crate::rules::blocks::{Blocks, Placement};
use plan::Planner;

#[derive(Default)]
pub struct BlocksCoach {
    answer: Answer<Blocks>,
}

impl BlocksCoach {
    /// Returns a line that wins a puzzle, and keeps it.
    fn solve(&mut self, position: &Blocks) -> Option<Vec<Placement>> {
        self.answer.rest_from(position).or_else(|| {
            let line = puzzle::solve(position)?;
            self.answer = Answer::new(position, &line);
            Some(line)
        })
    }
}

impl Coach for BlocksCoach {
    type Game = Blocks;

    fn opinion(&mut self, position: &Blocks, played: Option<Placement>) -> Opinion<Placement> {
        let Some(line) = position.is_puzzle().then(|| self.solve(position)).flatten() else {
            return of_tray(position, played);
        };
        let other = played.filter(|&played| played != line[0]);
        match other.map(|played| position.after(played)) {
            Some(next) if !next.has_succeeded() => {
                Opinion::racing(line, self.solve(&next).map(|it| it.len()))
            }
            _ => Opinion::sure(line, 0.0),
        }
    }
}

fn of_tray(position: &Blocks, played: Option<Placement>) -> Opinion<Placement> {
    let plan = |first| {
        let mut planner = Planner::new(position, first);
        until_some(|| planner.step())
    };
    let best = plan(None);
    if position.is_puzzle() || !best.is_whole {
        return Opinion::without_win(best.first());
    }
    if played.is_none_or(|played| played == best.first()) {
        return Opinion::sure(best.line(), 0.0);
    }
    let played = plan(played);
    match played.is_whole {
        true => Opinion::sure(best.line(), best.lead_over(&played)),
        false => Opinion::spoilt(best.line()),
    }
}
