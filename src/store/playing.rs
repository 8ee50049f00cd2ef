//! Changing a game that is open. Each change is stored before the call returns.

use super::index::Card;
use super::{save, Help, Save, Step, Store};
use crate::rules::{refuse, Result};

impl Store {
    pub fn step(&mut self, save: &mut Save, step: Step) -> Result<()> {
        if self.was_deleted(save) {
            refuse!("this game was deleted in another window");
        }
        let is_first_own_move = save.entry.state.code.is_some() && step.is_move();
        // A deal that came in a code may have been played since it was opened.
        let was_seen = is_first_own_move && self.has_seen(save.game());
        save.take_step(step)?;
        let state = &mut save.entry.state;
        if was_seen || self.ledger.known.seen.contains(&state.deal) {
            state.help = state.help.max(Help::Assisted);
        }
        state.time = self.now / 1000;
        // A game from before a reset counts again from its next move, and a mere undo or redo is none.
        let is_counted = self.is_counted(&save.entry);
        if !is_counted && step.is_move() && save.entry.state.help != Help::None {
            save.entry.forget_results();
        }
        if (is_counted || step.is_move()) && !self.is_latest(save) {
            save.entry.state.order = self.next_order();
        }
        if save.entry.finish.is_none()
            && (save.game.standing().status.is_over() || save.game.standing().milestone)
        {
            // A family is finished once, so that it has one place in a streak.
            let family = self
                .cards
                .values()
                .filter(|card| card.entry.state.family == save.entry.state.family);
            save.entry.finish = family
                .filter(|card| self.is_counted(&card.entry))
                .find_map(|card| card.entry.finish);
        }
        if matches!(step, Step::CoachPlays(_)) || save.entry.state.help == Help::Shared {
            self.note_seen(save.entry.state.deal);
        }
        if save.note_step(step, self.tally().past_of(&save.entry)) {
            self.unindexed.insert(save.key);
        }
        self.write(save);
        Ok(())
    }

    fn is_latest(&self, save: &Save) -> bool {
        let order = save.entry.state.order;
        // Two stores that were merged may each have given out the same order. That is looked for only now and then.
        let was_just_noted = save.entry.state.steps == save.noted.state.steps;
        let is_tied = || {
            self.cards
                .iter()
                .any(|(&key, card)| key != save.key && card.entry.state.order == order)
        };
        order >= self.summary.order && !(was_just_noted && is_tied())
    }

    /// Also takes in what other windows have done.
    pub fn was_deleted(&mut self, save: &Save) -> bool {
        if let Err(error) = self.follow() {
            self.report(&error);
        }
        self.ledger.known.deleted_keys.contains(&save.key)
            && !self
                .storage
                .ends_with(&save::file_name(save.key), b"")
                .unwrap_or(true)
    }

    /// The player has had a hint, a warning or a solution, or has watched another's moves. That stays with the deal.
    pub fn help(&mut self, save: &mut Save) {
        if save.entry.state.help == Help::None {
            save.entry.state.help = Help::Assisted;
            self.settle(save);
        }
        self.help_with_deal(save.entry.state.deal);
    }

    /// Advice is help with a game that can go on. A finished one keeps its mark, but its deal is no longer new.
    pub fn help_by_review(&mut self, save: &mut Save) {
        if save.entry.state.status.is_over() {
            self.help_with_deal(save.entry.state.deal);
        } else {
            self.help(save);
        }
    }

    /// As [`Store::help`], for a deal whose game need not be open.
    pub fn help_with_deal(&mut self, deal: u64) {
        self.note_seen(deal);
        self.store_pending();
        self.mark_seen_games();
    }

    /// Puts the help into each kept game's own file, so that resuming one need not search the ledger.
    pub(super) fn mark_seen_games(&mut self) {
        let is_due = |card: &Card| {
            let state = &card.entry.state;
            state.help == Help::None
                && !state.status.is_over()
                && self.ledger.known.seen.contains(&state.deal)
        };
        let keys: Vec<u64> = self
            .cards
            .iter()
            .filter(|(_, card)| is_due(card))
            .map(|(&key, _)| key)
            .collect();
        for key in keys {
            if let Some(mut save) = self.load(key) {
                save.entry.state.help = save.entry.state.help.max(Help::Assisted);
                self.close(save);
            }
        }
    }

    /// Stores the clock and brings the index up to date, as before the app may be stopped.
    pub fn settle(&mut self, save: &mut Save) {
        if self.was_deleted(save) {
            return;
        }
        if save.entry != save.noted {
            save.note_entry();
            self.unindexed.insert(save.key);
        }
        if save.journal.is_dirty() {
            self.write(save);
        }
    }

    pub fn close(&mut self, mut save: Save) {
        self.settle(&mut save);
        if save.is_ahead() && !self.was_deleted(&save) {
            self.stranded.push(save);
        } else if !save.journal.is_dirty() {
            if let Some(length) = save.compact(&mut *self.storage) {
                self.set_card(
                    save.key,
                    Some(Card {
                        entry: save.entry,
                        length: Some(length),
                    }),
                );
                self.unindexed.insert(save.key);
                self.store_pending();
            }
        }
    }

    /// Takes over what other windows have done in an open game. Returns whether its position may have changed.
    pub fn catch_up(&mut self, save: &mut Save) -> bool {
        self.refresh();
        let is_current =
            save.is_ahead() || save.journal.is_current(&mut *self.storage).unwrap_or(true);
        let stored = if is_current {
            None
        } else {
            self.load(save.key)
        };
        let has_moved = stored
            .as_ref()
            .is_some_and(|stored| stored.game().record() != save.game().record());
        if let Some(stored) = stored {
            *save = stored;
        }
        if self.ledger.known.seen.contains(&save.entry.state.deal)
            && !save.entry.state.status.is_over()
        {
            self.help(save);
        }
        has_moved
    }
}
