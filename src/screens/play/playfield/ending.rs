//! Notices the end of a game, brings up its result, and celebrates it.

use super::Playfield;
use crate::rules::Status;
use crate::screens::play::modes::Onward;
use crate::screens::play::result::{ResultCard, BUILDING, FIRST_STAR, STAR_PACE};
use crate::screens::toolkit::{Context, Destination};
use crate::session::{Path, Village, REWARDS};
use crate::store::Step;
use crate::ui::{motion::LONG_AGO, Effects, Sound};

const CELEBRATION_TIME: f64 = FIRST_STAR + 2.0 * STAR_PACE;

/// The seconds without a tap after which the result of a game that the clock has ended may come.
const QUIET_TIME: f64 = 0.9;

/// The seconds for which a lost board can be seen before the result covers it.
const LOOKING_TIME: f64 = 0.8;

impl Playfield {
    /// Works out what the game has achieved, if it is over.
    pub(super) fn take_stock(&mut self, context: &mut Context) {
        if self.session.status().is_over() {
            self.achieved = self.session.achieved(&mut context.store);
        }
        let (store, session) = (&mut context.store, &self.session);
        let won = session
            .stage()
            .filter(|_| session.entry().state.status == Status::Won);
        self.onward = won.map(|stage| {
            let path = Path::of(store);
            let village = Village::of(store.tally(), &path, stage.world);
            if self.built_before.is_some() {
                village.note_seen(store);
            }
            Onward {
                step: path.after(store, stage),
                village,
                built_before: self.built_before,
            }
        });
    }

    /// Whether a Medley's next boards have taken the place of the one that is done.
    pub(crate) fn shows_choice(&self) -> bool {
        self.result_since.is_some()
            && self
                .session
                .run()
                .is_some_and(|run| !run.offers().is_empty())
    }

    pub(crate) fn shows_result(&self) -> bool {
        self.result_since.is_some() && self.session.status().is_over() && !self.is_result_folded
    }

    /// Ends a game whose time is up or whose mode says so. Once the last move of an ended or stuck
    /// game has been seen, it brings up the result, with a celebration or the sound of a loss.
    /// Returns whether the result is waiting for its time.
    pub(super) fn watch_for_end(&mut self, context: &mut Context) -> bool {
        let was_over = self.session.status().is_over();
        let news = self.session.keep_time(&mut context.store);
        self.announce(news, context);
        let is_still = context.clock >= self.board.view.busy_until();
        if is_still && self.scope(context).is_ended_by_mode() {
            self.step(Step::Stop, context);
        }
        if !was_over && self.session.status().is_over() {
            self.unasked_end = Some(context.time);
            context.is_stale = true;
        }
        self.unasked_end
            .take_if(|since| (context.time - *since).abs() >= QUIET_TIME);
        if !is_still || self.unasked_end.is_some() {
            return self.unasked_end.is_some();
        }
        let is_shown = self.result_since.is_some() || self.session.autoplay().is_some();
        if is_shown || self.session.status() == Status::Playing {
            return false;
        }
        let seen_at = self.board.view.busy_until().max(self.last_change.at);
        if self.session.status() == Status::Lost && context.clock < seen_at + LOOKING_TIME {
            return true;
        }
        self.result_since = Some(context.clock);
        self.take_stock(context);
        self.board.effects(context.clock).drop_words();
        let result = self.scope(context).result();
        if result.is_triumph {
            self.celebrate(&result, context);
        } else {
            self.board.effects(context.clock).sound(0.0, Sound::Lose);
        }
        context.is_stale = true;
        context.announce(&result.heading);
        false
    }

    fn celebrate(&mut self, result: &ResultCard, context: &mut Context) {
        let effects = self.board.effects(context.clock);
        effects.sound(0.0, Sound::Win);
        effects.confetti(0.0, context.safe_area);
        for star in 1..=result.stars {
            effects.sound(
                FIRST_STAR + STAR_PACE * f64::from(star - 1),
                Sound::Star(star),
            );
        }
        if let Some(medal) = result.medal {
            effects.sound(FIRST_STAR, Sound::Star(medal as u8 + 1));
        }
        if let Some(scene) = result.village.filter(|it| it.first_new < it.village.built) {
            let is_crowned = scene.village.built == REWARDS;
            effects.sound(
                BUILDING,
                if is_crowned {
                    Sound::WorldEnd
                } else {
                    Sound::Unlock
                },
            );
        }
        for set in self.unlocked.drain(..) {
            let text = context
                .strings
                .fill("toast.unlocked", &[&context.strings.get(&set.title_key())]);
            context
                .toasts
                .tell_with_way_to(text, Destination::Collection);
            effects.sound(CELEBRATION_TIME + STAR_PACE, Sound::Unlock);
        }
    }

    /// Handles a tap on the result card. It skips a celebration that is under way, or else puts the
    /// card aside to show the board.
    pub(crate) fn tap_result(&mut self, context: &Context) {
        if self.ceremony.is_some() {
            return;
        }
        let is_new = self
            .result_since
            .is_some_and(|since| context.clock < since + CELEBRATION_TIME);
        if is_new && self.scope(context).result().is_triumph {
            self.result_since = Some(LONG_AGO);
            *self.board.effects(context.clock) = Effects::default();
        } else {
            self.is_result_folded = true;
        }
    }
}
