//! Remembers the last winning line that a coach found. A narrow search that starts further along
//! the line may miss the win that it found before.

use super::{Opinion, Provable};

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

/// What a coach remembers in a puzzle, where a quicker win is a better one.
pub(super) struct Racing<G: Provable> {
    /// The shortest line that the last search found.
    found: Answer<G>,
    /// A line that a review knows to win, since the player's own moves follow it.
    pub hindsight: Answer<G>,
}

impl<G: Provable> Default for Racing<G> {
    fn default() -> Self {
        Self {
            found: Answer::default(),
            hindsight: Answer::default(),
        }
    }
}

impl<G: Provable> Racing<G> {
    /// Advises the shortest line that is known or that `search` finds, or returns None if there is
    /// none. The search is told whether a win is known already, so that a glance will do.
    pub(super) fn opinion(
        &mut self,
        position: &G,
        played: Option<G::Move>,
        mut search: impl FnMut(&G, bool) -> Option<Vec<G::Move>>,
    ) -> Option<Opinion<G::Move>> {
        let mut shortest = |position: &G| {
            let known = self.hindsight.rest_from(position);
            let found = self.found.rest_from(position).or_else(|| {
                let line = search(position, known.is_some())?;
                self.found = Answer::new(position, &line);
                Some(line)
            });
            known.into_iter().chain(found).min_by_key(Vec::len)
        };
        let line = shortest(position)?;
        let next = played
            .filter(|&played| played != line[0])
            .map(|it| position.after(it));
        Some(match next.filter(|next| !next.has_succeeded()) {
            Some(next) => Opinion::racing(line, shortest(&next).map(|sequel| sequel.len())),
            None => Opinion::sure(line, 0.0),
        })
    }
}
