//! How a game's end is judged, brought up and celebrated.

use super::Playfield;
use crate::rules::{Medal, Status};
use crate::screens::toolkit::{Context, Destination};
use crate::session::{journey, race::Outcome};
use crate::ui::{grouped, motion::LONG_AGO, Effects, Sound, Strings};

/// After the result comes up: when its first star lands, and the wait for each next one.
pub const FIRST_STAR: f64 = 0.55;
pub const STAR_PACE: f64 = 0.35;
const CELEBRATION_TIME: f64 = FIRST_STAR + 2.0 * STAR_PACE;

impl Playfield {
    pub fn shows_result(&self) -> bool {
        self.result_since.is_some() && self.session.status().is_over() && !self.is_result_folded
    }

    /// Those that this game puts on the map.
    pub fn stars(&self) -> u8 {
        if self.session.gives_stars() {
            self.session.game().standing().stars_earned()
        } else {
            0
        }
    }

    /// That this game has earned the player.
    pub fn medal(&self) -> Option<Medal> {
        self.session
            .medal()
            .filter(|_| self.session.entry().counts())
    }

    pub fn race_outcome(&self) -> Option<Outcome> {
        self.session.race()?.outcome(self.session.game())
    }

    fn has_won_race(&self) -> bool {
        self.race_outcome().is_some_and(|it| it.order.is_gt()) && self.session.entry().counts()
    }

    pub fn is_new_best(&self) -> bool {
        let standing = self.session.game().standing();
        // A long defeat can score more than a quick win.
        let is_lost_level = standing.stars.is_some() && standing.status == Status::Lost;
        let counts = self.session.entry().counts() && !is_lost_level;
        counts && self.best_before > 0 && standing.score > self.best_before
    }

    /// Whether the game has ended in something to celebrate.
    pub fn is_triumph(&self) -> bool {
        let status = self.session.status();
        let has_prize = self.medal().is_some() || self.has_won_race();
        status == Status::Won
            || status.is_over()
                && (self.is_new_best() || self.has_just_reached_milestone() || has_prize)
    }

    pub(super) fn has_just_reached_milestone(&self) -> bool {
        self.session.game().standing().milestone && !self.standing_before.milestone
    }

    pub fn verdict_key(&self) -> &'static str {
        let standing = self.session.game().standing();
        let medal = self.medal().filter(|_| standing.status.is_over());
        match standing.status {
            status if status.is_over() && !self.session.entry().counts() => "result.not-yours",
            status if status.is_over() && self.has_won_race() => "result.won-race",
            _ if medal == Some(Medal::Gold) => "result.gold",
            _ if medal == Some(Medal::Silver) => "result.silver",
            _ if medal == Some(Medal::Bronze) => "result.bronze",
            Status::Won if self.session.medals().is_some() => "result.finished",
            Status::Lost if self.session.medals().is_some() && standing.moves_left == Some(0) => {
                "result.finished"
            }
            _ if self.has_just_reached_milestone() => "result.milestone",
            Status::Won if standing.goals.is_empty() => "result.finished",
            Status::Won => "result.won",
            Status::Stuck => "result.stuck",
            _ if standing.clock.is_some() => "result.out-of-time",
            _ if standing.moves_left == Some(0) => "result.out-of-moves",
            _ => "result.lost",
        }
    }

    /// The score to beat, or that it is beaten.
    pub fn rivalry(&self, strings: &Strings) -> String {
        let rival = self.session.entry().state.rival;
        let standing = self.session.game().standing();
        let key = match standing.score {
            score if score < rival && standing.status.is_over() => {
                let figures = [rival - score, rival].map(grouped);
                return strings.fill("play.rival-short", &[&figures[0], &figures[1]]);
            }
            score if score > rival => "result.beat",
            score if score == rival && standing.status.is_over() => "play.rival-level",
            _ => "play.rival",
        };
        strings.fill(key, &[&grouped(rival)])
    }

    /// Once the last move has been seen.
    pub(super) fn bring_up_result(&mut self, context: &mut Context) {
        let status = self.session.status();
        let is_due = status != Status::Playing
            && self.result_since.is_none()
            && self.session.autoplay().is_none();
        if !is_due || context.clock < self.view.busy_until() {
            return;
        }
        self.result_since = Some(context.clock);
        self.effects.drop_words();
        if self.is_triumph() {
            self.celebrate(context);
        } else {
            self.effects.sound(0.0, Sound::Lose);
        }
        context.is_stale = true;
        context.announce(context.strings.get(self.verdict_key()));
    }

    fn celebrate(&mut self, context: &mut Context) {
        self.effects.now = context.clock;
        self.effects.sound(0.0, Sound::Win);
        self.effects.confetti(0.0, context.safe_area);
        for star in 1..=self.stars() {
            self.effects.sound(
                FIRST_STAR + STAR_PACE * f64::from(star - 1),
                Sound::Star(star),
            );
        }
        if let Some(medal) = self.medal() {
            self.effects.sound(FIRST_STAR, Sound::Star(medal as u8 + 1));
        }
        let before = std::mem::replace(
            &mut self.all_stars,
            journey::all_stars(context.store.tally()),
        );
        for set in journey::unlocked_between(before, self.all_stars) {
            let name = context.strings.get(set.title_key());
            context.toasts.tell_with_way_to(
                context.strings.fill("toast.unlocked", &[&name]),
                Destination::Collection,
            );
            self.effects
                .sound(CELEBRATION_TIME + STAR_PACE, Sound::Unlock);
        }
    }

    pub fn tap_result(&mut self, context: &Context) {
        if self
            .result_since
            .is_some_and(|since| context.clock < since + CELEBRATION_TIME)
            && self.is_triumph()
        {
            self.result_since = Some(LONG_AGO);
            self.effects = Effects::default();
        } else {
            self.is_result_folded = true;
        }
    }
}
