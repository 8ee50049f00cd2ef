//! A stored game: its moves, its lessons and its clock.

use super::autoplay::Speed;
use super::race::Race;
use super::thought::{Hint, Thought};
use crate::catalog::{self, GameKind};
use crate::coach::AnyCoach;
use crate::rules::{Award, Awards, Game, Medal, Medals, Mode, Result, Status};
use crate::store::{code, Change, Entry, Save, Step, Store};

/// Each game teaches itself over its first moves.
const LESSONS: usize = 3;

pub struct Session {
    pub kind: &'static GameKind,
    pub(super) save: Save,
    pub(super) coach: Box<dyn AnyCoach>,
    pub(super) thought: Option<Thought>,
    pub(super) hint: Option<Hint>,
    pub(super) autoplay: Option<Speed>,
    race: Option<Race>,
    /// The part of a second that is not yet on the game's clock.
    spare_time: f64,
    was_deleted: bool,
    /// A step has brought a result that may have earned an achievement.
    has_new_results: bool,
}

fn race_of(save: &Save, kind: &GameKind) -> Option<Race> {
    Race::new(save.ghost()?, save.game(), kind)
}

impl Session {
    pub fn new(save: Save) -> Result<Self> {
        let kind = catalog::find(save.game().name())?;
        Ok(Self {
            kind,
            race: race_of(&save, kind),
            save,
            coach: (kind.coach)(),
            thought: None,
            hint: None,
            autoplay: None,
            spare_time: 0.0,
            was_deleted: false,
            has_new_results: false,
        })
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

    /// Whether the stars of a win here would go onto the map.
    pub fn gives_stars(&self) -> bool {
        self.mode().level().is_some() && self.entry().counts()
    }

    /// Those of a true daily deal. A code may claim any.
    pub fn medals(&self) -> Option<Medals> {
        self.mode().day().and_then(|_| self.game().medals())
    }

    /// The highest that the score has reached.
    pub fn medal(&self) -> Option<Medal> {
        self.medals()?.earned_by(self.game().standing().score)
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

    /// Changes the position, and stores it.
    pub fn step(&mut self, store: &mut Store, step: Step) -> Result<()> {
        let results = |entry: &Entry| (entry.best > 0, entry.stars, entry.finish, entry.feats);
        let before = results(self.entry());
        if let Err(error) = store.step(&mut self.save, step) {
            self.autoplay = None;
            return Err(error);
        }
        self.hint = None;
        self.thought = None;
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
        let feats = (self.kind.feats)(self.game()).into_iter();
        feats
            .chain(has_beaten_friend.then_some(Award::Rival))
            .collect()
    }

    /// Whether the achievements are worth a look, which is so only a few times in a game.
    pub fn take_new_results(&mut self) -> bool {
        std::mem::take(&mut self.has_new_results)
    }

    /// Takes over what other windows have done. Returns whether the position has changed.
    pub fn catch_up(&mut self, store: &mut Store) -> bool {
        let ghost = self.save.ghost().cloned();
        let change = store.catch_up(&mut self.save);
        self.was_deleted = change == Change::Deleted;
        let has_moved = change == Change::Moved || self.save.ghost() != ghost.as_ref();
        if has_moved {
            self.hint = None;
            self.thought = None;
            self.autoplay = None;
            self.race = race_of(&self.save, self.kind);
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

    /// Whether the game's clock is running.
    pub fn is_timed(&self) -> bool {
        self.entry().state.moves > 0 && !self.status().is_over() && self.autoplay.is_none()
    }

    pub fn add_time(&mut self, seconds: f64) {
        if self.is_timed() {
            self.spare_time += seconds;
            self.save.add_seconds(self.spare_time as u64);
            self.spare_time = self.spare_time.fract();
        }
    }

    pub fn seconds_to_next_tick(&self) -> f64 {
        1.0 - self.spare_time
    }
}

/// Lessons.
impl Session {
    fn lessons_key(&self) -> String {
        format!("taught.{}", self.kind.ruleset.name)
    }

    /// The first lesson not yet given, from zero, while this game still teaches itself.
    pub fn lesson(&self, store: &Store) -> Option<usize> {
        let given = match store.setting(&self.lessons_key()) {
            Some(given) => given.parse().unwrap_or(LESSONS),
            None => 0,
        };
        let can_teach = self.status() == Status::Playing && self.autoplay.is_none();
        (can_teach && given < LESSONS).then_some(given)
    }

    pub fn note_lesson_given(&self, store: &mut Store, lesson: usize) {
        store.set(&self.lessons_key(), &(lesson + 1).to_string());
    }
}
