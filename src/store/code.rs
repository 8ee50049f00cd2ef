//! A game, or a fresh deal, as one URL-safe word.

use super::lines::{self, numbers, tagged};
use super::Help;
use crate::rules::{Game, Record, Ruleset, MAX_MOVES};
use base64::engine::{general_purpose::URL_SAFE_NO_PAD, Engine};
use miniz_oxide::{deflate::compress_to_vec, inflate::decompress_to_vec_with_limit};
use std::fmt;

const PREFIX: &str = "Q1";
/// The longest text that is searched for a code.
pub const MAX_TEXT_BYTES: usize = 16 << 20;
/// Places in one text that are tried as the start of a code.
const MAX_STARTS: usize = 16;
/// Two lengths of three bytes each.
const HEADER_BYTES: usize = 6;
const CHECKSUM_BYTES: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CodeError {
    Missing,
    Damaged,
    Newer,
    TooLong,
    /// For a race: it holds only a deal.
    NoMoves,
    /// The checksum holds, but the rules refuse the game.
    Unplayable(String),
}

impl fmt::Display for CodeError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Missing => write!(
                f,
                "there is no Quadrille code here: a code starts with {PREFIX}"
            ),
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
            Self::Unplayable(why) => write!(f, "the code holds no playable game: {why}"),
        }
    }
}

pub struct Opened {
    pub game: Box<dyn Game>,
    /// The score to beat, or zero.
    pub rival: u64,
    /// Only a race's code tells it.
    pub senders_help: Option<Help>,
}

/// The game up to its current move.
pub fn of_game(game: &dyn Game, ruleset: &Ruleset) -> String {
    encode(&played(game), 0, ruleset)
}

/// As [`of_game`], to be raced against.
pub fn of_race(game: &dyn Game, help: Help, ruleset: &Ruleset) -> String {
    encode_with(&played(game), 0, Some(help), ruleset)
}

fn played(game: &dyn Game) -> Record {
    let mut record = game.record().clone();
    record.truncate(record.cursor);
    record
}

/// The game's deal with no moves, and a score to beat.
pub fn of_deal(game: &dyn Game, score: u64, ruleset: &Ruleset) -> String {
    encode(
        &Record::unplayed(game.record().head.clone()),
        score,
        ruleset,
    )
}

/// A small code may not unpack to a large text.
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
    // Inflating stops short of this byte, so the first release opens a race as the friend's game.
    packed.extend(help.map(|help| help as u8));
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
        .flat_map(|length| length.to_le_bytes().into_iter().take(3))
        .collect();
    bytes.extend(packed.into_iter().chain(moves));
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    format!("{PREFIX}{}", URL_SAFE_NO_PAD.encode(bytes))
}

/// Finds a code in `text`, whatever spaces, line breaks, words or URL a chat app has put in or around it.
pub fn open(text: &str, rulesets: &[Ruleset]) -> Result<Opened, CodeError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(CodeError::TooLong);
    }
    // Two hyphens in a row are often made into a long dash.
    let with_pairs = |dashes: &[char]| find(&lines::plain(&text.replace(dashes, "--")), rulesets);
    match with_pairs(&['—']) {
        Err(CodeError::Damaged) if text.contains('–') => with_pairs(&['—', '–']),
        found => found,
    }
}

fn find(text: &str, rulesets: &[Ruleset]) -> Result<Opened, CodeError> {
    let unescaped = ["%20", "%0A", "%0a", "%0D", "%0d"]
        .iter()
        .fold(text.to_string(), |text, space| text.replace(space, ""));
    let word: String = unescaped
        .chars()
        .filter(|&c| c.is_ascii_alphanumeric() || "-_#".contains(c))
        .collect();
    let mut starts = word.match_indices(PREFIX).take(MAX_STARTS).peekable();
    let is_newer = word
        .split('#')
        .any(|part| matches!(part.as_bytes(), [b'Q', b'2'..=b'9', rest @ ..] if rest.len() > 20));
    let failure = match starts.peek() {
        _ if is_newer => CodeError::Newer,
        Some(_) => CodeError::Damaged,
        None => CodeError::Missing,
    };
    let bytes = starts
        .find_map(|(start, _)| checked_bytes(&word[start + PREFIX.len()..]))
        .ok_or(failure)?;
    decode(&bytes, rulesets)
}

fn length_at(bytes: &[u8]) -> usize {
    bytes
        .iter()
        .take(3)
        .rev()
        .fold(0, |length, &byte| length << 8 | usize::from(byte))
}

/// The code at the start of `word`, without its checksum.
fn checked_bytes(word: &str) -> Option<Vec<u8>> {
    let length = length_at(&URL_SAFE_NO_PAD.decode(word.get(..4)?).ok()?);
    let mut bytes = URL_SAFE_NO_PAD
        .decode(word.get(..(4 * length).div_ceil(3))?)
        .ok()?;
    let stated = bytes.split_off(
        length
            .checked_sub(CHECKSUM_BYTES)
            .filter(|&rest| rest >= HEADER_BYTES)?,
    );
    (stated == crc32fast::hash(&bytes).to_le_bytes()).then_some(bytes)
}

fn decode(bytes: &[u8], rulesets: &[Ruleset]) -> Result<Opened, CodeError> {
    let malformed =
        || CodeError::Unplayable("its contents are malformed or past the limits".into());
    let (packed, moves) = bytes[HEADER_BYTES..]
        .split_at_checked(length_at(&bytes[3..]))
        .ok_or_else(malformed)?;
    let (text, senders_help) = unpack(packed).ok_or_else(malformed)?;
    let text = String::from_utf8(text).map_err(|_| malformed())?;
    if lines::needs_newer_rules(&text, rulesets) {
        return Err(CodeError::Newer);
    }
    let (record, rival) = read(&text, moves, rulesets).ok_or_else(malformed)?;
    let game = lines::replay(rulesets, record)
        .map_err(|error| CodeError::Unplayable(error.to_string()))?;
    Ok(Opened {
        game,
        rival,
        senders_help,
    })
}

/// The text, and a race's byte after it. A deflated text without its last byte does not inflate.
fn unpack(packed: &[u8]) -> Option<(Vec<u8>, Option<Help>)> {
    let inflate = |bytes| decompress_to_vec_with_limit(bytes, text_limit(packed.len())).ok();
    let (&last, rest) = packed.split_last()?;
    match inflate(rest) {
        Some(text) => Some((text, Some(*Help::ALL.get(usize::from(last))?))),
        None => Some((inflate(packed)?, None)),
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
    record.cursor = cursor.try_into().ok()?;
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
