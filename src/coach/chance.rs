//! Estimates the chance of success, which is how often the careful player reaches an aim in games
//! that are played out with made-up luck.

use super::careful::Weighing;
use super::Careful;
use crate::rules::{mix, supply_by_lot, Log, Rng};

const GAMES: u32 = 32;
const GAMES_IF_VAST: u32 = 6;
/// The longest move limit for which a chance is estimated by playing games to their end. With a
/// longer limit, only the next few moves are played.
const LONGEST_SPRINT: u32 = 120;
const MOVES_IF_VAST: u32 = 20;
/// Where stages keep giving moves, the aim is to last for this many, which is more than a game
/// opens with.
const MOVES_IN_STAGES: u32 = 30;
/// Where a game cannot be lost, its chance of success is that of gaining enough points within this
/// many moves.
const SCORING_MOVES: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Win,
    /// The aim is to clear the stage that is in play, in a run that cannot be won.
    Stage,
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
            _ if standing.climb.is_some() && is_short.is_some() => Self::Last(MOVES_IN_STAGES),
            _ if opening.is_vast() || is_short == Some(false) && !standing.goals.is_empty() => {
                Self::Last(MOVES_IF_VAST)
            }
            _ if !standing.goals.is_empty() => Self::Win,
            // A run that hides nothing is judged stage by stage.
            _ if standing.climb.is_some() && opening.hides_nothing() => Self::Stage,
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
    pub fn with_par(self, Outcomes(mut scores): Outcomes) -> Self {
        scores.sort_unstable();
        let points = scores[scores.len() / 2].max(1);
        match self {
            Self::Gain { moves, .. } => Self::Gain { points, moves },
            _ => Self::Score(points),
        }
    }

    fn horizon(self) -> Option<u32> {
        match self {
            Self::Last(moves) | Self::Gain { moves, .. } => Some(moves),
            Self::Win | Self::Stage | Self::Score(_) => None,
        }
    }
}

/// The result of each trial game, from which a chance of success is estimated. It is the points
/// where the aim counts points, and otherwise 1 for a success and 0 for a failure.
pub struct Outcomes(pub Vec<u64>);

impl Outcomes {
    pub fn chance(&self, aim: Aim) -> f32 {
        let least = match aim {
            Aim::Win | Aim::Stage | Aim::Last(_) => 1,
            Aim::Score(points) | Aim::Gain { points, .. } => points,
        };
        let successes = self.0.iter().filter(|&&outcome| outcome >= least);
        successes.count() as f32 / self.0.len() as f32
    }
}

/// A set of trial games that a bot is playing to estimate a chance of success. Each call works for
/// a fraction of a millisecond. It returns None until the last game has ended, and then the
/// results.
pub(crate) type Trials = Box<dyn FnMut() -> Option<Outcomes>>;

/// Starts the games from which the chance of reaching `aim` from `start` is estimated.
///
/// With a `first` move, every game begins with it and there are twice as many games, since the
/// chances of two moves are to be compared. Every position meets the same made-up luck, which
/// steadies that comparison too.
pub(super) fn trials<G: Careful>(start: G, aim: Aim, first: Option<G::Move>) -> Trials {
    let usual = if start.is_vast() {
        GAMES_IF_VAST
    } else {
        GAMES
    };
    let games = usual * (1 + u32::from(first.is_some()));
    let mut outcomes = Vec::new();
    let mut game = Playout::new(&start, first, 0);
    Box::new(move || {
        outcomes.push(game.step(aim)?);
        game = Playout::new(&start, first, outcomes.len() as u64);
        (outcomes.len() as u32 == games).then(|| Outcomes(outcomes.clone()))
    })
}

struct Playout<G: Careful> {
    position: G,
    first: Option<G::Move>,
    weighing: Option<Weighing<G>>,
    score_before: u64,
    moves_made: u32,
    seed: u64,
}

impl<G: Careful> Playout<G> {
    fn new(start: &G, first: Option<G::Move>, seed: u64) -> Self {
        Self {
            position: start.clone(),
            first,
            weighing: None,
            score_before: start.standing().score,
            moves_made: 0,
            seed,
        }
    }

    fn step(&mut self, aim: Aim) -> Option<u64> {
        if self.weighing.is_none() {
            let outcome = self.position.outcome();
            if outcome.is_some() || aim.horizon() == Some(self.moves_made) {
                return Some(self.result(aim, outcome));
            }
        }
        let seed = mix(self.seed, self.moves_made.into());
        let mv = self.first.take().or_else(|| self.choose(seed))?;
        let position = &mut self.position;
        let _ = position.play(mv, &mut Rng::new(seed), &mut Log::off());
        if position.wants_supply() && position.outcome().is_none() {
            supply_by_lot(position, seed);
        }
        self.moves_made += 1;
        None
    }

    fn choose(&mut self, seed: u64) -> Option<G::Move> {
        let begin = || Weighing::new(&self.position, &mut Rng::new(!seed));
        let weighing = self.weighing.get_or_insert_with(begin);
        weighing.step(&self.position);
        self.weighing.take_if(|it| it.is_done())?.best()
    }

    fn result(&self, aim: Aim, outcome: Option<bool>) -> u64 {
        let score = self.position.standing().score;
        match aim {
            Aim::Win | Aim::Stage | Aim::Last(_) => outcome.unwrap_or(true).into(),
            Aim::Score(_) => score,
            Aim::Gain { .. } => score - self.score_before,
        }
    }
}
