//! The solver, which finds a way to clear a board or proves that there is none. Link hides nothing
//! from the player, so the coach may use the solver too.

use super::notation::{key_colour, Census, KEY_COLOURS};
use super::{Gravity, Link, LinkMove, Slot};
use crate::rules::{mix, sort_by_rank, Cell, Move};
use std::collections::BTreeSet;

/// The most dead positions that the solver remembers, which bounds its memory. A position is dead
/// if it cannot be cleared.
const MEMORY: usize = 200_000;
/// How many times the search may back out of a position that cannot be cleared in its shortest
/// round, before it restarts.
const RETREATS_PER_ROUND: u64 = 24;
/// How many bits of a kind's code are packed into a fingerprint's words.
const BITS_PER_KIND: usize = 5;
/// In a fingerprint, the keys' codes come after this many animals, and before the others.
const ANIMALS_BEFORE_KEYS: u8 = 24;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Clears(Vec<LinkMove>),
    Dead,
}

/// A depth-first search for a line that clears the board. It works in rounds, and tries the pairs
/// in a new order in each, so that one bad early choice cannot use up all its time.
///
/// The order depends only on the position and the round. After the first move of a line has been
/// played, the same search therefore finds the rest of the line again.
pub struct Solver {
    root: Link,
    /// How many pairs of one kind in a row a line must remove to count as a solution. It is zero if
    /// any line that clears the board will do.
    chain: u8,
    stack: Vec<Branch>,
    dead: BTreeSet<u64>,
    round: u64,
    retreats: u64,
    /// The most pairs that any line has removed so far.
    deepest: usize,
    best_try: Option<LinkMove>,
    /// The work done so far. Each cell of each position that is looked at counts as one node.
    pub nodes: u64,
}

struct Branch {
    position: Link,
    key: u64,
    /// The pairs that are left to try from this position. The last is the one being tried.
    pairs: Vec<(Cell, Cell)>,
}

impl Solver {
    pub fn new(position: &Link) -> Self {
        Self {
            root: position.clone(),
            chain: 0,
            stack: Vec::new(),
            dead: BTreeSet::new(),
            round: 0,
            retreats: 0,
            deepest: 0,
            best_try: None,
            nodes: 0,
        }
    }

    /// Starts a search for a line that clears the board and makes a chain of this length. It tries
    /// only some such lines, so [`Verdict::Dead`] proves nothing here.
    pub fn with_chain(position: &Link, length: u8) -> Self {
        Self {
            chain: length,
            ..Self::new(position)
        }
    }

    /// Returns the first move of the line that has removed the most pairs so far, or `None` if the
    /// search has tried no pair yet.
    pub fn best_try(&self) -> Option<LinkMove> {
        self.best_try
    }

