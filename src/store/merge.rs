//! Taking in games and facts from elsewhere. Neither order nor repetition changes the outcome.

use super::ledger::Fact;
use super::{save, Entry, Ghost, Save, Store};
use crate::rules::{mix, Game};
use std::collections::BTreeSet;
use std::io;

/// Whether all of `earlier` is in `later`, so that only that need be kept.
fn supersedes(later: (&Entry, &dyn Game), earlier: (&Entry, &dyn Game)) -> bool {
    let (longer, shorter) = (later.1.record(), earlier.1.record());
    longer.head == shorter.head && longer.moves.starts_with(&shorter.moves) && later.0 >= earlier.0
}

impl Store {
    /// Gives the save to be written, unless a game here has it all. A game that went two ways is kept both ways.
    pub(super) fn merge_game(
        &mut self,
        entry: &Entry,
        game: Box<dyn Game>,
        ghost: Option<Ghost>,
    ) -> io::Result<Option<Save>> {
        let courses = self
            .cards
            .iter()
            .filter(|(_, card)| card.entry.id == entry.id);
        let mut replaced = None;
        for key in Vec::from_iter(courses.map(|(&key, _)| key)) {
            if let Some(ours) = self.stranded.iter().find(|save| save.key == key) {
                if supersedes((&ours.entry, ours.game()), (entry, &*game)) {
                    return Ok(None);
                }
                continue;
            }
            let Some(ours) = self.read_save(key)? else {
                continue;
            };
            if supersedes((&ours.entry, ours.game()), (entry, &*game)) {
                return Ok(None);
            }
            if supersedes((entry, &*game), (&ours.entry, ours.game())) {
                if let Some(other) = replaced.replace(ours) {
                    self.retire(other.entry.clone());
                    self.write_ledger()?;
                    other.journal.remove(&mut *self.storage)?;
                    self.cards.remove(&other.key);
                }
            }
        }
        if let Some(ours) = replaced {
            let mut save = Save {
                entry: entry.clone(),
                game,
                stored: None,
                ..ours
            };
            save.rewrite();
            return Ok(Some(save));
        }
        let mut key = entry.id;
        while self.cards.contains_key(&key) || self.storage.ends_with(&save::file_name(key), b"")? {
            key = mix(key, 0);
        }
        Ok(Some(Save::new(key, entry.clone(), game, ghost)))
    }

    /// Adds those that are news, and gives the ids of the games that they tell more of. The ledger must be read whole.
    pub(super) fn merge_facts(&mut self, facts: Vec<Fact>) -> BTreeSet<u64> {
        let results = self.results_by_id();
        let mut changed = BTreeSet::new();
        for fact in facts {
            let known = &self.ledger.known;
            let is_news = match &fact {
                Fact::Result(entry) => {
                    let mut knowing = [results.get(&entry.id), known.entries.get(&entry.id)]
                        .into_iter()
                        .flatten();
                    entry.state.moves > 0 && !knowing.any(|known| known.covers(entry))
                }
                Fact::Seen(deal) => !known.seen.contains(deal),
                Fact::Award(award) => !known.awards.contains(award),
                Fact::Practice(practice) => !known.practice.contains(practice),
                // A deletion never travels.
                Fact::Deleted { .. } | Fact::Reset(_) => false,
            };
            if let (Fact::Result(entry), true) = (&fact, is_news) {
                changed.insert(entry.id);
            }
            if is_news {
                self.record(fact);
            }
        }
        changed
    }
}
