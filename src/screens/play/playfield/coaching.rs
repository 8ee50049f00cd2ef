//! Asking the coach, letting it play, and showing what it says.

use super::Playfield;
use crate::screens::toolkit::Context;
use crate::session::{Answer, Question};
use crate::store::Step;
use crate::ui::Sound;

impl Playfield {
    pub fn ask(&mut self, question: Question, context: &Context) {
        if self.session.ask(question).is_err() {
            self.say(context.strings.get("hint.over").into());
        }
    }

    pub fn start_autoplay(&mut self, context: &Context) {
        if self.session.has_move() {
            self.session.start_autoplay();
            self.resume_clock();
        } else {
            self.say(context.strings.get("hint.over").into());
        }
    }

    /// Returns whether the coach was playing.
    pub fn stop_autoplay(&mut self) -> bool {
        let was_playing = self.session.stop_autoplay();
        if was_playing {
            self.message = None;
        }
        was_playing
    }

    /// Lets the coach think while it `has_time`. Returns whether there is more to do.
    pub fn work(&mut self, has_time: &dyn Fn() -> bool, context: &mut Context) -> bool {
        self.end_if_time_is_up(context);
        self.keep_autoplay_going(context);
        self.bring_up_result(context);
        while self.session.question().is_some() {
            if let Some(answer) = self.session.think(&mut context.store) {
                self.hear(answer, context);
                return true;
            }
            if !has_time() {
                break;
            }
        }
        self.session.question().is_some() || self.session.autoplay().is_some()
    }

    fn keep_autoplay_going(&mut self, context: &Context) {
        let Some(speed) = self.session.autoplay() else {
            return;
        };
        if self.session.question().is_some() {
            return;
        }
        if !self.session.has_move() {
            self.stop_autoplay();
        } else if context.clock >= speed.next_move_at(self.changed_at, self.view.busy_until()) {
            self.ask(Question::Autoplay, context);
        }
    }

    fn hear(&mut self, Answer { question, opinion }: Answer, context: &mut Context) {
        let values = self.in_words_of_tile_set(&opinion.reason.values, context);
        let reason = context.strings.phrase(opinion.reason.key, &values);
        match question {
            Question::Autoplay => {
                self.step(Step::CoachPlays(opinion.mv), context);
                self.say(reason);
            }
            Question::Hint => {
                self.view.reveal(opinion.mv);
                context.announcement =
                    format!("{}: {reason}", self.session.game().move_text(opinion.mv));
                self.say(reason);
                self.effects.sound(0.0, Sound::Hint);
            }
            Question::DeadEnd => {
                let Some(warning) = self.session.kind.about.warning else {
                    return;
                };
                context.announcement = context.strings.get(warning).into();
                self.say(context.announcement.clone());
                self.effects.sound(0.0, Sound::Hint);
            }
        }
    }

    /// The coach knows a goal's tiles only by their usual name.
    fn in_words_of_tile_set(&self, values: &[String], context: &Context) -> Vec<String> {
        let mut style = context.settings.style;
        style.tile_set = self.tile_set;
        let mut values = values.to_vec();
        for goal in &self.session.game().standing().goals {
            let usual = format!("@face.{}", goal.kind.name());
            if let Some(value) = values.iter_mut().find(|value| **value == usual) {
                let look = (self.session.kind.about.goal_look)(goal.kind, style);
                *value = format!("@{}", look.label);
            }
        }
        values
    }
}
