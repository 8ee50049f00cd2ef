//! A stored game, in its two written forms: the lines of a file of its own, and one packed line.

use super::lines::{self, hex, optional, or_dash, words};
use super::trail::{descent, Descent, Trail};
use super::{code, Entry, Ghost};
use crate::rules::{joined, Record, Ruleset};
use std::ops::Range;

/// The most moves on one line of a save. Damage to a line loses the moves on it, so lines are kept
/// short.
pub(super) const MOVES_PER_LINE: usize = 64;

/// Everything that is stored of a game, before its moves have been replayed.
#[derive(Clone)]
pub(super) struct Kept {
    /// The key that names the game on this device. It is the entry's id, unless the game has split
    /// into two copies.
    pub key: u64,
    pub entry: Entry,
    pub record: Record,
    pub trail: Trail,
    pub ghost: Option<Ghost>,
}

impl Kept {
    pub(super) fn descent_from(&self, other: &Self) -> Descent {
        descent((&self.record, &self.trail), (&other.record, &other.trail))
    }

    /// Returns the lines of the game's own file. The entry is written before the moves as well as
    /// after them, so that a file which is cut short still tells whose moves they are.
    pub(super) fn lines(&self) -> Vec<String> {
        let Self { entry, record, .. } = self;
        let mut lines = vec![lines::write_head(&record.head), state_line(entry)];
        lines.extend(self.ghost.as_ref().map(race_line));
        let (mut start, length) = (0, record.moves.len());
        while start < length {
            let supplies = &record.supplies;
            let supplied = supplies.get(supplies.partition_point(|supply| supply.turn < start));
            let end = supplied
                .map_or(length, |supply| supply.turn + 1)
                .min(start + MOVES_PER_LINE);
            lines.push(play_line(record, start..end, entry.seconds));
            start = end;
        }
        lines.extend((record.cursor < length).then(|| seek_line(record)));
        lines.extend(self.trail.write().map(|trail| format!("trail {trail}")));
        lines.extend((length > 0).then(|| state_line(entry)));
        lines
    }

    pub(super) fn packed(&self, rulesets: &[Ruleset]) -> Packed {
        let ruleset = lines::ruleset(rulesets, &self.record.head.game).ok();
        let code = or_dash(ruleset.map(|ruleset| code::encode(&self.record, 0, ruleset)));
        let ghost = or_dash(self.ghost.as_ref().map(Ghost::write));
        Packed {
            key: self.key,
            entry: self.entry.clone(),
            moves: Some(format!("{code} {} {ghost}", or_dash(self.trail.write()))),
        }
    }
}

pub(super) fn state_line(entry: &Entry) -> String {
    format!("state {}", entry.write())
}

pub(super) fn race_line(ghost: &Ghost) -> String {
    format!("race {}", ghost.write())
}

pub(super) fn seek_line(record: &Record) -> String {
    format!("seek {}", record.cursor)
}

/// Returns the `play` line that stores a range of moves in a game's file. Only the last of those
/// moves may have brought a new tray or a shuffle.
pub(super) fn play_line(record: &Record, turns: Range<usize>, seconds: u64) -> String {
    let supply = record.supply_at(turns.end - 1);
    let supply = supply.map(|supply| format!(" = {}", lines::write_supply(supply)));
    let moves = joined(&record.moves[turns], " ");
    format!("play {seconds} {moves}{}", supply.unwrap_or_default())
}

/// A game as one line of the archive or of a backup. Its moves are unpacked only when needed.
#[derive(Clone)]
pub(super) struct Packed {
    pub key: u64,
    pub entry: Entry,
    /// The game's moves, its undos and the game that it races against, as three words. It is `None`
    /// if the moves were lost, or were dropped by an earlier release.
    pub moves: Option<String>,
}

impl Packed {
    pub(super) fn without_moves(key: u64, entry: Entry) -> Self {
        Self {
            key,
            entry,
            moves: None,
        }
    }

    /// Returns the text that begins the line of the game with this key, in the archive or a backup.
    pub(super) fn line_start(key: u64) -> String {
        format!("game {key:x} ")
    }

    pub(super) fn write(&self) -> String {
        let moves = self.moves.as_deref().unwrap_or("- - -");
        format!(
            "{}{moves} {}",
            Self::line_start(self.key),
            self.entry.write()
        )
    }

    pub(super) fn read(line: &str) -> Option<Self> {
        let ["game", key, code, trail, ghost, entry] = words(line) else {
            return None;
        };
        Some(Self {
            key: hex(key)?,
            entry: Entry::read(entry)?,
            moves: (code != "-").then(|| [code, trail, ghost].join(" ")),
        })
    }

    pub(super) fn unpacked(&self, rulesets: &[Ruleset]) -> Option<Kept> {
        let [code, trail, ghost] = words(self.moves.as_deref()?);
        let record = code::record_in(code, rulesets).ok()?;
        (record.head.game == self.entry.state.game).then_some(Kept {
            key: self.key,
            entry: self.entry.clone(),
            record,
            trail: optional(trail, Trail::read)?.unwrap_or_default(),
            ghost: optional(ghost, |ghost| Some(Ghost::read(ghost)))?,
        })
    }
}
