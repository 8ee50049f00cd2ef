//! What training has to remember. It only grows, so two sets of it are joined by taking both.

use super::lines::hex;

/// Times are in seconds since 1970.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Practice {
    Mistake(Mistake),
    /// The first answer to a drill, in one sitting.
    Attempt {
        time: u64,
        drill: u64,
        is_right: bool,
    },
    /// The accuracy of the game with this id.
    Review {
        time: u64,
        id: u64,
        game: String,
        accuracy: u8,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mistake {
    /// When its game was last played.
    pub time: u64,
    pub game: String,
    /// The move's number in its game, and the move.
    pub turn: usize,
    pub played: u32,
    /// Of the position before it.
    pub code: String,
}

impl Practice {
    pub(super) fn write(&self) -> String {
        match self {
            Self::Mistake(Mistake {
                time,
                game,
                turn,
                played,
                code,
            }) => {
                format!("mistake {time} {game} {turn} {played} {code}")
            }
            Self::Attempt {
                time,
                drill,
                is_right,
            } => {
                let outcome = if *is_right { "right" } else { "wrong" };
                format!("attempt {time} {drill:x} {outcome}")
            }
            Self::Review {
                time,
                id,
                game,
                accuracy,
            } => {
                format!("review {time} {id:x} {game} {accuracy}")
            }
        }
    }

    pub(super) fn read(line: &str) -> Option<Self> {
        let words: Vec<&str> = line.split(' ').collect();
        let time = words.get(1)?.parse().ok()?;
        Some(match words[..] {
            ["mistake", _, game, turn, played, code] => Self::Mistake(Mistake {
                time,
                game: game.into(),
                turn: turn.parse().ok()?,
                played: played.parse().ok()?,
                code: code.into(),
            }),
            ["attempt", _, drill, outcome @ ("right" | "wrong")] => Self::Attempt {
                time,
                drill: hex(drill)?,
                is_right: outcome == "right",
            },
            ["review", _, id, game, accuracy] => Self::Review {
                time,
                id: hex(id)?,
                game: game.into(),
                accuracy: accuracy.parse().ok().filter(|&it| it <= 100)?,
            },
            _ => return None,
        })
    }
}
