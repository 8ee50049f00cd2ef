//! Stored data of format 1, where a profile held every game's figures and games were in `game-ID.txt`.
//!
//! It is merged in as a backup is, and each old file goes only once its new form is on the disk. So a migration can
//! be stopped anywhere, and run again, also over games that the old release has played since.

use super::entry::read_status;
use super::finish::Past;
use super::ledger::Fact;
use super::lines::{self, counter, hex, tagged};
use super::reader::{self, Reading};
use super::{journal, save, Entry, Finish, Help, Notice, State, Store};
use crate::rules::Game;
use std::collections::BTreeMap;
use std::io;

const GAME_FORMAT: (&str, u32) = ("game", 1);

/// How format 1 knew a deal again.
pub(super) fn deal_of(game: &dyn Game) -> u64 {
    crc32fast::hash(lines::write_head(&game.record().head).as_bytes()).into()
}

fn id_of_file(name: &str) -> Option<u64> {
    hex(name.strip_prefix("game-")?.strip_suffix(".txt")?)
        .filter(|id| format!("game-{id:016x}.txt") == name)
}

fn read_entry(text: &str) -> Option<Entry> {
    let mut words: Vec<&str> = text.splitn(16, ' ').collect();
    words.resize(16, "");
    let [id, touched, game, dealer, deal, status, help, score] = words[..8] else {
        return None;
    };
    let [moves, seconds, best, best_alone, stars, won, rival, mode] = words[8..] else {
        return None;
    };
    let (id, help, moves) = (hex(id)?, Help::named(help)?, moves.parse().ok()?);
    let state = State {
        // That time never stood still or went back, so it serves.
        order: counter(touched)?,
        steps: 0,
        deal: hex(deal)?,
        help,
        moves,
        turn: moves,
        score: score.parse().ok()?,
        status: read_status(status)?,
        time: counter(touched)? / 1000,
        coach_from: (help == Help::Coach).then_some(0),
        code: (help == Help::Shared).then_some(0),
        family: id,
        game: game.into(),
        mode: mode.parse().ok()?,
        dealer: dealer.parse().ok()?,
    };
    let (best, won) = (best.parse().ok()?, won == "1");
    let is_finished = moves > 0 && (won || state.status.is_over()) && (help.counts() || best > 0);
    Some(Entry {
        id,
        seconds: seconds.parse::<u32>().ok()?.into(),
        best,
        best_alone: best_alone.parse().ok()?,
        stars: stars.parse().ok().filter(|&stars| stars <= 3)?,
        won,
        finish: is_finished.then_some(Finish {
            order: state.order,
            help,
            streak: 0,
            placing: None,
        }),
        rival: rival.parse().ok()?,
        state,
    })
}

/// The figures and awards of a profile or a backup.
#[derive(Default)]
pub(super) struct Results {
    entries: BTreeMap<u64, Entry>,
    awards: Vec<String>,
}

impl Results {
    /// Returns false for any other line. A later entry replaces an earlier one, as it did then.
    pub fn add_line(&mut self, line: &str) -> bool {
        if let Some(award) = line.strip_prefix("set award.") {
            self.awards.push(tagged(award).0.into());
            return true;
        }
        let entry = line.strip_prefix("entry ").and_then(read_entry);
        entry
            .map(|entry| self.entries.insert(entry.id, entry))
            .is_some()
    }

    /// Gives each finish the streak that format 1 showed at that point.
    pub fn count_streaks(&mut self) {
        let mut entries: Vec<&mut Entry> = self.entries.values_mut().collect();
        entries.sort_by_key(|entry| entry.state.order);
        let mut streaks = BTreeMap::new();
        for entry in entries {
            let streak = streaks
                .entry((entry.state.game.clone(), entry.division()))
                .or_insert(0);
            if let Some(finish) = &mut entry.finish {
                finish.streak = *streak;
                *streak = if entry.won { *streak + 1 } else { 0 };
            }
        }
    }

