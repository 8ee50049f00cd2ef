//! An open game on screen: its board, and what the host, the world's animal, says about each thing
//! that happens on it.

mod asking;
mod climbing;
mod coaching;
mod ending;
mod host;

pub(super) use host::CHEER_TIME;

use super::count::LastChange;
use super::modes::{self, Onward, Scope};
use super::notes::Topic;
use crate::content::World;
use crate::rules::{Cell, Status};
use crate::screens::toolkit::{Context, Destination, Note};
use crate::session::{experience, journey, Achieved, News, Session};
use crate::store::Step;
use crate::ui::{motion::LONG_AGO, Sound, TileSet};
use crate::views::LiveBoard;
use crate::words;

/// The host's news of a medal or a milestone stays up at least this many seconds, however fast the
/// moves come.
const NEWS_TIME: f64 = 3.0;
/// The seconds for which an achievement's toast waits, so that it does not cover the move's praise.
const PRAISE_TIME: f64 = 1.2;

/// A hint, warning, greeting or piece of news that the host, the world's animal, shows in its
/// speech bubble.
pub(super) struct Message {
    pub text: String,
    /// The time on the animation clock before which a move does not clear the message. An undo
    /// clears it at any time.
    stays_until: f64,
    pub offers_way_back: bool,
}

pub(super) struct Playfield {
    pub session: Session,
    pub board: LiveBoard,
    pub message: Option<Message>,
    pub last_change: LastChange,
    /// When the result came up, on the animation clock. It is `None` until the game is over or
    /// stuck and its last move has been seen.
    pub result_since: Option<f64>,
    /// Whether the player has put the result card aside to see the final board.
    pub is_result_folded: bool,
    /// The tile sets that this game has unlocked, which wait to be announced when its result is
    /// celebrated.
    unlocked: Vec<TileSet>,
    /// The bests, ranks and achievements that are yet to be told, each with the time on the animation
    /// clock from which it may be.
    waiting_news: Vec<(News, f64)>,
    pub world: World,
    /// The stage of a run that the screen shows, and when it came, on the animation clock.
    pub stage: (u32, f64),
    /// The great tile whose ceremony holds up the game, and when that began.
    pub ceremony: Option<(u64, f64)>,
    /// The rewards that the village had before the last move, if that move built any.
    built_before: Option<usize>,
    /// What the win leads on to, and the village that it was won for.
    onward: Option<Onward>,
    /// Whether the board was last drawn on its side.
    pub is_turned: bool,
    pub tile_set: Option<TileSet>,
    pub cheered_at: f64,
    /// About how many games the player had finished when this one was opened.
    experience: usize,
    /// What the game has achieved. It is worked out once, as the game ends.
    achieved: Achieved,
    /// The card of notes that is open, with what it is about.
    pub notes: Option<(Topic, Vec<Note>)>,
    press: Option<asking::Press>,
    /// The cell that the keyboard's focus or the mouse was last on.
    pub pointed_at: Option<Cell>,
    /// When the clock ended the game, or the board was last tapped after that. The result waits until
    /// the tapping has stopped. It is on the clock of [`Context::time`].
    pub unasked_end: Option<f64>,
}

impl Playfield {
    pub(super) fn new(session: Session, context: &mut Context) -> Self {
        let mut field = Self {
            board: LiveBoard::new(session.kind.about()),
            message: None,
            last_change: LastChange::before(&session, context.clock),
            result_since: (session.status() != Status::Playing).then_some(LONG_AGO),
            is_result_folded: false,
            unlocked: Vec::new(),
            waiting_news: Vec::new(),
            world: session.world(),
            tile_set: journey::chosen_tiles(&context.store, session.kind),
            is_turned: false,
            stage: (
                session.game().standing().climb.map_or(0, |it| it.stage),
                LONG_AGO,
            ),
            ceremony: None,
            built_before: None,
            onward: None,
            cheered_at: LONG_AGO,
            experience: experience(&context.store),
            achieved: Achieved::default(),
            notes: None,
            press: None,
            pointed_at: None,
            unasked_end: None,
            session,
        };
        field.take_stock(context);
        if field.session.entry().state.moves == 0 {
            field.greet(context);
            field.introduce(context);
        }
        field
    }

    pub(super) fn scope<'a>(&'a self, context: &'a Context) -> Scope<'a> {
        Scope {
            session: &self.session,
            context,
            tile_set: self.tile_set,
            is_turned: self.is_turned,
            stage: self.stage.0,
            onward: self.onward,
            experience: self.experience,
            achieved: &self.achieved,
            has_best_to_race: false,
        }
    }

    pub(super) fn greet(&mut self, context: &mut Context) {
        if let Some(greeting) = modes::greeting(&self.session, context) {
            self.say(greeting);
        }
    }

    /// Brings the screen up to date with what other windows, or an import, have done to the game,
    /// and reads the player's choice of tiles again.
    pub(super) fn catch_up(&mut self, context: &mut Context) {
        let key = self.session.save().key();
        if self.session.catch_up(&mut context.store) {
            self.take_up_board(context);
        }
        self.tile_set = journey::chosen_tiles(&context.store, self.session.kind);
        self.follow_file(key, context);
    }

    /// Shows a position that no move on the last one has led to.
    fn take_up_board(&mut self, context: &mut Context) {
        (self.board, self.world) = (
            LiveBoard::new(self.session.kind.about()),
            self.session.world(),
        );
        (self.message, self.notes, self.press, self.pointed_at) = (None, None, None, None);
        self.last_change = LastChange::before(&self.session, context.clock);
        self.result_since = (self.session.status() != Status::Playing).then_some(LONG_AGO);
        self.take_stock(context);
    }

