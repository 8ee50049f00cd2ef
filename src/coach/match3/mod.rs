//! The Match 3 coach. It imagines many refills after each swap, and drops the weaker swaps round by
//! round.

mod deeds;
mod sense;

use super::{Coach, Opinion, Provable};
use crate::rules::match3::{Board, Element, Match3, Swap, Target};
use crate::rules::{sort_by_rank, Cell, Direction, Log, Rng};

struct Round {
    /// The number of best swaps that stay in for this round of the search. The swap that the player
    /// made stays in as well.
    swaps: usize,
    /// The number of made-up refills that each swap has been tried with by the end of this round of
    /// the search.
    samples: u64,
}

const ROUNDS: [Round; 4] = [
    Round {
        swaps: usize::MAX,
        samples: 3,
    },
    Round {
        swaps: 8,
        samples: 8,
    },
    Round {
        swaps: 4,
        samples: 20,
    },
    Round {
        swaps: 2,
        samples: 40,
    },
];

/// The effort after which no further refill is tried, in the units of [`Provable::effort`].
const BUDGET: u64 = 500_000;
const MOST_SEQUELS: usize = 40;

// These weights make up a position's worth, which is on the scale of `Match3::progress`, or in
// points where there are no goals.
const WIN: i64 = 3_000;
const LOSS: i64 = -12_000;
const SPARE_MOVE: i64 = 200;
const FIREPOWER_FOR_POINTS: i64 = 20;
/// A special is valued below what it scores, or the coach would hoard it while the bar waits.
const FIREPOWER_FOR_BARS: i64 = 8;
const FIREPOWER_FOR_GOALS: i64 = 45;
const WALLED_IN: i64 = 2_500;
/// What it costs a game of stages to have no move left, one move, and so on. A full bar lifts the
/// cost, so the coach saves its specials while moves are plenty, and spends them to stay in.
const SHORTAGE: [i64; 5] = [3_000, 900, 500, 250, 100];
/// The number of moves that a game with no move limit counts as having left.
const PLENTY_OF_MOVES: u32 = 99;
/// The gain in points at which a swap's outlook, from 0 to 1, is one half. It sets the scale in a
/// game that lacks goals or a move limit.
const FAIR_GAIN: f32 = 600.0;

#[derive(Default)]
pub struct Match3Coach;

struct Candidate {
    swap: Swap,
    /// The worth of the best next swap, added up over the made-up refills.
    total: i64,
}

impl Coach for Match3Coach {
    type Game = Match3;

    fn opinion(&mut self, position: &Match3, played: Option<Swap>) -> Opinion<Swap> {
        let swaps = position.swaps().into_iter();
        let mut candidates = Vec::from_iter(swaps.map(|swap| Candidate { swap, total: 0 }));
        if candidates.is_empty() {
            return Opinion::by_luck(Swap::SHUFFLE, 0.0);
        }
        let samples = narrow_down(position, &mut candidates, played) as i64;
        let best = &candidates[0];
        let played = candidates
            .iter()
            .find(|it| Some(it.swap) == played)
            .unwrap_or(best);
        let outlook = |candidate: &Candidate| outlook(position, candidate.total / samples);
        let cost = outlook(best) - outlook(played);
        let wins = |candidate: &Candidate| position.after(candidate.swap).has_succeeded();
        match wins(best) {
            true => Opinion::sure(vec![best.swap], if wins(played) { 0.0 } else { cost }),
            false => Opinion::by_luck(best.swap, cost),
        }
    }
}

/// Tries the swaps with ever more made-up refills, drops the weak ones, and leaves the best first.
/// The swap that was played stays in, so that its cost can be worked out. Returns the number of
/// refills. Every swap meets the same ones, which takes most of the luck out of comparing them.
fn narrow_down(position: &Match3, candidates: &mut Vec<Candidate>, played: Option<Swap>) -> u64 {
    let (mut samples, mut tried) = (0, 0);
    let affordable = BUDGET / position.effort();
    for (number, round) in ROUNDS.iter().enumerate() {
        let place = candidates.iter().position(|it| Some(it.swap) == played);
        // A grade needs no more rounds once the played swap leads, or has twice been found wanting.
        let is_out = |place: usize| number > 1 && place >= round.swaps;
        if number > 0 && place.is_some_and(|place| place == 0 || is_out(place)) {
            break;
        }
        let mut dropped = candidates.split_off(round.swaps.min(candidates.len()));
        dropped.retain(|it| Some(it.swap) == played);
        candidates.extend(dropped);
        while samples < round.samples && tried < affordable {
            for candidate in &mut *candidates {
                let imagined = position.imagine(candidate.swap, &mut Rng::new(samples));
                candidate.total += best_sequel(&imagined, &mut tried);
            }
            samples += 1;
        }
        sort_by_rank(candidates, |candidate| -candidate.total);
    }
    samples
}

