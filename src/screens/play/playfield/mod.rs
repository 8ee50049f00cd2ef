//! A session on screen: its view, its effects and what is said about it.

mod coaching;
mod contest;
mod ending;
mod host;
mod stopwatch;

pub use ending::{FIRST_STAR, STAR_PACE};
pub use host::CHEER_TIME;
pub use stopwatch::{LAST_SECONDS, TICK};

use crate::catalog::GameKind;
use crate::content::World;
use crate::rules::{Standing, Status};
use crate::screens::toolkit::Context;
use crate::session::{journey, Session};
use crate::store::Step;
use crate::ui::{grouped, motion::LONG_AGO, Effects, Sound, Strings, TileSet};
use crate::views::AnyView;
use std::cell::OnceCell;
use stopwatch::Stopwatch;

/// News stays up at least this long, however fast the moves come.
const NEWS_TIME: f64 = 3.0;

/// Something for the host to say.
pub struct Message {
    pub text: String,
    /// Until then, a move does not clear it.
    stays_until: f64,
    pub offers_way_back: bool,
}

pub struct Playfield {
    pub session: Session,
    pub view: Box<dyn AnyView>,
    pub effects: Effects,
    pub message: Option<Message>,
    /// The best of this mode's other games.
    pub best_before: u64,
    /// When the position last changed, and how it stood before, for numbers that count up.
    pub changed_at: f64,
    pub standing_before: Standing,
    pub ghosts_score_before: u64,
    /// The move that the hand shows in this position, once it has been looked for.
    lesson_move: OnceCell<Option<u32>>,
    /// When the last move of a game that is over, or stuck, had been seen.
    pub result_since: Option<f64>,
    /// The player has asked to see the final board.
    pub is_result_folded: bool,
    /// Then this deal is the one to try again.
    pub has_shown_solution: bool,
    /// After a daily deal, one of that day which is still to be finished.
    pub next_daily: Option<&'static GameKind>,
    /// All four deals of that day are finished.
    pub is_day_done: bool,
    /// Whether there was a best game to race when the menu was last opened.
    pub has_best_to_race: bool,
    /// Another game has given this day's result.
    is_later_try: bool,
    pub world: World,
    pub tile_set: Option<TileSet>,
    pub cheered_at: f64,
    /// In all games, when they were last counted.
    all_stars: u32,
    stopwatch: Stopwatch,
}

impl Playfield {
    pub fn new(session: Session, context: &mut Context) -> Self {
        let mut field = Self {
            view: (session.kind.view)(),
            effects: Effects::default(),
            message: None,
            best_before: 0,
            changed_at: context.clock,
            standing_before: session.game().standing().clone(),
            ghosts_score_before: 0,
            next_daily: None,
            is_day_done: false,
            has_best_to_race: false,
            is_later_try: false,
            lesson_move: OnceCell::new(),
            result_since: None,
            is_result_folded: false,
            has_shown_solution: false,
            world: journey::world_of(session.kind, session.mode(), session.entry().state.deal),
            tile_set: journey::chosen_tiles(&context.store, session.kind),
            cheered_at: LONG_AGO,
            all_stars: journey::all_stars(context.store.tally()),
            stopwatch: Stopwatch::default(),
            session,
        };
        field.jump_to_position(context);
        if field.session.entry().state.moves == 0 {
            field.greet(context);
        }
        field
    }

    /// Says what the game is played against, or that it is a later try at a daily.
    pub fn greet(&mut self, context: &mut Context) {
        let later_try: Option<String> = self
            .is_later_try
            .then(|| context.strings.get("play.later-try").into());
        let has_rival = self.session.race().is_none() && self.session.entry().state.rival > 0;
        let rivalry = has_rival.then(|| self.rivalry(&context.strings));
        let greeting = match (rivalry, later_try) {
            (Some(rivalry), Some(remark)) => Some(
                context
                    .strings
                    .fill("race.challenge-and", &[&rivalry, &remark]),
            ),
            (rivalry, remark) => rivalry.or(remark),
        };
        if let Some(greeting) = self.challenge(context).or(greeting) {
            self.say(greeting);
        }
    }

    /// Shows the position as it is, with no move that leads to it.
    fn jump_to_position(&mut self, context: &Context) {
        self.view = (self.session.kind.view)();
        self.effects.clear();
        self.message = None;
        self.changed_at = context.clock;
        self.standing_before = self.session.game().standing().clone();
        self.lesson_move.take();
        self.result_since = (self.session.status() != Status::Playing).then_some(LONG_AGO);
        self.stopwatch = Stopwatch::at_turn(self.session.game().turn());
        self.ghosts_score_before = self.ghosts_score();
        self.look_at_day(context);
        // Deals of two days do not compare.
        if self.session.medals().is_none() {
            self.best_before = context.store.tally().best_besides(self.session.entry());
        }
    }

