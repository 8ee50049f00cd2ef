//! What a finished game of free play has achieved, compared with the player's others of its mode.

use super::Session;
use crate::rules::{sort_by_key, Mode};
use crate::store::{Entry, Store};
use crate::views::Highlight;
use std::cmp::Reverse;

const RANKS: usize = 5;

/// What a result can lead with.
#[derive(Default)]
pub(crate) struct Achieved {
    /// The mode's five best games, from the best down. Each is a score, with its time in seconds since 1970.
    pub top: Vec<(u64, u64)>,
    /// This game's index in `top`, if it is there.
    pub rank: Option<usize>,
    /// Whether some other game of the mode has a lower score.
    pub beats_another: bool,
    pub highlight: Option<Highlight>,
    /// Whether no other game has earned the highlight's achievement.
    pub is_highlight_first: bool,
}

impl Session {
    /// Compares the game with the others of its mode, which reads the whole ledger. Only free play
    /// that counts is compared, so any other game has achieved nothing here.
    pub(crate) fn achieved(&self, store: &mut Store) -> Achieved {
        let (ours, score) = (self.entry(), self.save.game().standing().score);
        if !matches!(self.mode(), Mode::Free(_) | Mode::Given | Mode::Run)
            || !ours.counts()
            || score == 0
        {
            return Achieved::default();
        }
        let is_other = |it: &Entry| it.state.game == ours.state.game && it.family != ours.family;
        let runs = self.runs();
        let mut top = runs.list(store, &ours.state.game, self.mode(), is_other);
        let results = store.results();
        // A game that was rewound and ended lower still has the score that it had made.
        top.extend((runs.score(ours) > score).then_some((runs.score(ours), ours.state.time)));
        sort_by_key(&mut top, |&(score, time)| (Reverse(score), time));
        let rank = top.partition_point(|other| other.0 >= score);
        let beats_another = rank < top.len();
        top.insert(rank, (score, ours.state.time));
        top.truncate(RANKS);
        let highlight = self
            .run()
            .is_none()
            .then(|| (self.kind.about().highlight)(self.game()))
            .flatten();
        let award = highlight.as_ref().and_then(|it| it.award);
        let is_highlight_first = award.is_some_and(|award| {
            ours.feats.contains(award)
                && !results
                    .games()
                    .any(|it| is_other(it) && it.feats.contains(award))
        });
        Achieved {
            top,
            rank: (rank < RANKS).then_some(rank),
            beats_another,
            highlight,
            is_highlight_first,
        }
    }
}
