//! The ways in which a new game enters the store. Each settles whose game it is, and what is known
//! of its deal.

use super::finish::Past;
use super::legacy::format1_deal_of;
use super::{kept, lines, Challenge, Entry, Ghost, Opponent, Origin, Save, Store};
use crate::rules::{Game, Mode, Record};

impl Store {
    /// Stores a new game that was dealt on this device, and returns it open. It is marked if the
    /// player has played its deal before, or has had help with it.
    pub fn start(&mut self, game: Box<dyn Game>) -> Save {
        self.refresh();
        let entry = self.known_entry(&*game);
        self.admit(entry, game, None)
    }

    /// Stores a new game of a random deal, and returns it open. Unlike [`Store::start`], it does
    /// not look for the deal among all the games ever played.
    pub fn start_random(&mut self, game: Box<dyn Game>) -> Save {
        self.refresh();
        let entry = Entry::new(self.fresh_id(), &*game);
        self.admit(entry, game, None)
    }

    /// Stores a new game that begins with the first moves of `source`, and returns it open. If
    /// `source` has a `coach_from`, the moves from there on may be those of its solution.
    ///
    /// If the game has no move, it is a later try at the deal. Otherwise it counts as helped, and
    /// as one game with `source`, so it cannot be won or counted a second time.
    pub fn play_on(&mut self, source: &Entry, game: Box<dyn Game>, ghost: Option<Ghost>) -> Save {
        self.refresh();
        let mut entry = self.known_entry(&*game);
        let (state, theirs) = (&mut entry.state, &source.state);
        (state.mode, state.rival) = (theirs.mode.clone(), theirs.rival);
        if state.moves > 0 {
            let circumstances = &mut state.circumstances;
            circumstances.has_asked = true;
            circumstances.has_others_moves = theirs.circumstances.has_others_moves;
            circumstances.coach_from = theirs
                .circumstances
                .coach_from
                .filter(|&it| it < state.moves);
            state.is_revisit = theirs.is_revisit;
            (entry.family, entry.finish) = (source.family, source.finish);
        }
        if theirs.origin == Origin::Friend {
            entry.state.origin = origin_of_received(&entry);
        }
        self.admit(entry, game, ghost)
    }

    /// Stores the game that a code or a ghost has brought. If the same game is here already and the
    /// player has made no move in it, that one is opened instead.
    pub fn start_received(
        &mut self,
        Challenge {
            game,
            opponent,
            is_genuine,
        }: Challenge,
    ) -> Save {
        self.refresh();
        let (rival, ghost) = (opponent.score, opponent.ghost);
        let mut entry = self.known_entry(&*game);
        entry.state.rival = rival;
        entry.state.circumstances.has_others_moves = entry.state.moves > 0;
        let is_own = ghost.as_ref().is_some_and(|ghost| ghost.is_own);
        let ruleset = lines::ruleset(&self.rulesets, game.name());
        let is_trusted = is_own || !game.record().head.needs_dealing_again();
        let would_deal = || ruleset.is_ok_and(|ruleset| ruleset.would_deal(&*game));
        if !is_trusted && !is_genuine.unwrap_or_else(would_deal) {
            entry.state.mode = Mode::Shared;
        }
        if !is_own {
            entry.state.origin = origin_of_received(&entry);
        }
        match self.only_looked_at(&entry, game.record()) {
            Some(mut save) => {
                save.game = game;
                save.trail = super::trail::Trail::of(save.game.record());
                save.entry.observe(&*save.game, Past::default());
                (save.entry.state.rival, save.ghost) = (rival, ghost);
                self.bring_forward(&mut save.entry);
                if !(save.journal.exists() && self.library.rewrite(&mut save)) {
                    self.library.reconcile(&mut save);
                }
                save
            }
            None => self.admit(entry, game, ghost),
        }
    }

    /// Finds a stored game that came from the same code, and in which the player has made no move.
    fn only_looked_at(&mut self, like: &Entry, record: &Record) -> Option<Save> {
        if like.state.moves > 0 {
            let loaded = self.library.load_all();
            self.files.reported(loaded);
        }
        let alike = self.library.all().filter(|game| {
            let (ours, theirs) = (&game.entry.state, &like.state);
            (ours.deal, ours.origin, ours.moves) == (theirs.deal, theirs.origin, theirs.moves)
                && !ours.has_own_move
        });
        let keys = Vec::from_iter(alike.map(|game| game.key));
        keys.into_iter()
            .filter_map(|key| self.load(key))
            .find(|save| {
                let ours = save.game.record();
                ours.head == record.head && ours.moves == record.moves
            })
    }

    /// Lets an opponent join a game that is under way, in place of any that it had. An opponent
    /// with only a score never replaces a ghost, since that would end a race.
    pub fn join(&mut self, save: &mut Save, opponent: Opponent) {
        if opponent.ghost.is_some() || opponent.score > 0 && save.ghost.is_none() {
            (save.entry.state.rival, save.ghost) = (opponent.score, opponent.ghost);
        }
        // Continue goes by the player's last move, and opening a link is not a move. So a game of
        // their own that has moves stays where it is.
        if save.entry.state.origin == Origin::Friend || save.entry.state.moves == 0 {
            self.bring_forward(&mut save.entry);
        }
        let line = save.ghost.as_ref().map(kept::race_line);
        self.library.append(save, line, true);
    }

    /// Marks a game as the one that was played last, and tells the ledger, though no move has been
    /// made in it.
    fn bring_forward(&mut self, entry: &mut Entry) {
        self.stamp(entry);
        // Statistics goes by the order in the ledger. Unless the new order is recorded there, a
        // backup would be ahead of it.
        self.ledger.record_results([&*entry]);
    }

    /// Makes the entry of a new game, marked with whether the player has had help with its deal,
    /// has played that deal before, or has already won its level.
    pub(super) fn known_entry(&mut self, game: &dyn Game) -> Entry {
        let mut entry = Entry::new(self.fresh_id(), game);
        let (deals, state) = ([entry.state.deal, format1_deal_of(game)], &mut entry.state);
        let results = self.results();
        state.circumstances.has_asked = deals.iter().any(|&deal| results.had_help_with(deal));
        state.circumstances.was_played_before = deals.iter().any(|&deal| results.has_played(deal));
        let stars = state
            .mode
            .level()
            .map(|level| self.tally().stars(&state.game, level));
        state.is_revisit = stars > Some(0);
        entry
    }

    fn admit(&mut self, mut entry: Entry, game: Box<dyn Game>, ghost: Option<Ghost>) -> Save {
        self.stamp(&mut entry);
        let journal = self.library.journal(entry.id);
        let mut save = Save::new(entry.id, entry, game, ghost, journal);
        if !self.library.rewrite(&mut save) {
            self.library.reconcile(&mut save);
        }
        self.tidy();
        save
    }
}

/// Decides whose game a received one is. A daily that the player plays from its first move is their
/// own, whatever led them to it. Any other game is a friend's.
fn origin_of_received(Entry { state, .. }: &Entry) -> Origin {
    match state.mode.day().is_some() && !state.circumstances.has_others_moves {
        true => Origin::Own,
        false => Origin::Friend,
    }
}
