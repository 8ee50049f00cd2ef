//! The high points of a Classic: a new stage, a new rank, a new best and a great tile.

use super::{Playfield, NEWS_TIME};
use crate::rules::joined;
use crate::screens::toolkit::Context;
use crate::session::{journey, News};
use crate::ui::{motion::LONG_AGO, Ungrouped};
use crate::ui::{Sound, Strings};
use crate::words;

impl Playfield {
    /// Tells the news that has waited for its move to be shown and for the host to be free. Returns
    /// whether any is still waiting for a time to come.
    pub(super) fn tell_waiting_news(&mut self, context: &mut Context) -> bool {
        let (strings, is_over) = (context.strings.clone(), self.session.status().is_over());
        let Some(&(news, due)) = self.waiting_news.first() else {
            return false;
        };
        if self.ceremony.is_some() || !is_over && self.session.lesson(&context.store).is_some() {
            return false;
        }
        let is_host_busy = self
            .message
            .as_ref()
            .is_some_and(|it| context.clock < it.stays_until);
        if !is_over && (context.clock < due || is_host_busy) {
            return true;
        }
        self.waiting_news.remove(0);
        let is_unaided = self.session.is_behind_helped_best(context.store.tally());
        match news {
            News::Award(award) => context.announce_award(award),
            // The result says it better.
            _ if is_over => {}
            News::Rank(rank) => self.cheer(
                strings.fill("reached.rank", &[&words::rank(&strings, rank)]),
                context,
            ),
            _ if is_unaided => self.cheer(strings.get("reached.best-alone").into(), context),
            _ => self.cheer(strings.get("reached.best").into(), context),
        }
        true
    }

    /// Tells at once of the achievements that are waiting, since the screen is being left.
    pub(crate) fn flush_awards(&mut self, context: &mut Context) {
        for (news, _) in self.waiting_news.drain(..) {
            if let News::Award(award) = news {
                context.announce_award(award);
            }
        }
    }

    /// Marks a moment without holding up the game.
    fn cheer(&mut self, text: String, context: &mut Context) {
        context.announce(&text);
        self.say_until(text, context.clock + NEWS_TIME);
        let effects = self.board.effects(context.clock);
        effects.drop_praise();
        effects.confetti(0.0, context.safe_area);
        effects.sound(0.0, Sound::Unlock);
    }

    /// Says what the move into a new stage has brought, besides its multiplier.
    fn stage_gift(&self, strings: &Strings) -> Option<String> {
        let (before, now) = (&self.last_change.before, self.session.game().standing());
        let moves =
            (now.moves_left.unwrap_or(0) + 1).saturating_sub(before.moves_left.unwrap_or(1));
        if now.climb?.shuffles > before.climb?.shuffles {
            return Some(strings.get("reached.shuffle").into());
        }
        (moves > 0).then(|| strings.fill("reached.moves", &[&moves]))
    }

    pub(super) fn celebrate_tile(&mut self, tile: u64, context: &mut Context) {
        let start = self.board.view.busy_until().max(context.clock);
        self.ceremony = Some((tile, start));
        let effects = self.board.effects(context.clock);
        effects.drop_praise();
        effects.confetti(start - context.clock, context.safe_area);
        effects.sound(start - context.clock, Sound::Win);
        context.announce(
            &context
                .strings
                .fill("highlight.tile.cheer", &[&Ungrouped(tile)]),
        );
    }

    /// Follows the stage that the board shows, which lags behind the game's during a cascade. The
    /// ceremony is only scenery, words and sound, so a quick player plays straight through it.
    pub(super) fn watch_for_stage(&mut self, context: &mut Context) {
        let on_screen = self.board.view.standing_on_screen(context.clock);
        let climb = on_screen.unwrap_or(self.session.game().standing()).climb;
        let Some(stage) = climb.map(|it| it.stage).filter(|&it| it != self.stage.0) else {
            return;
        };
        let is_onward = stage > self.stage.0;
        self.stage = (stage, if is_onward { context.clock } else { LONG_AGO });
        self.world = journey::world_of_stage(stage);
        context.is_stale = true;
        if is_onward {
            let world = words::world(&context.strings, self.world);
            let strings = &context.strings;
            let points = strings.fill(
                "reached.multiplier",
                &[&climb.map_or(1, |it| it.multiplier)],
            );
            let gifts = joined(self.stage_gift(strings).into_iter().chain([points]), " · ");
            let text = strings.fill("reached.stage", &[&stage, &world, &gifts]);
            context.announce(&text);
            self.say_until(text, context.clock + NEWS_TIME);
            let effects = self.board.effects(context.clock);
            effects.drop_praise();
            effects.confetti(0.0, context.safe_area);
            effects.sound(0.0, Sound::WorldEnd);
        }
    }
}
