//! Reading a game's file, of any format, up to its first bad line. Nothing here changes the file.

use super::journal;
use super::lines::{self, numbers, tagged};
use super::trail::Trail;
use super::Ghost;
use crate::rules::{Record, Ruleset, MAX_MOVES};

/// Why this release cannot read a game from a file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Unusable {
    /// A later release wrote the file, so it must not be touched.
    Newer,
    Unreadable,
}

pub(super) struct Contents {
    /// The game's deal and moves, which the rules have yet to check.
    pub record: Record,
    pub trail: Trail,
    pub ghost: Option<Ghost>,
    /// The text of the last entry, or summary of the game, in the game's file. It is left unparsed,
    /// since each format writes entries in its own way.
    pub entry: String,
    pub seconds: u32,
    /// Whether the ledger had all the game's results when the file's last line was written.
    pub is_counted: bool,
    pub is_sound: bool,
}

pub(super) fn read(
    bytes: &[u8],
    (kind, format): (&str, u32),
    rulesets: &[Ruleset],
) -> Result<Contents, Unusable> {
    let mut bodies = journal::unseal(bytes);
    let (heading, deal) = (bodies.next().flatten(), bodies.next().flatten());
    if journal::is_newer(bytes, kind, format)
        || deal.is_some_and(|deal| lines::needs_newer_rules(deal, rulesets))
    {
        return Err(Unusable::Newer);
    }
    let head = deal
        .and_then(lines::read_head)
        .ok_or(Unusable::Unreadable)?;
    let mut contents = Contents {
        record: Record::unplayed(head),
        trail: Trail::default(),
        ghost: None,
        entry: String::new(),
        seconds: 0,
        is_counted: false,
        is_sound: false,
    };
    let is_whole = bodies.all(|body| body.and_then(|body| contents.take_in(body)).is_some());
    contents.is_sound = is_whole && heading == Some(&journal::heading(kind, format));
    Ok(contents)
}

impl Contents {
    fn take_in(&mut self, line: &str) -> Option<()> {
        let record = &mut self.record;
        self.is_counted = line == "counted";
        match tagged(line) {
            ("counted", "") => {}
            ("state" | "entry", text) => self.entry = text.into(),
            ("race", text) => self.ghost = Some(Ghost::read(text)),
            ("trail", text) => self.trail = Trail::read(text)?,
            ("seek", turn) => {
                let turn = turn
                    .parse()
                    .ok()
                    .filter(|&turn| turn <= record.moves.len())?;
                self.trail.note_undos(&record.moves[..record.cursor], turn);
                record.cursor = turn;
            }
            ("play", text) => {
                let (text, supply) = text
                    .split_once(" = ")
                    .map_or((text, None), |(text, supply)| (text, Some(supply)));
                let numbers: Vec<u32> = numbers(text)?;
                let [seconds, ref earlier @ .., last] = numbers[..] else {
                    return None;
                };
                let turn = Some(record.cursor + earlier.len()).filter(|&turn| turn < MAX_MOVES)?;
                let supply = supply.map_or(Some(None), |supply| {
                    lines::read_supply(turn, supply).map(Some)
                })?;
                earlier.iter().for_each(|&mv| record.push(mv, None));
                record.push(last, supply);
                self.seconds = seconds;
            }
            _ => return None,
        }
        Some(())
    }
}