    /// Goes on to one of the boards that a Medley offers.
    pub(super) fn choose(&mut self, place: usize, context: &mut Context) {
        let (key, world) = (self.session.save().key(), self.world);
        if self.session.choose(&mut context.store, place).is_ok() {
            self.take_up_board(context);
            self.tile_set = journey::chosen_tiles(&context.store, self.session.kind);
            self.stage.1 = if self.world == world {
                LONG_AGO
            } else {
                context.clock
            };
            self.introduce(context);
            context.announce(words::game(
                &context.strings,
                self.session.kind.ruleset.name,
            ));
        }
        self.follow_file(key, context);
    }

    /// Stores the key of the game's file as the one to reopen at launch, if it differs from
    /// `old_key`. A game moves to another file when two windows play it in different ways.
    fn follow_file(&self, old_key: u64, context: &mut Context) {
        if self.session.save().key() != old_key {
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

    /// Makes a move of the player's own. If the move is legal, the lesson or tip on show is noted
    /// as seen, and the coach looks for a dead end if such warnings are on.
    pub(super) fn play(&mut self, mv: u32, context: &mut Context) {
        let was_challenged = self.session.has_opponent() && self.message.is_some();
        let lesson = self
            .session
            .lesson(&context.store)
            .filter(|_| !was_challenged);
        self.close_notes(context);
        // A tip is shown beside a lesson only before the first move.
        let has_turn = lesson.is_none() || self.session.game().turn() == 0;
        let tip = self
            .tip(context)
            .filter(|_| self.message.is_none() && has_turn);
        if !self.step(Step::Play(mv), context) {
            return;
        }
        if let Some(lesson) = lesson {
            self.session.note_lesson_given(&mut context.store, lesson);
        }
        if let Some(tip) = tip {
            context.store.set(tip.key, "seen");
        }
        self.look_for_dead_end(context);
    }

    /// Undoes or redoes a move, as `step` says, and then has the coach look for a dead end if such
    /// warnings are on. It does nothing in a game against the clock.
    pub(super) fn retrace(&mut self, step: Step, context: &mut Context) {
        if !self.session.is_against_clock() && self.step(step, context) {
            self.look_for_dead_end(context);
        }
    }

    pub(super) fn rescue(&mut self, context: &mut Context) {
        match self.session.rescue() {
            // The same rescue would deal the same board again, so it is redone instead. That keeps
            // the undone moves after it.
            Some(mv) if self.session.undone_move() == Some(mv) => {
                _ = self.step(Step::Redo, context)
            }
            Some(mv) => self.play(mv, context),
            None => {}
        }
    }

    /// Applies a step, such as a move or an undo, and stores it. Only then does it start the
    /// animation, and announce the score and whatever was earned. If the step is not allowed, it
    /// plays a sound of refusal and returns false.
    pub(super) fn step(&mut self, step: Step, context: &mut Context) -> bool {
        let (clock, key) = (context.clock, self.session.save().key());
        let change = LastChange::before(&self.session, clock);
        let Ok(news) = self.session.play(&mut context.store, step) else {
            self.board.effects(clock).sound(0.0, Sound::Refuse);
            return false;
        };
        let (game, strings) = (self.session.game(), &context.strings);
        self.board.show(game, clock);
        if !self.scope(context).meters().shows_score {
            self.board.effects(clock).drop_points();
        }
        if !self.session.novelties(&context.store).is_empty() {
            // Praise would cover the host as it tells of the new thing.
            self.board.effects(clock).drop_praise();
        }
        self.ceremony = None;
        (self.notes, self.press, self.built_before) = (None, None, None);
        let told = match step {
            Step::Undo => strings.get("tell.undone").into(),
            Step::Stop => String::new(),
            _ => (self.board.about.tell)(game, strings),
        };
        context.announcement = strings.fill("tell.score", &[&told, &game.standing().score]);
        if step == Step::Undo {
            self.waiting_news
                .retain(|it| matches!(it.0, News::Award(_)));
            self.board.effects(clock).sound(0.0, Sound::Undo);
        }
        self.message
            .take_if(|it| step == Step::Undo || it.stays_until <= clock);
        (self.last_change, self.result_since, self.is_result_folded) = (change, None, false);
        self.announce(news, context);
        self.follow_file(key, context);
        context.is_stale = true;
        true
    }

    fn announce(&mut self, all_news: Vec<News>, context: &mut Context) {
        let (strings, clock) = (context.strings.clone(), context.clock);
        let shown_at = self.board.view.busy_until().max(clock);
        for news in all_news {
            match news {
                News::Award(award) if self.session.status().is_over() => {
                    context.announce_award(award)
                }
                News::Award(_) => self.waiting_news.push((news, shown_at + PRAISE_TIME)),
                News::TileSet(set) => self.unlocked.push(set),
                News::Built(before) => self.built_before = Some(before),
                News::Milestone(tile) => self.celebrate_tile(tile, context),
                News::Best | News::Rank(_) => self.waiting_news.insert(0, (news, shown_at)),
                News::Medal(medal) => {
                    let delay = (self.board.view.busy_until() - clock).max(0.0);
                    let text = strings.get(&format!("reached.{}", medal.name()));
                    context.announce(text);
                    self.say_until(text.into(), clock + delay + NEWS_TIME);
                    self.board
                        .effects(clock)
                        .sound(delay, Sound::Star(medal as u8 + 1));
                }
                News::Trophy(day) => {
                    let text = strings.fill("trophy.of", &[&words::month(&strings, day)]);
                    context
                        .toasts
                        .tell_with_way_to(text, Destination::Collection);
                    context.sound(Sound::Unlock);
                }
            }
        }
    }

    pub(super) fn pause_clock(&mut self, context: &mut Context) {
        self.session.pause_clock(&mut context.store);
        if self.session.is_paused() {
            self.board.clear_effects();
        }
    }
}
