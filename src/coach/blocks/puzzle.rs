//! Searches for the whole answer to a Blocks puzzle, with all its pieces in view.

use crate::rules::blocks::{Blocks, Placement, Search};

/// The beam widths, in positions kept per move, of the first two searches for a puzzle's answer. If
/// the first finds a line, the second looks only for a shorter one.
const WIDTHS: [usize; 2] = [30, 400];
/// The beam width of a third and last search for a puzzle's answer, which runs only if the two
/// narrower searches find none.
const LAST_RESORT: usize = 2_400;

/// The most placements that those searches may look at together: as a rule, and in a review.
const BUDGETS: [u64; 2] = [1_000_000, 300_000];

/// Returns the line that the narrowest search finds, if it finds one.
pub(super) fn glance(position: &Blocks) -> Option<Vec<Placement>> {
    Search {
        width: WIDTHS[0],
        spare: 0,
    }
    .run_in_the_open(position, &mut { BUDGETS[1] })
}

/// Returns the shortest winning line that is found within the budget.
pub(super) fn solve(position: &Blocks, is_brief: bool) -> Option<Vec<Placement>> {
    let mut budget = BUDGETS[usize::from(is_brief)];
    let mut search = |width, spare| Search { width, spare }.run_in_the_open(position, &mut budget);
    let moves = position.moves_left().unwrap_or(0);
    let first = search(WIDTHS[0], 0);
    let spare = first
        .as_ref()
        .map_or(0, |line| moves + 1 - line.len() as u32);
    search(WIDTHS[1], spare)
        .or(first)
        .or_else(|| search(LAST_RESORT, 0))
}
