//! Remembers the last winning line that a coach found. A narrow search that starts further along
//! the line may miss the win that it found before.

use super::Provable;

/// A winning line that a coach remembers, so as not to lose it in a later search. It holds each
/// position on the line with the move to play there.
pub(super) struct Answer<G: Provable>(Vec<(G, G::Move)>);

impl<G: Provable> Default for Answer<G> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<G: Provable> Answer<G> {
    pub(super) fn new(start: &G, line: &[G::Move]) -> Self {
        let mut position = start.clone();
        let mut steps = Vec::new();
        for &mv in line {
            let next = position.after(mv);
            steps.push((std::mem::replace(&mut position, next), mv));
        }
        Self(steps)
    }

    /// Returns the rest of the remembered winning line from this position, or None if the line does
    /// not pass through it.
    pub(super) fn rest_from(&self, position: &G) -> Option<Vec<G::Move>> {
        let start = self.0.iter().position(|(known, _)| known == position)?;
        Some(self.0[start..].iter().map(|&(_, mv)| mv).collect())
    }
}
