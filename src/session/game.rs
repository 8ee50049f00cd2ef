//! An open game, and the steps that change it.

use super::autoplay::Speed;
use super::race::Race;
use super::thought::{Hint, Thought};
use crate::catalog::{self, GameKind};
use crate::coach::AnyCoach;
use crate::rules::{Award, Awards, Game, Mode, Result, Status};
use crate::store::{code, Change, Entry, Save, Step, Store};
use std::cell::OnceCell;

/// The time that has passed in a game, and that has not been stored or recorded yet.
#[derive(Default)]
pub(super) struct Stopwatch {
    /// The part of a second that is not yet among the seconds played.
    pub spare: f64,
    /// In a game against the clock, the seconds that the rules have yet to be told of.
    pub unrecorded: f64,
    pub is_paused: bool,
}

/// What the player had earned when they were last told, so that only what is new is announced.
#[derive(Clone, Copy)]
pub(super) struct Prizes {
    pub awards: Awards,
    pub stars: u32,
    /// Whether the month of this game's day has its trophy.
    pub has_trophy: bool,
}

pub struct Session {
    pub kind: &'static GameKind,
    pub(super) save: Save,
    pub(super) coach: Box<dyn AnyCoach>,
    pub(super) thought: Option<Thought>,
    pub(super) hint: Option<Hint>,
    pub(super) autoplay: Option<Speed>,
    pub(super) stopwatch: Stopwatch,
    /// Counting the prizes reads every level, so that waits until the window makes a move.
    pub(super) prizes: Option<Prizes>,
    /// Whether a step has brought a result that may have earned a prize.
    pub(super) has_new_results: bool,
    /// The move that a lesson shows in this position, once it has been looked for.
    pub(super) lesson_move: OnceCell<Option<u32>>,
    /// Whether the last step reached the goal of a game that plays on past it, such as 2048.
    pub has_just_reached_milestone: bool,
    /// Whether the player watched the solution. If so, Try again keeps this deal.
    pub has_shown_solution: bool,
    race: Option<Race>,
    was_deleted: bool,
}

impl Session {
    pub fn new(save: Save) -> Result<Self> {
        let kind = catalog::find(save.game().name())?;
        let mut session = Self {
            kind,
            save,
            coach: (kind.coach)(),
            thought: None,
            hint: None,
            autoplay: None,
            stopwatch: Stopwatch::default(),
            prizes: None,
            has_new_results: false,
            lesson_move: OnceCell::new(),
            has_just_reached_milestone: false,
            has_shown_solution: false,
            race: None,
            was_deleted: false,
        };
        session.take_up_position();
        Ok(session)
    }

    /// Begins from a position that no step of this session has led to. A clock waits for the player.
    fn take_up_position(&mut self) {
        self.forget_position();
        self.autoplay = None;
        self.race = self
            .save
            .ghost()
            .and_then(|it| Race::new(it, self.game(), self.kind));
        (self.stopwatch.unrecorded, self.stopwatch.is_paused) = (0.0, self.game().turn() > 0);
    }

    fn forget_position(&mut self) {
        (self.hint, self.thought, self.has_just_reached_milestone) = (None, None, false);
        self.lesson_move.take();
    }

    pub fn save(&self) -> &Save {
        &self.save
    }

    pub fn game(&self) -> &dyn Game {
        self.save.game()
    }

    pub fn entry(&self) -> &Entry {
        self.save.entry()
    }

    pub fn status(&self) -> Status {
        self.game().standing().status
    }

    /// Without the shuffle of a hand-made board whose stones allow none. To learn that takes a whole shuffle.
    pub fn moves(&self) -> Vec<u32> {
        let mut moves = self.game().moves();
        if self.status() == Status::Stuck {
            moves.retain(|&mv| self.game().duplicate().play(mv).is_ok());
        }
        moves
    }

    pub fn mode(&self) -> &Mode {
        &self.entry().state.mode
    }

    pub fn race(&self) -> Option<&Race> {
        self.race.as_ref()
    }

    /// Someone else's moves in this deal are help with it.
    pub fn note_moves_watched(&mut self, store: &mut Store) {
        store.help(&mut self.save);
    }

    /// The move that a redo would play.
    pub fn undone_move(&self) -> Option<u32> {
        self.game().record().moves.get(self.game().turn()).copied()
    }

    /// In another window, as far as this one has noticed.
    pub fn was_deleted(&self) -> bool {
        self.was_deleted
    }

    /// Changes the position and stores it. [`Session::play`] also tells what that has earned.
    pub fn step(&mut self, store: &mut Store, step: Step) -> Result<()> {
        let results = |entry: &Entry| (entry.best > 0, entry.stars, entry.finish, entry.feats);
        let (before, had_milestone) = (results(self.entry()), self.game().standing().milestone);
        if let Err(error) = store.step(&mut self.save, step) {
            self.autoplay = None;
            return Err(error);
        }
        self.forget_position();
        self.has_just_reached_milestone = self.game().standing().milestone && !had_milestone;
        if let Some(race) = &mut self.race {
            race.follow(self.save.game());
        }
        if step.is_own_move() && self.entry().counts() {
            let feats = self.feats();
            store.add_feats(&mut self.save, feats);
        }
        self.has_new_results |= results(self.entry()) != before;
        Ok(())
    }

    /// The achievements that the last move has earned by itself.
    fn feats(&self) -> Awards {
        let state = &self.entry().state;
        let has_beaten_friend = match &self.race {
            Some(race) => {
                !race.is_own && race.outcome(self.game()).is_some_and(|it| it.order.is_gt())
            }
            None => state.rival > 0 && state.score > state.rival,
        };
        let feats = (self.kind.about.feats)(self.game()).into_iter();
        feats
            .chain(has_beaten_friend.then_some(Award::Rival))
            .collect()
    }

    /// Takes over what other windows have done. Returns whether the position has changed.
    pub fn catch_up(&mut self, store: &mut Store) -> bool {
        let ghost = self.save.ghost().cloned();
        let change = store.catch_up(&mut self.save);
        // What was earned in another window, or came with an import, is no news here.
        self.prizes = None;
        self.was_deleted = change == Change::Deleted;
        let has_moved = change == Change::Moved || self.save.ghost() != ghost.as_ref();
        if has_moved {
            self.take_up_position();
        }
        has_moved
    }

    /// Stores the clock, as before the program may be stopped.
    pub fn flush(&mut self, store: &mut Store) {
        store.settle(&mut self.save);
    }

    pub fn close(self, store: &mut Store) {
        store.close(self.save);
    }

    pub fn code_of_game(&self) -> String {
        code::of_game(self.game(), &self.kind.ruleset)
    }

    pub fn code_of_race(&self) -> String {
        code::of_race(self.game(), self.entry().state.help(), &self.kind.ruleset)
    }

    /// With the player's best as the score to beat.
    pub fn code_of_deal(&self) -> String {
        code::of_deal(self.game(), self.entry().best, &self.kind.ruleset)
    }
}
