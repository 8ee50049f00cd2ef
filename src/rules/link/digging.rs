//! The search for a short line that frees the animals that a rescue asks for.

use super::solver::fingerprint;
use super::{Link, LinkMove};
use crate::rules::sort_by_rank;
use std::collections::BTreeSet;

/// The widths of the searches for a short line. Each after the first looks only for a shorter one.
const WIDTHS: [usize; 2] = [8, 48];
/// The width of a last search, which runs only if those find no line.
const LAST_RESORT: usize = 400;

/// Searches ever more widely for a short line that frees the animals within the moves that are left,
/// for as long as the `budget` of effort lasts.
pub(crate) fn dig(position: &Link, budget: u64) -> Dug {
    let mut positions_left = 1 + budget / position.effort_of_digging();
    let mut search = |pairs, width| Digger::new(position, pairs, width).within(&mut positions_left);
    let moves = position.moves_left.unwrap_or(0);
    let mut best = Dug::Nearest(None);
    for width in WIDTHS.into_iter().chain([LAST_RESORT]) {
        best = match best {
            Dug::Frees(line) if width == LAST_RESORT || line.len() == 1 => Dug::Frees(line),
            Dug::Frees(line) => match search(line.len() as u32 - 1, width) {
                Dug::Nearest(_) => Dug::Frees(line),
                shorter => shorter,
            },
            Dug::Nearest(first) => match search(moves, width) {
                // A search that the budget cut short has seen less than the one before it.
                Dug::Nearest(other) => Dug::Nearest(first.or(other)),
                line => line,
            },
        };
    }
    best
}

struct Shaft {
    position: Link,
    line: Vec<LinkMove>,
    cost: i32,
}

pub enum Dug {
    Frees(Vec<LinkMove>),
    /// No line that frees the animals was found. This is the first move of the line that got
    /// nearest, or `None` if no pair links at all.
    Nearest(Option<LinkMove>),
}

/// A beam search for a line that frees a rescue's animals. It goes one pair deeper at a time, so
/// the first line that it finds is the shortest that it can find.
pub struct Digger {
    width: usize,
    pairs_left: u32,
    beam: Vec<Shaft>,
    children: Vec<Shaft>,
    seen: BTreeSet<u64>,
    nearest: Option<LinkMove>,
}

impl Digger {
    /// Starts a search for a line of at most `pairs` pairs, which keeps the best `width` positions
    /// at each depth.
    pub fn new(position: &Link, pairs: u32, width: usize) -> Self {
        Self {
            width,
            pairs_left: pairs,
            beam: vec![Shaft {
                position: position.clone(),
                line: Vec::new(),
                cost: 0,
            }],
            children: Vec::new(),
            seen: BTreeSet::new(),
            nearest: None,
        }
    }

    pub fn finish(self) -> Dug {
        self.within(&mut { u64::MAX })
    }

    /// Runs the search, and takes each position that it looks at from `positions_left`.
    fn within(mut self, positions_left: &mut u64) -> Dug {
        loop {
            let dug = match self.beam.pop().filter(|_| *positions_left > 0) {
                Some(parent) => self.expand(&parent, positions_left),
                None => self.go_deeper(),
            };
            if let Some(dug) = dug {
                return dug;
            }
        }
    }

    fn expand(&mut self, parent: &Shaft, positions_left: &mut u64) -> Option<Dug> {
        for (a, b) in parent.position.pairs() {
            let mut position = parent.position.clone();
            position.remove(a, b, |_| {});
            if !self.seen.insert(fingerprint(&position)) {
                continue;
            }
            *positions_left = positions_left.checked_sub(1)?;
            let line = [&parent.line[..], &[LinkMove::Pair(a, b)]].concat();
            let cost = position.digging_left();
            if cost == 0 {
                return Some(Dug::Frees(line));
            }
            self.children.push(Shaft {
                position,
                line,
                cost,
            });
        }
        None
    }

    fn go_deeper(&mut self) -> Option<Dug> {
        sort_by_rank(&mut self.children, |shaft| shaft.cost.into());
        self.children.truncate(self.width);
        self.beam = std::mem::take(&mut self.children);
        self.seen.clear();
        self.pairs_left = self.pairs_left.saturating_sub(1);
        if let Some(best) = self.beam.first() {
            self.nearest = best.line.first().copied();
        }
        (self.beam.is_empty() || self.pairs_left == 0).then_some(Dug::Nearest(self.nearest))
    }
}
