//! Changing a game that is open. Each change is stored before the call returns.

use super::library::Relation;
use super::results::Fact;
use super::{Entry, Help, Save, Step, Store};
use crate::rules::{Awards, Game, Result};

/// While one game is being played, the time at which it was last played is stored once in this many
/// seconds.
const TIME_STORED_EVERY: u64 = 900;

/// What other windows have done to an open game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Change {
    None,
    /// Another window, or an import, has changed the open game's position.
    Moved,
    Deleted,
}

impl Store {
    /// Opens the game with this key, or returns `None` if it cannot be opened. If anything goes
    /// wrong, that is left as a notice.
    pub fn load(&mut self, key: u64) -> Option<Save> {
        let opened = self.library.open_game(key);
        let mut save = self.files.reported(opened).flatten();
        self.count_lightly();
        // Help with a deal is written only into the games that have their own files, so an archived
        // game learns of it here.
        if let Some(save) = save.as_mut().filter(|save| !save.journal.exists()) {
            let state = &mut save.entry.state;
            let had_help = !state.status.is_over() && self.results().had_help_with(state.deal);
            state.circumstances.has_asked |= had_help;
        }
        save
    }

    /// Opens a game only to be looked at, and returns it with its entry. It is `None` if the game
    /// cannot be opened.
    pub fn peek(&mut self, key: u64) -> Option<(Box<dyn Game>, Entry)> {
        self.load(key).map(|save| (save.game, save.entry))
    }

    pub fn step(&mut self, save: &mut Save, step: Step) -> Result<()> {
        let was_changed_elsewhere = save.journal.exists() && !save.journal.is_current();
        if was_changed_elsewhere {
            self.learn_of_help(save);
        }
        let had_results = save.entry.has_results;
        let line = save.take_step(step)?;
        let state = &save.entry.state;
        let is_stale = state.time / TIME_STORED_EVERY != self.time() / TIME_STORED_EVERY;
        if is_stale || was_changed_elsewhere || !self.is_latest(save) || state.is_put_away {
            self.stamp(&mut save.entry);
        }
        let standing = save.game.standing();
        if save.entry.finish.is_none() && (standing.status.is_over() || standing.milestone) {
            self.prepare_finish(&mut save.entry);
        }
        let before = save.entry.milestones();
        save.entry
            .observe(&*save.game, self.tally().past_of(&save.entry));
        self.ledger.count(&save.entry);
        // A result goes into the ledger as it is earned, so that it never rests on one file.
        save.is_counted = save.entry.milestones() != before;
        if save.is_counted {
            self.ledger.record_results([&save.entry]);
        }
        let has_news = save.has_news_for_file();
        self.library.append(save, Some(line), has_news);

        // Stepping through someone's moves, or letting the coach play, shows moves of this deal.
        if matches!(step, Step::CoachPlays(_)) || save.entry.state.help() == Help::Shared {
            self.note_help(save);
        }
        if save.entry.has_results && !had_results {
            self.spread_knowledge_of(save.entry.state.deal, Some(save.key));
        }
        self.count_lightly();
        Ok(())
    }

    /// Takes in any help that another window has had with this game's deal. That window will have
    /// written it into this game's file.
    fn learn_of_help(&mut self, save: &mut Save) {
        let known = match self.load(save.key) {
            Some(stored) => stored.entry.state.circumstances,
            // The game's file has gone, so only the ledger can tell.
            None => {
                self.refresh();
                let mut known = self.known_entry(save.game()).state.circumstances;
                known.was_played_before &= save.entry.state.moves == 0;
                known
            }
        };
        save.entry.state.circumstances.learn_from(known);
    }

    fn is_latest(&mut self, save: &Save) -> bool {
        let state = &save.entry.state;
        let is_tied = |(&key, card): (&u64, &super::library::Card)| {
            key != save.key && card.entry.state.order == state.order
        };
        state.tier == 0
            && save.journal.exists()
            && state.order >= self.library.latest_order()
            && !self.library.cards().iter().any(is_tied)
    }

    /// Reads the results that other windows have stored, since a game's finish depends on earlier
    /// ones. If a game of the same family, which shares its first moves, has a finish, this game
    /// takes that over, so that a family counts only once in a streak.
    fn prepare_finish(&mut self, entry: &mut Entry) {
        let followed = self
            .files
            .list()
            .and_then(|listing| self.ledger.refresh(&listing));
        self.files.reported(followed);
        let cards = self.library.cards().values().map(|card| &card.entry);
        let relatives = cards.chain(self.ledger.results().of_game(entry.id));
        let finishes = relatives
            .filter(|it| it.family == entry.family)
            .filter_map(|it| it.finish);
        entry.finish = finishes.min();
    }

    /// Stores achievements that the last move has earned, unless the game has no move that counts
    /// as the player's own.
    pub fn add_feats(&mut self, save: &mut Save, feats: Awards) {
        let all = save.entry.feats.with_all(feats);
        if save.entry.has_results && all != save.entry.feats {
            save.entry.feats = all;
            self.settle(save);
        }
    }

