//! Reading stored data of formats 1 and 2 into a [`Parcel`]. Nothing here writes to storage.

mod format1;
mod format2;

use super::finish::Past;
use super::journal;
use super::kept::{Kept, Packed};
use super::lines::{self, hex, tagged};
use super::parcel::Parcel;
use super::profile::read_setting;
use super::reader::{self, Unusable};
use super::results::Fact;
use super::trail::Trail;
use super::{code, Circumstances, Entry, Ghost, Help, Notice, Origin, State};
use crate::rules::{Game, Ruleset};
use std::collections::{BTreeMap, BTreeSet};

pub(super) use format1::deal_of as format1_deal_of;

/// Whether a file of this name and these bytes is of an earlier format. Its lines tell that even if
/// its heading is damaged. A profile of format 2 does not count, since it has the same lines as one
/// of the present format.
pub(super) fn is_legacy(name: &str, bytes: &[u8]) -> bool {
    let has_line = |starts: &[&str]| {
        let mut lines = journal::sealed_lines(bytes);
        lines.any(|(line, _)| {
            starts
                .iter()
                .any(|start| line.starts_with(start.as_bytes()))
        })
    };
    let kinds = ["save", "results", "profile"];
    let is_newer = kinds
        .iter()
        .any(|kind| journal::is_newer(bytes, kind, journal::FORMAT));
    let old_headings = [
        "quadrille save 2",
        "quadrille results 2",
        "quadrille profile 1",
    ];
    name.starts_with("game-")
        || !is_newer
            && has_line(&[&old_headings[..], &["entry ", "set award."]].concat())
            && !has_line(&["state ", "result "])
}

fn origin(is_friends: bool) -> Origin {
    if is_friends {
        Origin::Friend
    } else {
        Origin::Own
    }
}

/// Makes up the circumstances that would give this help, since the earlier formats keep only the
/// verdict on a game's help.
fn circumstances(help: Help, coach_from: Option<usize>) -> Circumstances {
    Circumstances {
        has_others_moves: help == Help::Shared,
        coach_from,
        has_asked: matches!(help, Help::Assisted | Help::Coach),
        was_played_before: false,
    }
}

struct OldGame {
    key: u64,
    entry: Entry,
    game: Box<dyn Game>,
    trail: Trail,
    ghost: Option<Ghost>,
}

/// Gathers the contents of some files, or of one backup, of the earlier formats.
pub(super) struct Gathering<'a> {
    rulesets: &'a [Ruleset],
    parcel: Parcel,
    games: Vec<OldGame>,
    first: format1::Results,
    second: format2::Ledger,
    /// The notices that the player should get about the files that were read.
    pub notices: Vec<Notice>,
}

impl<'a> Gathering<'a> {
    pub(super) fn new(rulesets: &'a [Ruleset]) -> Self {
        Self {
            rulesets,
            parcel: Parcel::default(),
            games: Vec::new(),
            first: format1::Results::default(),
            second: format2::Ledger::default(),
            notices: Vec::new(),
        }
    }

    /// Takes in a profile of format 1, which must come before its games. Returns whether it was
    /// sound.
    pub(super) fn add_profile(&mut self, bytes: &[u8]) -> bool {
        let mut is_sound = journal::format_of(bytes, "profile").is_some();
        for line in journal::unseal(bytes)
            .skip(1)
            .map(Option::unwrap_or_default)
        {
            is_sound &= self.first.add_line(line) || self.add_setting(line);
        }
        self.first.count_streaks();
        self.notices
            .extend((!is_sound).then_some(Notice::ProfileRecovered));
        is_sound
    }

    fn add_setting(&mut self, line: &str) -> bool {
        read_setting(line)
            .map(|setting| self.parcel.settings.push(setting))
            .is_some()
    }

    /// Takes in one file of a format 2 ledger, and returns whether it was undamaged. The files must
    /// come in the order of their numbers.
    pub(super) fn add_volume(&mut self, bytes: &[u8]) -> bool {
        self.second.add_volume(bytes)
    }

    /// Takes in the index of format 2, which must come after the ledger. Returns the number and
    /// byte length of the last ledger file that the index knew of, if any.
    pub(super) fn add_index(&mut self, bytes: &[u8]) -> Option<(usize, u64)> {
        self.second.add_index(bytes)
    }

