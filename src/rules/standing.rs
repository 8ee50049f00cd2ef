//! How a game stands, in terms that all games share.

use super::{Condition, Conduct, Stars};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Playing,
    Stuck,
    Won,
    Lost,
}

impl Status {
    pub const ALL: [Self; 4] = [Self::Playing, Self::Stuck, Self::Won, Self::Lost];

    pub fn name(self) -> &'static str {
        ["playing", "stuck", "won", "lost"][self as usize]
    }

    pub fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }
}

/// A position's status, score and goals.
///
/// # Examples
///
/// ```
/// use quadrille::testing::rules::{Condition, Standing, Stars, Status};
///
/// let mut standing = Standing {
///     score: 900,
///     stars: Some(Stars([Condition::Score(800), Condition::Spare(3)])),
///     ..Standing::default()
/// };
/// assert_eq!(standing.stars_earned(), 0);
///
/// standing.status = Status::Won;
/// assert_eq!(standing.stars_earned(), 2);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub status: Status,
    pub score: u64,
    /// Whether the player has reached a goal that does not end the game, such as the 2048 tile.
    pub milestone: bool,
    pub moves_left: Option<u32>,
    pub clock: Option<Clock>,
    pub goals: Vec<Goal>,
    pub stars: Option<Stars>,
    pub conduct: Conduct,
    /// How far a run has got. It is `None` in a game that has no stages.
    pub climb: Option<Climb>,
}

/// Where a run through ever harder stages stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Climb {
    /// The number of the stage that is being played, from 1.
    pub stage: u32,
    /// How much of the stage is done, and how much it takes: pairs in Link, and points in Match 3.
    pub done: u64,
    pub length: u64,
    /// What the stage multiplies its points by.
    pub multiplier: u32,
    /// The shuffles that the run has left, in a game that counts them.
    pub shuffles: Option<u32>,
}

impl Standing {
    pub fn counts_as_win(&self) -> bool {
        self.status == Status::Won || self.milestone
    }

    /// Whether the game would meet this condition for a star if it were won as it stands.
    pub fn meets(&self, condition: Condition) -> bool {
        match condition {
            Condition::Score(score) => self.score >= score,
            Condition::Spare(moves) => self.conduct.spare_moves >= moves,
            Condition::Chain(pairs) => self.conduct.longest_chain >= pairs,
            Condition::NoShuffle => !self.conduct.has_shuffled,
        }
    }

    /// Returns the number of stars earned, from 0 to 3. A won level earns one star, and one more
    /// for each condition that it meets. A game that is not won, or has no stars to earn, gives 0.
    pub fn stars_earned(&self) -> u8 {
        match self.stars {
            Some(Stars(conditions)) if self.status == Status::Won => {
                1 + conditions.iter().filter(|&&it| self.meets(it)).count() as u8
            }
            _ => 0,
        }
    }
}

/// The clock of a timed game, in tenths of a second. Time passes only through wait moves, which are
/// recorded like any other move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    pub left: u32,
    /// The most time that the clock can hold, in tenths of a second.
    pub full: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    pub kind: GoalKind,
    pub need: u64,
    pub have: u64,
}

/// What a goal counts, such as the score or the pairs removed. Only a game's rules can make a new
/// kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GoalKind(&'static str);

impl GoalKind {
    pub const SCORE: Self = Self("score");

    pub(super) const fn new(name: &'static str) -> Self {
        Self(name)
    }

    pub fn is_score(self) -> bool {
        self == Self::SCORE
    }

    /// Returns the name of what the goal counts, such as `score`, as level files and text mode
    /// write it.
    pub fn name(self) -> &'static str {
        self.0
    }
}
