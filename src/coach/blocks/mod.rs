//! The Blocks coach. In a puzzle it looks for the whole answer. Otherwise it plans the tray, and
//! prefers the plan that leaves the most welcoming board.

mod plan;
mod puzzle;
mod reasons;

use super::{Coach, Opinion, Reason};
use crate::rules::blocks::{Blocks, Found, Placement};
use crate::rules::{Rules, Status};
use plan::{Plan, Planner};
use puzzle::{Answer, Solving};

/// What a move costs after which the coach finds no answer, though it had one before.
const LOST_ANSWER: f32 = 0.5;

#[derive(Default)]
pub struct BlocksCoach {
    thought: Option<Thought>,
    answer: Answer,
}

struct Thought {
    position: Blocks,
    played: Option<Placement>,
    stage: Stage,
}

enum Stage {
    Solving(Box<Solving>),
    /// Whether the played move keeps an answer too.
    SolvingPlayed(Placement, Box<Solving>),
    /// With the regret: what the rest of the tray does after the answer's move.
    Explaining(f32, Planner),
    Planning(Planner),
    /// With the best plan.
    PlanningPlayed(Box<Plan>, Planner),
}

impl Coach for BlocksCoach {
    type Game = Blocks;

    fn begin(&mut self, position: &Blocks, played: Option<Placement>) {
        let stage = match self.answer.move_in(position) {
            Some(mv) => with_answer(position, mv, played),
            None if position.is_puzzle() => Stage::Solving(Box::new(Solving::new(position))),
            None => Stage::Planning(Planner::new(position, None)),
        };
        self.thought = Some(Thought {
            position: position.clone(),
            played,
            stage,
        });
    }

    fn step(&mut self) -> Option<Opinion<Placement>> {
        let Thought {
            position,
            played,
            stage,
        } = self.thought.as_mut()?;
        *stage = match stage {
            Stage::Solving(solving) => match solving.step()? {
                Found::Line(line) => {
                    self.answer = Answer::new(position, &line);
                    with_answer(position, line[0], *played)
                }
                Found::Nothing => Stage::Planning(Planner::new(position, None)),
            },
            Stage::SolvingPlayed(mv, solving) => {
                let regret = match solving.step()? {
                    Found::Line(_) => 0.0,
                    Found::Nothing => LOST_ANSWER,
                };
                Stage::Explaining(regret, Planner::new(position, Some(*mv)))
            }
            Stage::Explaining(regret, planner) => {
                let plan = planner.step()?;
                return Some(Opinion {
                    mv: plan.first(),
                    reason: reasons::explain_answer(position, &plan),
                    outlook: 1.0,
                    regret: *regret,
                    doomed: false,
                });
            }
            Stage::Planning(planner) => {
                let best = planner.step()?;
                if played.is_none_or(|played| played == best.first()) {
                    return Some(compare(position, &best, &best));
                }
                Stage::PlanningPlayed(Box::new(best), Planner::new(position, *played))
            }
            Stage::PlanningPlayed(best, planner) => {
                return Some(compare(position, best, &planner.step()?));
            }
        };
        None
    }
}

fn with_answer(position: &Blocks, mv: Placement, played: Option<Placement>) -> Stage {
    let other = played.filter(|&played| played != mv);
    match other.map(|played| puzzle::after(position, played)) {
        Some(next) if next.standing().status != Status::Won => {
            Stage::SolvingPlayed(mv, Box::new(Solving::new(&next)))
        }
        _ => Stage::Explaining(0.0, Planner::new(position, Some(mv))),
    }
}

fn compare(position: &Blocks, best: &Plan, played: &Plan) -> Opinion<Placement> {
    let outlook = best.outlook();
    let reason = if best.is_whole && !played.is_whole {
        Reason::plain("why.fits-tray")
    } else {
        reasons::explain(position, best)
    };
    Opinion {
        mv: best.first(),
        reason,
        outlook,
        regret: (outlook - played.outlook()).max(0.0),
        doomed: !best.is_whole,
    }
}
