//! What a new player is taught: how to move, and then whatever is new on the board.

use super::{journey, Session};
use crate::catalog::GAMES;
use crate::rules::Status;
use crate::store::{Origin, Store};
use crate::views::Thing;

/// Each game teaches itself in this many lessons, one with each of its first moves.
const LESSONS: usize = 3;
/// No lesson is given from this turn on, since a player who has made so many moves knows how.
const LAST_TURN_TO_TEACH: usize = 30;

/// A part of the game that a newcomer is spared at first. Its value is the [`experience`] at which
/// it comes in. The values differ, so that they come one at a time.
#[derive(Clone, Copy)]
pub(crate) enum Extra {
    /// What a level's second and third star ask for.
    Stars = 2,
    Review = 4,
    Race = 6,
}

/// Returns about how many games the player has finished. It reads no archive, so it stops growing
/// at some dozens for one who plays only freely.
pub(crate) fn experience(store: &Store) -> usize {
    let tally = store.tally();
    let stages = GAMES.iter().flat_map(journey::stages);
    let levels = stages.filter(|it| tally.stars(it.game, it.level) > 0);
    let places = store.places();
    let recent = places
        .iter()
        .filter(|(_, it)| it.finish.is_some() && it.counts());
    recent
        .count()
        .max(levels.count() + tally.finished_days().len())
}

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
        let mv = *self
            .lesson_move
            .get_or_init(|| self.find_lesson_move(number));
        Some((number, mv?))
    }

    fn find_lesson_move(&self, number: usize) -> Option<u32> {
        let (game, state) = (self.game(), &self.entry().state);
        // A player who has gone back far into a game may be looking for the one move that wins.
        let has_gone_back = game.turn() >= LESSONS && self.undone_move().is_some();
        if game.turn() >= LAST_TURN_TO_TEACH || has_gone_back {
            None
        } else if game.is_puzzle() {
            // In a puzzle, a move that only demonstrates the gesture may lose, so the winning move
            // is shown. In a game against a friend no move is shown, since that would be help that
            // nobody asked for.
            let is_alone = state.origin == Origin::Own && state.rival == 0;
            is_alone.then(|| game.known_line()?.first().copied())?
        } else {
            (self.kind.about().lesson)(game, number, &|| {
                let mut coach = (self.kind.coach)();
                coach.be_brief();
                coach.advise(game).mv
            })
        }
    }

    pub(crate) fn note_lesson_given(&self, store: &mut Store, lesson: usize) {
        store.set(&self.lessons_key(), &(lesson + 1).to_string());
    }

    /// Returns the things of this position that the player has not been told of.
    pub(crate) fn novelties(&self, store: &Store) -> Vec<Thing> {
        let mut things = (self.kind.about().things)(self.game());
        things.retain(|thing| store.setting(thing.key).is_none());
        things
    }
}
