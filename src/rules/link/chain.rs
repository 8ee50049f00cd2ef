//! Chains, which are made by removing pairs of one kind in a row.

use super::notation::Census;
use super::{Link, LONGEST_RUN};
use crate::rules::{Cell, Stars};

impl Link {
    /// Returns how long the chain of like pairs would be if a pair of this kind were removed next,
    /// up to [`LONGEST_RUN`]. It is 1 if the pair starts a new chain.
    pub(super) fn place_in_run(&self, kind: u8) -> u8 {
        match self.run {
            Some((last, length)) if last == kind => LONGEST_RUN.min(length + 1),
            _ => 1,
        }
    }

    /// Returns how many pairs of one kind a star asks the player to remove in a row. It is `None`
    /// if no star asks for a chain, or if the chain has been made.
    pub fn chain_wanted(&self) -> Option<u8> {
        let length = Stars::demands(self.stars).longest_chain;
        (length > self.longest_run).then_some(length)
    }

    /// Whether some kind has enough pairs left for a chain of `length` pairs in a row, counting the
    /// chain that is under way.
    pub(super) fn has_tiles_for_chain(&self, length: u8) -> bool {
        let census = Census::of(&self.slots);
        let mut kinds = census.kinds();
        kinds.any(|(kind, tiles)| {
            usize::from(self.place_in_run(kind)) + tiles / 2 > usize::from(length)
        })
    }

    /// Whether a chain of `length` like pairs can be made by removing this pair, and then more
    /// pairs of its kind straight after it.
    pub fn leads_to_chain(&self, (a, b): (Cell, Cell), length: u8) -> bool {
        let tile = self.slots[a];
        let Some(kind) = tile.kind() else {
            return false;
        };
        let place = self.place_in_run(kind);
        if place >= length {
            return true;
        }
        let pairs = Census::of(&self.slots).count(kind) / 2;
        if usize::from(place) + pairs <= usize::from(length) {
            return false;
        }
        let mut next = self.clone();
        next.remove(a, b, |_| {});
        let mut sequels = next.pairs().into_iter();
        sequels.any(|pair| next.slots[pair.0] == tile && next.leads_to_chain(pair, length))
    }
}
