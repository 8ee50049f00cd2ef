//! What the host teaches, and how it feels.

use super::Playfield;
use crate::content::{Mood, World};
use crate::screens::toolkit::Context;
use crate::store::{Origin, Store};
use crate::ui::Sound;
use crate::views::{Lesson, Novelty};

/// With fewer moves left, the host worries.
const LAST_MOVES: u64 = 4;
pub const CHEER_TIME: f64 = 0.9;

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
/// Whoever has made this many moves knows how.
const LAST_TURN_TO_TEACH: usize = 30;

impl Playfield {
    /// The first thing on the board that the player has not been told of, once it can be seen there.
    pub fn novelty(&self, store: &Store, clock: f64) -> Option<Novelty> {
        if self.view.standing_on_screen(clock).is_some() {
            return None;
        }
        self.untold_novelty(store)
    }

    fn untold_novelty(&self, store: &Store) -> Option<Novelty> {
        let novelties = self.view.novelties(self.session.game());
        novelties
            .into_iter()
            .find(|novelty| store.setting(novelty.key).is_none())
    }

    /// Whoever has jumped to a later world needs to hear of its things more than of the basics.
    fn next_lesson(&self, store: &Store) -> Option<usize> {
        let number = self.session.lesson(store)?;
        let has_jumped = self.session.mode().level().is_some() && self.world != World::Meadow;
        // A daily deal may be someone's very first game, so it begins with how to move.
        let has_jumped = has_jumped || self.session.medals().is_some() && number > 0;
        (!has_jumped || self.untold_novelty(store).is_none()).then_some(number)
    }

    /// A lesson waits for a position in which its words can be shown.
    pub fn lesson(&self, store: &Store) -> Option<usize> {
        let number = self.next_lesson(store)?;
        self.find_lesson_move(number).map(|_| number)
    }

    /// The move that the hand teaches, and how, once the board is still.
    pub fn lesson_move(&self, context: &Context) -> Option<(u32, Lesson)> {
        let number = self.next_lesson(&context.store)?;
        if context.clock < self.view.busy_until() {
            return None;
        }
        let is_finger = context.uses_finger;
        Some((self.find_lesson_move(number)?, Lesson { number, is_finger }))
    }

    fn find_lesson_move(&self, number: usize) -> Option<u32> {
        let game = self.session.game();
        *self.lesson_move.get_or_init(|| {
            // In a puzzle, a move that only shows the gesture may lose. The winning one would be
            // unasked help against a friend.
            if game.turn() >= LAST_TURN_TO_TEACH {
                None
            } else if game.is_puzzle() {
                let state = &self.session.entry().state;
                let is_alone = state.origin == Origin::Own && state.rival == 0;
                is_alone.then(|| game.solution().ok()?.first().copied())?
            } else {
                self.view.lesson(game, number)
            }
        })
    }

    /// Few moves are left, and at least as many were spent, so a short puzzle does not begin in alarm.
    pub fn is_running_out(&self, moves_left: u64) -> bool {
        moves_left < LAST_MOVES && moves_left <= self.session.game().turn() as u64
    }

    pub fn mood(&self) -> Mood {
        let standing = self.session.game().standing();
        let has_few_moves = standing
            .moves_left
            .is_some_and(|moves| self.is_running_out(moves.into()));
        let has_work_left = standing.goals.iter().any(|goal| goal.have < goal.need);
        match self.result_since {
            Some(_) if self.is_triumph() => Mood::Cheer,
            Some(_) => Mood::Worry,
            None if has_few_moves && has_work_left => Mood::Worry,
            None => Mood::Rest,
        }
    }

    /// A deed is cheered when it is heard, which is also when it is seen.
    pub fn cheer_for(&mut self, sound: Sound, clock: f64) {
        if is_worth_a_cheer(sound) && clock > self.cheered_at + CHEER_TIME {
            self.cheered_at = clock;
        }
    }
}
