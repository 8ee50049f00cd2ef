//! What an open game counts for, such as stars, medals and best scores, and what the player may do
//! in it.

use super::race::Outcome;
use super::{journey, Session};
use crate::content::{Stage, World};
use crate::rules::{Game, Medal, Medals, Status};
use crate::store::{Help, Tally};

impl Session {
    /// Returns whether the game came with a friend's moves in it, so that it earns the player
    /// nothing.
    pub(crate) fn is_friends_game(&self) -> bool {
        self.entry().state.help() == Help::Shared
    }

    /// Returns whether the game is played against a recorded game, or against a score to beat.
    pub(crate) fn has_opponent(&self) -> bool {
        self.race().is_some() || self.entry().state.rival > 0
    }

    pub(crate) fn world(&self) -> World {
        if let Some(run) = self.run() {
            return run.course().world(run.board_number());
        }
        let usual = || journey::world_of(self.kind, self.mode(), self.entry().state.deal);
        self.game()
            .standing()
            .climb
            .map_or_else(usual, |climb| journey::world_of_stage(climb.stage))
    }

    pub(super) fn great_tile(&self) -> u64 {
        self.kind
            .about()
            .great_tiles
            .map_or(0, |it| (it.greatest)(self.game()))
    }

    /// Returns whether the stars of a win here would go onto the map.
    pub(crate) fn gives_stars(&self) -> bool {
        self.mode().level().is_some() && self.entry().counts()
    }

    /// Returns the scores that earn each medal in a daily deal. It is `None` in any other game,
    /// even one whose code came with medals, since those are not trusted.
    pub(crate) fn medals(&self) -> Option<Medals> {
        self.mode().day().and_then(|_| self.game().medals())
    }

    /// Returns the highest medal that the score has reached in a daily deal, even if the moves were
    /// not the player's own. It is `None` below the lowest medal, and in any other game.
    pub(crate) fn medal(&self) -> Option<Medal> {
        self.medals()?.earned_by(self.game().standing().score)
    }

    pub(crate) fn earned_medal(&self) -> Option<Medal> {
        self.medal().filter(|_| self.entry().counts())
    }

    /// Returns how the player's race against a recorded game has ended. It is `None` if there is no
    /// race, or it is undecided.
    pub(crate) fn race_outcome(&self) -> Option<Outcome> {
        self.race()?.outcome(self.game())
    }

    /// Returns the best score of this mode's other games. It is zero in a daily, since the deals of
    /// two days do not compare.
    pub(crate) fn best_before(&self, tally: &Tally) -> u64 {
        self.medals()
            .map_or_else(|| tally.best_besides(self.entry()), |_| 0)
    }

    /// Returns whether this is a try at a daily deal whose result is already fixed: another game
    /// gave it, or the player has gone back into the one that did.
    pub(crate) fn is_later_try_at_day(&self, tally: &Tally) -> bool {
        let (entry, state) = (self.entry(), &self.entry().state);
        state.mode.day().is_some_and(|day| match entry.placing() {
            Some(it) => !it.is_first || !state.status.is_over() || state.score != it.score,
            None => entry.finish.is_none() && tally.has_finished_daily(&state.game, day),
        })
    }

    /// Returns whether this game gave the result of a daily deal and still stands as it ended. Such
    /// a game must not change, so an undo continues in a copy.
    pub(crate) fn is_days_result(&self) -> bool {
        let entry = self.entry();
        let is_first = entry.placing().is_some_and(|placing| placing.is_first);
        is_first && entry.id == entry.family && self.status().is_over()
    }

    /// Returns the game if the player may move in it. It is `None` if the game is over or paused.
    pub(crate) fn game_to_move_in(&self) -> Option<&dyn Game> {
        (!self.status().is_over() && !self.is_paused()).then(|| self.game())
    }

    /// Returns whether there is a move that may be taken back. There is none in a game against the
    /// clock, since time cannot be taken back, nor in a game that its mode has ended.
    pub(crate) fn can_go_back(&self) -> bool {
        self.game().turn() > 0
            && !self.is_against_clock()
            && !self.entry().state.is_stopped
            && self.run().is_none()
    }

    /// Returns whether the last move may be taken back. A Medley allows that only while it can pay, and
    /// never lets the player go back many moves at once.
    pub(crate) fn can_undo(&self) -> bool {
        self.run().map_or(self.can_go_back(), |run| run.can_undo())
    }

    /// Returns the step of the path that this game is a try at.
    pub(crate) fn stage(&self) -> Option<&'static Stage> {
        journey::stage_of(self.ruleset().name, self.mode())
    }

    /// Returns whether a code of this game would open. A draft that was tried before it was proved
    /// fair is for its maker alone.
    pub(crate) fn can_be_sent(&self) -> bool {
        !self.mode().has_own_level() || !self.game().record().head.line.is_empty()
    }

    /// Returns whether a replay or a review may be opened, which needs a move. A game against the
    /// clock must also be over, since both would show its board while no time passes.
    pub(crate) fn can_look_back(&self) -> bool {
        self.can_go_back()
            || self.game().turn() > 0 && self.status().is_over() && self.run().is_none()
    }

    /// Returns whether the dealer knew moves that win this deal, and they may be shown. They never
    /// may in a daily deal with medals, against the clock, or in a run, whose line covers one stage.
    pub(crate) fn has_winning_line(&self) -> bool {
        !self.game().record().head.line.is_empty()
            && self.medals().is_none()
            && !self.is_against_clock()
            && self.game().standing().climb.is_none()
            && self.run().is_none()
    }

    /// Returns the move that gets a stuck game going again, such as a shuffle. It is `None` if the
    /// game is not stuck, or has no such move.
    pub(crate) fn rescue(&self) -> Option<u32> {
        (self.status() == Status::Stuck).then(|| self.game().moves().first().copied())?
    }
}
