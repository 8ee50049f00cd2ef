//! Estimates the chance of success, which is how often the careful player reaches an aim in games
//! that are played out with made-up luck.

use super::Careful;
use crate::rules::{mix, sort_by_key, Log, Rng};
use nanoserde::{DeBin, SerBin};

const GAMES: u64 = 32;
/// The longest move limit for which a chance is estimated by playing games to their end. With a
/// longer limit, only the next few moves are played.
const LONGEST_SPRINT: u32 = 120;
const MOVES_IF_LONG: u32 = 20;
/// Where stages keep giving moves, the aim is to last for this many, which is more than a game
/// opens with.
const MOVES_IN_STAGES: u32 = 30;
/// Where a game cannot be lost, its chance of success is that of gaining enough points within this
/// many moves.
const SCORING_MOVES: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerBin, DeBin)]
pub enum Aim {
    /// The game has no luck in it, so the aim is that a win is still there. That is proved, and
    /// not estimated. In a series of boards it is about the board in play.
    Winnable,
    Win,
    /// The aim is to last for this many more moves.
    Last(u32),
    /// The aim is to have at least this score by the game's end.
    Score(u64),
    Gain {
        points: u64,
        moves: u32,
    },
}

impl Aim {
    /// Chooses what counts as success in a game with this opening. An aim that counts points asks
    /// for 0 until [`Aim::with_par`] sets them.
    pub(super) fn of<G: Careful>(opening: &G) -> Self {
        let standing = opening.standing();
        let is_short = standing.moves_left.map(|moves| moves <= LONGEST_SPRINT);
        match G::HORIZON {
            _ if !opening.has_luck() => Self::Winnable,
            _ if standing.climb.is_some() => Self::Last(MOVES_IN_STAGES),
            _ if is_short == Some(false) && !standing.goals.is_empty() => Self::Last(MOVES_IF_LONG),
            _ if !standing.goals.is_empty() => Self::Win,
            _ if is_short == Some(true) => Self::Score(0),
            Some(moves) => Self::Last(moves),
            None => Self::Gain {
                points: 0,
                moves: SCORING_MOVES,
            },
        }
    }

    pub fn needs_par(self) -> bool {
        matches!(self, Self::Score(0) | Self::Gain { points: 0, .. })
    }

    /// Returns the aim with its points set to the median of the outcomes, and to at least 1. The
    /// outcomes must be those of trial games played from the opening.
    pub fn with_par(self, outcomes: Outcomes) -> Self {
        let mut scores = outcomes.results;
        sort_by_key(&mut scores, |&it| it);
        let points = scores[scores.len() / 2].max(1);
        match self {
            Self::Gain { moves, .. } => Self::Gain { points, moves },
            _ => Self::Score(points),
        }
    }

    fn horizon(self) -> Option<u32> {
        match self {
            Self::Last(moves) | Self::Gain { moves, .. } => Some(moves),
            Self::Winnable | Self::Win | Self::Score(_) => None,
        }
    }
}

pub struct Outcomes {
    /// The result of each trial game. It is the points where the aim counts points, and otherwise 1
    /// for a success and 0 for a failure.
    results: Vec<u64>,
    /// What the games took, in the units of [`Provable::effort`](super::Provable::effort).
    pub(super) effort: u64,
}

impl Outcomes {
    pub fn chance(&self, aim: Aim) -> f32 {
        let least = match aim {
            Aim::Winnable | Aim::Win | Aim::Last(_) => 1,
            Aim::Score(points) | Aim::Gain { points, .. } => points,
        };
        let successes = self.results.iter().filter(|&&result| result >= least);
        successes.count() as f32 / self.results.len() as f32
    }
}

/// Plays the games from which the chance of reaching `aim` from `start` is estimated. With a `first`
/// move, each begins with it. Positions that are given the same `luck` meet the same made-up
/// chances, which steadies a comparison of two.
pub(super) fn trials<G: Careful>(
    start: &G,
    aim: Aim,
    first: Option<G::Move>,
    luck: u64,
) -> Outcomes {
    let mut weighed = 0;
    let results = (0..GAMES).map(|game| play_out(start, aim, first, mix(luck, game), &mut weighed));
    Outcomes {
        results: results.collect(),
        effort: weighed * start.effort(),
    }
}

/// Returns the result of one trial game, and counts the moves that were `weighed` in it.
fn play_out<G: Careful>(
    start: &G,
    aim: Aim,
    mut first: Option<G::Move>,
    seed: u64,
    weighed: &mut u64,
) -> u64 {
    let mut position = start.clone();
    let mut outcome = position.outcome();
    let horizon = aim.horizon().unwrap_or(u32::MAX);
    for turn in 0..horizon {
        let is_safe = matches!(aim, Aim::Last(_)) && position.outlasts(horizon - turn);
        if outcome.is_some() || is_safe {
            break;
        }
        let seed = mix(seed, turn.into());
        let moves = first.take().map_or_else(|| position.moves(), |mv| vec![mv]);
        *weighed += 1 + moves.len() as u64;
        let Some(mv) = position.best_looking(moves, &mut Rng::new(!seed)) else {
            outcome = Some(false);
            break;
        };
        let _ = position.play(mv, &mut Rng::new(seed), &mut Log::off());
        if position.wants_supply() {
            position.supply_in_trial(seed);
        }
        outcome = position.outcome();
    }
    let score = position.standing().score;
    match aim {
        Aim::Winnable | Aim::Win | Aim::Last(_) => outcome.unwrap_or(true).into(),
        Aim::Score(_) => score,
        Aim::Gain { .. } => score - start.standing().score,
    }
}
