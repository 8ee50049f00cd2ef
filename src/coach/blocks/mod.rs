//! The Blocks coach. In a puzzle it looks for the whole answer. Otherwise it plans the tray, and
//! prefers the plan that leaves the most welcoming board.

mod deeds;
mod plan;
mod puzzle;
mod sense;

use super::answer::Answer;
use super::{Coach, Opinion, Provable};
use crate::rules::blocks::{Blocks, Found, Placement};
use plan::{Plan, Planner};
use puzzle::Solving;

#[derive(Default)]
pub struct BlocksCoach {
    thought: Option<Thought>,
    answer: Answer<Blocks>,
}

struct Thought {
    position: Blocks,
    played: Option<Placement>,
    task: BlocksTask,
}

enum BlocksTask {
    Solving(Box<Solving>),
    Solved(Vec<Placement>),
    /// A search is looking for a win after the move that the player made. The puzzle's answer is
    /// already known, and is kept here to compare with.
    SolvingPlayed(Vec<Placement>, Box<Solving>),
    Planning(Planner),
    /// A planner is looking for a way to place the tray that begins with the player's move. The
    /// best plan is already known, and is kept here to compare with.
    PlanningPlayed(Box<Plan>, Planner),
}

impl Coach for BlocksCoach {
    type Game = Blocks;

    fn begin(&mut self, position: &Blocks, played: Option<Placement>) {
        let task = match self.answer.rest_from(position) {
            Some(line) => BlocksTask::Solved(line),
            None if position.is_puzzle() => BlocksTask::Solving(Box::new(Solving::new(position))),
            None => BlocksTask::Planning(Planner::new(position, None)),
        };
        self.thought = Some(Thought {
            position: position.clone(),
            played,
            task,
        });
    }

    fn step(&mut self) -> Option<Opinion<Placement>> {
        let Thought {
            position,
            played,
            task,
        } = self.thought.as_mut()?;
        *task = match task {
            BlocksTask::Solving(solving) => match solving.step()? {
                Found::Line(line) => {
                    self.answer = Answer::new(position, &line);
                    BlocksTask::Solved(line)
                }
                Found::Nothing => BlocksTask::Planning(Planner::new(position, None)),
            },
            BlocksTask::Solved(line) => {
                let other = played.filter(|&played| played != line[0]);
                match other.map(|played| position.after(played)) {
                    Some(next) if !next.has_succeeded() => {
                        BlocksTask::SolvingPlayed(line.clone(), Box::new(Solving::new(&next)))
                    }
                    _ => return Some(Opinion::sure(line.clone(), 0.0)),
                }
            }
            BlocksTask::SolvingPlayed(line, solving) => {
                let sequel = match solving.step()? {
                    Found::Line(sequel) => Some(sequel.len()),
                    Found::Nothing => None,
                };
                return Some(Opinion::racing(line.clone(), sequel));
            }
            BlocksTask::Planning(planner) => {
                let best = planner.step()?;
                if position.is_puzzle() || !best.is_whole {
                    return Some(Opinion::without_win(best.first()));
                }
                if played.is_none_or(|played| played == best.first()) {
                    return Some(Opinion::sure(best.line(), 0.0));
                }
                BlocksTask::PlanningPlayed(Box::new(best), Planner::new(position, *played))
            }
            BlocksTask::PlanningPlayed(best, planner) => {
                let played = planner.step()?;
                return Some(match played.is_whole {
                    true => Opinion::sure(best.line(), best.lead_over(&played)),
                    false => Opinion::spoilt(best.line()),
                });
            }
        };
        None
    }
}
