//! What a review has found, as plain data that can be handed from one thread to another.

use super::{Note, Praise, Verdict};
use crate::coach::{Aim, Grade};
use nanoserde::{DeBin, SerBin};

#[derive(Clone, Debug, PartialEq, SerBin, DeBin)]
pub struct Summary {
    /// The turn of the first position that is reviewed. `end` is the turn of the last.
    pub first: usize,
    pub end: usize,
    /// What counts as success in the review's chances.
    pub aim: Aim,
    /// The notes on the costliest moves, in the order played.
    pub notes: Vec<Note>,
    /// Every mistake and blunder, with its turn and its cost. Only the costliest of them have notes.
    pub mistakes: Vec<(usize, f32)>,
    /// The index of the note that matters most.
    pub weightiest: Option<usize>,
    /// The points of the graph, in order. Each is a turn with its chance of success, from 0 to 1.
    pub chances: Vec<(usize, f32)>,
    /// How many moves have each grade. Forced moves, and those with no known win, are not graded.
    pub counts: [usize; 4],
    /// The accuracy of the graded moves, from 0 to 100.
    pub accuracy: u8,
    /// Whether enough of the moves mattered for the accuracy to say anything about the player.
    pub is_telling: bool,
    /// The player's best move. It is looked for only in a game with no note.
    pub best_move: Option<Praise>,
    /// The last turn at which a win or a whole tray was proved possible. It is None unless the game
    /// is lost or stuck, and had no clock.
    pub last_winnable: Option<usize>,
    pub percent_done: u8,
    /// What the review says of the whole game. It is None until the review is done.
    pub verdict: Option<Verdict>,
}

impl Summary {
    pub fn is_done(&self) -> bool {
        self.verdict.is_some()
    }

    pub fn count(&self, grade: Grade) -> usize {
        self.counts[grade as usize]
    }

    pub fn graded(&self) -> usize {
        self.counts.iter().sum()
    }
}