    /// Goes on with the search for about `nodes` more nodes of work. Returns the verdict on whether
    /// the board can be cleared, or `None` if there is none yet.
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
                        next.remove(a, b, |_| {});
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
            if next.pairs_left() == 0 && next.longest_run >= self.chain {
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
        let mut key = fingerprint(&position);
        let lacks_chain = position.longest_run < self.chain;
        if lacks_chain {
            let (kind, length) = position.run.unwrap_or_default();
            key = mix(mix(key, code(kind)), length.into());
        }
        match self.stack.last_mut() {
            Some(parent) if self.dead.contains(&key) => {
                parent.pairs.pop();
            }
            _ => {
                let salt = mix(key, self.round);
                let pairs = if lacks_chain {
                    candidates_for_chain(&position, self.chain, salt)
                } else {
                    candidates(&position, salt)
                };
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
        // The lengths of the rounds vary much as in the Luby sequence. Most rounds are short, and
        // an occasional one is long enough to prove that the board is dead.
        if self.retreats > RETREATS_PER_ROUND << (self.round + 1).trailing_zeros() {
            self.round += 1;
            self.retreats = 0;
            self.stack.clear();
        }
    }
}

/// Returns the number that stands for a kind in a fingerprint. Fingerprints order the search, and
/// so decide which line it finds. A kind's code therefore stays the same when animals are added.
fn code(kind: u8) -> u64 {
    u64::from(match key_colour(kind) {
        Some(colour) => ANIMALS_BEFORE_KEYS + colour,
        None if kind > ANIMALS_BEFORE_KEYS => kind + KEY_COLOURS,
        None => kind,
    })
}

/// Hashes the low bits of each tile's code, then the cells that are frozen, and then those whose
/// codes have one more bit. Those are counted on from the last cell, so as not to be taken for ice.
pub(super) fn fingerprint(position: &Link) -> u64 {
    let slots = position.slots.values();
    let code_of = |slot: &Slot| slot.kind().map_or(0, code);
    let pack = |word: u64, slot| word << BITS_PER_KIND | (code_of(slot) % (1 << BITS_PER_KIND));
    let words = slots.chunks(u64::BITS as usize / BITS_PER_KIND);
    let words = words.map(|slots| slots.iter().fold(0, pack));
    let ice = (0..).zip(slots).filter(|(_, slot)| slot.is_frozen());
    let wide = (slots.len() as u64..).zip(slots);
    let wide = wide.filter(|(_, slot)| code_of(slot) >> BITS_PER_KIND != 0);
    let marks = ice.chain(wide).map(|(index, _)| index);
    words.chain(marks).fold(0, mix)
}

/// Returns the pairs that the search should try: one that is sure to be safe, or else all that
/// link, in an order mixed by `salt`. The search takes them from the end of the list.
fn candidates(position: &Link, salt: u64) -> Vec<(Cell, Cell)> {
    let mut pairs = position.pairs();
    let census = Census::of(&position.slots);
    let twins = |cell: Cell| position.slots[cell].kind().map_or(0, |it| census.count(it));
    if position.gravity == Gravity::None {
        // When nothing falls, removing all that is left of a kind can only open paths. Such a pair
        // is always safe, so no other needs to be tried.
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
    mix_up(&mut pairs, salt);
    pairs
}

/// Returns the pairs that are worth trying while a chain of this length is still wanted. Pairs that
/// lead straight to the chain come last, so they are tried first. Any other pair is left out if it
/// would leave too few tiles for the chain.
fn candidates_for_chain(position: &Link, length: u8, salt: u64) -> Vec<(Cell, Cell)> {
    let mut pairs = position.pairs();
    mix_up(&mut pairs, salt);
    let (chaining, mut others): (Vec<_>, Vec<_>) = pairs
        .into_iter()
        .partition(|&pair| position.leads_to_chain(pair, length));
    others.retain(|&(a, b)| {
        let mut next = position.clone();
        next.remove(a, b, |_| {});
        next.run = None;
        next.has_tiles_for_chain(length)
    });
    others.extend(chaining);
    others
}

fn mix_up(pairs: &mut Vec<(Cell, Cell)>, salt: u64) {
    sort_by_rank(pairs, |&(a, b)| {
        mix(salt, LinkMove::Pair(a, b).pack().into()) as i64
    });
}

#[cfg(test)]
mod tests {
    use super::super::MAX_KINDS;
    use super::*;
    use crate::rules::{Grid, Size};

    #[test]
    fn no_two_ways_to_fill_two_cells_share_a_fingerprint() {
        let kinds = 1..=MAX_KINDS + KEY_COLOURS;
        let tiles = kinds.flat_map(|kind| [Slot::Tile(kind), Slot::Frozen(kind)]);
        let slots = Vec::from_iter(tiles.chain([Slot::Empty]));
        let mut seen = BTreeSet::new();
        for &left in &slots {
            for &right in &slots {
                let mut grid = Grid::new(Size::new(2, 1), left);
                grid[Cell::new(1, 0)] = right;
                let position = Link::new(grid, Gravity::None);
                assert!(seen.insert(fingerprint(&position)), "{left} {right}");
            }
        }
    }
}
