//! A ghost, which is a recorded game that another game is raced against.

use super::code::{self, CodeError, Opened};
use super::lines;
use super::Help;
use crate::rules::{Game, Record, Ruleset};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ghost {
    /// Whether the recorded game to be raced is the player's own best game, and not a friend's
    /// game.
    pub is_own: bool,
    /// The code of the ghost's whole game, so that its score can only come from replaying its
    /// moves.
    code: String,
}

impl Ghost {
    /// Makes a ghost, a recorded game to race against, from a friend's code. It refuses a game with
    /// no move. It also refuses trays or shuffles that the deal does not give, unless they are an
    /// earlier dealer's and cannot be checked.
    pub fn of_friend(opened: &Opened, rulesets: &[Ruleset]) -> Result<Self, CodeError> {
        let game = &*opened.game;
        let ruleset = lines::ruleset(rulesets, game.name()).map_err(|_| CodeError::Newer)?;
        if !ruleset.can_be_raced {
            return Err(CodeError::NoRace);
        }
        if game.turn() == 0 {
            return Err(CodeError::NoMoves);
        }
        let head = &game.record().head;
        let is_checked = was_dealt_fairly(game.record(), ruleset);
        if !is_checked && !head.is_of_an_earlier_dealer() {
            let why = "its trays or shuffles are not those of its deal";
            return Err(CodeError::Unplayable(why.into()));
        }
        // An earlier dealer's supplies cannot be dealt again to check them, so the help that such a
        // code states is not believed.
        let code = match opened.senders_help.filter(|_| is_checked) {
            Some(help) => code::of_race(game, help, ruleset),
            None => code::of_game(game, ruleset),
        };
        Ok(Self {
            is_own: false,
            code,
        })
    }

    pub fn of_own(game: &dyn Game, help: Help, ruleset: &Ruleset) -> Self {
        Self {
            is_own: true,
            code: code::of_race(game, help, ruleset),
        }
    }

    pub fn open(&self, rulesets: &[Ruleset]) -> Result<Opened, CodeError> {
        code::open(&self.code, rulesets)
    }

    pub(super) fn write(&self) -> String {
        let whose = if self.is_own { "own" } else { "friend" };
        format!("{whose}:{}", self.code)
    }

    pub(super) fn read(text: &str) -> Self {
        // Format 2 has a space in place of the colon.
        let (whose, code) = text.split_once([':', ' ']).unwrap_or_default();
        Self {
            is_own: whose == "own",
            // A space would spoil the line of the archive that the game is written into.
            code: code.split(' ').next().unwrap_or_default().into(),
        }
    }
}

/// Whether the record's trays and shuffles are those that the dealer gives. Loading a record takes
/// its supplies on trust, so the moves are played afresh, which asks the dealer for them.
fn was_dealt_fairly(record: &Record, ruleset: &Ruleset) -> bool {
    if record.supplies.is_empty() {
        return true;
    }
    let Ok(mut fresh) = ruleset.load(Record::unplayed(record.head.clone())) else {
        return false;
    };
    (0..record.cursor).all(|turn| {
        let supply = |record: &Record| record.supply_at(turn).map(|it| it.text.clone());
        fresh.play(record.moves[turn]).is_ok() && supply(fresh.record()) == supply(record)
    })
}
