//! A stored game with its coach: moves, hints, autoplay, lessons and the clock.

use super::autoplay::Speed;
use crate::catalog::{self, GameKind};
use crate::coach::{AnyCoach, Opinion, Review};
use crate::rules::{refuse, Game, Mode, Record, Result, Status};
use crate::store::{code, Entry, Save, Step, Store};

/// Each game teaches itself over its first moves.
const LESSONS: usize = 3;

/// What the coach is thinking about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Question {
    Hint,
    /// Whether the position is proved lost.
    DeadEnd,
    /// Its own next move.
    Autoplay,
}

pub struct Answer {
    pub question: Question,
    pub opinion: Opinion<u32>,
}

pub struct Session {
    pub kind: &'static GameKind,
    save: Save,
    coach: Box<dyn AnyCoach>,
    question: Option<Question>,
    hint: Option<u32>,
    autoplay: Option<Speed>,
    /// The part of a second that is not yet on the game's clock.
    spare_time: f64,
    was_deleted: bool,
}

impl Session {
    pub fn new(save: Save) -> Result<Self> {
        let kind = catalog::find(save.game().name())?;
        Ok(Self {
            kind,
            save,
            coach: (kind.coach)(),
            question: None,
            hint: None,
            autoplay: None,
            spare_time: 0.0,
            was_deleted: false,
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

    pub fn mode(&self) -> &Mode {
        &self.entry().state.mode
    }

    /// Whether the stars of a win here would go onto the map.
    pub fn gives_stars(&self) -> bool {
        self.mode().level().is_some() && self.entry().counts()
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
        if let Err(error) = store.step(&mut self.save, step) {
            self.was_deleted = store.was_deleted(&self.save);
            self.autoplay = None;
            return Err(error);
        }
        self.hint = None;
        self.question = None;
        Ok(())
    }

    /// Takes over what other windows have done. Returns whether the position has changed.
    pub fn catch_up(&mut self, store: &mut Store) -> bool {
        self.was_deleted = store.was_deleted(&self.save);
        let has_moved = !self.was_deleted && store.catch_up(&mut self.save);
        if has_moved {
            self.hint = None;
            self.question = None;
            self.autoplay = None;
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

/// The coach. Whatever it tells the player is marked as help here, and nowhere else.
impl Session {
    pub fn question(&self) -> Option<Question> {
        self.question
    }

    /// The move that the coach has advised in this position.
    pub fn hint(&self) -> Option<u32> {
        self.hint
    }

    pub fn has_move(&self) -> bool {
        !self.game().moves().is_empty()
    }

    /// Sets the coach thinking. [`Session::think`] gives the answer.
    pub fn ask(&mut self, question: Question) -> Result<()> {
        if !self.has_move() {
            refuse!(
                "the game is {}, so there is no move to hint: undo, review, or start a new game",
                self.status().name()
            );
        }
        self.coach.consider(self.save.game(), None);
        self.question = Some(question);
        Ok(())
    }

    /// One short step of thought. A position that is not proved lost gets no answer about a dead end.
    pub fn think(&mut self, store: &mut Store) -> Option<Answer> {
        let question = self.question?;
        let opinion = self.coach.think()?;
        self.question = None;
        match question {
            Question::Hint => {
                self.hint = Some(opinion.mv);
                store.help(&mut self.save);
            }
            Question::DeadEnd if opinion.doomed => store.help(&mut self.save),
            Question::DeadEnd => return None,
            Question::Autoplay => {}
        }
        Some(Answer { question, opinion })
    }

    /// A hint, however long it takes.
    pub fn wait_for_hint(&mut self, store: &mut Store) -> Result<Opinion<u32>> {
        self.ask(Question::Hint)?;
        loop {
            if let Some(answer) = self.think(store) {
                return Ok(answer.opinion);
            }
        }
    }

    /// A winning line from here.
    pub fn solution(&mut self, store: &mut Store) -> Result<Vec<u32>> {
        let line = self.game().solution()?;
        if !line.is_empty() {
            store.help(&mut self.save);
        }
        Ok(line)
    }

    /// The deal played to its end along the line that the dealer found before it showed it.
    pub fn winning_game(&self, store: &mut Store) -> Result<Box<dyn Game>> {
        let head = self.game().record().head.clone();
        let mut game = self.kind.ruleset.load(Record::unplayed(head))?;
        for mv in game.solution()? {
            game.play(mv)?;
        }
        store.help_with_deal(self.entry().state.deal);
        Ok(game)
    }

    /// A review that has yet to be worked through.
    pub fn begin_review(&mut self, store: &mut Store) -> Review {
        store.help_by_review(&mut self.save);
        Review::new(self.game())
    }

    /// A whole review, however long it takes.
    pub fn wait_for_review(&mut self, store: &mut Store) -> Review {
        let mut review = self.begin_review(store);
        while !review.is_done() {
            review.step(&mut *self.coach);
        }
        review
    }

    pub fn autoplay(&self) -> Option<Speed> {
        self.autoplay
    }

    pub fn start_autoplay(&mut self) {
        self.autoplay = Some(Speed::default());
        self.hint = None;
        self.question = None;
    }

    pub fn change_autoplay_speed(&mut self) {
        self.autoplay = self.autoplay.map(Speed::next);
    }

    /// Returns whether the coach was playing.
    pub fn stop_autoplay(&mut self) -> bool {
        let was_playing = self.autoplay.take().is_some();
        if was_playing {
            self.question = None;
        }
        was_playing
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
