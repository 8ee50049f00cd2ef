//! The daily four: results, streaks and trophies, all read off the stored results.

use crate::catalog::{GameKind, GAMES};
use crate::rules::{Date, Medal, DAILY_REVISION};
use crate::store::{Entry, Help, Store, Tally};
use std::collections::BTreeMap;

/// The games whose deal of this day was played to its end.
pub fn done(tally: &Tally, day: Date) -> Vec<&'static GameKind> {
    GAMES
        .iter()
        .filter(|kind| tally.has_finished_daily(kind.ruleset.name, day))
        .collect()
}

/// Days in a row with a daily deal done. Today does not break it before it is over.
pub fn streak(tally: &Tally, today: Date) -> usize {
    let yesterday = Date(today.0 - 1);
    let names = GAMES.iter().map(|kind| kind.ruleset.name);
    usize::from(!done(tally, today).is_empty()) + tally.days_running(names, yesterday)
}

/// The first of the day's games that is still to be finished.
pub fn next_game(tally: &Tally, day: Date) -> Option<&'static GameKind> {
    let mut games = GAMES.iter();
    games.find(|kind| !tally.has_finished_daily(kind.ruleset.name, day))
}

/// The days of this day's month that have a deal done.
pub fn days_done_in_month(tally: &Tally, day: Date) -> usize {
    let days = day.days_of_month();
    days.filter(|&day| !done(tally, day).is_empty()).count()
}

pub fn has_trophy(tally: &Tally, day: Date) -> bool {
    days_done_in_month(tally, day) == day.days_of_month().count()
}

/// The first day of each month that has a deal done on all its days, the earliest first.
pub fn trophies(tally: &Tally) -> Vec<Date> {
    let days = tally.finished_days();
    let is_full =
        |first: &Date| first.parts().2 == 1 && first.days_of_month().all(|day| days.contains(&day));
    days.iter().copied().filter(is_full).collect()
}

/// What stands for one game on one day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DayResult {
    pub score: u64,
    pub medal: Option<Medal>,
    pub had_help: bool,
    /// An earlier release dealt that day otherwise.
    pub is_of_other_deal: bool,
    /// The best score since, if that is higher.
    pub later: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Day {
    Unplayed,
    /// With the score so far.
    Begun(u64),
    Done(DayResult),
}

/// Every try at a daily deal, by day and game.
pub struct Results(BTreeMap<(Date, String), Vec<Entry>>);

impl Results {
    /// This reads the whole ledger.
    pub fn read(store: &mut Store) -> Self {
        let mut tries: BTreeMap<_, Vec<Entry>> = BTreeMap::new();
        for entry in store.results() {
            if let Some(day) = entry.state.mode.day() {
                tries
                    .entry((day, entry.state.game.clone()))
                    .or_default()
                    .push(entry);
            }
        }
        Self(tries)
    }

    pub fn get(&self, game: &str, day: Date) -> Day {
        let tries = self
            .0
            .get(&(day, game.into()))
            .map_or(&[][..], Vec::as_slice);
        let under_way = tries
            .iter()
            .filter(|it| it.state.help != Help::Shared && !it.state.status.is_over());
        match (result_of(tries), under_way.max_by_key(|it| it.state.order)) {
            (Some(result), _) => Day::Done(result),
            (None, Some(entry)) => Day::Begun(entry.state.score),
            (None, None) => Day::Unplayed,
        }
    }
}

/// The first finished try. Two devices may each have one, and then the better stands, so an import lowers nothing.
fn result_of(tries: &[Entry]) -> Option<DayResult> {
    let finished = tries
        .iter()
        .filter_map(|entry| Some((entry, entry.own_finish()?)));
    let (entry, help) = finished
        .clone()
        .max_by_key(|&(entry, help)| match entry.placing() {
            Some(placing) if placing.is_first => (2, false, placing.score),
            // A deal from before there were medals: the try without help, or else the best.
            None => (1, help == Help::None, entry.best),
            // The first has been deleted.
            Some(_) => (0, false, entry.finish.map_or(0, |finish| !finish.order)),
        })?;
    let score = match entry.placing() {
        Some(placing) => placing.score,
        None if help == Help::None => entry.best_alone,
        None => entry.best,
    };
    let comparable = finished.filter(|(other, _)| other.state.dealer == entry.state.dealer);
    Some(DayResult {
        score,
        medal: entry.placing().and_then(|placing| placing.medal),
        had_help: help != Help::None,
        is_of_other_deal: entry.state.dealer != DAILY_REVISION,
        later: comparable
            .map(|(other, _)| other.best)
            .max()
            .filter(|&best| best > score),
    })
}
