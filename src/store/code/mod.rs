//! Writing and reading codes. A code is a game, or a fresh deal, as one word of letters and digits.

mod finding;
mod letters;

use super::lines::{self, numbers, tagged};
use super::Help;
use crate::rules::{Error, Game, Record, Ruleset, MAX_MOVES};
use finding::{length_at, Failure, Version, CHECKSUM_BYTES, LENGTH_BYTES};
use miniz_oxide::{deflate::compress_to_vec, inflate::decompress_to_vec_with_limit};
use std::fmt;

/// The length in bytes of the longest text that is searched for a code.
pub(crate) const MAX_TEXT_BYTES: usize = 16 << 20;
/// The size in bytes of a code's header, which gives the code's length and that of its packed text.
const HEADER_BYTES: usize = 2 * LENGTH_BYTES;
/// The help that a code's sender had, indexed by the byte after the code's packed text. That byte
/// is zero in a code that is not a race.
const SENDERS_HELP: [Option<Help>; 6] = [
    None,
    Some(Help::None),
    Some(Help::Assisted),
    Some(Help::Coach),
    Some(Help::Shared),
    Some(Help::LaterTry),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CodeError {
    Missing,
    Damaged,
    Newer,
    TooLong,
    /// The code was opened for a race, but it holds only a deal.
    NoMoves,
    /// The code holds a made level, whose line does not earn three stars.
    Unfair,
    /// The code was opened for a race, but it holds a Medley.
    NoRace,
    /// The code's checksum holds, but its game cannot be read or played, for the reason given.
    Unplayable(String),
}

impl fmt::Display for CodeError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Missing => {
                f.write_str("there is no Quadrille code here: a code starts with Q1 or Q2")
            }
            Self::Damaged => {
                f.write_str("the code is cut or mistyped: its checksum does not match")
            }
            Self::Newer => {
                f.write_str("the code is mistyped, or from a newer version of Quadrille")
            }
            Self::TooLong => f.write_str("the code is longer than 16 MiB"),
            Self::NoMoves => {
                f.write_str("the code has no moves to race against: use open to play its deal")
            }
            Self::Unfair => {
                f.write_str("the code calls its level fair, but its line does not earn three stars")
            }
            Self::NoRace => {
                f.write_str("a Medley cannot be raced move by move: use open to play its boards")
            }
            Self::Unplayable(why) => write!(f, "the code holds no playable game: {why}"),
        }
    }
}

pub struct Opened {
    pub game: Box<dyn Game>,
    /// The sender's score, for the player to beat. It is zero if the code has none.
    pub rival: u64,
    /// The help that the code's sender had in their game. It is `None` unless the code was sent as
    /// a race.
    pub senders_help: Option<Help>,
}

/// Returns the code, a word that can be sent to a friend, of a game up to its current move.
pub fn of_game(game: &dyn Game, ruleset: &Ruleset) -> String {
    encode(&played(game), 0, ruleset)
}

/// Returns the code of a game up to its current move, for a friend to race against. The code states
/// the `help` that the sender had.
pub fn of_race(game: &dyn Game, help: Help, ruleset: &Ruleset) -> String {
    encode_with(&played(game), 0, Some(help), ruleset)
}

fn played(game: &dyn Game) -> Record {
    let mut record = game.record().clone();
    record.truncate(record.cursor);
    record
}

/// Returns the code of a game's deal, with no moves and with a score to beat.
pub fn of_deal(game: &dyn Game, score: u64, ruleset: &Ruleset) -> String {
    encode(
        &Record::unplayed(game.record().head.clone()),
        score,
        ruleset,
    )
}

/// Returns the most bytes that a packed text of this size may unpack to, so that a small code
/// cannot unpack to a huge text.
fn text_limit(packed_bytes: usize) -> usize {
    (64 << 10) + 32 * packed_bytes
}

pub(super) fn encode(record: &Record, rival: u64, ruleset: &Ruleset) -> String {
    encode_with(record, rival, None, ruleset)
}

fn encode_with(record: &Record, rival: u64, help: Option<Help>, ruleset: &Ruleset) -> String {
    let mut text = format!(
        "{}\n{} {} {rival}",
        lines::write_head(&record.head),
        record.moves.len(),
        record.cursor
    );
    let mut previous = 0;
    for supply in &record.supplies {
        text += &format!(
            "\n{} {}",
            supply.turn - std::mem::replace(&mut previous, supply.turn),
            lines::write_supply(supply)
        );
    }
    let packed = Some(compress_to_vec(text.as_bytes(), 9))
        .filter(|packed| text.len() <= text_limit(packed.len()));
    let mut packed = packed.unwrap_or_else(|| compress_to_vec(text.as_bytes(), 0));
    packed.extend(
        (0..)
            .zip(SENDERS_HELP)
            .find_map(|(byte, it)| (it == help).then_some(byte)),
    );
    let bits = ruleset.move_bits as usize;
    let mut moves = vec![0u8; (record.moves.len() * bits).div_ceil(8)];
    for bit in 0..record.moves.len() * bits {
        moves[bit / 8] |= ((record.moves[bit / bits] >> (bit % bits) & 1) as u8) << (bit % 8);
    }
    let lengths = [
        HEADER_BYTES + packed.len() + moves.len() + CHECKSUM_BYTES,
        packed.len(),
    ];
    let mut bytes: Vec<u8> = lengths
        .into_iter()
        .flat_map(|length| length.to_le_bytes().into_iter().take(LENGTH_BYTES))
        .collect();
    bytes.extend(packed.into_iter().chain(moves));
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    format!("{}{}", Version::Second.prefix(), letters::encode(&bytes))
}

