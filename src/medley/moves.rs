//! What a player can do in a Medley, and how that is packed and written.

use crate::rules::{quoted, refuse, Error, Move, Result};
use std::fmt;
use std::str::FromStr;

/// A board's own move has at most this many bits. The bit above them marks every other move.
const BOARD_BITS: u32 = 20;
/// The moves that belong to no board, in the order of their packed numbers, which may not change.
const OTHERS: [(RunMove, &str); 6] = [
    (RunMove::Choose(0), "first"),
    (RunMove::Choose(1), "second"),
    (RunMove::Undo, "undo"),
    (RunMove::Hint, "hint"),
    (RunMove::GiveUp, "giveup"),
    (RunMove::SeeSolution, "solution"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunMove {
    /// A move on the present board, as its game packs it.
    Board(u32),
    /// Takes one of the boards on offer, counted from 0.
    Choose(usize),
    Undo,
    Hint,
    GiveUp,
    /// Changes nothing. It is played as the coach's move, so that the run stops counting there.
    SeeSolution,
}

impl RunMove {
    fn place(self) -> usize {
        OTHERS
            .iter()
            .position(|it| it.0 == self)
            .unwrap_or(OTHERS.len() - 1)
    }
}

impl Move for RunMove {
    const BITS: u32 = BOARD_BITS + 1;

    fn pack(self) -> u32 {
        match self {
            Self::Board(mv) => mv,
            other => 1 << BOARD_BITS | other.place() as u32,
        }
    }

    fn unpack(packed: u32) -> Self {
        match packed.checked_sub(1 << BOARD_BITS) {
            Some(place) => OTHERS[(place as usize).min(OTHERS.len() - 1)].0,
            None => Self::Board(packed),
        }
    }
}

impl fmt::Display for RunMove {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Board(mv) => mv.fmt(f),
            other => f.write_str(OTHERS[other.place()].1),
        }
    }
}

impl FromStr for RunMove {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match (OTHERS.iter().find(|it| it.1 == text), text.parse()) {
            (Some(other), _) => Ok(other.0),
            (None, Ok(mv)) => Ok(Self::Board(mv)),
            (None, Err(_)) => refuse!("{} is not a move of a Medley", quoted(text)),
        }
    }
}
