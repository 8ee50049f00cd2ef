//! The Blocks coach. In a puzzle it looks for the whole answer. Otherwise it plans the tray, and
//! prefers the plan that leaves the most welcoming board.

mod deeds;
mod plan;
mod puzzle;
mod sense;

use super::answer::{Answer, Racing};
use super::{until_some, Coach, Opinion};
use crate::rules::blocks::{Blocks, Placement};
use plan::Planner;

#[derive(Default)]
pub struct BlocksCoach {
    racing: Racing<Blocks>,
    is_brief: bool,
}

impl Coach for BlocksCoach {
    type Game = Blocks;

    fn opinion(&mut self, position: &Blocks, played: Option<Placement>) -> Opinion<Placement> {
        let solve = |position: &Blocks, is_known| match is_known {
            true => puzzle::glance(position),
            false => puzzle::solve(position, self.is_brief),
        };
        let opinion = position
            .is_puzzle()
            .then(|| self.racing.opinion(position, played, solve));
        opinion
            .flatten()
            .unwrap_or_else(|| of_tray(position, played))
    }

    fn be_brief(&mut self) {
        self.is_brief = true;
    }

    fn recall(&mut self, position: &Blocks, line: &[Placement]) {
        self.racing.hindsight = Answer::new(position, line);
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
