//! Asks the coach for help, lets it play, and shows what it says.

use super::Playfield;
use crate::coach::{Ground, Stake, Turning};
use crate::rules::Status;
use crate::screens::play::count::LastChange;
use crate::screens::toolkit::{Coaching, Context};
use crate::session::{Answer, Query};
use crate::store::{Help, Step};
use crate::ui::Sound;
use crate::words;

/// The seconds that the coach leaves for reading a move's reason, at its slow speed.
const READING_TIME: f64 = 2.0;

impl Playfield {
    fn ask(&mut self, query: Query, context: &Context) {
        if self.session.ask(query, &context.thinker).is_err() {
            let key = if self.session.has_move() {
                "medley.no-hint"
            } else {
                "hint.over"
            };
            self.say(context.strings.get(key).into());
        }
    }

    /// Asks the coach for a hint. If one is on screen already, this adds its reason.
    pub(crate) fn ask_hint(&mut self, context: &mut Context) {
        if self.session.status() == Status::Won {
            // The win is still being shown, and needs no advice.
        } else if self.session.is_hint_waived(&context.store) {
            // The host points to the lesson's move, which shows by itself once it has been chosen.
            let Some(mv) = self.session.lesson_move() else {
                return;
            };
            let (about, style) = (self.session.kind.about(), self.scope(context).style());
            let words = (about.ask_for)(self.session.game(), mv, &context.strings, style);
            self.last_change = LastChange::before(&self.session, context.clock);
            self.board.view.reveal(mv);
            self.board.effects(context.clock).sound(0.0, Sound::Hint);
            context.announcement = words.into();
            self.say(words.into());
        } else if self.session.show_reason() {
            self.tell_hint(context);
        } else {
            self.message = None;
            self.ask(Query::Hint, context);
        }
    }

    pub(crate) fn look_for_dead_end(&mut self, context: &Context) {
        let is_playing = self.session.status() == Status::Playing;
        if context.settings.warns && is_playing && self.session.can_be_proved_lost() {
            self.ask(Query::DeadEnd, context);
        }
    }

    pub(crate) fn ask_way_back(&mut self, context: &Context) {
        self.message = None;
        self.is_result_folded = true;
        self.session.ask_way_back(&context.thinker);
    }

    pub(crate) fn start_autoplay(&mut self, context: &Context) {
        if self.session.has_move() {
            self.session.start_autoplay();
        } else {
            self.say(context.strings.get("hint.over").into());
        }
    }

    /// Stops the coach from playing, and clears its last remark. Returns whether it was playing.
    pub(crate) fn stop_autoplay(&mut self) -> bool {
        let was_playing = self.session.stop_autoplay();
        if was_playing {
            self.message = None;
        }
        was_playing
    }

    /// Does one frame's work: it keeps autoplay going, watches for the game's end, and acts on any
    /// answer of the coach's. Returns whether another frame is needed.
    pub(crate) fn work(&mut self, context: &mut Context) -> bool {
        self.keep_autoplay_going(context);
        let is_ending = self.watch_for_end(context);
        self.watch_for_hold(context);
        self.watch_for_stage(context);
        let has_news = self.tell_waiting_news(context);
        let is_preparing = self.session.prepare_supply(&context.thinker);
        let is_choosing = self
            .session
            .choose_lesson_move(&context.store, &context.thinker);
        if let Some(answer) = self.session.listen(&mut context.store) {
            self.hear(answer, context);
            return true;
        }
        is_preparing
            || is_choosing
            || is_ending
            || has_news
            || self.session.is_thinking()
            || self.session.autoplay().is_some()
    }

    fn keep_autoplay_going(&mut self, context: &Context) {
        let Some(speed) = self.session.autoplay() else {
            return;
        };
        if self.session.is_thinking() {
            return;
        }
        let read_by = self
            .message
            .as_ref()
            .map_or(0.0, |_| self.last_change.at + READING_TIME);
        if !self.session.has_move() {
            self.stop_autoplay();
        } else if context.clock
            >= speed.next_move_at(
                self.last_change.at,
                self.board.view.busy_until().max(read_by),
            )
        {
            self.ask(Query::Autoplay, context);
        }
    }

    fn hear(&mut self, answer: Answer, context: &mut Context) {
        match answer {
            Answer::Autoplay(advice) => {
                let rival =
                    words::rival_in_words(&context.strings, self.session.game(), &advice.claim);
                let reason = self.coaching(context).reason(&advice.claim, rival);
                self.step(Step::CoachPlays(advice.mv), context);
                // Praise would cover the reason.
                self.board.effects(context.clock).drop_praise();
                self.say(reason);
            }
            Answer::Hint => self.tell_hint(context),
            Answer::DeadEnd(ground) => {
                let warning = context.strings.get(match ground {
                    Ground::Lost(Stake::Board) => "warning.board",
                    Ground::Lost(Stake::Tray) => "warning.tray",
                    _ => "why.dead-puzzle",
                });
                context.announcement = warning.into();
                self.say_with_way_back(warning.into());
                self.board.effects(context.clock).sound(0.0, Sound::Hint);
            }
            Answer::WayBack(turning) => self.go_back(turning, context),
        }
    }

    fn coaching<'a>(&'a self, context: &'a Context) -> Coaching<'a> {
        Coaching::new(self.session.kind, self.session.game(), context)
    }

    fn tell_hint(&mut self, context: &mut Context) {
        let Some(hint) = self.session.advice() else {
            return;
        };
        let coaching = self.coaching(context);
        let (words, announcement) = (coaching.hint(hint), coaching.spoken_hint(hint));
        context.announcement = announcement;
        self.board.view.reveal(hint.advice.mv);
        if hint.advice.prospect.is_bleak() {
            self.say_with_way_back(words);
        } else {
            self.say(words);
        }
        self.board.effects(context.clock).sound(0.0, Sound::Hint);
    }

    fn say_with_way_back(&mut self, text: String) {
        let can_go_back = self.session.can_go_back();
        self.say(text);
        if let Some(message) = &mut self.message {
            message.offers_way_back = can_go_back;
        }
    }

    fn go_back(&mut self, turning: Turning, context: &mut Context) {
        let (turn, key) = match turning {
            Turning::LastSure(turn) if self.session.game().is_left_to_chance() => {
                (turn, "hint.back-to-tray")
            }
            Turning::LastSure(turn) => (turn, "hint.back-to-win"),
            Turning::SteepestFall(turn) => (turn, "hint.back-to-fall"),
            Turning::NotFound => return self.say(context.strings.get("hint.no-way-back").into()),
        };
        while self.session.game().turn() > turn {
            if !self.step(Step::Undo, context) {
                return;
            }
        }
        context.announcement = context.strings.fill(key, &[&(turn + 1)]);
        self.say(context.announcement.clone());
    }

    pub(crate) fn undo_coachs_moves(&mut self, context: &mut Context) {
        while self.session.entry().state.help() == Help::Coach && self.step(Step::Undo, context) {}
    }
}
