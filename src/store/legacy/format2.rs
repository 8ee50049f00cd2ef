//! Reading format 2, whose ledger can withdraw results. What it has withdrawn stays gone.

use crate::rules::{Game, Mode};
use crate::store::entry::read_status;
use crate::store::lines::{counter, hex, optional, tagged, words};
use crate::store::results::Fact;
use crate::store::{journal, Entry, Finish, Help, Practice, State};
use std::collections::{BTreeMap, BTreeSet};

pub(super) fn read_entry(text: &str) -> Option<Entry> {
    let [id, family, order, _steps, time, game, dealer, deal, status, help, rest] = words(text);
    let [score, turn, moves, seconds, best, best_alone, stars, won, rest] = words(rest);
    let [finish, rival, coach_from, code, mode] = words(rest);
    let (id, help, moves) = (hex(id)?, Help::named(help)?, moves.parse().ok()?);
    let (mode, rival): (Mode, u64) = (mode.parse().ok()?, rival.parse().ok()?);
    // Format 2 notes a game's code only until the first move, so a friend's deal with no score to
    // beat cannot be told from the player's own.
    let came_in_code = code != "-" || rival > 0 || mode == Mode::Shared;
    let is_friends = help == Help::Shared || came_in_code && mode.day().is_none();
    let state = State {
        order: counter(order)?,
        tier: 0,
        time: counter(time)?,
        game: game.into(),
        mode,
        dealer: dealer.parse().ok()?,
        deal: hex(deal)?,
        origin: super::origin(is_friends),
        circumstances: super::circumstances(help, optional(coach_from, |turn| turn.parse().ok())?),
        moves,
        turn: turn.parse().ok()?,
        score: score.parse().ok()?,
        status: read_status(status)?,
        rival,
        has_own_move: moves > 0 && code == "-",
        is_revisit: false,
        is_put_away: false,
        is_stopped: false,
    };
    let (best, finish) = (best.parse().ok()?, optional(finish, Finish::read)?);
    Some(Entry {
        has_results: moves > 0 && (help.counts() || best > 0 || finish.is_some()),
        seconds: seconds.parse::<u32>().ok()?.into(),
        best,
        best_alone: best_alone.parse().ok()?,
        stars: stars.parse().ok().filter(|&stars| stars <= 3)?,
        won: won == "1",
        finish,
        ..Entry::without_results(id, optional(family, hex)?.unwrap_or(id), state)
    })
}

/// Yields the body of each line of a format 2 ledger or index, or `None` if the line is damaged. In
/// those files a checksum covers one line alone.
fn lines(bytes: &[u8]) -> impl Iterator<Item = Option<&str>> {
    journal::sealed_lines(bytes).map(|(body, stated)| {
        std::str::from_utf8(body)
            .ok()
            .filter(|_| stated == Some(crc32fast::hash(body)))
    })
}

/// The results that a ledger of format 2 still holds, after its deletions and resets.
#[derive(Default)]
pub(super) struct Ledger {
    pub entries: BTreeMap<u64, Entry>,
    others: Vec<Fact>,
    deleted_ids: BTreeSet<u64>,
    /// When the player last reset their results, on the scale of a game's `order`. A game that was
    /// last played before then has had its results withdrawn.
    reset_order: u64,
}

impl Ledger {
    /// Takes in one file of a format 2 ledger, and returns whether it was undamaged.
    pub(super) fn add_volume(&mut self, bytes: &[u8]) -> bool {
        let mut is_sound = !bytes.is_empty();
        for line in lines(bytes) {
            is_sound &= line.is_some();
            self.add_line(line.unwrap_or_default());
        }
        is_sound
    }

    /// Takes in a line of the ledger. Returns false for any other line.
    pub(super) fn add_line(&mut self, line: &str) -> bool {
        let (tag, rest) = tagged(line);
        let added = match tag {
            "entry" => read_entry(rest).map(|entry| self.add_entry(entry)),
            "deleted" => hex(tagged(rest).0).map(|id| self.delete(id)),
            "reset" => counter(rest).map(|order| self.reset(order)),
            _ => Fact::read(line).map(|fact| self.others.push(fact)),
        };
        added.is_some()
    }

    fn add_entry(&mut self, entry: Entry) {
        if entry.state.moves > 0 {
            self.entries
                .entry(entry.id)
                .and_modify(|known| known.join(&entry))
                .or_insert(entry);
        }
    }

    fn delete(&mut self, id: u64) {
        self.entries.remove(&id);
        self.deleted_ids.insert(id);
        self.others.retain(
            |fact| !matches!(fact, Fact::Practice(Practice::Review { id: of, .. }) if *of == id),
        );
    }

    fn reset(&mut self, order: u64) {
        self.entries.clear();
        self.others.retain(|fact| matches!(fact, Fact::Seen(_)));
        self.reset_order = self.reset_order.max(order);
    }

    /// Takes in the index of format 2, since it may hold the last copy of the results of a damaged
    /// save. Returns the number and byte length of the last ledger file that the index knew of, if
    /// any.
    pub(super) fn add_index(&mut self, bytes: &[u8]) -> Option<(usize, u64)> {
        let mut lines = lines(bytes).flatten();
        lines
            .next()
            .filter(|&heading| heading == "quadrille index 2")?;
        let (mut reached, mut cards) = (None, Vec::new());
        for line in lines {
            match words(line) {
                ["card", _, _, entry] => cards.extend(read_entry(entry)),
                ["ledger", _, volume, rest] => {
                    let [length, _, _, reset_order] = words(rest);
                    reached = volume.parse().ok().zip(length.parse().ok());
                    self.reset_order = self.reset_order.max(counter(reset_order).unwrap_or(0));
                }
                _ => {}
            }
        }
        for entry in cards {
            if entry.state.order >= self.reset_order && !self.deleted_ids.contains(&entry.id) {
                self.add_entry(entry);
            }
        }
        reached
    }

    /// Works out the stored summary of a game of format 2 from `own`, the last entry in the game's
    /// own file, or else from the ledger. A game from before the last reset loses its results, and
    /// an unknown one is treated as a friend's.
    pub(super) fn entry_of(&self, key: u64, own: Option<Entry>, game: &dyn Game) -> Entry {
        let noted = own.or_else(|| self.entries.get(&key).cloned());
        match noted.filter(|entry| entry.state.game == game.name()) {
            Some(entry) if entry.state.order >= self.reset_order => entry,
            Some(entry) => Entry::without_results(entry.id, entry.family, entry.state),
            None => Entry::unknown(key, game),
        }
    }

    pub(super) fn into_facts(self) -> impl Iterator<Item = Fact> {
        self.entries
            .into_values()
            .map(Fact::Result)
            .chain(self.others)
    }
}
