//! The Match 3 coach: it imagines many refills after each swap, and drops the weaker swaps round by round.

mod reasons;

use super::{Coach, Opinion};
use crate::rules::match3::{Item, Match3, Swap};
use crate::rules::{sort_by_rank, Cell, Direction, Log, Rng, Rules};

/// How many swaps stay in each round, and how many refills each has been tried with by its end.
const ROUNDS: [(usize, u64); 4] = [(usize::MAX, 3), (8, 8), (4, 20), (2, 40)];
const WIN: i64 = 12_000;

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
        let Thought {
            position,
            played,
            round,
            candidates,
        } = self.0.as_mut()?;
        if let Some(candidate) = candidates
            .iter_mut()
            .find(|candidate| candidate.samples < ROUNDS[*round].1)
        {
            // Every swap meets the same made-up refills, which takes most of the luck out of comparing them.
            candidate.total +=
                best_sequel(&position.imagine(candidate.swap, &mut Rng::new(candidate.samples)));
            candidate.samples += 1;
            return None;
        }
        sort_by_rank(candidates, |candidate| -candidate.total);
        if let Some(&(stay, _)) = ROUNDS.get(*round + 1) {
            let mut rank = 0..;
            candidates
                .retain(|candidate| rank.next() < Some(stay) || Some(candidate.swap) == *played);
            *round += 1;
            return None;
        }
        let best = candidates.first()?;
        let played = candidates
            .iter()
            .find(|candidate| Some(candidate.swap) == *played)
            .unwrap_or(best);
        let outlook =
            |candidate: &Candidate| outlook(position, candidate.total / candidate.samples as i64);
        let reason = reasons::explain(position, best.swap);
        Some(Opinion {
            mv: best.swap,
            reason,
            outlook: outlook(best),
            regret: outlook(best) - outlook(played),
            doomed: false,
        })
    }
}

/// The worth of the best next swap, counting only what it does for certain.
fn best_sequel(position: &Match3) -> i64 {
    let sequels = position
        .moves()
        .into_iter()
        .map(|swap| worth(&position.foresee(swap, &mut Log::off())));
    sequels.max().unwrap_or_else(|| worth(position))
}

fn worth(position: &Match3) -> i64 {
    let moves_left = i64::from(position.moves_left().unwrap_or(99));
    if position.goals_met() {
        return WIN / 4 + 200 * moves_left;
    }
    if !position.has_goals() {
        return position.score() as i64 + 20 * moves_left.min(4) * position.firepower();
    }
    let lost = if moves_left == 0 { WIN } else { 0 };
    position.progress() - awkwardness(position) + 45 * moves_left.min(4) * position.firepower()
        - lost
}

/// Jelly and crates that few runs can reach are the last to go, so they are worth taking when the chance comes.
fn awkwardness(position: &Match3) -> i64 {
    let squares = position.squares();
    let is_open = |cell: Cell| {
        squares
            .get(cell)
            .is_some_and(|square| square.item != Item::Hole)
    };
    let walls = |cell: Cell| {
        Direction::ALL
            .iter()
            .filter(|&&way| !is_open(cell.step(way)))
            .count() as i64
    };
    let mut cost = 0;
    for goal in position.goals() {
        let layers = squares
            .iter()
            .filter_map(|(cell, square)| match (goal.name, square.item) {
                ("jelly", _) if square.jelly > 0 => Some((cell, square.jelly)),
                ("crates", Item::Crate(hits)) => Some((cell, hits)),
                _ => None,
            });
        let weight: i64 = layers
            .map(|(cell, layers)| i64::from(layers) * walls(cell) * (1 + walls(cell)))
            .sum();
        cost += 2_500 * weight / goal.need as i64;
        // The goal that lags decides the level.
        let left = (100 * (goal.need - goal.have) / goal.need) as i64;
        cost += left * left / 2;
    }
    cost
}

/// With goals: the moves left against the moves needed at this pace. Without: the points in sight.
fn outlook(position: &Match3, expected: i64) -> f32 {
    let gain = (expected - worth(position)).max(1) as f32;
    match position.moves_left().filter(|_| position.has_goals()) {
        Some(moves_left) => {
            let needed = 2.0 * (-position.progress()).max(1) as f32 / gain;
            moves_left as f32 / (moves_left as f32 + needed)
        }
        None => gain / (gain + 600.0),
    }
}