    /// Takes in a game's file of format 1 or 2, which must come after the profile and the ledger.
    /// Returns false, with a notice, if damage let only part of it be read.
    pub(super) fn add_game(&mut self, name: &str, bytes: &[u8]) -> Result<bool, Unusable> {
        let is_first_format = name.starts_with("game-");
        let format = if is_first_format {
            ("game", 1)
        } else {
            ("save", 2)
        };
        let key = name
            .get(5..21)
            .and_then(hex)
            .unwrap_or_else(|| crc32fast::hash(bytes).into());
        let contents = reader::read(bytes, format, self.rulesets)?;
        let game =
            lines::replay(self.rulesets, contents.record).map_err(|_| Unusable::Unreadable)?;
        let mut entry = if is_first_format {
            self.first
                .entry_of(key, format1::read_entry(&contents.entry), &*game)
        } else {
            self.second
                .entry_of(key, format2::read_entry(&contents.entry), &*game)
        };
        entry.seconds = entry.seconds.max(contents.seconds.into());
        if !contents.is_sound {
            let (game, moves) = (game.name().into(), game.turn());
            self.notices.push(Notice::Recovered { game, moves });
        }
        let (trail, ghost) = (contents.trail, contents.ghost);
        self.games.push(OldGame {
            key,
            entry,
            game,
            trail,
            ghost,
        });
        Ok(contents.is_sound)
    }

    /// Takes in the lines that follow the heading of a backup of format 1 or 2, and counts those
    /// that are damaged.
    pub(super) fn add_backup<'b>(
        &mut self,
        format: u32,
        lines: impl Iterator<Item = Option<&'b str>>,
    ) {
        let (mut games, mut ghosts, mut has_end) = (Vec::new(), BTreeMap::new(), false);
        for line in lines.map(Option::unwrap_or_default) {
            match tagged(line) {
                ("end", "") => has_end = true,
                ("game", game) => games.push(tagged(game)),
                ("race", race) => {
                    drop(ghosts.insert(hex(tagged(race).0), Ghost::read(tagged(race).1)))
                }
                _ if format == 1 && self.first.add_line(line) => {}
                _ if format == 2 && self.second.add_line(line) => {}
                _ => self.parcel.damaged += usize::from(!self.add_setting(line)),
            }
        }
        self.parcel.damaged += usize::from(!has_end);
        self.first.count_streaks();
        let is_whole = self.parcel.damaged == 0;
        for (first, rest) in games {
            let Some((entry, game)) = self.game_in_backup(format, first, rest, is_whole) else {
                self.parcel.damaged += 1;
                continue;
            };
            let (trail, ghost) = (
                Trail::of(game.record()),
                ghosts.get(&Some(entry.id)).cloned(),
            );
            self.games.push(OldGame {
                key: entry.id,
                entry,
                game,
                trail,
                ghost,
            });
        }
    }

    fn game_in_backup(
        &self,
        format: u32,
        first: &str,
        rest: &str,
        is_whole: bool,
    ) -> Option<(Entry, Box<dyn Game>)> {
        if format == 1 {
            let game = code::open(rest, self.rulesets).ok()?.game;
            return Some((self.first.entry_of(hex(first)?, None, &*game), game));
        }
        let game = code::open(first, self.rulesets).ok()?.game;
        let mut entry =
            format2::read_entry(rest).filter(|entry| entry.state.game == game.name())?;
        // A backup of format 2 has a separate line for every result that stands, so a game with no
        // such line has been reset.
        if is_whole && !self.second.entries.contains_key(&entry.id) {
            entry = Entry::without_results(entry.id, entry.family, entry.state);
        }
        Some((entry, game))
    }

    pub(super) fn into_parcel(self) -> Parcel {
        let mut parcel = self.parcel;
        let mut ids = BTreeSet::new();
        for OldGame {
            key,
            mut entry,
            game,
            trail,
            ghost,
        } in self.games
        {
            let is_friends_race = ghost.as_ref().is_some_and(|ghost| !ghost.is_own);
            if is_friends_race && entry.state.mode.day().is_none() {
                entry.state.origin = Origin::Friend;
            }
            if ghost.is_some() {
                entry.state.rival = 0;
            }
            entry.state.deal = State::deal_of(&*game);
            entry.observe(&*game, Past::default());
            ids.insert(entry.id);
            let kept = Kept {
                key,
                entry,
                record: game.record().clone(),
                trail,
                ghost,
            };
            parcel.games.push(kept.packed(self.rulesets));
        }
        parcel
            .facts
            .extend(self.first.into_facts().chain(self.second.into_facts()));
        // The earlier releases dropped the moves of old games. Such a game keeps its row.
        for fact in &parcel.facts {
            match fact {
                Fact::Result(entry) if ids.insert(entry.id) => parcel
                    .games
                    .push(Packed::without_moves(entry.id, entry.clone())),
                _ => {}
            }
        }
        parcel
    }
}
