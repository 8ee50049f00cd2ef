//! What the frames send to the mind. An answer comes back as its question's number and its value.

#![allow(clippy::question_mark, reason = "nanoserde's derives")]
#![allow(unreachable_pub, reason = "nanoserde's derives cannot read pub(crate)")]

use crate::rules::{Record, Supply};
use crate::store::write_head;
use nanoserde::{DeBin, SerBin};

#[derive(SerBin, DeBin)]
pub enum Request {
    /// Brings the mind's copy of a game up to date. The next question is about that game.
    Show(Change),
    Ask(u32, Question),
    /// The answer to this question is no longer wanted.
    Forget(u32),
    /// Nobody is looking for the answers to these questions just now, so they can wait.
    Pause(Vec<u32>),
}

#[derive(SerBin, DeBin)]
pub enum Question {
    Advice,
    /// Asks how this move compares with the coach's.
    Comparison(u32),
    Review,
    WayBack,
    /// Asks what the dealer brings after this move.
    Supply(u32),
    /// Asks whether this release deals exactly the game that was shown.
    WouldDeal,
    /// Asks for a deal by its game, its mode, its blueprint and its seed. From here on, no game need
    /// have been shown.
    Deal(String, String, String, u64),
    /// Asks for a Medley's next boards, by its course, its seed and the boards played.
    Offers(String, u64, u32),
    /// Asks for the verdict on a level, by its game and its text.
    Check(String, String),
}

/// The checker's verdict on a level that has no plain fault.
#[derive(Clone, SerBin, DeBin)]
pub enum Finding {
    /// It holds the text of the level with its moves and stars, and the careful bot's share of wins.
    Fair(String, u32),
    NoWin,
    NoThreeStars,
    Unknown,
}

/// How a game differs from the one that was last shown. Sending only that keeps a hint as quick in a
/// game of a million moves as in one of ten.
#[derive(SerBin, DeBin)]
pub struct Change {
    /// The head of the game's record, if it is another deal.
    pub head: Option<String>,
    /// The number of moves that stay. The new moves and their supplies follow them.
    pub kept: usize,
    pub moves: Vec<u32>,
    pub supplies: Vec<Supply>,
}

impl Change {
    /// Returns what turns `shown` into the played part of `record`, and applies that to `shown`.
    pub(super) fn towards(record: &Record, shown: &mut Option<Record>) -> Self {
        shown.take_if(|shown| shown.head != record.head);
        let head = shown.is_none().then(|| write_head(&record.head));
        let shown = shown.get_or_insert_with(|| Record::unplayed(record.head.clone()));
        let played = &record.moves[..record.cursor];
        let same_moves = played
            .iter()
            .zip(&shown.moves)
            .take_while(|(a, b)| a == b)
            .count();
        // The same moves can meet other supplies if another release's dealer brought them.
        let mut supplies = record.supplies.iter().zip(&shown.supplies);
        let differing = supplies
            .find(|(a, b)| a != b)
            .map(|(a, b)| a.turn.min(b.turn));
        let kept = same_moves.min(differing.unwrap_or(usize::MAX));
        let is_new = |supply: &&Supply| (kept..played.len()).contains(&supply.turn);
        let supplies = Vec::from_iter(record.supplies.iter().filter(is_new).cloned());
        shown.truncate(kept);
        shown.moves.extend(&played[kept..]);
        shown.supplies.extend_from_slice(&supplies);
        Self {
            head,
            kept,
            moves: played[kept..].into(),
            supplies,
        }
    }
}
