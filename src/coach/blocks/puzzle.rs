//! Looking for a puzzle's whole answer, with all its pieces in view.

use crate::rules::blocks::{Blocks, Found, Placement, Search};

/// The second search looks only for a shorter line, or for one at all.
const WIDTHS: [usize; 2] = [30, 400];
/// For the few positions in which neither finds a line.
const LAST_RESORT: usize = 2_400;

pub(super) struct Solving {
    position: Blocks,
    search: Search,
    round: usize,
    shortest: Option<Vec<Placement>>,
}

impl Solving {
    pub fn new(position: &Blocks) -> Self {
        Self {
            position: position.clone(),
            search: Search::new(position, WIDTHS[0], 0),
            round: 0,
            shortest: None,
        }
    }

    /// In the end it gives the shortest line that it found.
    pub fn step(&mut self) -> Option<Found> {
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
