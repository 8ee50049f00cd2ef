//! Keeps the cheapest of the many candidates that a search meets.

/// The cheapest candidates so far. Each is a number that the search can rebuild it from.
pub(super) struct Shortlist {
    /// Each holds a cost above a candidate. No two are equal, so every sort gives the same order.
    keys: Vec<i64>,
    length: usize,
    /// No key from this one up can be among the cheapest.
    bar: i64,
}

impl Shortlist {
    pub(super) fn new(length: usize) -> Self {
        Self {
            keys: Vec::new(),
            length,
            bar: i64::MAX,
        }
    }

    #[inline(always)]
    pub(super) fn offer(&mut self, cost: i32, candidate: u32) {
        let key = i64::from(cost) << 32 | i64::from(candidate);
        if key < self.bar {
            self.keys.push(key);
            if self.keys.len() > 2 * self.length {
                self.trim();
            }
        }
    }

    fn trim(&mut self) {
        if self.keys.len() > self.length {
            self.bar = *self.keys.select_nth_unstable(self.length).1;
            self.keys.truncate(self.length);
        }
    }

    /// Returns the cheapest candidates, in order.
    pub(super) fn finish(mut self) -> Vec<u32> {
        self.trim();
        self.keys.sort_unstable();
        self.keys.iter().map(|&key| key as u32).collect()
    }
}
