//! Reading a game's file, in either format, as far as it is sound.

use super::journal::{self, Journal};
use super::lines::{self, numbers, tagged};
use super::Ghost;
use crate::rules::{Game, Record, Ruleset, MAX_MOVES};

pub(super) enum Reading {
    /// Written by a later release, and not to be touched.
    Newer,
    Unreadable,
    Game(Box<Contents>),
}

pub(super) struct Contents {
    pub game: Box<dyn Game>,
    pub ghost: Option<Ghost>,
    /// The text of its last entry, and the steps that were taken after that.
    pub entry: Option<String>,
    pub later_steps: u64,
    pub seconds: u32,
    pub is_sound: bool,
    pub journal: Journal,
}

pub(super) fn read(
    name: &str,
    bytes: &[u8],
    (kind, format): (&str, u32),
    rulesets: &[Ruleset],
) -> Reading {
    let mut bodies = journal::unseal(bytes);
    let (heading, deal) = (bodies.next().flatten(), bodies.next().flatten());
    if journal::is_newer(bytes, kind, format)
        || deal.is_some_and(|deal| lines::needs_newer_rules(deal, rulesets))
    {
        return Reading::Newer;
    }
    let Some(head) = deal.and_then(lines::read_head) else {
        return Reading::Unreadable;
    };
    let mut reader = Reader {
        record: Record::unplayed(head),
        ghost: None,
        entry: None,
        later_steps: 0,
        seconds: 0,
        lines: 2,
    };
    let is_whole = bodies.all(|body| body.and_then(|body| reader.read(body)).is_some());
    let Reader {
        record,
        ghost,
        entry,
        later_steps,
        seconds,
        lines,
    } = reader;
    let Ok(game) = lines::replay(rulesets, record) else {
        return Reading::Unreadable;
    };
    let is_sound = is_whole && heading == Some(&journal::heading(kind, format));
    let journal = Journal::resume(name.into(), bytes, lines);
    Reading::Game(Box::new(Contents {
        game,
        ghost,
        entry: entry.map(Into::into),
        later_steps,
        seconds,
        is_sound,
        journal,
    }))
}

struct Reader<'a> {
    record: Record,
    ghost: Option<Ghost>,
    entry: Option<&'a str>,
    later_steps: u64,
    seconds: u32,
    lines: usize,
}

impl<'a> Reader<'a> {
    fn read(&mut self, line: &'a str) -> Option<()> {
        match tagged(line) {
            ("entry", text) => self.entry = Some(text),
            ("race", text) => self.ghost = Some(Ghost::read(text)),
            ("seek", turn) => {
                self.record.cursor = turn
                    .parse()
                    .ok()
                    .filter(|&turn| turn <= self.record.moves.len())?
            }
            ("play", text) => {
                let (text, supply) = text
                    .split_once(" = ")
                    .map_or((text, None), |(text, supply)| (text, Some(supply)));
                let numbers: Vec<u32> = numbers(text)?;
                let [seconds, ref earlier @ .., last] = numbers[..] else {
                    return None;
                };
                let turn =
                    Some(self.record.cursor + earlier.len()).filter(|&turn| turn < MAX_MOVES)?;
                let supply = supply.map_or(Some(None), |supply| {
                    lines::read_supply(turn, supply).map(Some)
                })?;
                earlier.iter().for_each(|&mv| self.record.push(mv, None));
                self.record.push(last, supply);
                self.seconds = seconds;
            }
            _ => return None,
        }
        match tagged(line).0 {
            "entry" => self.later_steps = 0,
            "race" => {}
            _ => self.later_steps += 1,
        }
        self.lines += 1;
        Some(())
    }
}
