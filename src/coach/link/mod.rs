//! The Link coach. It advises the first move of a line that clears the board, or that frees a
//! rescue's animals.
//!
//! Among the pairs that win it prefers the one that looks best, since that has a reason which a
//! player can learn.

mod deeds;
mod goal;
mod sense;

use super::answer::Answer;
use super::{Bot, Careful, Coach, Opinion, Provable, AS_GOOD};
use crate::rules::link::{Link, LinkMove};
use crate::rules::{Rng, Rules};
use goal::{Finding, SMALL_BUDGET};

/// The cost, from 0 to 1, of a move that still wins but passes over the chain that one of the
/// level's stars asks for.
const MISSED_CHAIN: f32 = 0.05;
/// The most effort for choosing the pair that looks best, in the units of [`Provable::effort`].
const LOOKING_BUDGET: u64 = 500_000;
/// Where the played pair is known to win, a better-looking one gets the effort of clearing the board
/// this many times over.
const TRIES_IN_HINDSIGHT: u64 = 4;

#[derive(Default)]
pub struct LinkCoach {
    /// The last line that is known to win, kept so that the coach need not search again along it.
    answer: Answer<Link>,
}

impl Coach for LinkCoach {
    type Game = Link;

    fn opinion(&mut self, position: &Link, played: Option<LinkMove>) -> Opinion<LinkMove> {
        let played = played.filter(|played| matches!(played, LinkMove::Pair(..)));
        // A hint ignores what a review has recalled, since it looks for the best of the wins.
        let is_of_use = played.is_some() || position.is_rescue();
        let known = self.answer.rest_from(position).filter(|_| is_of_use);
        let line = match known {
            Some(line) if position.is_rescue() || Some(line[0]) != played => line,
            Some(line) => return in_hindsight(position, line),
            None => match search(position) {
                Finding::Wins(line) => line,
                Finding::NoWin(best_try) => {
                    let mv = best_try.or(position.moves().first().copied());
                    return Opinion::without_win(mv.unwrap_or(LinkMove::Shuffle));
                }
            },
        };
        if position.is_rescue() {
            self.answer = Answer::new(position, &line);
        }
        let Some(played) = played.filter(|&played| played != line[0]) else {
            return Opinion::sure(line, 0.0);
        };
        let next = position.after(played);
        match goal::win(&next).line() {
            None => Opinion::spoilt(line),
            Some(sequel) if position.is_rescue() => {
                self.answer = Answer::new(&next, &sequel);
                Opinion::racing(line, Some(sequel.len()))
            }
            Some(_) => {
                let cost = cost_of(position, played, line[0]);
                Opinion::sure(line, cost)
            }
        }
    }

    /// A rescue wants its shortest line, which the one that was played need not be.
    fn recall(&mut self, position: &Link, line: &[LinkMove]) {
        if !position.is_rescue() {
            self.answer = Answer::new(position, line);
        }
    }
}

fn search(position: &Link) -> Finding {
    let preferred = || {
        with_chain(position)
            .or_else(|| beginning_with(position, best_looking(position)?, SMALL_BUDGET))
    };
    let preferred = (!position.is_rescue()).then(preferred).flatten();
    preferred.map_or_else(|| goal::win(position), Finding::Wins)
}

/// Returns the opinion of a played pair that begins the winning line `known`.
fn in_hindsight(position: &Link, known: Vec<LinkMove>) -> Opinion<LinkMove> {
    let played = known[0];
    let budget =
        SMALL_BUDGET.min(TRIES_IN_HINDSIGHT * position.effort() * position.pairs_left() as u64);
    let better = || {
        let mv = best_looking(position).filter(|&mv| cost_of(position, played, mv) > 0.0)?;
        beginning_with(position, mv, budget)
    };
    let line = with_chain(position).or_else(better).unwrap_or(known);
    let cost = cost_of(position, played, line[0]);
    Opinion::sure(line, cost)
}

/// Returns a winning line with the chain that one of the level's stars asks for, if one is found.
fn with_chain(position: &Link) -> Option<Vec<LinkMove>> {
    goal::clear(position, position.chain_wanted()?, SMALL_BUDGET).line()
}

fn beginning_with(position: &Link, mv: LinkMove, budget: u64) -> Option<Vec<LinkMove>> {
    let rest = goal::clear(&position.after(mv), 0, budget).line()?;
    Some([vec![mv], rest].concat())
}

/// Returns the pair that looks best, among as many as the budget allows. In a game for points it
/// looks some moves ahead, if it can afford to.
fn best_looking(position: &Link) -> Option<LinkMove> {
    let (mut moves, rng) = (position.moves(), &mut Rng::new(0));
    let affordable = 1 + (LOOKING_BUDGET / position.effort()) as usize;
    let ahead = Link::FORESIGHT.candidates * Link::FORESIGHT.depth as usize;
    let best = if position.is_for_points() && ahead * moves.len() <= 2 * affordable {
        Bot::Keen.choose(position, rng)
    } else {
        moves.truncate(affordable);
        position.best_looking(moves, rng)
    };
    best.filter(|mv| matches!(mv, LinkMove::Pair(..)))
}

/// Returns what a pair that still wins gives away beside the advised one, from 0 to 1.
fn cost_of(position: &Link, played: LinkMove, advised: LinkMove) -> f32 {
    if deeds::chains(position, advised) && !deeds::chains(position, played) {
        MISSED_CHAIN
    } else if position.worth(played) < position.worth(advised) {
        AS_GOOD
    } else {
        0.0
    }
}