    fn ghosts_score(&self) -> u64 {
        let race = self.session.race();
        race.map_or(0, |race| race.ghosts_score(self.session.game()))
    }

    pub fn catch_up(&mut self, context: &mut Context) {
        self.tile_set = journey::chosen_tiles(&context.store, self.session.kind);
        let key = self.session.save().key();
        if self.session.catch_up(&mut context.store) {
            self.jump_to_position(context);
        }
        if self.session.save().key() != key {
            context.note_place(Some(self.session.save().key()));
        }
    }

    fn say(&mut self, text: String) {
        self.say_until(text, 0.0);
    }

    fn say_until(&mut self, text: String, stays_until: f64) {
        self.message = Some(Message {
            text,
            stays_until,
            offers_way_back: false,
        });
    }

    /// A move of the player's own.
    pub fn play(&mut self, mv: u32, context: &mut Context) {
        let had_won = self.session.entry().won;
        let medal_before = self.medal();
        let had_trophy = self.has_months_trophy(context);
        // The host has told either a lesson or a novelty.
        let has_opponent = self.session.race().is_some() || self.session.entry().state.rival > 0;
        let was_challenged = has_opponent && self.message.is_some();
        let lesson = self.lesson(&context.store).filter(|_| !was_challenged);
        let novelty = self
            .novelty(&context.store, context.clock)
            .filter(|_| self.message.is_none());
        self.record_time(context);
        if !self.step(Step::Play(mv), context) {
            return;
        }
        if let Some(lesson) = lesson {
            self.session.note_lesson_given(&mut context.store, lesson);
        } else if let Some(novelty) = novelty {
            context.store.set(novelty.key, "seen");
        }
        if self.has_just_reached_milestone() && !had_won && !self.session.status().is_over() {
            self.celebrate_milestone(context);
        }
        self.tell_of_prizes(medal_before, had_trophy, context);
        self.look_for_dead_end(context);
    }

    fn celebrate_milestone(&mut self, context: &Context) {
        let text = context
            .strings
            .get(&format!("milestone.{}", self.session.kind.ruleset.name))
            .into();
        self.say_until(text, context.clock + NEWS_TIME);
        self.effects.confetti(0.1, context.safe_area);
        self.effects.sound(0.1, Sound::Win);
    }

    /// An undo or a redo.
    pub fn retrace(&mut self, step: Step, context: &mut Context) {
        if !self.is_against_clock() && self.step(step, context) {
            self.look_for_dead_end(context);
        }
    }

    pub fn rescue(&mut self, context: &mut Context) {
        let Some(mv) = self.view.rescue() else { return };
        if self.session.undone_move() == Some(mv) {
            // The same rescue again would deal the same board, so the moves after it can stay.
            self.step(Step::Redo, context);
        } else {
            self.play(mv, context);
        }
    }

    /// Changes the position, stores it, and only then starts to show it. Returns whether it could.
    pub fn step(&mut self, step: Step, context: &mut Context) -> bool {
        let before = self.session.game().standing().clone();
        let ghosts_score = self.ghosts_score();
        let key = self.session.save().key();
        self.effects.now = context.clock;
        if self.session.step(&mut context.store, step).is_err() {
            self.effects.sound(0.0, Sound::Refuse);
            return false;
        }
        context.is_stale = true;
        self.announce_awards(context);
        self.view.show(self.session.game(), &mut self.effects);
        if step == Step::Undo {
            self.effects.clear();
            self.effects.sound(0.0, Sound::Undo);
            self.message = None;
        }
        self.message
            .take_if(|message| message.stays_until <= context.clock);
        self.result_since = None;
        self.is_result_folded = false;
        self.changed_at = context.clock;
        self.standing_before = before;
        self.ghosts_score_before = ghosts_score;
        self.look_at_day(context);
        self.lesson_move.take();
        context.announcement = self.tell(&context.strings);
        if self.session.save().key() != key {
            context.note_place(Some(self.session.save().key()));
        }
        true
    }

    fn announce_awards(&mut self, context: &mut Context) {
        if self.session.take_new_results() {
            context.announce_awards();
        }
    }

    /// The last step, for a screen reader.
    fn tell(&self, strings: &Strings) -> String {
        let game = self.session.game();
        let told = self.view.tell(game, strings);
        let told = if told.is_empty() {
            strings.get("tell.undone")
        } else {
            &told
        };
        strings.fill("tell.score", &[&told, &grouped(game.standing().score)])
    }
}
