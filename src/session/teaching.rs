//! What a new player is taught: how to move, and then whatever is new on the board.

use super::{journey, Session};
use crate::catalog::GAMES;
use crate::rules::Status;
use crate::store::Store;
use crate::thinking::Thinker;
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

    /// Returns the number, from zero, of the next lesson for a beginner. It is `None` once all are
    /// given, while the coach plays, or if no move here suits the lesson.
    pub(crate) fn lesson(&self, store: &Store) -> Option<usize> {
        let given = store.setting(&self.lessons_key());
        let number = given.map_or(0, |given| given.parse().unwrap_or(LESSONS));
        if number >= LESSONS || self.status() != Status::Playing || self.autoplay.is_some() {
            return None;
        }
        let moves = &self.teaching.moves;
        let moves = moves.get_or_init(|| self.find_lesson_moves(number));
        (!moves.is_empty()).then_some(number)
    }

    /// Whether this is a Medley in which a lesson shows a move for nothing, so that a hint should not
    /// be paid for.
    pub(crate) fn is_hint_waived(&self, store: &Store) -> bool {
        self.run().is_some() && self.lesson(store).is_some()
    }

    /// Returns the move that shows the [lesson](Self::lesson), once it has been chosen.
    pub(crate) fn lesson_move(&self) -> Option<u32> {
        match self.teaching.moves.get()?[..] {
            [mv] => Some(mv),
            _ => None,
        }
    }

    /// Has the coach choose among the moves that suit the lesson, since a review would call most
    /// others a mistake. Returns whether another frame is needed.
    pub(crate) fn choose_lesson_move(&mut self, store: &Store, thinker: &Thinker) -> bool {
        if self.lesson(store).is_none() || self.lesson_move().is_some() {
            return false;
        }
        let pending = self.teaching.advice.take();
        let pending = pending.unwrap_or_else(|| thinker.advice(self.game()));
        match (pending.poll(), self.teaching.moves.get_mut()) {
            (Some(advice), Some(moves)) if moves.contains(&advice.mv) => *moves = vec![advice.mv],
            (Some(_), Some(moves)) => moves.truncate(1),
            _ => self.teaching.advice = Some(pending),
        }
        true
    }

    fn find_lesson_moves(&self, number: usize) -> Vec<u32> {
        let game = self.game();
        // A player who has gone back far into a game may be looking for the one move that wins.
        let has_gone_back = game.turn() >= LESSONS && self.undone_move().is_some();
        if game.turn() >= LAST_TURN_TO_TEACH || has_gone_back {
            Vec::new()
        } else if game.is_puzzle() {
            // In a puzzle, a move that only demonstrates the gesture may lose, so the winning move
            // is shown. In a game against a friend no move is shown, since that would be help that
            // nobody asked for.
            let is_alone = !self.has_opponent() && !self.is_friends_game();
            let line = is_alone.then(|| game.known_line()).flatten();
            line.into_iter().flatten().take(1).collect()
        } else {
            (self.kind.about().lesson)(game, number)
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