    /// Notes that the player has had a hint, a warning or a solution. The deal is marked as helped
    /// for good, and so are its unfinished games, but a game that is over is not.
    pub fn help(&mut self, save: &mut Save) {
        let state = &mut save.entry.state;
        if !state.status.is_over() && !std::mem::replace(&mut state.circumstances.has_asked, true) {
            self.settle(save);
        }
        self.note_help(save);
    }

    fn note_help(&mut self, save: &mut Save) {
        if !std::mem::replace(&mut save.has_noted_help, true) {
            self.help_with_deal(save.entry.state.deal);
        }
    }

    /// Notes that the player has had help with this deal, whose game need not be open. The deal's
    /// unfinished games then count as helped.
    pub fn help_with_deal(&mut self, deal: u64) {
        self.ledger.record_news([Fact::Seen(deal)]);
        // Another window may have begun a game of this deal.
        self.refresh();
        self.spread_knowledge_of(deal, None);
    }

    /// Marks every game that has a file of its own with whether the player has had help with its
    /// deal, or has played that deal before.
    pub(super) fn spread_knowledge(&mut self) {
        let deals = self
            .library
            .cards()
            .values()
            .map(|card| card.entry.state.deal);
        for deal in Vec::from_iter(deals) {
            self.spread_knowledge_of(deal, None);
        }
    }

    /// Marks a deal's saved games, other than `except`, with what the ledger knows. Unfinished
    /// games are marked as helped if the player has had help with the deal, and games with no moves
    /// as later tries if it was played before. That way no launch or move has to search the ledger.
    fn spread_knowledge_of(&mut self, deal: u64, except: Option<u64>) {
        let results = self.ledger.results();
        let (had_help, was_played) = (results.had_help_with(deal), results.has_played(deal));
        let learn = |entry: &mut Entry| {
            let (before, state) = (entry.state.circumstances, &mut entry.state);
            state.circumstances.has_asked |= had_help && !state.status.is_over();
            state.circumstances.was_played_before |= was_played && state.moves == 0;
            state.circumstances != before
        };
        let cards = self.library.cards().iter();
        let due = cards.filter(|&(&key, card)| {
            card.entry.state.deal == deal && Some(key) != except && learn(&mut card.entry.clone())
        });
        for key in Vec::from_iter(due.map(|(&key, _)| key)) {
            self.change(key, |entry| _ = learn(entry));
        }
    }

    /// Takes a friend's game off Home, until it is played again.
    pub fn put_away(&mut self, key: u64) {
        self.change(key, |entry| entry.state.is_put_away = true);
    }

    /// Puts a game at the top of History, as if it had been played last. Its date, and how many
    /// imports back it stands, stay as they are.
    pub(super) fn lift(&mut self, key: u64) {
        let order = self.next_order();
        self.change(key, |entry| entry.state.order = order);
        let lifted = self.library.find(key).map(|game| game.entry);
        self.ledger.record_results(lifted);
    }

    fn change(&mut self, key: u64, change: impl FnOnce(&mut Entry)) {
        if let Some(mut save) = self.load(key) {
            change(&mut save.entry);
            self.library.append(&mut save, None, true);
        }
    }

    /// Stores the time spent on a game, and puts its results into the ledger. Call this, for
    /// example, when the app may be about to stop.
    pub fn settle(&mut self, save: &mut Save) {
        let has_new_results = save.noted.clone().add_results(&save.entry);
        let is_due = save.entry.has_results && (has_new_results || !save.is_counted);
        let is_gone = !save.journal.is_current()
            && matches!(self.library.relation_to_stored(save), Ok(Relation::Gone));
        if (is_due || save.entry != save.noted) && !is_gone {
            if is_due {
                self.ledger.record_results([&save.entry]);
            }
            save.is_counted = true;
            self.library.append(save, None, true);
        }
        self.count_lightly();
    }

    pub fn close(&mut self, mut save: Save) {
        self.settle(&mut save);
        self.library.compact(&mut save);
    }

    /// Brings an open game up to date with what other windows, or an import, have done to it.
    pub fn catch_up(&mut self, save: &mut Save) -> Change {
        self.refresh();
        if save.journal.exists() && save.journal.is_current() {
            return Change::None;
        }
        let relation = self.library.relation_to_stored(save);
        let (before, seconds) = (save.game.record().clone(), save.entry.seconds);
        match self.files.reported(relation) {
            // A deal with no move does not count as deleted. It is dropped when another takes its
            // place, and comes back if it is played.
            Some(Relation::Gone) if save.entry.state.moves > 0 => return Change::Deleted,
            Some(Relation::Gone) | None => {}
            Some(Relation::Behind(stored)) => *save = stored,
            Some(Relation::Ahead(stored))
                if stored.trail == save.trail && *stored.game.record() == before =>
            {
                let circumstances = save.entry.state.circumstances;
                *save = stored;
                save.entry.state.circumstances.learn_from(circumstances);
            }
            Some(Relation::Ahead(_) | Relation::Apart) => self.library.reconcile(save),
        }
        save.entry.seconds = save.entry.seconds.max(seconds);
        match *save.game.record() == before {
            true => Change::None,
            false => Change::Moved,
        }
    }
}