/// Finds a code in `text`, whatever spaces, line breaks, words or URL a chat app has put in or
/// around it, and returns the code's game with its moves replayed.
pub fn open(text: &str, rulesets: &[Ruleset]) -> Result<Opened, CodeError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(CodeError::TooLong);
    }
    let (record, rival, senders_help) = decode(text, rulesets)?;
    let unplayable = |error: Error| CodeError::Unplayable(error.to_string());
    let game = lines::replay(rulesets, record).map_err(unplayable)?;
    let head = &game.record().head;
    if head.mode.has_own_level() {
        let ruleset = lines::ruleset(rulesets, &head.game).map_err(unplayable)?;
        let level = ruleset
            .read_blueprint(&head.blueprint)
            .and_then(|it| ruleset.inspect(&it));
        level.map_err(|fault| unplayable(fault.into()))?;
    }
    if head.claims_fair_level() && !game.is_proved_fair() {
        return Err(CodeError::Unfair);
    }
    Ok(Opened {
        game,
        rival,
        senders_help,
    })
}

/// Finds a code in `text`, and returns its deal and moves, which the rules have yet to check.
pub(crate) fn record_in(text: &str, rulesets: &[Ruleset]) -> Result<Record, CodeError> {
    decode(text, rulesets).map(|(record, ..)| record)
}

fn decode(text: &str, rulesets: &[Ruleset]) -> Result<(Record, u64, Option<Help>), CodeError> {
    let (version, bytes) = finding::find(text).map_err(|failure| match failure {
        Failure::Missing => CodeError::Missing,
        Failure::Damaged => CodeError::Damaged,
        Failure::Newer => CodeError::Newer,
    })?;
    let malformed =
        || CodeError::Unplayable("its contents are malformed or past the limits".into());
    let body = bytes.get(HEADER_BYTES..).ok_or_else(malformed)?;
    let parts = body.split_at_checked(length_at(&bytes[LENGTH_BYTES..]));
    let (packed, moves) = parts.ok_or_else(malformed)?;
    let (text, senders_help) = unpack(version, packed).ok_or_else(malformed)?;
    let text = String::from_utf8(text).map_err(|_| malformed())?;
    if lines::needs_newer_rules(&text, rulesets) {
        return Err(CodeError::Newer);
    }
    let (record, rival) = read(&text, moves, rulesets).ok_or_else(malformed)?;
    Ok((record, rival, senders_help))
}

/// Inflates a code's text, and reads the sender's help from the byte after it. Returns `None` if
/// either is malformed, or the text is too long.
fn unpack(version: Version, packed: &[u8]) -> Option<(Vec<u8>, Option<Help>)> {
    let inflate = |bytes| decompress_to_vec_with_limit(bytes, text_limit(packed.len())).ok();
    let (&last, rest) = packed.split_last()?;
    let help = |index: usize| SENDERS_HELP.get(index).copied();
    match (version, inflate(rest)) {
        (Version::Second, text) => Some((text?, help(last.into())?)),
        // In the first version only a race has that byte, and zero in it means no help. A race can
        // be told apart because a deflated text does not inflate without its own last byte.
        (Version::First, Some(text)) => Some((text, help(usize::from(last) + 1)?)),
        (Version::First, None) => Some((inflate(packed)?, None)),
    }
}

fn read(text: &str, packed_moves: &[u8], rulesets: &[Ruleset]) -> Option<(Record, u64)> {
    let mut text = text.lines();
    let mut record = Record::unplayed(lines::read_head(text.next()?)?);
    let [count, cursor, rival] = numbers::<u64>(text.next()?)?[..] else {
        return None;
    };
    let bits = lines::ruleset(rulesets, &record.head.game).ok()?.move_bits as usize;
    let count = usize::try_from(count)
        .ok()
        .filter(|&count| count <= MAX_MOVES && (count * bits).div_ceil(8) == packed_moves.len())?;
    let bit = |i: usize| u32::from(packed_moves[i / 8] >> (i % 8) & 1);
    record.moves = (0..count)
        .map(|turn| (0..bits).map(|i| bit(turn * bits + i) << i).sum())
        .collect();
    record.cursor = cursor.try_into().ok().filter(|&cursor| cursor <= count)?;
    for (gap, supply) in text.map(tagged) {
        let previous = record.supplies.last().map(|supply| supply.turn);
        let turn = previous
            .unwrap_or(0)
            .checked_add(gap.parse().ok()?)
            .filter(|&turn| turn < count && Some(turn) > previous)?;
        record.supplies.push(lines::read_supply(turn, supply)?);
    }
    Some((record, rival))
}
