//! Reading format 1, where the profile holds every game's figures, and a game is in `game-ID.txt`.

use crate::rules::{sort_by_key, Game, Mode};
use crate::store::entry::read_status;
use crate::store::lines::{self, counter, hex, tagged, words};
use crate::store::results::Fact;
use crate::store::{Entry, Finish, Help, State};
use std::collections::BTreeMap;

/// Returns the checksum by which format 1 recognises a deal.
pub(in crate::store) fn deal_of(game: &dyn Game) -> u64 {
    crc32fast::hash(lines::write_head(&game.record().head).as_bytes()).into()
}

pub(super) fn read_entry(text: &str) -> Option<Entry> {
    let [id, touched, game, dealer, deal, status, help, score, rest] = words(text);
    let [moves, seconds, best, best_alone, stars, won, rival, mode] = words(rest);
    let (id, help, moves) = (hex(id)?, Help::named(help)?, moves.parse().ok()?);
    let (mode, rival): (Mode, u64) = (mode.parse().ok()?, rival.parse().ok()?);
    let is_friends = help == Help::Shared || rival > 0 && mode.day().is_none();
    let state = State {
        // In format 1 this time never stands still or goes back, so it can serve as the order.
        order: counter(touched)?,
        tier: 0,
        time: counter(touched)? / 1000,
        game: game.into(),
        mode,
        dealer: dealer.parse().ok()?,
        deal: hex(deal)?,
        origin: super::origin(is_friends),
        circumstances: super::circumstances(help, (help == Help::Coach).then_some(0)),
        moves,
        turn: moves,
        score: score.parse().ok()?,
        status: read_status(status)?,
        rival,
        has_own_move: moves > 0 && help != Help::Shared,
        is_revisit: false,
        is_put_away: false,
        is_stopped: false,
    };
    let (best, won) = (best.parse().ok()?, won == "1");
    let has_results = moves > 0 && (help.counts() || best > 0);
    let finish = Finish {
        order: state.order,
        help,
        streak: 0,
        placing: None,
    };
    Some(Entry {
        has_results,
        seconds: seconds.parse::<u32>().ok()?.into(),
        best,
        best_alone: best_alone.parse().ok()?,
        stars: stars.parse().ok().filter(|&stars| stars <= 3)?,
        won,
        finish: (has_results && (won || state.status.is_over())).then_some(finish),
        ..Entry::without_results(id, id, state)
    })
}

/// The games' figures and the awards that a profile or a backup of format 1 holds.
#[derive(Default)]
pub(super) struct Results {
    entries: BTreeMap<u64, Entry>,
    awards: Vec<String>,
}

impl Results {
    /// Takes in an entry or an award, and returns false for any other line. A later entry of a game
    /// replaces an earlier one, as format 1 intends.
    pub(super) fn add_line(&mut self, line: &str) -> bool {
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
    pub(super) fn count_streaks(&mut self) {
        let mut entries: Vec<&mut Entry> = self.entries.values_mut().collect();
        sort_by_key(&mut entries, |entry| entry.state.order);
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

    /// Works out the stored summary of a game of format 1 from the profile, and from `own`, the
    /// last entry in the game's own file. A game that neither knows is treated as a friend's.
    pub(super) fn entry_of(&self, id: u64, own: Option<Entry>, game: &dyn Game) -> Entry {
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
        (entry.id, entry.family) = (id, id);
        let most_helped = noted.map(|entry| entry.state.circumstances).max();
        entry.state.circumstances = most_helped.unwrap_or_default();
        // The entry may have been written before the first move, and so not know of it.
        if !game.record().moves.is_empty() && entry.state.circumstances.help_at(1).counts() {
            (entry.has_results, entry.state.has_own_move) = (true, true);
        }
        entry
    }

    pub(super) fn into_facts(self) -> impl Iterator<Item = Fact> {
        let mut entries: Vec<Entry> = self.entries.into_values().collect();
        sort_by_key(&mut entries, |entry| entry.state.order);
        // A deal with no move in it leaves no result, but its solution may have been seen.
        let fact = |entry: Entry| match entry.state.moves {
            0 => entry
                .state
                .circumstances
                .has_asked
                .then_some(Fact::Seen(entry.state.deal)),
            _ => Some(Fact::Result(entry)),
        };
        entries
            .into_iter()
            .filter_map(fact)
            .chain(self.awards.into_iter().map(Fact::Award))
    }
}
