//! What the entries add up to.

use super::{Entry, Help, HISTORY_LIMIT};
use std::collections::{BTreeMap, BTreeSet};

const CHARTED: usize = 20;
/// Files removed at one time, so that a new game never waits on a long clean-up.
const PRUNED_AT_ONCE: usize = 4;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    pub played: u32,
    pub won: u32,
    pub best: u64,
    pub best_alone: u64,
    pub seconds: u64,
    /// Wins in a row. A game that can still be won does not break it.
    pub streak: u32,
    pub longest_streak: u32,
    /// The latest scores, oldest first, and whether each was without help.
    pub recent: Vec<(u64, bool)>,
}

impl Stats {
    /// `entries` come latest first.
    pub fn of<'a>(entries: impl DoubleEndedIterator<Item = &'a Entry>) -> Self {
        let mut stats = Self::default();
        for entry in entries.rev().filter(|entry| entry.moves > 0 && (entry.counts() || entry.best > 0)) {
            stats.played += 1;
            stats.won += u32::from(entry.won);
            stats.best = stats.best.max(entry.best);
            stats.best_alone = stats.best_alone.max(entry.best_alone);
            stats.seconds += entry.seconds;
            if entry.won || entry.status.is_over() {
                stats.streak = if entry.won { stats.streak + 1 } else { 0 };
                stats.longest_streak = stats.longest_streak.max(stats.streak);
            }
            stats.recent.push((entry.best, entry.help == Help::None));
        }
        stats.recent.drain(..stats.recent.len().saturating_sub(CHARTED));
        stats
    }
}

/// Kept games that may go: deals that were replaced unplayed, and what is past the history's limit.
pub(super) fn expendable<'a>(latest_first: impl Iterator<Item = &'a Entry>, kept: &BTreeSet<u64>) -> Vec<u64> {
    let mut bests: BTreeMap<_, [&Entry; 2]> = BTreeMap::new();
    let (mut modes, mut candidates, mut played) = (BTreeSet::new(), Vec::new(), 0);
    for entry in latest_first.filter(|entry| kept.contains(&entry.id)) {
        let [best, alone] = bests.entry(entry.league()).or_insert([entry; 2]);
        if entry.best > best.best {
            *best = entry;
        }
        if entry.best_alone > alone.best_alone {
            *alone = entry;
        }
        let is_current = modes.insert((&entry.game, &entry.mode));
        played += usize::from(entry.moves > 0);
        let is_old = played > HISTORY_LIMIT && (!is_current || entry.status.is_over() || entry.daily().is_some());
        if is_old || entry.moves == 0 && !is_current {
            candidates.push(entry);
        }
    }
    candidates.retain(|entry| bests[&entry.league()].iter().all(|best| best.id != entry.id));
    candidates.iter().rev().take(PRUNED_AT_ONCE).map(|entry| entry.id).collect()
}
