//! What a daily deal or a race has to tell on the way.

use super::{Playfield, NEWS_TIME};
use crate::rules::Medal;
use crate::screens::toolkit::{Context, Destination};
use crate::session::{daily, race};
use crate::ui::{grouped, Sound};
use crate::words;

impl Playfield {
    /// Whom the player is up against, what they scored, and what this game is to the player.
    pub(super) fn challenge(&self, context: &mut Context) -> Option<String> {
        let (race, entry) = (self.session.race()?, self.session.entry());
        if race.outcome(self.session.game()).is_some() {
            return None;
        }
        let earlier = race::earlier_score(&mut context.store, entry);
        let strings = &context.strings;
        let score = grouped(race.ghost().standing().score);
        if race.is_own {
            return Some(strings.fill("race.challenge-own", &[&score, &race.length()]));
        }
        let score = words::with_help(strings, score, race.ghosts_help);
        let key = if race.has_finish_line() {
            "race.challenge-so-far"
        } else {
            "race.challenge"
        };
        let challenge = strings.fill(key, &[&score, &race.length()]);
        let day = self.session.medals().and(self.session.mode().day());
        let remark = match (day, earlier) {
            (Some(day), _) if !self.is_later_try && day == context.today() => {
                strings.get("race.is-daily").into()
            }
            (Some(day), _) if !self.is_later_try => {
                strings.fill("race.is-daily-of", &[&words::date(strings, day)])
            }
            (_, Some(ours)) => strings.fill("race.earlier", &[&grouped(ours)]),
            _ => return Some(challenge),
        };
        Some(strings.fill("race.challenge-and", &[&challenge, &remark]))
    }

    /// What the tag under the score says. Only a game that does not count has one.
    pub fn tag_key(&self) -> Option<String> {
        let help = self.session.entry().state.help();
        (!help.counts()).then(|| format!("tag.{}", help.name()))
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
        let next = daily::next_game(tally, day);
        self.is_day_done = next.is_none();
        // A friend for whom it is already tomorrow sends one deal, and not that day's others.
        self.next_daily = next.filter(|&kind| day <= context.today() || kind == self.session.kind);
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
            context.toasts.tell_with_way_to(
                strings.fill("trophy.of", &[&month]),
                Destination::Collection,
            );
            context.sound(Sound::Unlock);
        }
    }
}
