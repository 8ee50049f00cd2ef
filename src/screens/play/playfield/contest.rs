//! What a daily deal or a race has to tell on the way.

use super::{Playfield, NEWS_TIME};
use crate::rules::Medal;
use crate::screens::toolkit::Context;
use crate::session::daily;
use crate::ui::{grouped, Sound, Strings};
use crate::words;

impl Playfield {
    /// Whom the player is up against, and what they scored.
    pub fn challenge(&self, strings: &Strings) -> Option<String> {
        let race = self.session.race()?;
        let score = grouped(race.ghost().standing().score);
        let score = words::with_help(strings, score, race.ghosts_help);
        let key = if race.is_own {
            "race.challenge-own"
        } else {
            "race.challenge"
        };
        Some(strings.fill(key, &[&score, &race.length()]))
    }

    pub(super) fn has_months_trophy(&self, context: &Context) -> bool {
        let day = self.session.mode().day();
        day.is_some_and(|day| daily::has_trophy(context.store.tally(), day))
    }

    pub(super) fn look_for_next_daily(&mut self, context: &Context) {
        let day = self.session.mode().day();
        self.next_daily = day.and_then(|day| daily::next_game(context.store.tally(), day));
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
