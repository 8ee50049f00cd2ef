//! Writing an open game to its file, while other windows may have the same game open too.

use super::{Card, Library};
use crate::rules::mix;
use crate::store::journal::TRIES;
use crate::store::kept::{self, MOVES_PER_LINE};
use crate::store::trail::Descent;
use crate::store::{Notice, Save};
use std::io;

/// A closed game's file is rewritten if that would save more than this many lines.
const WORTH_COMPACTING: usize = 100;
/// The line that ends a game's file when the ledger has all of the game's results.
const COUNTED: &str = "counted";

impl Card {
    pub(super) fn of(save: &Save) -> Self {
        Self {
            entry: save.entry.clone(),
            length: save.journal.length,
            is_counted: save.is_counted,
        }
    }
}

/// How an open game relates to the version of it that is stored.
pub(in crate::store) enum Relation {
    /// The stored game, given here, is the same as the open game or is an earlier state of it.
    Ahead(Save),
    /// The stored game, given here, descends from the open game.
    Behind(Save),
    /// The open game and the stored game each have moves that the other lacks, because another
    /// window has played on differently.
    Apart,
    Gone,
}

impl Library {
    /// Adds `line`, if there is one, to the game's file, followed by the game's entry if `has_news`
    /// is set. If the file is missing or another window has changed it, the whole game is stored by
    /// [`Library::reconcile`] instead.
    pub(crate) fn append(&mut self, save: &mut Save, line: Option<String>, has_news: bool) {
        let mut lines = Vec::from_iter(line);
        lines.extend(has_news.then(|| kept::state_line(&save.entry)));
        lines.extend(save.is_counted.then(|| COUNTED.into()));
        if !(save.journal.exists() && save.journal.append(&lines)) {
            self.reconcile(save);
        } else if has_news {
            save.noted = save.entry.clone();
            self.note_card(save);
        } else {
            self.index.cards.insert(save.key, Card::of(save));
        }
    }

    /// Writes the game's file whole. Returns false if another window has changed it.
    pub(crate) fn rewrite(&mut self, save: &mut Save) -> bool {
        let mut lines = save.kept().lines();
        lines.extend(save.is_counted.then(|| COUNTED.into()));
        let is_written = save.journal.rewrite(&lines);
        if is_written {
            save.noted = save.entry.clone();
            self.note_card(save);
        }
        is_written
    }

    /// Shortens the file of a game that is being closed, if that is worth a rewrite.
    pub(crate) fn compact(&mut self, save: &mut Save) {
        let record = save.game.record();
        let needed = record.moves.len() / MOVES_PER_LINE + record.supplies.len();
        if save.journal.lines > needed + WORTH_COMPACTING {
            self.rewrite(save);
        }
    }

    /// Compares an open game with what is stored under its key. If the two have gone apart, the
    /// open game's moves may have been taken in as a copy under another key. In that case it is
    /// compared with that copy instead.
    pub(crate) fn relation_to_stored(&mut self, save: &Save) -> io::Result<Relation> {
        let cards = self.index.cards.iter();
        let copies = cards.filter(|(&key, card)| card.entry.id == save.entry.id && key != save.key);
        let keys = Vec::from_iter([save.key].into_iter().chain(copies.map(|(&key, _)| key)));
        let ours = save.kept();
        for key in keys {
            let Some(stored) = self.open_game(key)? else {
                if key == save.key && !self.passed_over.contains_key(&key) {
                    return Ok(Relation::Gone);
                }
                continue;
            };
            match ours.descent_from(&stored.kept()) {
                Descent::Same | Descent::Descendant => return Ok(Relation::Ahead(stored)),
                Descent::Ancestor => return Ok(Relation::Behind(stored)),
                Descent::Apart => {}
            }
        }
        Ok(Relation::Apart)
    }

    /// Stores a game whose file is not as this window left it, without overwriting any stored move.
    /// If another window has played on differently, the game gets a new key and the player is told.
    pub(crate) fn reconcile(&mut self, save: &mut Save) {
        for _ in 0..TRIES {
            let relation = self.relation_to_stored(save);
            let is_stored = match self.files.reported(relation) {
                // The stored game already has all of the open game's moves. If the open game makes
                // another, it branches off then.
                Some(Relation::Behind(_)) => true,
                Some(Relation::Ahead(stored)) => self.supersede(save, stored),
                Some(Relation::Gone) => self.move_to(save, save.key),
                relation => {
                    if relation.is_some() {
                        self.files.tell(Notice::Forked);
                    }
                    let moves = save.game.record().moves.iter();
                    let key = moves.fold(save.key, |key, &mv| mix(key, mv.into()));
                    self.move_to(save, self.free_key(key, |_| false))
                }
            };
            if is_stored {
                return;
            }
        }
    }

    fn supersede(&mut self, save: &mut Save, stored: Save) -> bool {
        save.key = stored.key;
        save.is_counted &= !save.entry.add_results(&stored.entry) || stored.is_counted;
        save.entry
            .state
            .circumstances
            .learn_from(stored.entry.state.circumstances);
        let was_played = save.entry.state.order > stored.entry.state.order;
        save.entry.state.order = save.entry.state.order.max(stored.entry.state.order);
        save.journal = stored.journal;
        if save.journal.exists() {
            return self.rewrite(save);
        }
        // A game leaves the archive only when it has been played, and so has become the latest.
        // Otherwise its line there is updated.
        let outcome = if !was_played && save.is_counted {
            save.noted = save.entry.clone();
            self.archive.replace(save.kept().packed(&self.rulesets))
        } else if self.rewrite(save) {
            self.files.sync(save.journal.name());
            self.archive.remove(save.key)
        } else {
            return false;
        };
        self.files.reported(outcome);
        true
    }

    fn move_to(&mut self, save: &mut Save, key: u64) -> bool {
        (save.key, save.journal) = (key, self.journal(key));
        self.rewrite(save)
    }

    pub(super) fn note_card(&mut self, save: &Save) {
        self.index.cards.insert(save.key, Card::of(save));
        self.index.publish(save.key);
        self.index.mend();
    }
}
