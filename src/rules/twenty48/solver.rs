//! The solver, which finds a puzzle's shortest solution or proves that there is none. A puzzle
//! hides nothing from the player, so the coach may use the solver too.

use super::Twenty48;
use crate::rules::{gathered, mix, Direction, Log, Rng, Rules};
use std::collections::{BTreeSet, VecDeque};

/// The most positions that a search may meet, which bounds its time and memory.
const BUDGET: usize = 150_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Shortest(Vec<Direction>),
    Impossible,
    /// The search reached its limit on positions before it could tell whether the puzzle can be
    /// won.
    Unknown,
}

/// A breadth-first search for the shortest line that wins a puzzle.
pub struct Solver {
    queue: VecDeque<(Twenty48, Vec<Direction>)>,
    seen: BTreeSet<u64>,
}

impl Solver {
    pub fn new(position: &Twenty48) -> Self {
        Self {
            queue: VecDeque::from([(position.clone(), Vec::new())]),
            seen: gathered([fingerprint(position)]),
        }
    }

    pub fn finish(&mut self) -> Verdict {
        loop {
            if let Some(verdict) = self.step() {
                return verdict;
            }
        }
    }

    /// Tries the four slides of the next position in the search. Returns the verdict on whether the
    /// puzzle can be won, or `None` while there is none yet.
    pub fn step(&mut self) -> Option<Verdict> {
        let Some((position, line)) = self.queue.pop_front() else {
            return Some(Verdict::Impossible);
        };
        if position.goals_met() {
            return Some(Verdict::Shortest(line));
        }
        for direction in Direction::ALL {
            let mut next = position.clone();
            let played = next.play(direction, &mut Rng::new(0), &mut Log::off());
            if played.is_err() || !self.seen.insert(fingerprint(&next)) {
                continue;
            }
            let line = [&line[..], &[direction]].concat();
            if next.goals_met() {
                return Some(Verdict::Shortest(line));
            }
            if next.moves_left != Some(0) {
                self.queue.push_back((next, line));
            }
        }
        (self.seen.len() > BUDGET).then_some(Verdict::Unknown)
    }
}

fn fingerprint(position: &Twenty48) -> u64 {
    let words = position.tiles.values().chunks(8);
    let words = words.map(|tiles| tiles.iter().fold(0, |word, it| word << 8 | u64::from(it.0)));
    words.fold(mix(position.ice.0, position.coming().len() as u64), mix)
}
