//! A game that is open, and the lines that each change adds to its file.

use super::finish::Past;
use super::journal::Journal;
use super::kept::{self, Kept};
use super::trail::Trail;
use super::{lines, Entry, Ghost};
use crate::rules::{refuse, Game, Result, Ruleset, Supply};

/// Something that is done to an open game: a move by the player or the coach, an undo, a redo or a
/// stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step<'a> {
    Play(u32),
    /// The player makes a move that is written in the game's notation.
    PlayText(&'a str),
    CoachPlays(u32),
    Undo,
    Redo,
    /// Ends the game for good where it stands, by a rule of its mode that the game itself does not
    /// know. No step can follow it. In a Medley, a session takes it for giving the board up.
    Stop,
}

impl Step<'_> {
    pub fn is_own_move(self) -> bool {
        matches!(self, Self::Play(_) | Self::PlayText(_))
    }

    fn is_move(self) -> bool {
        !matches!(self, Self::Undo | Self::Redo | Self::Stop)
    }
}

pub struct Save {
    pub(super) key: u64,
    pub(super) entry: Entry,
    pub(super) game: Box<dyn Game>,
    pub(super) trail: Trail,
    pub(super) ghost: Option<Ghost>,
    /// The game's own file, which does not exist while the game is in the archive.
    pub(super) journal: Journal,
    /// The game's entry, or summary, as it was last written to its file. Replaying the moves that
    /// were written after it gives the present entry.
    pub(super) noted: Entry,
    /// Whether the ledger has all the results that were last written to this game's file.
    pub(super) is_counted: bool,
    /// Whether this window has told the ledger that the player had help with this deal, which it
    /// does only once.
    pub(super) has_noted_help: bool,
}

impl Save {
    /// Opens a stored game by replaying it. This fails if the rules refuse one of its moves.
    pub(super) fn open(kept: Kept, journal: Journal, rulesets: &[Ruleset]) -> Result<Self> {
        let Kept {
            key,
            entry,
            record,
            trail,
            ghost,
        } = kept;
        let mut game = lines::replay(rulesets, record)?;
        if entry.state.is_stopped {
            game.stop();
        }
        let mut save = Self {
            trail,
            ..Self::new(key, entry, game, ghost, journal)
        };
        let written_best = save.entry.best;
        save.entry.observe(&*save.game, Past::default());
        save.noted = save.entry.clone();
        // `noted` keeps the best score that the file states. A higher one that only the moves show
        // must still be written down before an undo leaves it behind.
        save.noted.best = written_best;
        Ok(save)
    }

    pub(super) fn new(
        key: u64,
        entry: Entry,
        game: Box<dyn Game>,
        ghost: Option<Ghost>,
        journal: Journal,
    ) -> Self {
        Self {
            key,
            noted: entry.clone(),
            entry,
            trail: Trail::of(game.record()),
            game,
            ghost,
            journal,
            is_counted: false,
            has_noted_help: false,
        }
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

    /// See [`Timeline::prepare`](crate::rules::Timeline::prepare).
    pub fn prepare(&mut self, mv: u32, supply: Supply) {
        self.game.prepare(mv, supply);
    }

    pub fn ghost(&self) -> Option<&Ghost> {
        self.ghost.as_ref()
    }

    /// Whether the game has ever stood at the end of these moves, even if they were undone later.
    pub fn has_been_through(&self, moves: &[u32]) -> bool {
        self.trail.has_been_through(self.game.record(), moves)
    }

    pub fn add_seconds(&mut self, seconds: u64) {
        self.entry.seconds = (self.entry.seconds + seconds).min(u32::MAX.into());
    }

    pub(super) fn kept(&self) -> Kept {
        Kept {
            key: self.key,
            entry: self.entry.clone(),
            record: self.game.record().clone(),
            trail: self.trail.clone(),
            ghost: self.ghost.clone(),
        }
    }

    /// Applies a step, such as a move or an undo, to the game, and returns the line that must be
    /// added to its file. An undo or a move by the coach is marked as help. If the step fails,
    /// nothing changes.
    pub(super) fn take_step(&mut self, step: Step) -> Result<String> {
        let turn = self.game.turn();
        if self.entry.state.is_stopped {
            refuse!("the game is over");
        }
        match step {
            Step::Play(mv) | Step::CoachPlays(mv) => self.game.play(mv)?,
            Step::PlayText(mv) => self.game.play_text(mv)?,
            Step::Undo => self.game.undo()?,
            Step::Redo => self.game.redo()?,
            Step::Stop => self.game.stop(),
        }
        let (record, state) = (self.game.record(), &mut self.entry.state);
        state.is_stopped = step == Step::Stop;
        let circumstances = &mut state.circumstances;
        circumstances.has_asked |= matches!(step, Step::Undo | Step::CoachPlays(_));
        if !step.is_move() {
            self.trail.note_undos(&record.moves[..turn], record.cursor);
            return Ok(kept::seek_line(record));
        }
        let earlier = circumstances.coach_from.filter(|&from| from < turn);
        circumstances.coach_from = earlier.or((!step.is_own_move()).then_some(turn));
        state.has_own_move = true;
        self.entry.has_results |= circumstances.help_at(record.cursor).counts();
        Ok(kept::play_line(
            record,
            turn..record.cursor,
            self.entry.seconds,
        ))
    }

    /// Whether the game's entry must be written to its file again, because it has changed in a way
    /// that replaying the moves would not bring back.
    pub(super) fn has_news_for_file(&self) -> bool {
        let marks = |entry: &Entry| {
            let state = &entry.state;
            (
                state.order,
                state.circumstances,
                (state.has_own_move, state.is_stopped),
                entry.milestones(),
            )
        };
        let has_left_its_best = self.entry.best > self.noted.best
            && (self.entry.best > self.entry.state.score || !self.entry.counts());
        marks(&self.entry) != marks(&self.noted) || has_left_its_best
    }
}
