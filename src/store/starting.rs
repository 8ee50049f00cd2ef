//! The ways in which a game comes to be stored, and how much help it starts with.

use super::finish::Past;
use super::{code, lines, Entry, Ghost, Help, Save, State, Store};
use crate::rules::{Game, Mode, Record};

impl Store {
    /// A game that was dealt here. If the deal was played or helped with before, so is this game.
    pub fn start(&mut self, game: Box<dyn Game>) -> Save {
        self.refresh();
        let entry = self.new_entry(&*game);
        self.admit(entry, game, None)
    }

    /// As [`Store::start`], for a random deal, which need not be looked for among all the games ever played.
    pub fn start_random(&mut self, game: Box<dyn Game>) -> Save {
        self.refresh();
        let entry = Entry::new(self.fresh_id(), &*game, Help::None);
        self.admit(entry, game, None)
    }

    /// A game that has the first moves of `source`, or of its solution from `coach_from` on.
    ///
    /// With no move it is a new try. Otherwise it is of the same family, and so cannot be won or counted again.
    pub fn play_on(&mut self, source: &Entry, game: Box<dyn Game>) -> Save {
        self.refresh();
        let mut entry = self.new_entry(&*game);
        entry.rival = source.rival;
        entry.state.mode = source.state.mode.clone();
        if game.turn() > 0 {
            entry.state.help = if source.state.help == Help::Shared {
                Help::Shared
            } else {
                Help::Assisted
            };
            entry.state.coach_from = source.state.coach_from.filter(|&from| from < game.turn());
            entry.state.family = source.state.family;
            entry.finish = source.finish.filter(|_| self.is_counted(source));
        }
        self.admit(entry, game, None)
    }

    /// The game that a code held, which is the one already here if no move was made in that.
    pub fn start_opened(&mut self, opened: code::Opened) -> Save {
        self.start_received(opened.game, opened.rival, None)
    }

    /// The deal of a ghost's game, with no move made.
    pub fn start_race(&mut self, ghost: Ghost) -> Result<Save, code::CodeError> {
        let theirs = ghost.open(&self.rulesets)?.game;
        let game = lines::replay(
            &self.rulesets,
            Record::unplayed(theirs.record().head.clone()),
        )
        .map_err(|error| code::CodeError::Unplayable(error.to_string()))?;
        let rival = if ghost.is_own {
            0
        } else {
            theirs.standing().score
        };
        Ok(self.start_received(game, rival, Some(ghost)))
    }

    fn start_received(&mut self, game: Box<dyn Game>, rival: u64, ghost: Option<Ghost>) -> Save {
        self.refresh();
        let ruleset = lines::ruleset(&self.rulesets, game.name()).ok().copied();
        let code = match &ghost {
            Some(ghost) => Some(ghost.write()),
            None => ruleset.map(|ruleset| code::encode(game.record(), rival, &ruleset)),
        };
        let code = code.map(|code| crc32fast::hash(code.as_bytes()).into());
        let waiting = self
            .cards
            .iter()
            .filter(|(_, card)| card.entry.state.code == code);
        for key in Vec::from_iter(waiting.map(|(&key, _)| key)) {
            let Some(mut save) = self.load(key) else {
                continue;
            };
            let (ours, theirs) = (save.game().record(), game.record());
            if save.entry.state.code == code
                && ours.head == theirs.head
                && ours.moves == theirs.moves
            {
                self.reopen(&mut save, game.turn());
                return save;
            }
            self.close(save);
        }
        let mut entry = self.new_entry(&*game);
        entry.rival = rival;
        entry.state.code = code;
        if !game.record().moves.is_empty() {
            entry.state.help = Help::Shared;
        }
        let is_trusted = *game.mode() == Mode::Given || ghost.as_ref().is_some_and(|it| it.is_own);
        if !is_trusted && !ruleset.is_some_and(|ruleset| ruleset.would_deal(&*game)) {
            entry.state.mode = Mode::Shared;
        }
        self.admit(entry, game, ghost)
    }

    fn reopen(&mut self, save: &mut Save, turn: usize) {
        if save.game.turn() != turn {
            save.game.seek(turn);
            save.note_step(super::Step::Redo, Past::default());
        }
        if self.has_seen(save.game()) {
            save.entry.state.help = save.entry.state.help.max(Help::Assisted);
        }
        self.settle(save);
    }

    fn new_entry(&mut self, game: &dyn Game) -> Entry {
        let help = if self.has_seen(game) {
            Help::Assisted
        } else {
            Help::None
        };
        Entry::new(self.fresh_id(), game, help)
    }

    /// Whether the player has made a move in this deal, or had help with it.
    pub(super) fn has_seen(&mut self, game: &dyn Game) -> bool {
        if let Err(error) = self.read_whole_ledger() {
            self.report(&error);
        }
        let known = &self.ledger.known;
        [State::deal_of(game), super::format1::deal_of(game)]
            .iter()
            .any(|deal| {
                known.seen.contains(deal)
                    || known.played.contains(deal)
                    || self
                        .cards
                        .values()
                        .any(|card| card.entry.state.deal == *deal && card.entry.was_played())
            })
    }

    fn admit(&mut self, mut entry: Entry, game: Box<dyn Game>, ghost: Option<Ghost>) -> Save {
        entry.state.order = self.next_order();
        entry.state.time = self.now / 1000;
        entry.observe(&*game, Past::default());
        let mut save = Save::new(entry.id, entry, game, ghost);
        self.unindexed.insert(save.key);
        self.write(&mut save);
        self.prune();
        save
    }
}
