//! Searches for the whole answer to a Blocks puzzle, with all its pieces in view.

use crate::rules::blocks::{Blocks, Found, Placement, Search};

/// The beam widths, in positions kept per move, of the first two searches for a puzzle's answer. If
/// the first finds a line, the second looks only for a shorter one.
const WIDTHS: [usize; 2] = [30, 400];
/// The beam width of a third and last search for a puzzle's answer, which runs only if the two
/// narrower searches find none.
const LAST_RESORT: usize = 2_400;

pub(super) struct Solving {
    position: Blocks,
    search: Search,
    round: usize,
    shortest: Option<Vec<Placement>>,
}

impl Solving {
    pub(super) fn new(position: &Blocks) -> Self {
        Self {
            position: position.clone(),
            search: Search::new(position, WIDTHS[0], 0),
            round: 0,
            shortest: None,
        }
    }

    /// Does one step of the search for the puzzle's answer. Returns None while it is still at work,
    /// and then the shortest winning line that it found, or `Found::Nothing`.
    pub(super) fn step(&mut self) -> Option<Found> {
        if let Found::Line(line) = self.search.step_in_the_open()? {
            self.shortest = Some(line);
        }
        self.round += 1;
        let is_at_a_loss = self.round == WIDTHS.len() && self.shortest.is_none();
        let width = WIDTHS.get(self.round).copied();
        let Some(width) = width.or(is_at_a_loss.then_some(LAST_RESORT)) else {
            return Some(self.shortest.take().map_or(Found::Nothing, Found::Line));
        };
        let moves = self.position.moves_left().unwrap_or(0);
        let spare = (self.shortest.as_ref()).map_or(0, |line| moves + 1 - line.len() as u32);
        self.search = Search::new(&self.position, width, spare);
        None
    }
}
