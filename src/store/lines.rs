//! Reading and writing the lines that saves and codes share, and the words that lines are made of.

use crate::rules::{joined, quoted, refuse, Game, Head, Record, Result, Ruleset, Supply};
use percent_encoding::{percent_decode_str, utf8_percent_encode, AsciiSet, CONTROLS};
use std::str::FromStr;

pub(super) fn numbers<T: FromStr>(text: &str) -> Option<Vec<T>> {
    text.split_ascii_whitespace()
        .map(|word| word.parse().ok())
        .collect()
}

pub(super) fn hex(word: &str) -> Option<u64> {
    u64::from_str_radix(word, 16).ok()
}

/// Reads a decimal number such as a time. Returns `None` unless it is below 2^53, which leaves room
/// to count on from it without overflow.
pub(super) fn counter(word: &str) -> Option<u64> {
    word.parse().ok().filter(|&number| number < 1 << 53)
}

/// Reads a word in which `-` stands for no value. Returns `Some(None)` for `-`, and `None` for a
/// word that cannot be read.
pub(super) fn optional<T>(word: &str, read: impl Fn(&str) -> Option<T>) -> Option<Option<T>> {
    match word {
        "-" => Some(None),
        _ => read(word).map(Some),
    }
}

pub(super) fn or_dash(word: Option<impl ToString>) -> String {
    word.map_or_else(|| "-".into(), |word| word.to_string())
}

/// Splits a line at its spaces into exactly `N` words. The last takes all that is left, and any
/// that are missing are empty.
pub(super) fn words<const N: usize>(line: &str) -> [&str; N] {
    let mut words = line.splitn(N, ' ');
    std::array::from_fn(|_| words.next().unwrap_or_default())
}

/// Undoes what chat apps and word processors do to spaces and hyphens.
pub(super) fn plain(text: &str) -> String {
    let plain = |character: char| match character {
        '\n' | '\r' => Some(character),
        '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{fe63}' | '\u{ff0d}' => Some('-'),
        '\0' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => None,
        // A no-break space in a file that is not Unicode is decoded as this character.
        char::REPLACEMENT_CHARACTER => Some(' '),
        _ if character.is_whitespace() => Some(' '),
        _ => Some(character),
    };
    text.chars().filter_map(plain).collect()
}

/// Splits a line into its first word and the rest.
pub(super) fn tagged(line: &str) -> (&str, &str) {
    line.split_once(' ').unwrap_or((line, ""))
}

/// Writes any text as one word of ASCII, which can stand in a line of a file.
pub(crate) fn escaped(text: &str) -> String {
    const SEPARATORS: &AsciiSet = &CONTROLS.add(b' ').add(b'|').add(b'%').add(b';');
    utf8_percent_encode(text, SEPARATORS).to_string()
}

pub(crate) fn unescaped(word: &str) -> String {
    percent_decode_str(word).decode_utf8_lossy().into()
}

pub(crate) fn write_head(head: &Head) -> String {
    let Head {
        game,
        rules,
        dealer,
        seed,
        mode,
        board,
        keys,
        medals,
        script,
        line,
        blueprint,
    } = head;
    let blueprint = if blueprint.is_empty() {
        String::new()
    } else {
        format!("|{}", escaped(blueprint))
    };
    let medals = medals.map_or(String::new(), |medals| format!(" medals={medals}"));
    format!(
        "deal {game} {rules} {dealer} {seed}|{mode}|{board}|{keys}{medals}|{}|{}{blueprint}",
        joined(script, " "),
        joined(line, " ")
    )
}

/// Whether a `deal` line names a game, or a revision of its rules, that only a later release knows.
pub(super) fn needs_newer_rules(line: &str, rulesets: &[Ruleset]) -> bool {
    let words: Vec<&str> = line.splitn(4, ' ').collect();
    let ["deal", game, rules, _] = words[..] else {
        return false;
    };
    ruleset(rulesets, game).map_or(true, |ruleset| {
        rules
            .parse::<u32>()
            .is_ok_and(|rules| rules > ruleset.rules_revision)
    })
}

pub(crate) fn read_head(line: &str) -> Option<Head> {
    let [deal, mode, board, keys, script, known, ref blueprint @ ..] =
        line.splitn(7, '|').collect::<Vec<_>>()[..]
    else {
        return None;
    };
    let ["deal", game, rules, dealer, seed] = deal.splitn(6, ' ').collect::<Vec<_>>()[..] else {
        return None;
    };
    let (keys, medals) = keys.split_once("medals=").unwrap_or((keys, "-"));
    Some(Head {
        game: game.into(),
        rules: rules.parse().ok()?,
        dealer: dealer.parse().ok()?,
        seed: seed.parse().ok()?,
        mode: mode.parse().ok()?,
        board: board.into(),
        keys: joined(keys.split_whitespace(), " "),
        medals: optional(medals.trim(), |medals| medals.parse().ok())?,
        script: script.split_whitespace().map(Into::into).collect(),
        line: numbers(known)?,
        blueprint: blueprint
            .first()
            .map_or(String::new(), |text| unescaped(text)),
    })
}

pub(super) fn write_supply(supply: &Supply) -> String {
    format!("{} {}", supply.text, joined(&supply.line, " "))
        .trim_end()
        .into()
}

pub(super) fn read_supply(turn: usize, text: &str) -> Option<Supply> {
    let (text, line) = tagged(text);
    Some(Supply {
        turn,
        text: text.into(),
        line: numbers(line)?,
    })
}

pub(super) fn ruleset<'a>(rulesets: &'a [Ruleset], game: &str) -> Result<&'a Ruleset> {
    match rulesets.iter().find(|ruleset| ruleset.name == game) {
        Some(ruleset) => Ok(ruleset),
        None => refuse!("{} is not a game of this release", quoted(game)),
    }
}

pub(super) fn replay(rulesets: &[Ruleset], record: Record) -> Result<Box<dyn Game>> {
    ruleset(rulesets, &record.head.game)?.load(record)
}
