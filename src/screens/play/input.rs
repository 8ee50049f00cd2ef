//! Touches, keys and time, on their way to the board.

use super::Play;
use crate::screens::toolkit::{Board, Context};
use crate::ui::{Key, Phase, Touch, Vec2};
use crate::views::KeyReply;

/// The clock stops this long after the last input, since the player has evidently gone.
pub(super) const PATIENCE: f64 = 120.0;

impl Board for Play {
    fn touch(&mut self, touch: Touch, context: &mut Context) {
        let can_move = !self.field.session.status().is_over();
        if touch.phase == Phase::Down && can_move && self.asks_before(None, context) {
            context.is_stale = true;
            return;
        }
        let field = &mut self.field;
        field.effects.now = context.clock;
        if touch.phase == Phase::Down {
            field.view.hurry(&mut field.effects);
        }
        if field.session.status().is_over() || field.is_paused() {
            return;
        }
        if let Some(mv) = field
            .view
            .touch(touch, field.session.game(), &mut field.effects)
        {
            field.play(mv, context);
        }
    }

    fn key(&mut self, key: Key, context: &mut Context) -> bool {
        let field = &mut self.field;
        if field.session.status().is_over() || field.is_paused() {
            return false;
        }
        field.effects.now = context.clock;
        let reply = field
            .view
            .key(key, field.session.game(), &mut field.effects);
        if let KeyReply::Move(mv) = reply {
            if !self.asks_before(None, context) {
                self.field.play(mv, context);
            }
        }
        reply != KeyReply::Ignored
    }

    fn wheel(&mut self, at: Vec2, notches: f32) {
        self.field.view.wheel(at, notches);
    }

    fn is_steered(&self) -> bool {
        self.field.session.kind.about.is_steered
    }

    fn fingers(&mut self) -> &mut Vec<u64> {
        &mut self.fingers
    }

    fn stop_autoplay(&mut self) -> bool {
        self.field.stop_autoplay()
    }

    fn count_time(&mut self, since: f64, context: &Context) {
        if self.field.is_paused() {
            return;
        }
        self.field.effects.now = context.clock;
        self.field.run_clock(context.time - since);
        let until = context.time.min(context.last_input + PATIENCE);
        self.field.session.add_time((until - since).max(0.0));
    }

    fn window_changed(&mut self) {
        self.field.effects.clear();
    }
}
