//! Records, which write a game down in a form that needs no knowledge of its rules. Saves, replays
//! and codes are all made from them.

use super::{Medals, Mode};
use nanoserde::{DeBin, SerBin};

/// The most moves that a game may have.
pub const MAX_MOVES: usize = 2_000_000;

/// An opening and the moves that were made from it. [`Ruleset::load`](super::Ruleset::load) checks
/// a record and turns it back into a game.
///
/// # Examples
///
/// ```
/// use quadrille::testing::rules::{link::Link, Ruleset};
///
/// let ruleset = Ruleset::of::<Link>();
/// let mut game = ruleset.setup("1,1/2,2", "", 0)?;
/// game.play_text("a1-b1")?;
/// game.undo()?;
///
/// // A move that was undone is kept, past the cursor.
/// let record = game.record().clone();
/// assert_eq!(record.moves.len(), 1);
/// assert_eq!(record.cursor, 0);
///
/// let mut loaded = ruleset.load(record)?;
/// loaded.redo()?;
/// assert_eq!(loaded.board(), ".,./2,2");
/// # Ok::<(), quadrille::testing::rules::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub head: Head,
    /// The game's moves in order, each packed into a number, including those that were undone.
    pub moves: Vec<u32>,
    /// The shuffled boards, new boards and trays that the dealer added during the game, in order of
    /// turn.
    pub supplies: Vec<Supply>,
    /// How many of the record's moves lead to the present position. The moves after the cursor have
    /// been undone.
    pub cursor: usize,
}

impl Record {
    pub fn unplayed(head: Head) -> Self {
        Self {
            head,
            moves: Vec::new(),
            supplies: Vec::new(),
            cursor: 0,
        }
    }

    /// Forgets the moves from index `turn` on, with the shuffles and trays that were dealt after
    /// them. The cursor goes back to `turn` if it was past it.
    pub fn truncate(&mut self, turn: usize) {
        self.moves.truncate(turn);
        self.supplies
            .truncate(self.supplies.partition_point(|supply| supply.turn < turn));
        self.cursor = self.cursor.min(turn);
    }

    /// Records a packed move and any shuffle or tray that was dealt after it, in place of any moves
    /// that were undone, and advances the cursor past it.
    pub fn push(&mut self, mv: u32, supply: Option<Supply>) {
        self.truncate(self.cursor);
        self.moves.push(mv);
        self.supplies.extend(supply);
        self.cursor += 1;
    }

    pub fn supply_at(&self, turn: usize) -> Option<&Supply> {
        self.supplies
            .binary_search_by_key(&turn, |supply| supply.turn)
            .ok()
            .map(|i| &self.supplies[i])
    }
}

/// Everything about a game that is fixed before its first move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Head {
    pub game: String,
    /// The revision of the rules that the game is played by. `dealer` is the revision of the dealer
    /// that dealt it.
    pub rules: u32,
    pub dealer: u32,
    pub seed: u64,
    pub mode: Mode,
    pub board: String,
    /// The opening's options and goals, as `key=value` words with spaces between them.
    pub keys: String,
    /// The scores that earn the medals of a daily deal, or `None` in a game without medals.
    pub medals: Option<Medals>,
    pub script: Vec<String>,
    pub line: Vec<u32>,
    /// What the deal was made from, beside its mode and seed: the text of a made or generated level,
    /// or the games that a Medley leaves out. It is empty in any other game.
    pub blueprint: String,
}

/// What the dealer added after a move: a shuffled board, Link's next board, or a tray.
#[derive(Clone, Debug, PartialEq, Eq, SerBin, DeBin)]
pub struct Supply {
    /// The index of the move after which the dealer added this board or tray, counted from 0.
    pub turn: usize,
    pub text: String,
    /// The packed moves of a line that wins from just after this board or tray was dealt. It is
    /// empty if the dealer knows none.
    pub line: Vec<u32>,
}
