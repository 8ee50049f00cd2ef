//! An open game, and the steps that change it.

use super::autoplay::Speed;
use super::race::Race;
use super::thought::{Hint, NextBoards, Preparation, Teaching, Thought};
use super::{achievements, village};
use crate::catalog::GameKind;
use crate::coach::AnyCoach;
use crate::medley;
use crate::rules::{Award, Awards, Game, Mode, Result, Ruleset, Status};
use crate::store::{code, Change, Entry, Save, Step, Store};

/// The time that has passed in a game, and that has not been stored or recorded yet.
#[derive(Default)]
pub(super) struct Stopwatch {
    /// The fraction of a second of play that has not been added to the game's whole seconds yet.
    pub spare: f64,
    /// The seconds that have passed in a game against the clock, and that the rules have not been
    /// told of yet.
    pub unrecorded: f64,
    pub is_paused: bool,
}

/// What the player had earned when they were last told, so that only what is new is announced.
#[derive(Clone, Copy)]
pub(super) struct Prizes {
    pub awards: Awards,
    pub stars: u32,
    /// How many rewards the village of the game's world has.
    pub built: usize,
    /// Whether the player had the trophy for the month of this game's daily deal, which takes a
    /// finished daily on each of its days.
    pub has_trophy: bool,
}

pub(crate) struct Session {
    /// The game of the board on show, which in a Medley changes from board to board.
    pub kind: &'static GameKind,
    pub(super) save: Save,
    /// The coach that text mode waits for. The window asks the mind's coach instead.
    pub(super) coach: Box<dyn AnyCoach>,
    pub(super) thought: Option<Thought>,
    pub(super) preparation: Preparation,
    pub(super) next_boards: NextBoards,
    pub(super) hint: Option<Hint>,
    pub(super) autoplay: Option<Speed>,
    pub(super) stopwatch: Stopwatch,
    /// The achievements, stars and trophy that the player has already been told of. Counting them
    /// reads every level, so this is `None` until a move is made in the window.
    pub(super) prizes: Option<Prizes>,
    /// Whether a move has brought a result that has yet to be checked for new achievements,
    /// trophies and tile sets.
    pub(super) has_new_results: bool,
    pub(super) teaching: Teaching,
    /// The greatest tile that has had its ceremony in this game, or was there when it was opened.
    pub(super) greatest_tile: u64,
    /// Whether the player watched the solution. If so, Try again keeps this deal.
    pub has_shown_solution: bool,
    race: Option<Race>,
    was_deleted: bool,
}

impl Session {
    pub(crate) fn new(save: Save) -> Result<Self> {
        let kind = medley::kind_of(save.game())?;
        let greatest_tile = kind
            .about()
            .great_tiles
            .map_or(0, |it| (it.greatest)(medley::board_of(save.game())));
        let mut session = Self {
            kind,
            save,
            coach: (kind.coach)(),
            thought: None,
            preparation: Preparation::Unasked,
            next_boards: NextBoards::Unasked,
            hint: None,
            autoplay: None,
            stopwatch: Stopwatch::default(),
            prizes: None,
            has_new_results: false,
            teaching: Teaching::default(),
            greatest_tile,
            has_shown_solution: false,
            race: None,
            was_deleted: false,
        };
        session.take_up_position();
        Ok(session)
    }

    /// Resets the hint, autoplay and race for a position that this session did not play its way to,
    /// as after loading. A clock that has started stays paused until the player resumes it.
    pub(super) fn take_up_position(&mut self) {
        if let Some(kind) = self
            .run()
            .map(|run| run.board().kind)
            .filter(|&kind| kind != self.kind)
        {
            (self.kind, self.coach) = (kind, (kind.coach)());
        }
        self.next_boards = NextBoards::Unasked;
        self.forget_position();
        self.autoplay = None;
        self.race = self
            .save
            .ghost()
            .and_then(|it| Race::new(it, self.game(), self.kind));
        (self.stopwatch.unrecorded, self.stopwatch.is_paused) = (0.0, self.game().turn() > 0);
    }

    fn forget_position(&mut self) {
        (self.hint, self.thought) = (None, None);
        self.preparation = Preparation::Unasked;
        self.teaching = Teaching::default();
    }

    pub(crate) fn save(&self) -> &Save {
        &self.save
    }

    /// Returns the board on show. Only in a Medley is that not the whole of the stored game.
    pub(crate) fn game(&self) -> &dyn Game {
        medley::board_of(self.save.game())
    }

