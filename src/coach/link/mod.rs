//! The Link coach. It advises the first move of a line that clears the board, or that frees a
//! rescue's animals.
//!
//! Among the pairs that win it prefers the one that looks best, since that has a reason which a
//! player can learn.

mod deeds;
mod goal;
mod sense;

use super::answer::{Answer, Racing};
use super::{Bot, Careful, Coach, Opinion, Provable, AS_GOOD};
use crate::rules::link::{Link, LinkMove};
use crate::rules::{Rng, Rules};
use goal::{Finding, SMALL_BUDGET};

/// The cost, from 0 to 1, of a move that still wins but passes over the chain that one of the
/// level's stars asks for.
const MISSED_CHAIN: f32 = 0.05;
/// The most effort for choosing the pair that looks best, in the units of [`Provable::effort`].
const LOOKING_BUDGET: u64 = 400_000;
/// Where the played pair is known to win, a better-looking one gets the effort of clearing the board
/// this many times over.
const TRIES_IN_HINDSIGHT: u64 = 4;

const USUAL_PAIRS: u64 = 20;
const LONG_LINE: u64 = 80;

#[derive(Default)]
pub struct LinkCoach {
    racing: Racing<Link>,
    is_brief: bool,
}

impl Coach for LinkCoach {
    type Game = Link;

    fn opinion(&mut self, position: &Link, played: Option<LinkMove>) -> Opinion<LinkMove> {
        let played = played.filter(|played| matches!(played, LinkMove::Pair(..)));
        let mut best_try = None;
        let mut search = |from: &Link, is_known: bool| match goal::win(
            from,
            usize::from(self.is_brief) + usize::from(is_known),
        ) {
            Finding::Wins(line) => Some(line),
            Finding::NoWin(first) => {
                best_try = first;
                None
            }
        };
        let opinion = if position.is_rescue() {
            self.racing.opinion(position, played, search)
        } else {
            let known = self.racing.hindsight.rest_from(position);
            of_clearing(position, played, known, |from| search(from, false))
        };
        opinion.unwrap_or_else(|| {
            let mv = best_try.or(position.moves().first().copied());
            Opinion::without_win(mv.unwrap_or(LinkMove::Shuffle))
        })
    }

    fn be_brief(&mut self) {
        self.is_brief = true;
    }

    fn recall(&mut self, position: &Link, line: &[LinkMove]) {
        self.racing.hindsight = Answer::new(position, line);
    }
}

/// Returns the opinion of a board that is to be cleared, or None if no way to clear it is `known` or
/// found by `search`.
fn of_clearing(
    position: &Link,
    played: Option<LinkMove>,
    known: Option<Vec<LinkMove>>,
    mut search: impl FnMut(&Link) -> Option<Vec<LinkMove>>,
) -> Option<Opinion<LinkMove>> {
    let line = match known {
        Some(line) if Some(line[0]) == played => return Some(in_hindsight(position, line)),
        Some(line) => line,
        None => with_chain(position)
            .or_else(|| beginning_with(position, best_looking(position)?, SMALL_BUDGET))
            .or_else(|| search(position))?,
    };
    let cost = match played.filter(|&played| played != line[0]) {
        Some(played) if search(&position.after(played)).is_none() => {
            return Some(Opinion::spoilt(line))
        }
        Some(played) => cost_of(position, played, line[0]),
        None => 0.0,
    };
    Some(Opinion::sure(line, cost))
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
    let length = position.chain_wanted()?;
    // This search tries every pair of each position, and so is dearer where there are many, and where
    // the lines are long.
    let pairs = position.pairs().len() as u64;
    let budget =
        SMALL_BUDGET / (1 + pairs / USUAL_PAIRS + position.pairs_left() as u64 / LONG_LINE);
    let is_affordable = pairs * position.effort() <= budget;
    is_affordable.then(|| goal::clear(position, length, budget).line())?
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
