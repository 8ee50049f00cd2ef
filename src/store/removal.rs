//! Every way in which a game's file goes: past the history's limit, to make room, and because the player says so.

use super::ledger::Fact;
use super::{save, Entry, Help, Notice, Store};
use crate::rules::Mode;
use std::collections::{BTreeMap, BTreeSet};
use std::io;

/// The latest games that stay playable. Best games, and each mode's game in progress, stay beyond it.
pub const HISTORY_LIMIT: usize = 500;
/// Deals that wait for their first move, each the latest of its mode.
const UNPLAYED_LIMIT: usize = 12;
/// So that a new game never waits on a long clean-up.
const PRUNED_AT_ONCE: usize = 4;
const DROPPED_FOR_ROOM_AT_ONCE: usize = 25;

/// Why a game's file is kept, from the weakest reason to the strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Worth {
    None,
    /// A recent game that is over.
    Replay,
    /// A game that can go on, or the best of its category.
    Treasure,
}

impl Store {
    /// Oldest first. The cards only suggest; [`Store::drop_file`] goes by each file itself.
    fn worth_at_most(&self, most: Worth) -> Vec<u64> {
        let games: Vec<(u64, &Entry)> = self.latest_first();
        let mut bests: BTreeMap<_, [(u64, u64); 2]> = BTreeMap::new();
        for &(key, entry) in games.iter().rev() {
            let holders = bests
                .entry((&entry.state.game, entry.category()))
                .or_default();
            for (holder, score) in holders.iter_mut().zip([entry.best, entry.best_alone]) {
                *holder = if score > holder.0 {
                    (score, key)
                } else {
                    *holder
                };
            }
        }
        let bests: BTreeSet<u64> = bests.into_values().flatten().map(|(_, key)| key).collect();
        let (mut modes, mut played, mut unplayed, mut keys) = (BTreeSet::new(), 0, 0, Vec::new());
        for (key, Entry { state, .. }) in games {
            // A friend's game, or a deal that was only looked at, does not take the place of one's own.
            let is_current = modes.insert((
                &state.game,
                &state.mode,
                state.help == Help::Shared,
                state.code.is_some(),
            ));
            let worth = if state.moves == 0 {
                unplayed += usize::from(is_current);
                if is_current && unplayed <= UNPLAYED_LIMIT {
                    Worth::Treasure
                } else {
                    Worth::None
                }
            } else {
                played += 1;
                let is_over = state.status.is_over();
                let is_waiting = is_current && !is_over && !matches!(state.mode, Mode::Daily(_));
                match played <= HISTORY_LIMIT {
                    _ if is_waiting || bests.contains(&key) => Worth::Treasure,
                    true if is_over && played > 1 => Worth::Replay,
                    true => Worth::Treasure,
                    false => Worth::None,
                }
            };
            keys.extend((worth <= most).then_some(key));
        }
        keys.reverse();
        keys
    }

    pub(super) fn prune(&mut self) {
        let keys = self.worth_at_most(Worth::None);
        self.drop_files(&keys[..keys.len().min(PRUNED_AT_ONCE)]);
    }

    /// An old backup may bring back the first half of a game whose end the ledger has. It goes again at once.
    pub(super) fn prune_outdated(&mut self) {
        let mut keys = self.worth_at_most(Worth::None);
        keys.retain(|key| {
            let entry = &self.cards[key].entry;
            self.ledger
                .known
                .entries
                .get(&entry.id)
                .is_some_and(|known| known.is_later_than(entry))
        });
        self.drop_files(&keys);
    }

    /// Returns whether it freed anything.
    pub(super) fn make_room(&mut self) -> bool {
        let mut keys = self.worth_at_most(Worth::Replay);
        keys.truncate(DROPPED_FOR_ROOM_AT_ONCE);
        // The results must be in the ledger before their files go, and that takes a little room too.
        let freed_index = self.index.discard(&mut *self.storage).unwrap_or(false);
        let dropped = self.drop_files(&keys);
        match self
            .notices
            .iter_mut()
            .find(|notice| matches!(notice, Notice::MadeRoom(_)))
        {
            Some(Notice::MadeRoom(count)) => *count += dropped,
            _ if dropped > 0 => self.tell(Notice::MadeRoom(dropped)),
            _ => {}
        }
        dropped > 0 || freed_index
    }

    /// Gives the number that went. One that cannot go now is no harm.
    fn drop_files(&mut self, keys: &[u64]) -> usize {
        keys.iter()
            .filter(|&&key| self.drop_file(key).unwrap_or(false))
            .count()
    }

    /// Leaves the file unless it is just what its card said, and its result is safe in the ledger.
    fn drop_file(&mut self, key: u64) -> io::Result<bool> {
        let Some(believed) = self
            .cards
            .get(&key)
            .filter(|card| card.length.is_some())
            .cloned()
        else {
            return Ok(false);
        };
        let Some(save) = self.read_save(key)? else {
            return Ok(false);
        };
        if !believed.entry.covers(&save.entry) {
            self.set_card(
                key,
                Some(super::Card {
                    entry: save.entry,
                    length: Some(save.journal.length),
                }),
            );
            return Ok(false);
        }
        self.retire(believed.entry);
        self.write_ledger()?;
        if save.entry.state.moves > 0 {
            self.ledger.sync(&mut *self.storage)?;
        }
        let is_gone = save.journal.remove(&mut *self.storage)?;
        if is_gone {
            self.cards.remove(&key);
        }
        Ok(is_gone)
    }

    /// Takes a game and its results out of this store, and out of every window on it. A backup still has it.
    pub fn delete(&mut self, key: u64) -> bool {
        let Some(save) = self.load(key) else {
            return false;
        };
        if let Err(error) = self.storage.remove(&save::file_name(key), b"") {
            self.report(&error);
            self.close(save);
            return false;
        }
        if save.entry.was_played() {
            self.note_seen(save.entry.state.deal);
        }
        self.record(Fact::Deleted {
            id: save.entry.id,
            key,
        });
        self.store_pending();
        true
    }

    /// Withdraws every result and award. The games stay, and one counts again once it is played on.
    pub fn reset(&mut self) {
        self.refresh();
        let order = self.next_order();
        self.record(Fact::Reset(order));
        self.store_pending();
    }
}
