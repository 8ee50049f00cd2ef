//! What a search makes of a position: its move, its prospect of a win, and the played move's cost.

use nanoserde::{DeBin, SerBin};

#[derive(Clone, Debug, PartialEq)]
pub struct Opinion<M> {
    pub mv: M,
    pub prospect: Prospect<M>,
    /// How much worse the player's move is than the search's own, from 0 to 1. It is 0 if the
    /// search was given no played move.
    pub cost: f32,
    /// Whether the search found a winning line in the position, but none after the player's move.
    pub is_spoilt: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, SerBin, DeBin)]
pub enum Prospect<M> {
    /// This line wins. Where trays come by chance, it only places the whole tray.
    Sure(Vec<M>),
    /// No line of moves wins. Only a proof can say so, and a search never does.
    Lost,
    NoWinFound,
    /// The game's outcome depends on luck, so neither a win nor a loss is certain.
    Open,
}

/// The cost, from 0 to 1, of a move after which the search found no win, though it ruled none out.
const COST_OF_DOUBT: f32 = 0.2;
/// The cost, from 0 to 1, that the player's move is charged for each move by which it delays a win.
/// `DEAREST_DELAY` caps the total.
const COST_OF_DELAY: f32 = 0.03;
const DEAREST_DELAY: f32 = 0.07;

impl<M: Copy> Opinion<M> {
    pub(super) fn by_luck(mv: M, cost: f32) -> Self {
        Self {
            mv,
            prospect: Prospect::Open,
            cost: cost.clamp(0.0, 1.0),
            is_spoilt: false,
        }
    }

    pub(super) fn without_win(mv: M) -> Self {
        Self {
            prospect: Prospect::NoWinFound,
            ..Self::by_luck(mv, 0.0)
        }
    }

    pub(super) fn sure(line: Vec<M>, cost: f32) -> Self {
        Self {
            prospect: Prospect::Sure(line.clone()),
            ..Self::by_luck(line[0], cost)
        }
    }

    /// Makes the opinion that advises the winning `line` in a game where a quicker win is better.
    /// The played move costs more the longer it delays the win, up to a cap. `sequel` is the length
    /// of the winning line that was found after the played move, or None if none was found.
    pub(super) fn racing(line: Vec<M>, sequel: Option<usize>) -> Self {
        let Some(length) = sequel else {
            return Self::spoilt(line);
        };
        let delay = (length + 1).saturating_sub(line.len()) as f32;
        Self::sure(line, DEAREST_DELAY.min(COST_OF_DELAY * delay))
    }

    pub(super) fn spoilt(line: Vec<M>) -> Self {
        Self {
            is_spoilt: true,
            ..Self::sure(line, COST_OF_DOUBT)
        }
    }
}

impl<M: Copy> Prospect<M> {
    pub(super) fn map<N>(&self, convert: impl Fn(M) -> N) -> Prospect<N> {
        match self {
            Self::Sure(line) => Prospect::Sure(line.iter().copied().map(convert).collect()),
            Self::Lost => Prospect::Lost,
            Self::NoWinFound => Prospect::NoWinFound,
            Self::Open => Prospect::Open,
        }
    }

    pub fn line(&self) -> &[M] {
        match self {
            Self::Sure(line) => line,
            _ => &[],
        }
    }

    pub fn is_sure(&self) -> bool {
        matches!(self, Self::Sure(_))
    }

    /// Whether the position is lost or no win was found, so that a player would do better to go
    /// back.
    pub fn is_bleak(&self) -> bool {
        matches!(self, Self::Lost | Self::NoWinFound)
    }
}
