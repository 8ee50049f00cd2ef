//! The Match 3 coach. It imagines many refills after each swap, and drops the weaker swaps round by
//! round.

mod deeds;
mod sense;

use super::{Coach, Opinion, Provable};
use crate::rules::match3::{Board, Element, Match3, Swap, Target};
use crate::rules::{sort_by_rank, Cell, Direction, Log, Rng, Rules};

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
pub struct Match3Coach(Option<Thought>);

struct Thought {
    position: Match3,
    played: Option<Swap>,
    round: usize,
    candidates: Vec<Candidate>,
}

struct Candidate {
    swap: Swap,
    total: i64,
    samples: u64,
}

impl Coach for Match3Coach {
    type Game = Match3;

    fn begin(&mut self, position: &Match3, played: Option<Swap>) {
        let candidates = position
            .moves()
            .into_iter()
            .map(|swap| Candidate {
                swap,
                total: 0,
                samples: 0,
            })
            .collect();
        self.0 = Some(Thought {
            position: position.clone(),
            played,
            round: 0,
            candidates,
        });
    }

    fn step(&mut self) -> Option<Opinion<Swap>> {
        let thought = self.0.as_mut()?;
        let samples = ROUNDS[thought.round].samples;
        let mut candidates = thought.candidates.iter_mut();
        if let Some(candidate) = candidates.find(|candidate| candidate.samples < samples) {
            candidate.sample(&thought.position);
            return None;
        }
        sort_by_rank(&mut thought.candidates, |candidate| -candidate.total);
        if thought.round + 1 < ROUNDS.len() {
            thought.begin_next_round();
            return None;
        }
        thought.opinion()
    }
}

impl Thought {
    /// Drops the swaps that are too weak for the next round. The swap that was played stays in, so
    /// that its cost can be worked out.
    fn begin_next_round(&mut self) {
        self.round += 1;
        let places = ROUNDS[self.round].swaps.min(self.candidates.len());
        let mut dropped = self.candidates.split_off(places);
        dropped.retain(|candidate| Some(candidate.swap) == self.played);
        self.candidates.extend(dropped);
    }

    fn opinion(&self) -> Option<Opinion<Swap>> {
        let best = self.candidates.first()?;
        let is_played = |candidate: &&Candidate| Some(candidate.swap) == self.played;
        let played = self.candidates.iter().find(is_played).unwrap_or(best);
        let wins = |swap: &Swap| self.position.after(*swap).has_succeeded();
        if let Some(swap) = Some(best.swap).filter(wins) {
            let is_as_good = self.played.is_none_or(|played| wins(&played));
            let cost = if is_as_good {
                0.0
            } else {
                self.cost(best, played)
            };
            return Some(Opinion::sure(vec![swap], cost));
        }
        Some(Opinion::by_luck(best.swap, self.cost(best, played)))
    }

    fn cost(&self, best: &Candidate, played: &Candidate) -> f32 {
        outlook(&self.position, best.mean()) - outlook(&self.position, played.mean())
    }
}

impl Candidate {
    /// Tries the swap with one more made-up refill, and adds the worth of the best next swap to its
    /// total. Every swap meets the same refills, which takes most of the luck out of comparing
    /// them.
    fn sample(&mut self, position: &Match3) {
        let imagined = position.imagine(self.swap, &mut Rng::new(self.samples));
        self.total += best_sequel(&imagined);
        self.samples += 1;
    }

    fn mean(&self) -> i64 {
        self.total / self.samples as i64
    }
}

/// Returns the worth of the best next swap, counting only what it does for certain. With no swap
/// left, it returns the worth of the position itself.
fn best_sequel(position: &Match3) -> i64 {
    let sequels = position
        .moves()
        .into_iter()
        .map(|swap| worth(&position.foresee(swap, &mut Log::off())));
    sequels.max().unwrap_or_else(|| worth(position))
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
