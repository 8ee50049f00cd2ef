//! The Link coach. It advises the first move of a line that clears the board, or that frees a
//! rescue's animals.
//!
//! Among the pairs that win it prefers the one that looks best, since that has a reason which a
//! player can learn.

mod deeds;
mod goal;
mod sense;

use super::answer::Answer;
use super::bots::Foreseeing;
use super::careful::Weighing;
use super::{Careful, Coach, Opinion, Provable, AS_GOOD};
use crate::rules::link::{Link, LinkMove};
use crate::rules::Rng;
use goal::{Finding, Search};

/// The cost, from 0 to 1, of a move that still wins but passes over the chain that one of the
/// level's stars asks for.
const MISSED_CHAIN: f32 = 0.05;

#[derive(Default)]
pub struct LinkCoach {
    thought: Option<Thought>,
    /// The last winning line that the coach found in a rescue level, kept so that it need not
    /// search again along that line. Other goals do not use it.
    answer: Answer<Link>,
}

struct Thought {
    position: Link,
    played: Option<LinkMove>,
    task: LinkTask,
}

enum LinkTask {
    Chaining(Search),
    Looking(Weighing<Link>),
    /// In a game for points, the keen bot is looking ahead to choose the pair that the coach tries
    /// first.
    Foreseeing(Foreseeing<Link>),
    /// A brief search is looking for a win after this pair, which is the one that looks best.
    Trying(LinkMove, Search),
    Solving(Search),
    Solved(Vec<LinkMove>),
    /// A search is looking for a win after the move that the player made. The coach's winning line
    /// is already known, and is kept here to compare with.
    SolvingPlayed(Vec<LinkMove>, Search),
}

impl Coach for LinkCoach {
    type Game = Link;

    fn begin(&mut self, position: &Link, played: Option<LinkMove>) {
        let task = match (self.answer.rest_from(position), position.chain_wanted()) {
            (Some(line), _) => LinkTask::Solved(line),
            _ if position.is_rescue() => LinkTask::Solving(Search::for_win(position)),
            (_, Some(length)) => LinkTask::Chaining(Search::for_chain(position, length)),
            (_, None) => looking(position),
        };
        self.thought = Some(Thought {
            position: position.clone(),
            played: played.filter(|played| matches!(played, LinkMove::Pair(..))),
            task,
        });
    }

    fn step(&mut self) -> Option<Opinion<LinkMove>> {
        let Thought {
            position,
            played,
            task,
        } = self.thought.as_mut()?;
        *task = match task {
            LinkTask::Chaining(search) => match search.step()? {
                Finding::Wins(line) => LinkTask::Solved(line),
                Finding::NoWin(_) => looking(position),
            },
            LinkTask::Looking(weighing) if !weighing.is_done() => {
                weighing.step(position);
                return None;
            }
            LinkTask::Looking(weighing) => match weighing.best() {
                Some(mv @ LinkMove::Pair(..)) => {
                    LinkTask::Trying(mv, Search::briefly(&position.after(mv)))
                }
                _ => return Some(Opinion::without_win(LinkMove::Shuffle)),
            },
            LinkTask::Foreseeing(foreseeing) => match foreseeing.step(position)? {
                Some(mv @ LinkMove::Pair(..)) => {
                    LinkTask::Trying(mv, Search::briefly(&position.after(mv)))
                }
                _ => return Some(Opinion::without_win(LinkMove::Shuffle)),
            },
            LinkTask::Trying(mv, search) => match search.step()? {
                Finding::Wins(rest) => LinkTask::Solved([vec![*mv], rest].concat()),
                Finding::NoWin(_) => LinkTask::Solving(Search::for_win(position)),
            },
            LinkTask::Solving(search) => match search.step()? {
                Finding::Wins(line) => {
                    if position.is_rescue() {
                        self.answer = Answer::new(position, &line);
                    }
                    LinkTask::Solved(line)
                }
                Finding::NoWin(best_try) => {
                    return Some(Opinion::without_win(best_try.unwrap_or(LinkMove::Shuffle)));
                }
            },
            LinkTask::Solved(line) => match played.filter(|&played| played != line[0]) {
                Some(other) => {
                    LinkTask::SolvingPlayed(line.clone(), Search::for_win(&position.after(other)))
                }
                None => return Some(Opinion::sure(line.clone(), 0.0)),
            },
            LinkTask::SolvingPlayed(line, search) => {
                let finding = search.step()?;
                return Some(compare(position, line.clone(), (*played)?, &finding));
            }
        };
        None
    }
}

fn looking(position: &Link) -> LinkTask {
    let rng = &mut Rng::new(0);
    if position.is_for_points() {
        LinkTask::Foreseeing(Foreseeing::new(position, rng))
    } else {
        LinkTask::Looking(Weighing::new(position, rng))
    }
}

fn compare(
    position: &Link,
    line: Vec<LinkMove>,
    played: LinkMove,
    sequel: &Finding,
) -> Opinion<LinkMove> {
    let Finding::Wins(sequel) = sequel else {
        return Opinion::spoilt(line);
    };
    if position.is_rescue() {
        return Opinion::racing(line, Some(sequel.len()));
    }
    let cost = if deeds::chains(position, line[0]) && !deeds::chains(position, played) {
        MISSED_CHAIN
    } else if position.worth(played) < position.worth(line[0]) {
        AS_GOOD
    } else {
        0.0
    };
    Opinion::sure(line, cost)
}
