//! What a code or a ghost invites the player to: a game, and something to beat in it.

use super::code::{CodeError, Opened};
use super::{lines, Ghost};
use crate::rules::{Game, Record, Ruleset};

/// What a game is played against: a score to beat, a recorded game to race, both or neither.
#[derive(Clone, Default)]
pub struct Opponent {
    /// The score to beat, or zero if there is none.
    pub score: u64,
    pub ghost: Option<Ghost>,
}

pub struct Challenge {
    /// The game to open. It has moves only if they are a friend's, sent to be looked at.
    pub game: Box<dyn Game>,
    pub opponent: Opponent,
    /// Whether this release deals exactly this game. Finding that out takes as long as dealing it, so
    /// the window does so off the frame. If it is `None`, the store finds out.
    pub is_genuine: Option<bool>,
}

impl Challenge {
    /// Makes the challenge that the code's sender meant: a race if the code was sent as one, and
    /// otherwise the game in the code.
    pub fn of_code(opened: Opened, rulesets: &[Ruleset]) -> Result<Self, CodeError> {
        match opened.senders_help {
            Some(_) => Self::race(Ghost::of_friend(&opened, rulesets)?, rulesets),
            None => Ok(opened.into()),
        }
    }

    /// Makes a race against a recorded game, on its deal with no move made. There is a score to
    /// beat only if the recording is of a friend's game that is over.
    pub fn race(ghost: Ghost, rulesets: &[Ruleset]) -> Result<Self, CodeError> {
        let theirs = ghost.open(rulesets)?.game;
        let game = lines::replay(rulesets, Record::unplayed(theirs.record().head.clone()))
            .map_err(|error| CodeError::Unplayable(error.to_string()))?;
        let standing = theirs.standing();
        let is_rival = !ghost.is_own && standing.status.is_over();
        let opponent = Opponent {
            score: if is_rival { standing.score } else { 0 },
            ghost: Some(ghost),
        };
        Ok(Self {
            game,
            opponent,
            is_genuine: None,
        })
    }
}

impl From<Opened> for Challenge {
    fn from(opened: Opened) -> Self {
        let opponent = Opponent {
            score: opened.rival,
            ghost: None,
        };
        Self {
            game: opened.game,
            opponent,
            is_genuine: None,
        }
    }
}
