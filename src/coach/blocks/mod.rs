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

use super::answer::{Answer, Racing};
use super::{Coach, Opinion};
use crate::rules::blocks::{Blocks, Placement};
use engine::{engine_for, Engine};
use plan::Planner;

#[derive(Default)]
pub struct BlocksCoach {
    racing: Racing<Blocks>,
    is_brief: bool,
    engine: Option<Box<dyn Engine>>,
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
        opinion.flatten().unwrap_or_else(|| {
            let field = position.field();
            self.engine.take_if(|it| !it.serves(field));
            let engine = &**self.engine.get_or_insert_with(|| engine_for(field));
            of_tray(&Planner { engine, position }, played)
        })
    }

    fn be_brief(&mut self) {
        self.is_brief = true;
    }

    fn recall(&mut self, position: &Blocks, line: &[Placement]) {
        self.racing.hindsight = Answer::new(position, line);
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
