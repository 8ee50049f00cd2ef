//! Looks for a way to clear a board, or proves that there is none. Link hides nothing, so the coach uses it too.

use super::notation::census;
use super::{Gravity, Link, LinkMove, Slot};
use crate::rules::{mix, sort_by_rank, Cell, Move};
use std::collections::BTreeSet;

/// Dead positions that are remembered at most, which bounds memory.
const MEMORY: usize = 200_000;
/// The length of the shortest round.
const RETREATS_PER_ROUND: u64 = 24;
const BITS_PER_KIND: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Clears(Vec<LinkMove>),
    Dead,
}

/// A depth-first search that restarts in a new order whenever it is lost in one corner.
///
/// The order depends only on the position and the round, so after the first move of a line the same search
/// finds the rest again.
pub struct Solver {
    root: Link,
    stack: Vec<Branch>,
    dead: BTreeSet<u64>,
    round: u64,
    retreats: u64,
    /// The most pairs removed so far.
    deepest: usize,
    best_try: Option<LinkMove>,
    nodes: u64,
}

struct Branch {
    position: Link,
    key: u64,
    /// The pair being tried is last.
    pairs: Vec<(Cell, Cell)>,
}

impl Solver {
    pub fn new(position: &Link) -> Self {
        Self {
            root: position.clone(),
            stack: Vec::new(),
            dead: BTreeSet::new(),
            round: 0,
            retreats: 0,
            deepest: 0,
            best_try: None,
            nodes: 0,
        }
    }

    /// A node is one cell looked at.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The first move of the line that got furthest.
    pub fn best_try(&self) -> Option<LinkMove> {
        self.best_try
    }

    /// Works for about `nodes` more nodes. `None` means undecided so far.
    pub fn work(&mut self, nodes: u64) -> Option<Verdict> {
        let limit = self.nodes + nodes;
        while self.nodes < limit {
            let next = match self.stack.last() {
                None => self.root.clone(),
                Some(Branch {
                    position,
                    pairs,
                    key,
                }) => match pairs.last() {
                    Some(&(a, b)) => {
                        let mut next = position.clone();
                        next.remove(a, b, |_, _| {});
                        next
                    }
                    None if self.stack.len() == 1 => return Some(Verdict::Dead),
                    None => {
                        self.retreat(*key);
                        continue;
                    }
                },
            };
            if self.stack.len() > self.deepest {
                let first = self.line().next();
                self.best_try = first;
                self.deepest = self.stack.len();
            }
            if next.pairs_left() == 0 {
                return Some(Verdict::Clears(self.line().collect()));
            }
            self.enter(next);
        }
        None
    }

    fn line(&self) -> impl Iterator<Item = LinkMove> + '_ {
        self.stack
            .iter()
            .filter_map(|branch| branch.pairs.last())
            .map(|&(a, b)| LinkMove::Pair(a, b))
    }

    fn enter(&mut self, position: Link) {
        self.nodes += position.slots.size().area() as u64;
        let key = fingerprint(&position);
        match self.stack.last_mut() {
            Some(parent) if self.dead.contains(&key) => {
                parent.pairs.pop();
            }
            _ => {
                let pairs = candidates(&position, mix(key, self.round));
                self.stack.push(Branch {
                    position,
                    key,
                    pairs,
                });
            }
        }
    }

    fn retreat(&mut self, key: u64) {
        if self.dead.len() < MEMORY {
            self.dead.insert(key);
        }
        self.stack.pop();
        if let Some(parent) = self.stack.last_mut() {
            parent.pairs.pop();
        }
        self.retreats += 1;
        // Luby-like rounds: mostly short ones, and now and then one long enough for a proof.
        if self.retreats > RETREATS_PER_ROUND << (self.round + 1).trailing_zeros() {
            self.round += 1;
            self.retreats = 0;
            self.stack.clear();
        }
    }
}

fn fingerprint(position: &Link) -> u64 {
    let byte = |slot: &Slot| slot.kind().map_or(0, u64::from);
    let words = position
        .slots
        .values()
        .chunks(u64::BITS as usize / BITS_PER_KIND)
        .map(|slots| {
            slots
                .iter()
                .fold(0, |word, slot| word << BITS_PER_KIND | byte(slot))
        });
    words.fold(0, mix)
}

/// The pairs worth trying, the most promising last.
fn candidates(position: &Link, salt: u64) -> Vec<(Cell, Cell)> {
    let mut pairs = position.pairs();
    let counts: Vec<usize> = census(&position.slots).map(|(_, count)| count).collect();
    let twins = |cell: Cell| {
        position.slots[cell]
            .kind()
            .map_or(0, |kind| counts[usize::from(kind - 1)])
    };
    if position.gravity == Gravity::None {
        // Nothing falls, so taking off all that is left of a kind only ever opens paths.
        let apart = |p: &(Cell, Cell), q: &(Cell, Cell)| {
            p.0 != q.0 && p.0 != q.1 && p.1 != q.0 && p.1 != q.1
        };
        let finishes = |p: &&(Cell, Cell)| match twins(p.0) {
            2 => true,
            4 => pairs
                .iter()
                .any(|q| position.slots[q.0] == position.slots[p.0] && apart(p, q)),
            _ => false,
        };
        if let Some(&safe) = pairs.iter().find(finishes) {
            return vec![safe];
        }
    }
    sort_by_rank(&mut pairs, |&(a, b)| {
        mix(salt, LinkMove::Pair(a, b).pack().into()) as i64
    });
    pairs
}
