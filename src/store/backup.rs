//! Everything in one file, and merging such a file in.

use super::journal::{self, Journal};
use super::lines::{self, tagged};
use super::{code, Entry, Save, Store};
use crate::rules::{mix, refuse, Game, Result};
use std::collections::BTreeMap;

const KIND: &str = "backup";
pub const MAX_BACKUP_BYTES: usize = 64 << 20;
/// Far more than History keeps. Each game that comes in is looked for among the others.
const MAX_GAMES: usize = 20_000;
/// Where the player was belongs to one device.
const LOCAL_SETTING: &str = "set place ";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// Games that were new here, or further along.
    pub games: usize,
    /// Lines that failed their check, with one more if the end is missing. The rest was imported.
    pub damaged: usize,
}

impl Store {
    pub fn export(&mut self) -> String {
        self.refresh();
        let mut backup = Journal::default();
        backup.restart(KIND);
        let ids: Vec<u64> = self.entries().rev().map(|entry| entry.id).filter(|&id| self.has(id)).collect();
        let games: Vec<String> = ids
            .into_iter()
            .filter_map(|id| {
                let game = self.peek(id)?;
                Some(format!(
                    "game {id:016x} {}",
                    code::encode(game.record(), 0, lines::kit(&self.kits, game.name()).ok()?)
                ))
            })
            .collect();
        for line in self.profile.lines().filter(|line| !line.starts_with(LOCAL_SETTING)).chain(games) {
            backup.add(&line);
        }
        backup.add("end");
        backup.into_text()
    }

    /// Adds what the backup has and this place lacks. It deletes nothing, and a second time it changes nothing.
    pub fn import(&mut self, file: &[u8]) -> Result<Imported> {
        if file.len() > MAX_BACKUP_BYTES {
            refuse!("the file is larger than 64 MiB, the limit for a backup");
        }
        // A backup is ASCII, so this undoes a byte-order mark and UTF-16 alike.
        let file: Vec<u8> = file.iter().copied().filter(|byte| (1..128).contains(byte)).collect();
        if journal::is_newer(&file, KIND) {
            refuse!("the backup is from a newer version of Quadrille");
        }
        let mut bodies = journal::unseal(&file).peekable();
        if !bodies.peek().is_some_and(|&first| journal::is_heading(first, KIND)) {
            refuse!("this is not a Quadrille backup: its first line is not a backup's heading");
        }
        if journal::unseal(&file).flatten().filter(|line| line.starts_with("game ")).count() > MAX_GAMES {
            refuse!("the file holds more than {MAX_GAMES} games, the limit for a backup");
        }
        self.refresh();
        let (mut entries, mut imported, mut is_complete) = (BTreeMap::new(), Imported::default(), false);
        for body in bodies.skip(1) {
            match body.map(|body| (body == "end", self.import_line(body, &mut entries))) {
                Some((true, _)) => is_complete = true,
                Some((_, Some(is_new_game))) => imported.games += usize::from(is_new_game),
                _ => imported.damaged += 1,
            }
        }
        imported.damaged += usize::from(!is_complete);
        self.profile.merge(entries.into_values().collect());
        self.flush_profile();
        Ok(imported)
    }

    /// Whether the line brought a game, or `None` if it cannot be read. `entries` wait there for their games.
    fn import_line(&mut self, line: &str, entries: &mut BTreeMap<u64, Entry>) -> Option<bool> {
        let (tag, text) = tagged(line);
        let (first, rest) = tagged(text);
        match tag {
            "entry" => entries.extend([Entry::read(text).map(|entry| (entry.id, entry))?]),
            "set" if self.setting(first).is_some() => {}
            "set" => self.profile.set(first, rest),
            "game" => {
                let (id, game) = (u64::from_str_radix(first, 16).ok()?, code::open(rest, &self.kits).ok()?.game);
                let entry = Entry::new(id, &*game).with_history(entries.remove(&id));
                return Some(self.merge_game(entry, game));
            }
            _ => return None,
        }
        Some(false)
    }

    /// Returns whether anything changed. A game that went two ways is kept both ways.
    fn merge_game(&mut self, mut entry: Entry, game: Box<dyn Game>) -> bool {
        let was_kept = self.has(entry.id);
        let mut save = match self.load(entry.id) {
            None if !was_kept => Save::new(entry, game),
            Some(mut local) if local.game().record().head == game.record().head && extends(&*game, local.game()) => {
                local.overwrite(game, &entry);
                local
            }
            local => {
                let is_known = local.as_ref().is_some_and(|local| {
                    let (ours, theirs) = (local.game().record(), game.record());
                    ours.head == theirs.head && ours.moves.starts_with(&theirs.moves)
                });
                self.stranded.extend(local.filter(Save::is_dirty));
                // The copy's id follows from its moves, so the next import finds it again.
                entry.id = game.record().moves.iter().fold(mix(entry.id, 0), |id, &mv| mix(id, mv.into()));
                return !is_known && self.merge_game(entry, game);
            }
        };
        self.profile.put(save.entry.clone());
        self.write(&mut save);
        self.stranded.extend(save.is_dirty().then_some(save));
        true
    }
}

fn extends(longer: &dyn Game, shorter: &dyn Game) -> bool {
    longer.record().moves.strip_prefix(&shorter.record().moves[..]).is_some_and(|more| !more.is_empty())
}
