//! What a new player is taught: how to move, and then whatever is new on the board.

use super::{journey, Session};
use crate::content::World;
use crate::rules::Status;
use crate::store::{Origin, Store};
use crate::views::Novelty;

/// Each game teaches itself in this many lessons, one with each of its first moves.
const LESSONS: usize = 3;
/// No lesson is given from this turn on, since a player who has made so many moves knows how.
const LAST_TURN_TO_TEACH: usize = 30;

impl Session {
    fn lessons_key(&self) -> String {
        format!("taught.{}", self.kind.ruleset.name)
    }

    /// Returns the number, from zero, of the next lesson for a beginner, and a move that shows it.
    /// It is `None` once all are given, while the coach plays, if no move here suits the lesson, or
    /// if something new on the board must be explained first.
    pub(crate) fn lesson(&self, store: &Store) -> Option<(usize, u32)> {
        let given = store.setting(&self.lessons_key());
        let number = given.map_or(0, |given| given.parse().unwrap_or(LESSONS));
        if number >= LESSONS || self.status() != Status::Playing || self.autoplay.is_some() {
            return None;
        }
        // A player who has jumped to a later world needs to hear about the new things on the board
        // before the basics. So does the player of a daily deal, but that may be their very first
        // game, so it still begins with the lesson on how to move.
        let is_far =
            journey::stage_of(self.kind, self.mode()).is_some_and(|it| it.world != World::Meadow);
        if (is_far || self.medals().is_some() && number > 0) && self.novelty(store).is_some() {
            return None;
        }
        let mv = *self
            .lesson_move
            .get_or_init(|| self.find_lesson_move(number));
        Some((number, mv?))
    }

    fn find_lesson_move(&self, number: usize) -> Option<u32> {
        let (game, state) = (self.game(), &self.entry().state);
        if game.turn() >= LAST_TURN_TO_TEACH {
            None
        } else if game.is_puzzle() {
            // In a puzzle, a move that only demonstrates the gesture may lose, so the winning move
            // is shown. In a game against a friend no move is shown, since that would be help that
            // nobody asked for.
            let is_alone = state.origin == Origin::Own && state.rival == 0;
            is_alone.then(|| game.solution().ok()?.first().copied())?
        } else {
            (self.kind.about.lesson)(game, number)
        }
    }

    pub(crate) fn note_lesson_given(&self, store: &mut Store, lesson: usize) {
        store.set(&self.lessons_key(), &(lesson + 1).to_string());
    }

    /// Returns the first thing on the board that the player has not been told of.
    pub(crate) fn novelty(&self, store: &Store) -> Option<Novelty> {
        let mut novelties = (self.kind.about.novelties)(self.game()).into_iter();
        novelties.find(|novelty| store.setting(novelty.key).is_none())
    }
}
