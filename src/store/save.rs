//! A game together with its file. Every change becomes a line.

use super::journal::{self, Journal, Loaded};
use super::lines::{self, numbers, tagged};
use super::{Entry, Help, Storage};
use crate::rules::{joined, Game, Kit, Record, Result, MAX_MOVES};
use std::io;
use std::ops::Range;

const KIND: &str = "game";
/// Damage to a line loses the moves on it, so lines stay short.
const MOVES_PER_LINE: usize = 64;
/// A closed game's file is rewritten if that would save this many lines.
const WORTH_COMPACTING: usize = 100;

pub(super) fn file_name(id: u64) -> String {
    format!("game-{id:016x}.txt")
}

pub(super) fn id_of_file(name: &str) -> Option<u64> {
    let id = u64::from_str_radix(name.strip_prefix("game-")?.strip_suffix(".txt")?, 16).ok()?;
    (file_name(id) == name).then_some(id)
}

pub struct Save {
    pub(super) entry: Entry,
    game: Box<dyn Game>,
    journal: Journal,
}

impl Save {
    pub(super) fn new(mut entry: Entry, game: Box<dyn Game>) -> Self {
        entry.observe(&*game);
        let mut save = Self { journal: Journal::new(file_name(entry.id)), entry, game };
        save.rewrite();
        save
    }

    pub fn game(&self) -> &dyn Game {
        &*self.game
    }

    pub fn entry(&self) -> &Entry {
        &self.entry
    }

    pub fn play(&mut self, mv: u32) -> Result<()> {
        self.game.play(mv).map(|()| self.note_move())
    }

    pub fn play_text(&mut self, mv: &str) -> Result<()> {
        self.game.play_text(mv).map(|()| self.note_move())
    }

    pub fn undo(&mut self) -> Result<()> {
        self.game.undo()?;
        self.mark(Help::Assisted);
        self.note_seek();
        Ok(())
    }

    pub fn redo(&mut self) -> Result<()> {
        self.game.redo().map(|()| self.note_seek())
    }

    pub fn mark(&mut self, help: Help) {
        if help > self.entry.help {
            self.entry.help = help;
            self.note_entry();
        }
    }

    pub fn add_seconds(&mut self, seconds: u64) {
        self.entry.seconds = (self.entry.seconds + seconds).min(u32::MAX.into());
    }

    pub fn set_rival(&mut self, score: u64) {
        self.entry.rival = score;
    }

    pub(super) fn note_entry(&mut self) {
        self.journal.add(&self.entry.write());
    }

    fn note_move(&mut self) {
        self.entry.observe(&*self.game);
        self.note_moves(self.game.turn() - 1..self.game.turn());
    }

    /// Only the last of the moves may have a supply.
    fn note_moves(&mut self, turns: Range<usize>) {
        let record = self.game.record();
        let supply = record.supply_at(turns.end - 1).map(|supply| format!(" = {}", lines::write_supply(supply)));
        self.journal.add(&format!(
            "play {} {}{}",
            self.entry.seconds,
            joined(&record.moves[turns], " "),
            supply.unwrap_or_default()
        ));
    }

    fn note_seek(&mut self) {
        self.entry.observe(&*self.game);
        self.journal.add(&format!("seek {}", self.game.turn()));
    }

    fn rewrite(&mut self) {
        self.journal.restart(KIND);
        self.journal.add(&lines::write_head(&self.game.record().head));
        self.note_entry();
        let (mut start, length) = (0, self.game.record().moves.len());
        while start < length {
            let supplies = &self.game.record().supplies;
            let supplied = supplies.get(supplies.partition_point(|supply| supply.turn < start));
            let end = supplied.map_or(length, |supply| supply.turn + 1).min(start + MOVES_PER_LINE);
            self.note_moves(start..end);
            start = end;
        }
        if self.game.turn() < length {
            self.note_seek();
        }
    }

    /// Puts another state of the same game in its place.
    pub(super) fn overwrite(&mut self, game: Box<dyn Game>, entry: &Entry) {
        self.game = game;
        self.entry.absorb(entry);
        self.entry.observe(&*self.game);
        self.rewrite();
    }

