//! A game together with its file, which is the truth about it. Every change becomes a line.

use super::entry::Progress;
use super::finish::Past;
use super::journal::Journal;
use super::lines::{self, hex};
use super::{Entry, Ghost, Help, Storage};
use crate::rules::{joined, Game, Result};
use std::ops::Range;

pub(super) const KIND: &str = "save";
/// Damage to a line loses the moves on it, so lines stay short.
const MOVES_PER_LINE: usize = 64;
/// A closed game's file is rewritten if that would save this many lines.
const WORTH_COMPACTING: usize = 100;

pub(super) fn file_name(key: u64) -> String {
    format!("save-{key:016x}.txt")
}

pub(super) fn key_of_file(name: &str) -> Option<u64> {
    hex(name.strip_prefix("save-")?.strip_suffix(".txt")?).filter(|&key| file_name(key) == name)
}

/// A change of position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step<'a> {
    Play(u32),
    /// A move in notation.
    PlayText(&'a str),
    CoachPlays(u32),
    Undo,
    Redo,
}

impl Step<'_> {
    pub(super) fn is_move(self) -> bool {
        !matches!(self, Self::Undo | Self::Redo)
    }
}

pub struct Save {
    /// Names the file. It is the entry's id, unless a backup has brought a second course of the same game.
    pub(super) key: u64,
    pub(super) entry: Entry,
    pub(super) game: Box<dyn Game>,
    pub(super) ghost: Option<Ghost>,
    pub(super) journal: Journal,
    /// The last entry that went into the journal.
    pub(super) noted: Entry,
    /// How far the game was when this window last read or wrote its file.
    pub(super) stored: Option<Progress>,
}

impl Save {
    pub(super) fn new(key: u64, entry: Entry, game: Box<dyn Game>, ghost: Option<Ghost>) -> Self {
        let journal = Journal::new(file_name(key));
        let mut save = Self {
            key,
            noted: entry.clone(),
            entry,
            game,
            ghost,
            journal,
            stored: None,
        };
        save.rewrite();
        save
    }

    pub fn key(&self) -> u64 {
        self.key
    }

    pub fn game(&self) -> &dyn Game {
        &*self.game
    }

    pub fn entry(&self) -> &Entry {
        &self.entry
    }

    pub fn ghost(&self) -> Option<&Ghost> {
        self.ghost.as_ref()
    }

    pub fn add_seconds(&mut self, seconds: u64) {
        self.entry.seconds = (self.entry.seconds + seconds).min(u32::MAX.into());
    }

    /// Changes the game, and nothing else if that fails. [`Save::note_step`] must follow.
    pub(super) fn take_step(&mut self, step: Step) -> Result<()> {
        let turn = self.game.turn();
        match step {
            Step::Play(mv) | Step::CoachPlays(mv) => self.game.play(mv)?,
            Step::PlayText(mv) => self.game.play_text(mv)?,
            Step::Undo => self.game.undo()?,
            Step::Redo => self.game.redo()?,
        }
        let state = &mut self.entry.state;
        if step.is_move() {
            let this_move = matches!(step, Step::CoachPlays(_)).then_some(turn);
            state.coach_from = state.coach_from.filter(|&from| from < turn).or(this_move);
            state.code = None;
        }
        if step == Step::Undo {
            state.help = state.help.max(Help::Assisted);
        }
        Ok(())
    }

    /// Returns whether the entry has changed in more than a replay of the file would bring back.
    pub(super) fn note_step(&mut self, step: Step, past: Past) -> bool {
        let is_seek = !step.is_move();
        self.entry.state.steps += 1;
        self.entry.observe(&*self.game, past);
        if is_seek {
            self.journal.add(&format!("seek {}", self.game.turn()));
        } else {
            self.note_moves(self.game.turn() - 1..self.game.turn());
        }
        let marks = |Entry {
                         state,
                         finish,
                         won,
                         stars,
                         ..
                     }: &Entry| {
            let quarter_hour = state.time / 900;
            (
                state.order,
                quarter_hour,
                state.help,
                state.coach_from,
                state.code,
                state.moves > 0,
                *finish,
                *won,
                *stars,
            )
        };
        let has_left_its_best =
            self.entry.best > self.noted.best && (is_seek || !self.entry.counts());
        let is_notable = marks(&self.entry) != marks(&self.noted) || has_left_its_best;
        if is_notable {
            self.note_entry();
        }
        is_notable
    }

    pub(super) fn note_entry(&mut self) {
        self.journal.add(&format!("entry {}", self.entry.write()));
        self.noted = self.entry.clone();
    }

    /// Only the last of the moves may have a supply.
    fn note_moves(&mut self, turns: Range<usize>) {
        let record = self.game.record();
        let supply = record
            .supply_at(turns.end - 1)
            .map(|supply| format!(" = {}", lines::write_supply(supply)));
        self.journal.add(&format!(
            "play {} {}{}",
            self.entry.seconds,
            joined(&record.moves[turns], " "),
            supply.unwrap_or_default()
        ));
    }

    /// The entry comes before the moves too, so that a file which is cut short still tells whose they are.
    pub(super) fn rewrite(&mut self) {
        self.journal.restart(KIND);
        self.journal
            .add(&lines::write_head(&self.game.record().head));
        self.note_entry();
        if let Some(ghost) = &self.ghost {
            self.journal.add(&format!("race {}", ghost.write()));
        }
        let (mut start, length) = (0, self.game.record().moves.len());
        while start < length {
            let supplies = &self.game.record().supplies;
            let supplied = supplies.get(supplies.partition_point(|supply| supply.turn < start));
            let end = supplied
                .map_or(length, |supply| supply.turn + 1)
                .min(start + MOVES_PER_LINE);
            self.note_moves(start..end);
            start = end;
        }
        if self.game.turn() < length {
            self.journal.add(&format!("seek {}", self.game.turn()));
        }
        if length > 0 {
            self.note_entry();
        }
    }

    /// Goes on in another file, or in its own anew.
    pub(super) fn move_to(&mut self, key: u64, journal: Journal) {
        self.key = key;
        self.journal = journal;
        self.rewrite();
    }

    /// Whether it has moves that its file lacks.
    pub(super) fn is_ahead(&self) -> bool {
        self.stored != Some(self.entry.state.progress())
    }

    /// Shortens a file that is up to date. If that fails, the long one is as good.
    pub(super) fn compact(&mut self, storage: &mut dyn Storage) -> Option<u64> {
        let record = self.game.record();
        if self.journal.lines
            <= record.moves.len() / MOVES_PER_LINE + record.supplies.len() + WORTH_COMPACTING
        {
            return None;
        }
        self.rewrite();
        self.journal
            .flush(storage)
            .ok()?
            .then_some(self.journal.length)
    }
}