    /// Returns the rules of the stored game.
    pub(crate) fn ruleset(&self) -> &'static Ruleset {
        self.run().map_or(&self.kind.ruleset, |_| &medley::RULESET)
    }

    pub(crate) fn entry(&self) -> &Entry {
        self.save.entry()
    }

    pub(crate) fn status(&self) -> Status {
        match self.game().standing().status {
            status if status != Status::Won && self.is_closed_by_run() => Status::Lost,
            status => status,
        }
    }

    /// Returns the moves that can be played. Unlike [`Game::moves`], this leaves out the shuffle of
    /// a hand-made board whose stones allow none. Finding that out costs a whole shuffle.
    pub(crate) fn moves(&self) -> Vec<u32> {
        let mut moves = self.game().moves();
        moves.retain(|_| !self.is_closed_by_run());
        if self.status() == Status::Stuck {
            moves.retain(|&mv| self.game().duplicate().play(mv).is_ok());
        }
        moves
    }

    pub(crate) fn mode(&self) -> &Mode {
        &self.entry().state.mode
    }

    pub(crate) fn race(&self) -> Option<&Race> {
        self.race.as_ref()
    }

    /// Notes that the player has watched someone else's moves in this deal, which counts as help.
    pub(crate) fn note_moves_watched(&mut self, store: &mut Store) {
        store.help(&mut self.save);
    }

    /// Returns the move that a redo would play, if any.
    pub(crate) fn undone_move(&self) -> Option<u32> {
        self.game().record().moves.get(self.game().turn()).copied()
    }

    /// Whether another window had deleted this game when [`Session::catch_up`] last looked.
    pub(crate) fn was_deleted(&self) -> bool {
        self.was_deleted
    }

    /// Takes a step, such as a move or an undo, and stores it with any achievements that it earns.
    /// A refused step stops autoplay. [`Session::play`] also returns what to announce.
    pub(crate) fn step(&mut self, store: &mut Store, step: Step) -> Result<()> {
        let results = |entry: &Entry| {
            let scores = achievements::scores_passed(entry);
            (scores, entry.stars, entry.finish, entry.feats)
        };
        let before = results(self.entry());
        if let Err(error) = self
            .as_stored(step)
            .and_then(|step| store.step(&mut self.save, step))
        {
            self.autoplay = None;
            return Err(error);
        }
        self.forget_position();

        if let Some(race) = &mut self.race {
            race.follow(self.save.game());
        }
        if step.is_own_move() && self.entry().counts() {
            let feats = self.feats();
            store.add_feats(&mut self.save, feats);
            for (peak, amount) in (self.kind.about().peaks)(self.game()) {
                store.note_peak(peak, amount);
            }
        }
        if step.is_own_move()
            && self.gives_stars()
            && self.run().is_none()
            && self.status() == Status::Won
        {
            village::build_after_win(store, self.world());
        }
        self.note_makers_win(store);
        self.has_new_results |= results(self.entry()) != before;
        Ok(())
    }

    /// Returns the achievements that the last move has earned by itself.
    fn feats(&self) -> Awards {
        let state = &self.entry().state;
        let has_beaten_friend = match &self.race {
            Some(race) => {
                !race.is_own && race.outcome(self.game()).is_some_and(|it| it.order.is_gt())
            }
            None => state.rival > 0 && state.score > state.rival,
        };
        // A level's maker could lay out any feat.
        let is_made = matches!(state.mode, Mode::Made(_));
        let feats = (self.kind.about().feats)(self.game())
            .into_iter()
            .filter(|_| !is_made);
        feats
            .chain(has_beaten_friend.then_some(Award::Rival))
            .collect()
    }

    /// Catches up with what other windows have done to this game. Returns whether its position or
    /// its ghost has changed.
    pub(crate) fn catch_up(&mut self, store: &mut Store) -> bool {
        let ghost = self.save.ghost().cloned();
        let change = store.catch_up(&mut self.save);
        // The prizes are counted afresh, so that nothing is announced that was earned in another
        // window or came with an import.
        self.prizes = None;
        self.was_deleted = change == Change::Deleted;
        let has_moved = change == Change::Moved || self.save.ghost() != ghost.as_ref();
        if has_moved {
            self.take_up_position();
        }
        has_moved
    }

    /// Stores the game's playing time and results. Call this when the program may be about to stop.
    pub(crate) fn flush(&mut self, store: &mut Store) {
        store.settle(&mut self.save);
    }

    pub(crate) fn close(self, store: &mut Store) {
        store.close(self.save);
    }

    pub(crate) fn code_of_game(&self) -> String {
        code::of_game(self.save.game(), self.ruleset())
    }

    pub(crate) fn code_of_race(&self) -> String {
        code::of_race(self.game(), self.entry().state.help(), &self.kind.ruleset)
    }

    /// Returns a code for a friend that holds this game's deal without its moves, and this game's
    /// best score as the score to beat.
    pub(crate) fn code_of_deal(&self) -> String {
        code::of_deal(self.save.game(), self.entry().best, self.ruleset())
    }
}
