//! The last winning line that a coach found. A narrow search may miss from further on what it found before.

use super::Provable;

/// Each position on the line, with its move.
pub(super) struct Answer<G: Provable>(Vec<(G, G::Move)>);

impl<G: Provable> Default for Answer<G> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<G: Provable> Answer<G> {
    pub fn new(start: &G, line: &[G::Move]) -> Self {
        let mut position = start.clone();
        let mut steps = Vec::new();
        for &mv in line {
            let next = position.after(mv);
            steps.push((std::mem::replace(&mut position, next), mv));
        }
        Self(steps)
    }

    /// The rest of the line, if it passes through this position.
    pub fn rest_from(&self, position: &G) -> Option<Vec<G::Move>> {
        let start = self.0.iter().position(|(known, _)| known == position)?;
        Some(self.0[start..].iter().map(|&(_, mv)| mv).collect())
    }
}
