//! What a level's second and third star ask for.

use super::{reject, Checked, Fault, Problem};
use std::fmt;

/// What a win must also achieve to earn a further star.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Condition {
    Score(u64),
    /// The star asks that at least this many moves are left at the win.
    Spare(u32),
    /// The star asks that the player removes at least this many Link pairs of one kind in a row.
    Chain(u8),
    NoShuffle,
}

impl Condition {
    fn read(text: &str) -> Option<Self> {
        Some(match text.split_once(':') {
            Some(("spare", moves)) => Self::Spare(moves.parse().ok()?),
            Some(("chain", pairs)) => Self::Chain(pairs.parse().ok()?),
            None if text == "no-shuffle" => Self::NoShuffle,
            _ => Self::Score(text.parse().ok()?),
        })
    }

    fn is_harder_than(self, other: Self) -> bool {
        match (self, other) {
            (Self::Score(this), Self::Score(that)) => this > that,
            (Self::Spare(this), Self::Spare(that)) => this > that,
            (Self::Chain(this), Self::Chain(that)) => this > that,
            _ => false,
        }
    }
}

impl fmt::Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Score(score) => score.fmt(f),
            Self::Spare(moves) => write!(f, "spare:{moves}"),
            Self::Chain(pairs) => write!(f, "chain:{pairs}"),
            Self::NoShuffle => f.write_str("no-shuffle"),
        }
    }
}

/// The facts about how a game has been played that the conditions for stars depend on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Conduct {
    /// How many moves the player has left, or had left at the win. It is zero in a game with no
    /// limit on moves.
    pub spare_moves: u32,
    pub longest_chain: u8,
    pub has_shuffled: bool,
}

impl Conduct {
    pub(super) fn sparing(moves_left: Option<u32>) -> Self {
        Self {
            spare_moves: moves_left.unwrap_or(0),
            ..Self::default()
        }
    }
}

/// The conditions for a level's second and third star. Each condition that a win meets earns a
/// star.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stars(pub [Condition; 2]);

impl Stars {
    /// Checks that a win can earn a level's stars, and returns them unchanged. `longest_chain` is
    /// the longest chain that a star may ask for. It is zero in a game that has neither chains nor
    /// shuffles.
    pub(super) fn check(
        stars: Option<Self>,
        move_limit: Option<u32>,
        longest_chain: u8,
    ) -> Checked<Option<Self>> {
        let is_out_of_reach = |condition: &Condition| match *condition {
            Condition::Score(_) => false,
            Condition::Spare(moves) => Some(moves) >= move_limit,
            Condition::Chain(pairs) => !(1..=longest_chain).contains(&pairs),
            Condition::NoShuffle => longest_chain == 0,
        };
        match stars.and_then(|stars| stars.0.into_iter().find(is_out_of_reach)) {
            Some(it) => Err(Fault::from(Problem::StarOutOfReach(it.to_string())).in_key("stars")),
            None => Ok(stars),
        }
    }

    pub(super) fn key(stars: Option<Self>) -> String {
        stars.map_or_else(String::new, |Self([two, three])| {
            format!(" stars={two},{three}")
        })
    }

    /// Returns the spare moves and the length of chain that a win needs to earn all the stars. Each
    /// is zero if no star asks for it. Conditions on the score or on shuffles are left out.
    pub fn demands(stars: Option<Self>) -> Conduct {
        let mut conduct = Conduct::default();
        for condition in stars.into_iter().flat_map(|stars| stars.0) {
            match condition {
                Condition::Spare(moves) => conduct.spare_moves = moves,
                Condition::Chain(pairs) => conduct.longest_chain = pairs,
                Condition::Score(_) | Condition::NoShuffle => {}
            }
        }
        conduct
    }
}

impl std::str::FromStr for Stars {
    type Err = Fault;

    fn from_str(text: &str) -> Checked<Self> {
        let halves = text
            .split_once(',')
            .map(|(two, three)| [two, three].map(Condition::read));
        match halves {
            Some([Some(two), Some(three)]) if !two.is_harder_than(three) => Ok(Self([two, three])),
            _ => reject!(NotStars(text.into())),
        }
    }
}
