//! The statistics of a group of results, such as the games played and won and the best scores.

use crate::rules::sort_by_key;
use crate::store::Entry;

const CHARTED: usize = 20;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    pub played: u32,
    pub won: u32,
    pub best: u64,
    pub best_alone: u64,
    pub seconds: u64,
    /// The present number of wins in a row. A game that can still be won does not break the streak.
    pub streak: u32,
    pub longest_streak: u32,
    /// The best score of each of the latest `CHARTED` games, oldest first, with whether it was
    /// reached unaided.
    pub recent: Vec<(u64, bool)>,
}

impl Stats {
    /// Works out the statistics of `results`, which may come in any order. They must all be of one
    /// group that shares a streak, such as one mode or all of a game's levels.
    pub fn of<'a>(results: impl IntoIterator<Item = &'a Entry>) -> Self {
        let mut results = Vec::from_iter(results);
        sort_by_key(&mut results, |entry| {
            (
                entry
                    .finish
                    .map_or(entry.state.order, |finish| finish.order),
                entry.id,
            )
        });
        let mut stats = Self::default();
        for entry in results {
            stats.played += 1;
            stats.won += u32::from(entry.won);
            stats.best = stats.best.max(entry.best);
            stats.best_alone = stats.best_alone.max(entry.best_alone);
            stats.seconds += entry.seconds;
            if let Some(finish) = entry.finish {
                stats.streak = if entry.won {
                    finish.streak.saturating_add(1)
                } else {
                    0
                };
                stats.longest_streak = stats.longest_streak.max(stats.streak);
            }
            let is_level = entry.state.mode.level().is_some();
            let was_alone = entry.best == entry.best_alone
                && (entry.best > 0 || entry.state.help().is_unaided(is_level));
            stats.recent.push((entry.best, was_alone));
        }
        stats
            .recent
            .drain(..stats.recent.len().saturating_sub(CHARTED));
        stats
    }
}
