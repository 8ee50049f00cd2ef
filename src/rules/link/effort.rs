//! How long a search takes for each position, so that budgets hold on any board. Effort is reckoned
//! in about tenths of a microsecond, from the position alone, and so is the same on every device.

use super::notation::Census;
use super::Link;

/// This many pairs of twins can be tested for a path in one unit of effort.
const TESTS_PER_UNIT: u64 = 24;
/// A rescue's estimate looks at this many ways for a path in one unit of effort.
const WAYS_PER_UNIT: u64 = 12;

impl Link {
    /// Returns the effort of taking a pair, and of listing those that link afterwards.
    pub fn effort_of_move(&self) -> u64 {
        let census = Census::of(&self.slots);
        let tests: usize = census.kinds().map(|(_, twins)| twins * twins).sum();
        self.slots.size().area() as u64 + tests as u64 / TESTS_PER_UNIT
    }

    /// Returns the effort of a move, and of estimating the digging that is left after it.
    pub fn effort_of_digging(&self) -> u64 {
        let (census, size) = (Census::of(&self.slots), self.slots.size());
        let animals: usize = self.rescue.kinds().map(|kind| census.count(kind)).sum();
        let twins = census.kinds().map(|(_, twins)| twins).max().unwrap_or(0);
        let ways = animals * twins * (size.columns + size.rows) as usize;
        self.effort_of_move() + ways as u64 / WAYS_PER_UNIT
    }

    /// Returns how many nodes the solver can visit with this much effort.
    pub fn nodes_for(&self, effort: u64) -> u64 {
        effort / self.effort_of_move() * self.slots.size().area() as u64
    }
}
