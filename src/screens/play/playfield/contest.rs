//! What a daily deal or a race has to tell on the way.

use super::{Playfield, NEWS_TIME};
use crate::rules::Medal;
use crate::screens::toolkit::Context;
use crate::session::{daily, race};
use crate::store::Help;
use crate::ui::{grouped, Sound};
use crate::words;

impl Playfield {
    /// Whom the player is up against, and what they scored.
    pub(super) fn challenge(&self, context: &Context) -> Option<String> {
        let strings = &context.strings;
        let race = self.session.race()?;
        let score = grouped(race.ghost().standing().score);
        let score = words::with_help(strings, score, race.ghosts_help);
        let key = match race::earlier_score(&context.store, self.session.entry()) {
            _ if race.is_own => "race.challenge-own",
            Some(ours) => {
                return Some(strings.fill("race.challenge-again", &[&score, &grouped(ours)]))
            }
            None if self.session.medals().is_some() && !self.is_later_try => "race.challenge-daily",
            None => "race.challenge",
        };
        Some(strings.fill(key, &[&score, &race.length()]))
    }

    /// What the tag under the score says, if the game is not simply the player's own.
    pub fn tag_key(&self) -> Option<String> {
        let help = self.session.entry().state.help;
        Some(match help {
            Help::None => return None,
            Help::Assisted if self.is_later_try => "tag.later-try".into(),
            Help::Assisted if self.session.race().is_some_and(|race| race.is_own) => {
                "tag.known".into()
            }
            _ => format!("tag.{}", help.name()),
        })
    }

    pub(super) fn has_months_trophy(&self, context: &Context) -> bool {
        let day = self.session.mode().day();
        day.is_some_and(|day| daily::has_trophy(context.store.tally(), day))
    }

    pub(super) fn look_at_day(&mut self, context: &Context) {
        let Some(day) = self.session.mode().day() else {
            return;
        };
        let tally = context.store.tally();
        let entry = self.session.entry();
        self.next_daily = daily::next_game(tally, day);
        self.is_later_try = match entry.placing() {
            // Whoever goes back into the day's result is making another try.
            Some(placing) => {
                let state = &entry.state;
                !placing.is_first || !state.status.is_over() || state.score != placing.score
            }
            None => entry.finish.is_none() && tally.has_finished_daily(&entry.state.game, day),
        };
    }

    /// After a move of the player's own.
    pub(super) fn tell_of_prizes(
        &mut self,
        medal_before: Option<Medal>,
        had_trophy: bool,
        context: &mut Context,
    ) {
        let strings = context.strings.clone();
        let new_medal = self.medal().filter(|&medal| Some(medal) > medal_before);
        if let Some(medal) = new_medal.filter(|_| !self.session.status().is_over()) {
            let delay = (self.view.busy_until() - context.clock).max(0.0);
            let news = strings.get(&format!("reached.{}", medal.name()));
            context.announce(news);
            self.say_until(news.into(), context.clock + delay + NEWS_TIME);
            self.effects.sound(delay, Sound::Star(medal as u8 + 1));
        }
        let day = self.session.mode().day();
        if let Some(day) = day.filter(|_| !had_trophy && self.has_months_trophy(context)) {
            let month = words::month(&strings, day);
            context
                .toasts
                .tell_of_collection(strings.fill("trophy.of", &[&month]));
            context.sound(Sound::Unlock);
        }
    }
}
