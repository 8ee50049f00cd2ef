//! What the host, the world's animal, teaches during play, and which mood it shows.

use super::Playfield;
use crate::content::Mood;
use crate::screens::play::count::is_running_out;
use crate::screens::toolkit::Context;
use crate::ui::Sound;
use crate::views::{Lesson, Thing};

pub(crate) const CHEER_TIME: f64 = 0.9;

fn is_worth_a_cheer(sound: Sound) -> bool {
    match sound {
        Sound::Pair(step) | Sound::Fruit(step) => step >= 2,
        Sound::Clear { lines, streak } => lines >= 2 || streak >= 2,
        Sound::Stripe | Sound::Bomb | Sound::Rainbow | Sound::Cargo => true,
        Sound::TwoStripes | Sound::StripeAndBomb | Sound::TwoBombs | Sound::TwoRainbows => true,
        Sound::RainbowAndStripe | Sound::RainbowAndBomb => true,
        Sound::NewLargest | Sound::EmptyBoard | Sound::Win => true,
        _ => false,
    }
}
impl Playfield {
    /// Returns the next thing to tell of, if the board is showing one that the player has not met.
    pub(crate) fn tip(&self, context: &Context) -> Option<Thing> {
        let is_shown = self.board.view.standing_on_screen(context.clock).is_none();
        if !is_shown || self.notes.is_some() {
            return None;
        }
        let of_mode = self
            .scope(context)
            .words()
            .tip
            .filter(|tip| context.store.setting(tip.key).is_none());
        self.session
            .novelties(&context.store)
            .into_iter()
            .next()
            .or(of_mode)
    }

    /// Returns the move that the hand should teach, with its lesson. It is `None` if no lesson is
    /// due, or while the board is moving.
    pub(crate) fn lesson_move(&self, context: &Context) -> Option<(u32, Lesson)> {
        let is_still = context.clock >= self.board.view.busy_until();
        let number = is_still.then(|| self.session.lesson(&context.store))??;
        let is_finger = context.uses_finger;
        Some((self.session.lesson_move()?, Lesson { number, is_finger }))
    }

    pub(crate) fn mood(&self, context: &Context) -> Mood {
        let standing = self.session.game().standing();
        let has_few_moves = standing
            .moves_left
            .is_some_and(|moves| is_running_out(&self.session, moves.into()));
        let has_work_left = standing.goals.iter().any(|goal| goal.have < goal.need);
        match self.result_since {
            Some(_) => self.scope(context).result().mood(),
            None if has_few_moves && has_work_left => Mood::Worry,
            None => Mood::Rest,
        }
    }

    /// Makes the host, the world's animal, cheer if `sound` is that of a feat, such as a combo, and
    /// it is not cheering already. Sounds are used because a feat is heard at the moment when it is
    /// seen.
    pub(crate) fn cheer_for(&mut self, sound: Sound, clock: f64) {
        if is_worth_a_cheer(sound) && clock > self.cheered_at + CHEER_TIME {
            self.cheered_at = clock;
        }
    }
}
