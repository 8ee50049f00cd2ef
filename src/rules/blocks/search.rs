//! A beam search for a line that meets a level's goals. It goes one placement deeper at a time, so
//! the first line that it finds is the shortest that it can find.

use super::{Blocks, Field, Placement, Tray};
use crate::rules::{refuse, sort_by_rank, Deal, HiddenState, Log, Result};

/// The widths of the beam searches that the solver tries in turn, until one finds a winning line.
const BEAM_WIDTHS: [usize; 3] = [10, 200, 1500];
/// The most effort that those searches may take together. One placement that is looked at is a unit.
const SOLUTION_BUDGET: u64 = 6_000_000;
/// The effort of making a placement for good, which may deal a tray.
const EFFORT_TO_PLAY: u64 = 40;
/// A placement takes one more unit of effort for this many gems that the goals still want.
const GEMS_PER_EFFORT: u32 = 6;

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

pub(super) fn solve(start: &Blocks, hidden: &HiddenState<Blocks>) -> Result<Vec<Placement>> {
    let mut budget = SOLUTION_BUDGET;
    let search = |width| Search { width, spare: 0 }.run(start, hidden, &mut budget);
    match BEAM_WIDTHS.into_iter().find_map(search) {
        Some(line) => Ok(line),
        None => refuse!("the search found no winning line within its budget"),
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Search {
    /// How many positions are kept after each move.
    pub width: usize,
    /// The search tries only lines that leave at least this many moves unused.
    pub spare: u32,
}

impl Search {
    /// Searches a puzzle, which shows all its pieces and so needs no hidden state.
    pub(crate) fn run_in_the_open(
        self,
        start: &Blocks,
        budget: &mut u64,
    ) -> Option<Vec<Placement>> {
        let deal = Deal::new(start.clone(), Vec::new());
        self.run(
            start,
            &HiddenState {
                seed: 0,
                turn: 0,
                deal: &deal,
            },
            budget,
        )
    }

    /// Returns a line that meets the goals, or None if it finds none before its `budget` is spent.
    pub(super) fn run(
        self,
        start: &Blocks,
        hidden: &HiddenState<Blocks>,
        budget: &mut u64,
    ) -> Option<Vec<Placement>> {
        let longest = start
            .moves_left
            .map_or(u32::MAX, |moves| moves.saturating_sub(self.spare));
        let mut beam = vec![(start.clone(), Vec::new())];
        for depth in 0..longest as usize {
            let mut children = Vec::new();
            for (parent, (position, _)) in beam.iter().enumerate() {
                *budget = budget.checked_sub(self.expand(parent, position, &mut children))?;
            }
            self.keep_best(&mut children);
            let mut grown = Vec::new();
            for child in children {
                *budget = budget.checked_sub(EFFORT_TO_PLAY)?;
                let (mut position, mut line) = beam[child.parent].clone();
                let played =
                    hidden
                        .after(depth)
                        .play(&mut position, child.placement, &mut Log::off());
                line.push(child.placement);
                if played.is_ok() && position.goals.are_met() {
                    return Some(line);
                }
                if played.is_ok() && !position.is_over() {
                    grown.push((position, line));
                }
            }
            beam = Some(grown).filter(|it| !it.is_empty())?;
        }
        None
    }

    /// Adds the candidate moves of one position to `children`, and returns the effort of that.
    fn expand(self, parent: usize, position: &Blocks, children: &mut Vec<Child>) -> u64 {
        let (sketch, earlier) = (position.sketch(), children.len());
        for (placement, piece) in position.field.placements(&position.tray, position.rotate) {
            let (next, _) = sketch.after(piece, placement.at);
            let tray = position.tray.without(placement.slot);
            let area_left: u32 = tray.pieces().map(|(_, piece)| piece.area()).sum();
            let cost = match next.cost() {
                0 => 0,
                cost => 1 + (4 * cost).saturating_sub(2 * area_left) + next.field.count(),
            };
            children.push(Child {
                cost,
                field: next.field,
                tray,
                parent,
                placement,
            });
        }
        let effort = (children.len() - earlier) as u64
            * u64::from(1 + sketch.gems.count() / GEMS_PER_EFFORT);
        // The list is cut as it grows, since all children at once would take much memory.
        if children.len() > 1_000 + 2 * self.width {
            self.keep_best(children);
        }
        effort
    }

    fn keep_best(self, children: &mut Vec<Child>) {
        sort_by_rank(children, |child| child.field.rank(child.cost as i32));
        children.dedup_by_key(|child| (child.cost, child.field, child.tray));
        children.truncate(self.width);
    }
}
