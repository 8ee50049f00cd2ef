//! The Blocks coach. In a puzzle it looks for the whole answer. Otherwise it plans the tray, and
//! prefers the plan that leaves the safest board.

mod bits;
mod deeds;
mod engine;
mod features;
mod judge;
mod layout;
mod plan;
mod puzzle;
mod search;
mod sense;
mod shortlist;
mod stakes;

pub use features::{Gauge, MEASURES, PATTERNS};
pub use judge::{Judge, School, Unit, RISK_SCALE, WEIGHT_SCALE};
pub use layout::{Board, Layout};
pub use search::{Effort, Ending, Search};

use super::answer::Answer;
use super::{Coach, Opinion, Provable};
use crate::rules::blocks::{Blocks, Placement};
use engine::{engine_for, Engine};
use plan::Planner;

#[derive(Default)]
pub struct BlocksCoach {
    answer: Answer<Blocks>,
    engine: Option<Box<dyn Engine>>,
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
            let field = position.field();
            self.engine.take_if(|it| !it.serves(field));
            let engine = &**self.engine.get_or_insert_with(|| engine_for(field));
            return of_tray(&Planner { engine, position }, played);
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

fn of_tray(planner: &Planner, played: Option<Placement>) -> Opinion<Placement> {
    let best = played.map_or_else(|| planner.for_hint(), |_| planner.for_review());
    if planner.position.is_puzzle() || !best.is_whole {
        return Opinion::without_win(best.line[0]);
    }
    let Some(played) = played.filter(|&played| played != best.line[0]) else {
        return Opinion::sure(best.line, 0.0);
    };
    let played = planner.after(played, &best);
    let cost = best.lead_over(&played);
    match played.is_whole {
        true => Opinion::sure(best.line, cost),
        false => Opinion::spoilt(best.line),
    }
}
