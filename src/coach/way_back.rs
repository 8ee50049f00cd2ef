//! Finds the turn to go back to, in a game that has gone wrong.

use super::{Aim, AnyCoach, Trials};
use crate::rules::Game;

/// In a game with luck, the coach looks among this many last moves for the one at which the chance
/// of success fell most.
const RECENT_MOVES: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turning {
    /// The turn to go back to is the last one with a known win. Just before a tray that cannot be
    /// placed, it is the last turn with a way to place it.
    LastSure(usize),
    /// The turn to go back to is the one whose move lowered the chance of success most, among the
    /// game's recent moves.
    SteepestFall(usize),
    NotFound,
}

pub struct WayBack {
    game: Box<dyn Game>,
    end: usize,
    /// The turn that the coach is looking at. It starts at the end of the game, and goes backwards.
    turn: usize,
    task: WayBackTask,
}

enum WayBackTask {
    /// The coach is looking for a winning line at one turn after another. The flag says whether it
    /// has begun to think about the present turn.
    Proving(bool),
    Estimating(Estimates),
}

struct Estimates {
    aim: Aim,
    trials: Option<Trials>,
    /// The chance of success at each turn, from the end of the game backwards.
    chances: Vec<f32>,
}

impl WayBack {
    pub fn new(game: &dyn Game) -> Self {
        Self {
            game: game.duplicate(),
            end: game.turn(),
            turn: game.turn().saturating_sub(1),
            task: WayBackTask::Proving(false),
        }
    }

    /// Works for a fraction of a millisecond on finding the turn to go back to. Returns the result
    /// once it is known, and None until then.
    pub fn step(&mut self, coach: &mut dyn AnyCoach) -> Option<Turning> {
        let needs_par = matches!(&self.task, WayBackTask::Estimating(it) if it.aim.needs_par());
        match self.task {
            _ if self.end == 0 => Some(Turning::NotFound),
            _ if !self
                .game
                .step_towards(if needs_par { 0 } else { self.turn }) =>
            {
                None
            }
            WayBackTask::Proving(has_begun) => self.prove(has_begun, coach),
            WayBackTask::Estimating(_) => self.estimate(coach),
        }
    }

    fn prove(&mut self, has_begun: bool, coach: &mut dyn AnyCoach) -> Option<Turning> {
        let game = &*self.game;
        // A sure line from before the dealer's last shuffle or tray proves nothing about what came
        // after.
        let has_luck = game.is_left_to_chance() && game.record().supply_at(self.turn).is_some();
        if !has_begun && (has_luck || !coach.can_prove(game)) {
            self.turn = self.end;
            self.task = WayBackTask::Estimating(Estimates {
                aim: coach.aim(game),
                trials: None,
                chances: Vec::new(),
            });
        } else if !has_begun {
            coach.consider(game, game.record().moves.get(self.turn).copied());
            self.task = WayBackTask::Proving(true);
        } else if coach.think()?.prospect.is_sure() {
            return Some(Turning::LastSure(self.turn));
        } else if self.turn == 0 {
            return Some(Turning::NotFound);
        } else {
            self.turn -= 1;
            self.task = WayBackTask::Proving(false);
        }
        None
    }

    fn estimate(&mut self, coach: &dyn AnyCoach) -> Option<Turning> {
        let WayBackTask::Estimating(estimates) = &mut self.task else {
            return None;
        };
        let aim = estimates.aim;
        let begin = || coach.trials(&*self.game, aim, None);
        let outcomes = estimates.trials.get_or_insert_with(begin)()?;
        estimates.trials = None;
        if aim.needs_par() {
            estimates.aim = aim.with_par(outcomes);
            return None;
        }
        let chances = &mut estimates.chances;
        chances.push(outcomes.chance(aim));
        if self.turn > self.end.saturating_sub(RECENT_MOVES) {
            self.turn -= 1;
            return None;
        }
        // Of equal falls the earliest is taken, since it leaves most room.
        let fall = |back: &usize| chances[*back] - chances[*back - 1];
        let back = (1..chances.len()).max_by(|a, b| fall(a).total_cmp(&fall(b)))?;
        Some(Turning::SteepestFall(self.end - back))
    }
}
