//! The lines that saves and codes share.

use crate::rules::{joined, quoted, refuse, Game, Head, Kit, Record, Result, Supply, RULES_REVISION};
use std::str::FromStr;

const LONGEST_MODE: usize = 80;

pub(super) fn numbers<T: FromStr>(text: &str) -> Option<Vec<T>> {
    text.split_ascii_whitespace().map(|word| word.parse().ok()).collect()
}

/// A line's first word and the rest.
pub(super) fn tagged(line: &str) -> (&str, &str) {
    line.split_once(' ').unwrap_or((line, ""))
}

pub(super) fn write_head(head: &Head) -> String {
    let Head { game, dealer, seed, mode, board, keys, script, line } = head;
    format!(
        "deal {game} {RULES_REVISION} {dealer} {seed}|{mode}|{board}|{keys}|{}|{}",
        joined(script, " "),
        joined(line, " ")
    )
}

/// Whether a `deal` line is of rules that a later release brought.
pub(super) fn needs_newer_rules(line: &str, kits: &[Kit]) -> bool {
    let words: Vec<&str> = line.splitn(4, ' ').collect();
    matches!(words[..], ["deal", game, rules, _]
        if rules.parse::<u32>().is_ok_and(|rules| rules > RULES_REVISION) || kit(kits, game).is_err())
}

pub(super) fn read_head(line: &str) -> Option<Head> {
    let [deal, mode, board, keys, script, known] = line.splitn(7, '|').collect::<Vec<_>>()[..] else { return None };
    let ["deal", game, rules, dealer, seed] = deal.splitn(6, ' ').collect::<Vec<_>>()[..] else { return None };
    let is_plain = mode.len() <= LONGEST_MODE && mode.bytes().all(|b| b.is_ascii_alphanumeric() || b" =-".contains(&b));
    (is_plain && rules.parse() == Ok(RULES_REVISION)).then_some(Head {
        game: game.into(),
        dealer: dealer.parse().ok()?,
        seed: seed.parse().ok()?,
        mode: joined(mode.split_whitespace(), " "),
        board: board.into(),
        keys: joined(keys.split_whitespace(), " "),
        script: script.split_whitespace().map(Into::into).collect(),
        line: numbers(known)?,
    })
}

pub(super) fn write_supply(supply: &Supply) -> String {
    format!("{} {}", supply.text, joined(&supply.line, " ")).trim_end().into()
}

pub(super) fn read_supply(turn: usize, text: &str) -> Option<Supply> {
    let (text, line) = tagged(text);
    Some(Supply { turn, text: text.into(), line: numbers(line)? })
}

pub(super) fn kit<'a>(kits: &'a [Kit], game: &str) -> Result<&'a Kit> {
    match kits.iter().find(|kit| kit.name == game) {
        Some(kit) => Ok(kit),
        None => refuse!("{} is not a game of this release", quoted(game)),
    }
}

pub(super) fn replay(kits: &[Kit], record: Record) -> Result<Box<dyn Game>> {
    kit(kits, &record.head.game)?.load(record)
}
