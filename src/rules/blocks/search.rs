//! A beam search for a line that meets a level's goals. It goes one placement deeper at a time, so
//! the first line that it finds is the shortest that it can find.

use super::{Blocks, Field, Placement, Tray};
use crate::rules::{sort_by_rank, Deal, HiddenState, Log};

/// The most placements in a line that the search for a win tries before it gives up.
const LONGEST_LINE: usize = 200;
/// The number of candidate moves that one step of the search plays out into full positions.
const GROWN_PER_STEP: usize = 50;

/// A candidate move from one of the positions that the search keeps, with the filled cells and the
/// tray that it leaves.
struct Child {
    cost: u32,
    field: Field,
    tray: Tray,
    /// The index of the position that the move is made from, among those that the search keeps.
    parent: usize,
    placement: Placement,
}

type Shoot = (Blocks, Vec<Placement>);

pub(crate) struct Search {
    width: usize,
    depth: usize,
    longest: usize,
    beam: Vec<Shoot>,
    /// How many of the positions kept at this depth have had their candidate moves listed.
    expanded: usize,
    children: Vec<Child>,
    grown: Vec<Shoot>,
    is_choosing: bool,
}

pub(crate) enum Found {
    Line(Vec<Placement>),
    Nothing,
}

impl Search {
    /// Starts a search for a line that meets the goals, which keeps `width` positions after each
    /// move. It tries only lines that leave at least `spare` moves unused.
    pub(crate) fn new(start: &Blocks, width: usize, spare: u32) -> Self {
        let moves = start.moves_left.map(|moves| moves.saturating_sub(spare));
        Self {
            width,
            depth: 0,
            longest: LONGEST_LINE.min(moves.map_or(usize::MAX, |moves| moves as usize)),
            beam: vec![(start.clone(), Vec::new())],
            expanded: 0,
            children: Vec::new(),
            grown: Vec::new(),
            is_choosing: false,
        }
    }

    pub(super) fn finish(mut self, hidden: &HiddenState<Blocks>) -> Option<Vec<Placement>> {
        loop {
            match self.step(hidden) {
                Some(Found::Line(line)) => return Some(line),
                Some(Found::Nothing) => return None,
                None => {}
            }
        }
    }

    /// Takes one step of a search on a puzzle, which shows all its pieces and so needs no hidden
    /// state. Returns None until the search has ended, and then whether it found a winning line.
    pub(crate) fn step_in_the_open(&mut self) -> Option<Found> {
        let Some((position, _)) = self.beam.first() else {
            return Some(Found::Nothing);
        };
        let deal = Deal::new(position.clone(), Vec::new());
        self.step(&HiddenState {
            seed: 0,
            turn: 0,
            deal: &deal,
        })
    }

    fn step(&mut self, hidden: &HiddenState<Blocks>) -> Option<Found> {
        if self.beam.is_empty() || self.depth == self.longest {
            return Some(Found::Nothing);
        }
        if self.expanded < self.beam.len() {
            self.expand(self.expanded);
            self.expanded += 1;
            return None;
        }
        if !self.is_choosing {
            self.is_choosing = true;
            self.keep_best();
            self.children.reverse();
            return None;
        }
        self.grow(hidden)
    }

    fn expand(&mut self, parent: usize) {
        let (position, _) = &self.beam[parent];
        let sketch = position.sketch();
        for (placement, piece) in position.field.placements(&position.tray, position.rotate) {
            let (next, _) = sketch.after(piece, placement.at);
            let tray = position.tray.without(placement.slot);
            let area_left: u32 = tray.pieces().map(|(_, piece)| piece.area()).sum();
            let cost = match next.cost() {
                0 => 0,
                cost => 1 + (4 * cost).saturating_sub(2 * area_left) + next.field.count(),
            };
            self.children.push(Child {
                cost,
                field: next.field,
                tray,
                parent,
                placement,
            });
        }
        // The list is cut as it grows, since sorting all children at once would take a whole frame
        // and much memory.
        if self.children.len() > 1_000 + 2 * self.width {
            self.keep_best();
        }
    }

    fn keep_best(&mut self) {
        sort_by_rank(&mut self.children, |child| {
            child.field.rank(child.cost as i32)
        });
        self.children
            .dedup_by_key(|child| (child.cost, child.field, child.tray));
        self.children.truncate(self.width);
    }

    fn grow(&mut self, hidden: &HiddenState<Blocks>) -> Option<Found> {
        for _ in 0..GROWN_PER_STEP {
            let Some(child) = self.children.pop() else {
                self.beam = std::mem::take(&mut self.grown);
                self.expanded = 0;
                self.is_choosing = false;
                self.depth += 1;
                return None;
            };
            let (mut position, mut line) = self.beam[child.parent].clone();
            let played =
                hidden
                    .after(self.depth)
                    .play(&mut position, child.placement, &mut Log::off());
            line.push(child.placement);
            if played.is_ok() && position.goals.are_met() {
                return Some(Found::Line(line));
            }
            if played.is_ok() && !position.is_over() {
                self.grown.push((position, line));
            }
        }
        None
    }
}
