//! The high points of a Classic: a new stage, a new rank, a new best and a great tile.

use super::{Playfield, NEWS_TIME};
use crate::screens::toolkit::Context;
use crate::session::journey;
use crate::ui::motion::LONG_AGO;
use crate::ui::Sound;
use crate::words;

impl Playfield {
    /// Marks a moment without holding up the game, once the move that brought it has been shown.
    pub(super) fn cheer(&mut self, text: String, context: &mut Context) {
        let (clock, area) = (context.clock, context.safe_area);
        let delay = (self.board.view.busy_until() - clock).max(0.0);
        context.announce(&text);
        self.say_until(text, clock + delay + NEWS_TIME);
        let effects = self.board.effects(clock);
        effects.drop_praise();
        effects.confetti(delay, area);
        effects.sound(delay, Sound::Unlock);
    }

    pub(super) fn celebrate_tile(&mut self, tile: u64, context: &mut Context) {
        let start = self.board.view.busy_until().max(context.clock);
        self.ceremony = Some((tile, start));
        let effects = self.board.effects(context.clock);
        effects.drop_praise();
        effects.confetti(start - context.clock, context.safe_area);
        effects.sound(start - context.clock, Sound::Win);
        context.announce(&context.strings.fill("highlight.tile.cheer", &[&tile]));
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
            let text = context.strings.fill("reached.stage", &[&stage, &world]);
            context.announce(&text);
            self.say_until(text, context.clock + NEWS_TIME);
            let effects = self.board.effects(context.clock);
            effects.drop_praise();
            effects.confetti(0.0, context.safe_area);
            effects.sound(0.0, Sound::WorldEnd);
        }
    }
}
