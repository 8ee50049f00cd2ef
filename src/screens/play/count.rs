//! Counts the meters' numbers up or down, from their values before a move to those after it.

use crate::rules::{Climb, Standing};
use crate::session::Session;
use crate::ui::motion::ease_out;
use crate::ui::Canvas;
use crate::views::LiveBoard;

const SHORTEST_COUNT_TIME: f64 = 0.25;

/// The latest change of the position, which the meters count on from. It holds when the change
/// came, on the animation clock, and the game's standing and the race opponent's score before it.
pub(super) struct LastChange {
    pub at: f64,
    pub before: Standing,
    pub ghosts_score_before: u64,
}

impl LastChange {
    /// Returns a snapshot of the game's standing and the race opponent's score at the time `clock`.
    /// Call it just before the position changes, so that the meters can count on from it.
    pub(super) fn before(session: &Session, clock: f64) -> Self {
        let race = session.race();
        Self {
            at: clock,
            before: session.game().standing().clone(),
            ghosts_score_before: race.map_or(0, |race| race.ghosts_score(session.game())),
        }
    }
}

/// The figures that a game's meters show in one frame, as they count from their values before the
/// last move to those after it.
pub(super) struct Count<'a> {
    pub session: &'a Session,
    pub now: &'a Standing,
    pub ghosts_score_before: u64,
    before: &'a Standing,
    progress: f32,
}

impl<'a> Count<'a> {
    /// Returns the count as it is once every change has been shown.
    pub(super) fn at_rest(session: &'a Session) -> Self {
        let now = session.game().standing();
        Self {
            session,
            now,
            ghosts_score_before: 0,
            before: now,
            progress: 1.0,
        }
    }

    pub(super) fn of(
        canvas: &mut Canvas,
        session: &'a Session,
        board: &'a LiveBoard,
        change: &'a LastChange,
    ) -> Self {
        let now = session.game().standing();
        let duration = (board.view.busy_until() - change.at).max(SHORTEST_COUNT_TIME);
        let (before, progress) = match board.view.standing_on_screen(canvas.now) {
            Some(on_screen) => (on_screen, 0.0),
            None if change.before == *now => (now, 1.0),
            None => (
                &change.before,
                ease_out(canvas.progress(change.at, duration)),
            ),
        };
        let ghosts_score_before = change.ghosts_score_before;
        Self {
            session,
            now,
            ghosts_score_before,
            before,
            progress,
        }
    }

    pub(super) fn between(&self, from: u64, to: u64) -> u64 {
        (from as f64 + (to as f64 - from as f64) * f64::from(self.progress)).round() as u64
    }

    /// Returns the stage of a run as the screen shows it.
    pub(super) fn climb(&self) -> Option<Climb> {
        let (before, now) = (self.before.climb?, self.now.climb?);
        let counting = |done| Climb {
            done: self.between(before.done, done),
            ..before
        };
        Some(match before.stage == now.stage {
            true => counting(now.done),
            false if self.progress < 1.0 => counting(before.length),
            false => now,
        })
    }

    pub(super) fn score(&self) -> u64 {
        self.between(self.before.score, self.now.score)
    }

    /// Returns how much each goal still needs, as its meter shows it in this frame of the count.
    pub(super) fn left(&self) -> impl Iterator<Item = u64> + '_ {
        let goals = self.before.goals.iter().zip(&self.now.goals);
        goals.map(|(before, now)| self.between(before.need - before.have, now.need - now.have))
    }

    pub(super) fn moves_left(&self) -> Option<u64> {
        Some(self.between(self.before.moves_left?.into(), self.now.moves_left?.into()))
    }
}

/// Whether to warn that moves are running out. That needs fewer than four moves left and at least
/// as many spent, so that a short puzzle does not begin with a warning.
pub(super) fn is_running_out(session: &Session, moves_left: u64) -> bool {
    const LAST_MOVES: u64 = 4;
    moves_left < LAST_MOVES && moves_left <= session.game().turn() as u64
}
