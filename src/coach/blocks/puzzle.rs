//! Looking for a puzzle's whole answer, with all its pieces in view.

use crate::rules::blocks::{Blocks, Found, Placement, Search};
use crate::rules::{Log, Rng, Rules};

/// The second search looks only for a shorter line, or for one at all.
const WIDTHS: [usize; 2] = [30, 400];

/// The last answer that was found, as each position on it with its move. A narrow search may miss
/// a line that it found from further back, so the coach holds on to it.
#[derive(Default)]
pub(super) struct Answer(Vec<(Blocks, Placement)>);

impl Answer {
    pub fn new(start: &Blocks, line: &[Placement]) -> Self {
        let mut position = start.clone();
        let mut steps = Vec::new();
        for &placement in line {
            steps.push((position.clone(), placement));
            position = after(&position, placement);
        }
        Self(steps)
    }

    pub fn move_in(&self, position: &Blocks) -> Option<Placement> {
        let step = self.0.iter().find(|(known, _)| known == position);
        step.map(|&(_, placement)| placement)
    }
}

/// With the next tray, if the puzzle's own is used up.
pub(super) fn after(position: &Blocks, placement: Placement) -> Blocks {
    let mut next = position.clone();
    let _ = next.play(placement, &mut Rng::new(0), &mut Log::off());
    if let Some(tray) = next.upcoming().first().filter(|_| next.wants_supply()) {
        let _ = next.receive(&tray.to_string(), &mut Log::off());
    }
    next
}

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
        let Some(&width) = WIDTHS.get(self.round) else {
            return Some(self.shortest.take().map_or(Found::Nothing, Found::Line));
        };
        let moves = self.position.moves_left().unwrap_or(0);
        let spare = (self.shortest.as_ref()).map_or(0, |line| moves + 1 - line.len() as u32);
        self.search = Search::new(&self.position, width, spare);
        None
    }
}
