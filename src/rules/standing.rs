//! How a game stands, in terms that all games share.

use super::{quoted, refuse, Keys, Result};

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
/// use quadrille::rules::{Standing, Stars, Status};
///
/// let mut standing = Standing {
///     score: 900,
///     stars: Some(Stars([800, 1200])),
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
    /// The goal of a game that plays on past it has been reached.
    pub milestone: bool,
    pub moves_left: Option<u32>,
    pub goals: Vec<Goal>,
    pub stars: Option<Stars>,
}

impl Standing {
    pub fn counts_as_win(&self) -> bool {
        self.status == Status::Won || self.milestone
    }

    /// A won level earns one star, and more for its score.
    pub fn stars_earned(&self) -> u8 {
        match self.stars {
            Some(Stars(marks)) if self.status == Status::Won => {
                1 + marks.iter().filter(|&&mark| self.score >= mark).count() as u8
            }
            _ => 0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    pub kind: GoalKind,
    pub need: u64,
    pub have: u64,
}

/// What a goal counts. Only a game's rules can make one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GoalKind(&'static str);

impl GoalKind {
    pub(super) const fn new(name: &'static str) -> Self {
        Self(name)
    }

    pub fn is_score(self) -> bool {
        self.0 == "score"
    }

    /// As level files and text mode write it.
    pub fn name(self) -> &'static str {
        self.0
    }
}

/// The scores for a level's second and third star.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stars(pub [u64; 2]);

impl Stars {
    pub(super) fn take(keys: &mut Keys) -> Result<Option<Self>> {
        keys.take("stars", |text| {
            match text
                .split_once(',')
                .map(|(two, three)| (two.parse(), three.parse()))
            {
                Some((Ok(two), Ok(three))) if two <= three => Ok(Self([two, three])),
                _ => refuse!(
                    "stars must be two rising scores, such as 800,1200, not {}",
                    quoted(text)
                ),
            }
        })
    }

    pub(super) fn key(stars: Option<Self>) -> String {
        stars.map_or_else(String::new, |Self([two, three])| {
            format!(" stars={two},{three}")
        })
    }
}
