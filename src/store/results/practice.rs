//! The facts that training has to remember. They are only ever added, so two sets of them are
//! joined by keeping everything in both.

use crate::store::lines::{counter, hex};

/// One stored fact about training: a mistake, an attempt at a drill, or a review. Each has an
/// `order` that says when it happened, and that rises even if the clock is put back.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Practice {
    Mistake(Mistake),
    /// The player's first answer to a drill in one sitting.
    Attempt {
        order: u64,
        /// When the answer was given, in seconds since 1970.
        time: u64,
        drill: u64,
        is_right: bool,
    },
    /// The accuracy, from 0 to 100, that a review found for the game with this id.
    Review {
        order: u64,
        id: u64,
        game: String,
        accuracy: u8,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mistake {
    pub order: u64,
    pub game: String,
    /// The number of the mistaken move in its game, counted from 1.
    pub turn: usize,
    /// The mistaken move that the player made, packed as a number.
    pub played: u32,
    /// The game code that opens the position just before the mistake, for use as a drill.
    pub code: String,
}

impl Practice {
    pub(super) fn order(&self) -> u64 {
        match self {
            Self::Mistake(Mistake { order, .. })
            | Self::Attempt { order, .. }
            | Self::Review { order, .. } => *order,
        }
    }

    pub(super) fn write(&self) -> String {
        match self {
            Self::Mistake(Mistake {
                order,
                game,
                turn,
                played,
                code,
            }) => {
                format!("mistake {order} {game} {turn} {played} {code}")
            }
            Self::Attempt {
                order,
                time,
                drill,
                is_right,
            } => {
                let outcome = if *is_right { "right" } else { "wrong" };
                format!("attempt {order} {drill:x} {outcome} {time}")
            }
            Self::Review {
                order,
                id,
                game,
                accuracy,
            } => {
                format!("review {order} {id:x} {game} {accuracy}")
            }
        }
    }

    pub(super) fn read(line: &str) -> Option<Self> {
        let words: Vec<&str> = line.split(' ').collect();
        let order = counter(words.get(1)?)?;
        Some(match words[..] {
            ["mistake", _, game, turn, played, code] => Self::Mistake(Mistake {
                order,
                game: game.into(),
                turn: turn.parse().ok()?,
                played: played.parse().ok()?,
                code: code.into(),
            }),
            ["attempt", _, drill, outcome @ ("right" | "wrong"), ref time @ ..] => Self::Attempt {
                order,
                // A line of format 2 has no separate time, since its order is the time.
                time: time.first().map_or(Some(order), |time| counter(time))?,
                drill: hex(drill)?,
                is_right: outcome == "right",
            },
            ["review", _, id, game, accuracy] => Self::Review {
                order,
                id: hex(id)?,
                game: game.into(),
                accuracy: accuracy.parse().ok().filter(|&it| it <= 100)?,
            },
            _ => return None,
        })
    }
}