/// Returns the worth of the best next swap, counting only what it does for certain, and counts the
/// swaps that it has `tried`. With no swap left, it returns the worth of the position itself.
fn best_sequel(position: &Match3, tried: &mut u64) -> i64 {
    let swaps = sequels(position);
    *tried += 2 + swaps.len() as u64;
    let worths = swaps
        .into_iter()
        .map(|swap| worth(&position.foresee(swap, &mut Log::off())));
    worths.max().unwrap_or_else(|| worth(position))
}

/// Returns the swaps that the coach considers after its own. On a board with very many, these are
/// the lowest.
fn sequels(position: &Match3) -> Vec<Swap> {
    let mut swaps = position.swaps();
    swaps.split_off(swaps.len().saturating_sub(MOST_SEQUELS))
}

fn worth(position: &Match3) -> i64 {
    let moves_left = position.moves_left().unwrap_or(PLENTY_OF_MOVES);
    if position.goals_met() {
        return WIN + SPARE_MOVE * i64::from(moves_left);
    }
    if !position.has_goals() {
        let weight = match position.climb() {
            Some(_) => FIREPOWER_FOR_BARS,
            None => FIREPOWER_FOR_POINTS,
        };
        let firepower = weight * position.firepower();
        return position.plain_score() as i64 + firepower - shortage(position, 0);
    }
    let loss = if moves_left == 0 { LOSS } else { 0 };
    position.progress() - awkwardness(position) + FIREPOWER_FOR_GOALS * position.firepower() + loss
}

/// Returns what a game of stages would lose by being short of moves, after `spent` more of them
/// with no bar filled.
fn shortage(position: &Match3, spent: u32) -> i64 {
    let left = position.climb().and(position.moves_left());
    let cost = left.and_then(|left| SHORTAGE.get(left.saturating_sub(spent) as usize));
    cost.copied().unwrap_or(0)
}

/// Returns a penalty for the parts of the goals that will be hard to finish. Layers that few runs
/// can reach are the last to go, so they are worth taking when the chance comes.
fn awkwardness(position: &Match3) -> i64 {
    let mut cost = 0;
    for quest in position.quests() {
        if let Target::Element(element) = quest.target {
            cost += WALLED_IN * walled_layers(position.squares(), element) / quest.need as i64;
        }
        // The goal that lags decides the level, so the share that is left counts squared.
        let percent_left = (100 * quest.left() / quest.need) as i64;
        cost += percent_left * percent_left / 2;
    }
    cost
}

/// Returns how hard an element's pieces are to reach. It adds up their layers, weighting each by
/// the walls around its cell, so a piece with no wall beside it counts for nothing.
fn walled_layers(squares: &Board, element: Element) -> i64 {
    let is_wall = |cell: Cell| {
        squares
            .get(cell)
            .is_none_or(|square| square.item.is_absent())
    };
    let mut weight = 0;
    for (cell, square) in squares.iter() {
        if let Some(piece) = square.piece_of(element) {
            let sides = Direction::ALL.into_iter();
            let walls = sides.filter(|&side| is_wall(cell.step(side))).count() as i64;
            weight += i64::from(piece.layers()) * walls * (1 + walls);
        }
    }
    weight
}

/// Turns the worth that a swap is expected to reach into an outlook from 0 to 1. With goals and a
/// move limit, it weighs the moves left against the moves needed at this pace. Otherwise it grows
/// with the gain in sight.
fn outlook(position: &Match3, expected: i64) -> f32 {
    // The search looks two moves ahead, and it is not the swap's fault that they are used up.
    let unavoidable = shortage(position, 2) - shortage(position, 0);
    let gain = (expected - worth(position) + unavoidable).max(1) as f32;
    match position.moves_left().filter(|_| position.has_goals()) {
        Some(moves_left) => {
            let needed = 2.0 * (-position.progress()).max(1) as f32 / gain;
            moves_left as f32 / (moves_left as f32 + needed)
        }
        None => gain / (gain + FAIR_GAIN),
    }
}