    /// For a game whose moves are at hand, with the last entry of its own file if there is one.
    pub fn entry_of(&self, id: u64, own: Option<Entry>, game: &dyn Game) -> Entry {
        let noted = self
            .entries
            .get(&id)
            .into_iter()
            .chain(&own)
            .filter(|entry| entry.state.game == game.name());
        let Some(mut entry) = noted.clone().max_by_key(|entry| &entry.state).cloned() else {
            return Entry::unknown(id, game);
        };
        noted.clone().for_each(|other| entry.join(other));
        entry.id = id;
        entry.state.help = noted
            .map(|entry| entry.state.help)
            .max()
            .unwrap_or(Help::Shared);
        entry.state.deal = State::deal_of(game);
        entry.state.steps = game.record().moves.len() as u64 + 1;
        entry.observe(game, Past::default());
        entry
    }

    pub fn into_facts(self) -> impl Iterator<Item = Fact> {
        let mut entries: Vec<Entry> = self.entries.into_values().collect();
        entries.sort_by_key(|entry| entry.state.order);
        // A deal with no move in it leaves no result, but its solution may have been seen.
        let fact = |entry: Entry| match entry.state {
            State {
                moves: 0,
                help: Help::Assisted,
                deal,
                ..
            } => Fact::Seen(deal),
            _ => Fact::Result(entry),
        };
        entries
            .into_iter()
            .map(fact)
            .chain(self.awards.into_iter().map(Fact::Award))
    }
}

impl Store {
    /// Where storage refuses, the games are there to be played all the same, and the old files stay.
    pub(super) fn migrate(&mut self, files: &[(String, u64)]) -> io::Result<()> {
        let waiting = files
            .iter()
            .filter(|(name, length)| self.passed_over.get(name) != Some(length));
        let games: Vec<(&String, u64)> = waiting
            .filter_map(|(name, _)| Some((name, id_of_file(name)?)))
            .collect();
        if games.is_empty() && self.profile.old_lines.is_empty() {
            return Ok(());
        }
        self.read_whole_ledger()?;
        let mut old = Results::default();
        self.profile
            .old_lines
            .iter()
            .for_each(|line| _ = old.add_line(line));
        old.count_streaks();
        let mut outcome = Ok(());
        for (name, id) in games {
            outcome = outcome.and(self.migrate_game(name, id, &old));
        }
        self.merge_facts(old.into_facts().collect());
        let stored = self
            .with_room(Self::write_pending)
            .and_then(|()| self.ledger.sync(&mut *self.storage));
        match stored {
            Ok(()) if outcome.is_ok() => self.profile.old_lines.clear(),
            Ok(()) => {}
            Err(error) => self.report(&error),
        }
        outcome
    }

    /// Fails only if the file cannot be read.
    fn migrate_game(&mut self, name: &str, id: u64, old: &Results) -> io::Result<()> {
        let Some(bytes) = self.storage.read(name)? else {
            return Ok(());
        };
        let contents = match reader::read(name, &bytes, GAME_FORMAT, &self.rulesets) {
            Reading::Game(contents) => contents,
            reading => {
                self.pass_over(name.into(), &bytes, &reading);
                return Ok(());
            }
        };
        self.passed_over.insert(name.into(), bytes.len() as u64);
        let mut entry = old.entry_of(
            id,
            contents.entry.as_deref().and_then(read_entry),
            &*contents.game,
        );
        entry.seconds = entry.seconds.max(contents.seconds.into());
        if !contents.is_sound {
            self.tell(Notice::Recovered {
                game: entry.state.game.clone(),
                moves: entry.state.turn,
            });
        }
        let mut new_file = None;
        if let Some(mut save) = self.merge_game(&entry, contents.game, None)? {
            self.unindexed.insert(save.key);
            if let Err(error) = self.with_room(|store| store.write_save(&mut save)) {
                self.set_card(
                    save.key,
                    Some(super::Card {
                        entry,
                        length: None,
                    }),
                );
                self.stranded.push(save);
                self.report(&error);
                return Ok(());
            }
            new_file = Some(save::file_name(save.key));
        }
        let mut remove = || -> io::Result<bool> {
            new_file
                .as_ref()
                .map_or(Ok(()), |file| self.storage.sync(file))?;
            if !contents.is_sound {
                journal::set_aside(&mut *self.storage, name, &bytes)?;
            }
            self.storage.remove(name, journal::ending(&bytes))
        };
        // If it stays, the next launch finds that it holds nothing new.
        let _ = remove();
        Ok(())
    }
}