    pub(super) fn fork(&mut self, id: u64) {
        self.entry.id = id;
        self.journal = Journal::new(file_name(id));
        self.rewrite();
    }

    pub(super) fn is_dirty(&self) -> bool {
        self.journal.is_dirty()
    }

    pub(super) fn flush(&mut self, storage: &mut dyn Storage) -> io::Result<bool> {
        self.journal.flush(storage)
    }

    /// Shortens a file that is up to date. If that fails, the long one is as good.
    pub(super) fn compact(&mut self, storage: &mut dyn Storage) {
        let record = self.game.record();
        if self.journal.lines > record.moves.len() / MOVES_PER_LINE + record.supplies.len() + WORTH_COMPACTING {
            self.rewrite();
            let _ = std::mem::take(&mut self.journal).flush(storage);
        }
    }

    pub(super) fn load(storage: &mut dyn Storage, id: u64, kits: &[Kit]) -> io::Result<Loaded<Self>> {
        let name = file_name(id);
        let Some(bytes) = storage.read(&name)? else { return Ok(Loaded::Missing) };
        let mut bodies = journal::unseal(&bytes);
        let (heading, deal) = (bodies.next().flatten(), bodies.next().flatten());
        if journal::is_newer(&bytes, KIND) || deal.is_some_and(|deal| lines::needs_newer_rules(deal, kits)) {
            return Ok(Loaded::Newer);
        }
        let mut reader = deal.and_then(lines::read_head).map(|head| Reader {
            record: Record::unplayed(head),
            entry: None,
            seconds: 0,
            lines: 2,
        });
        let is_sound =
            reader.as_mut().is_some_and(|reader| bodies.all(|body| body.and_then(|body| reader.read(body)).is_some()));
        let is_sound = is_sound && journal::is_heading(heading, KIND);
        drop(bodies);
        let mut journal = Journal::resume(name.clone(), &bytes, reader.as_ref().map_or(0, |reader| reader.lines));
        let Some((game, entry)) = reader.and_then(|reader| reader.finish(id, kits)) else {
            journal.set_aside(bytes);
            journal.flush(storage)?;
            return storage.remove(&name).map(|()| Loaded::Damaged(None));
        };
        if !is_sound {
            journal.set_aside(bytes);
        }
        let mut save = Self { entry, game, journal };
        if !is_sound || !save.journal.can_append() {
            save.rewrite();
        }
        Ok(if is_sound { Loaded::Whole(save) } else { Loaded::Damaged(Some(save)) })
    }
}

struct Reader {
    record: Record,
    entry: Option<Entry>,
    seconds: u32,
    lines: usize,
}

impl Reader {
    fn read(&mut self, line: &str) -> Option<()> {
        match tagged(line) {
            ("entry", text) => self.entry = Some(Entry::read(text)?),
            ("seek", turn) => self.record.cursor = turn.parse().ok().filter(|&turn| turn <= self.record.moves.len())?,
            ("play", text) => {
                let (text, supply) = text.split_once(" = ").map_or((text, None), |(text, supply)| (text, Some(supply)));
                let numbers: Vec<u32> = numbers(text)?;
                let [seconds, ref earlier @ .., last] = numbers[..] else { return None };
                let turn = Some(self.record.cursor + earlier.len()).filter(|&turn| turn < MAX_MOVES)?;
                let supply = supply.map_or(Some(None), |supply| lines::read_supply(turn, supply).map(Some))?;
                earlier.iter().for_each(|&mv| self.record.push(mv, None));
                self.record.push(last, supply);
                self.seconds = seconds;
            }
            _ => return None,
        }
        self.lines += 1;
        Some(())
    }

    fn finish(self, id: u64, kits: &[Kit]) -> Option<(Box<dyn Game>, Entry)> {
        let game = lines::replay(kits, self.record).ok()?;
        let mut entry = Entry { seconds: self.seconds.into(), ..Entry::new(id, &*game) }.with_history(self.entry);
        entry.observe(&*game);
        Some((game, entry))
    }
}
