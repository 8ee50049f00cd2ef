//! Going over a game move by move.

use super::{AnyCoach, Reason};
use crate::rules::{Game, Status};

const MAX_NOTES: usize = 5;
/// A move that costs less outlook than this is harmless.
const BLAME: f32 = 0.08;
/// Only this many of a game's last moves are reviewed.
const LONGEST: usize = 20_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Note {
    /// Counted from 1: the move that led from position `turn - 1` to position `turn`.
    pub turn: usize,
    pub played: u32,
    pub better: u32,
    pub reason: Reason,
    pub regret: f32,
}

/// A review under way. Each move is judged from the position before it alone.
pub struct Review {
    game: Box<dyn Game>,
    end: usize,
    thinking: bool,
    /// The turn of the first of `outlooks`.
    pub first: usize,
    pub outlooks: Vec<f32>,
    /// The costliest moves so far, in the order played.
    pub notes: Vec<Note>,
}

impl Review {
    pub fn new(game: &dyn Game) -> Self {
        let end = game.turn();
        let mut game = game.duplicate();
        let first = end.saturating_sub(LONGEST);
        game.seek(first);
        Self {
            game,
            end,
            thinking: false,
            first,
            outlooks: Vec::new(),
            notes: Vec::new(),
        }
    }

    /// The number of positions to judge.
    pub fn length(&self) -> usize {
        self.end - self.first + 1
    }

    pub fn is_done(&self) -> bool {
        self.outlooks.len() == self.length()
    }

    /// Works for a fraction of a millisecond.
    pub fn step(&mut self, coach: &mut dyn AnyCoach) {
        let turn = self.game.turn();
        let played = (turn < self.end).then(|| self.game.record().moves[turn]);
        if self.is_done() {
            return;
        }
        if !self.thinking {
            if self.game.standing().status.is_over() || self.game.moves().is_empty() {
                let is_won = self.game.standing().status == Status::Won;
                self.outlooks.push(if is_won { 1.0 } else { 0.0 });
                return;
            }
            coach.consider(&*self.game, played);
            self.thinking = true;
        }
        let Some(opinion) = coach.think() else { return };
        self.thinking = false;
        self.outlooks.push(opinion.outlook);
        let Some(played) = played else { return };
        if opinion.regret >= BLAME && opinion.mv != played {
            self.notes.push(Note {
                turn: turn + 1,
                played,
                better: opinion.mv,
                reason: opinion.reason,
                regret: opinion.regret,
            });
        }
        if self.notes.len() > MAX_NOTES {
            let mildest = (0..self.notes.len())
                .min_by(|&a, &b| self.notes[a].regret.total_cmp(&self.notes[b].regret));
            self.notes.remove(mildest.unwrap_or(0));
        }
        let _ = self.game.redo();
    }
}
