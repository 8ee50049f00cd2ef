//! Keeping and reading what training remembers.

use super::ledger::Fact;
use super::{Practice, Store};

impl Store {
    /// Seconds since 1970.
    pub fn time(&self) -> u64 {
        self.now / 1000
    }

    pub fn keep_practice(&mut self, facts: impl IntoIterator<Item = Practice>) {
        for practice in facts {
            if !self.ledger.known.practice.contains(&practice) {
                self.record(Fact::Practice(practice));
            }
        }
        self.store_pending();
    }

    /// Each kind in order of time. This reads the whole ledger.
    pub fn practice(&mut self) -> Vec<Practice> {
        if let Err(error) = self.read_whole_ledger() {
            self.report(&error);
        }
        self.ledger.known.practice.iter().cloned().collect()
    }
}
