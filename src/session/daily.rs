//! The results, streaks and trophies of the four daily deals. All are worked out from the stored
//! results.

use crate::catalog::{GameKind, GAMES};
use crate::rules::{gathered, Date, Medal, Mode, DAILY_REVISION};
use crate::store::{Entry, Help, Origin, Store, Tally};
use std::collections::BTreeMap;

/// The setting that holds how many days were complete when a day's card was last celebrated.
const DAYS_CHEERED: &str = "days-cheered";

/// Returns the games whose daily deal for this day the player has finished.
pub(crate) fn done(tally: &Tally, day: Date) -> Vec<&'static GameKind> {
    GAMES
        .iter()
        .filter(|kind| tally.has_finished_daily(kind.ruleset.name, day))
        .collect()
}

/// Returns the present streak, which is the number of days in a row with a finished daily deal.
/// Today does not break the streak while it is still unplayed.
pub(crate) fn streak(tally: &Tally, today: Date) -> usize {
    let yesterday = Date(today.0 - 1);
    let names = GAMES.iter().map(|kind| kind.ruleset.name);
    usize::from(!done(tally, today).is_empty()) + tally.days_running(names, yesterday)
}

/// Returns the most days in a row that have ever had a finished daily deal.
pub(crate) fn longest_streak(tally: &Tally) -> usize {
    let days = Vec::from_iter(tally.finished_days());
    let runs = days.chunk_by(|day, next| day.0 + 1 == next.0);
    runs.map(<[Date]>::len).max().unwrap_or(0)
}

/// Returns the first game whose daily deal for this day is still to be finished.
pub(crate) fn next_game(tally: &Tally, day: Date) -> Option<&'static GameKind> {
    let mut games = GAMES.iter();
    games.find(|kind| !tally.has_finished_daily(kind.ruleset.name, day))
}

/// Returns whether this day's card is to be celebrated, and notes that it has been. It is if the
/// day's deals are all finished, and the player has completed a day since the last celebration.
pub(crate) fn take_cheer(store: &mut Store, day: Date) -> bool {
    let tally = store.tally();
    if next_game(tally, day).is_some() {
        return false;
    }
    let days = GAMES.iter().map(|it| tally.days_of(it.ruleset.name, None));
    let complete = days.reduce(|ours, theirs| &ours & &theirs);
    let count = complete.map_or(0, |days| days.len()).to_string();
    let is_new = store.setting(DAYS_CHEERED) != Some(&count);
    if is_new {
        store.set(DAYS_CHEERED, &count);
    }
    is_new
}

/// Counts the days in this day's month on which at least one game's daily deal is finished.
pub(crate) fn days_done_in_month(tally: &Tally, day: Date) -> usize {
    let days = day.days_of_month();
    days.filter(|&day| !done(tally, day).is_empty()).count()
}

pub(crate) fn has_trophy(tally: &Tally, day: Date) -> bool {
    days_done_in_month(tally, day) == day.days_of_month().count()
}

/// Returns the months that have a finished daily deal on every day, the earliest first. Each month
/// is given by its first day.
pub(crate) fn trophies(tally: &Tally) -> Vec<Date> {
    let days = tally.finished_days();
    let is_full =
        |first: &Date| first.parts().2 == 1 && first.days_of_month().all(|day| days.contains(&day));
    gathered(days.iter().copied().filter(is_full))
}

/// The result that counts for one game's daily deal on one day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DayResult {
    pub score: u64,
    pub medal: Option<Medal>,
    pub help: Help,
    /// Whether this daily result is from another release, whose dealer gave that day a different
    /// deal.
    pub is_of_other_deal: bool,
    /// The best score of the player's later tries at this daily deal. It is `None` unless that
    /// beats the score that counts.
    pub later: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Day {
    Unplayed,
    /// The player has begun this daily deal and not finished it, and has this score so far.
    Begun(u64),
    Done(DayResult),
}

/// How far the player has got with each game's daily deal on each day.
pub(crate) struct Days(BTreeMap<(Date, String), Day>);

impl Days {
    /// Works out how far the player has got with every daily deal. This reads all stored results.
    pub(crate) fn read(store: &mut Store) -> Self {
        let mut tries: BTreeMap<_, Vec<&Entry>> = BTreeMap::new();
        for entry in store.results().games() {
            if let Some(day) = entry.state.mode.day() {
                tries
                    .entry((day, entry.state.game.clone()))
                    .or_default()
                    .push(entry);
            }
        }
        let done = tries
            .into_iter()
            .filter_map(|(day, tries)| Some((day, result_of(&tries)?)));
        let mut days: BTreeMap<_, _> = gathered(done.map(|(day, result)| (day, Day::Done(result))));
        for (_, Entry { state, .. }) in store.places().iter() {
            if let Some(day) = state.mode.day().filter(|_| state.origin == Origin::Own) {
                let is_begun = state.moves > 0 && !state.status.is_over();
                let standing = if is_begun {
                    Day::Begun(state.score)
                } else {
                    Day::Unplayed
                };
                days.entry((day, state.game.clone())).or_insert(standing);
            }
        }
        Self(days)
    }

    pub(crate) fn get(&self, game: &str, day: Date) -> Day {
        self.0
            .get(&(day, game.into()))
            .copied()
            .unwrap_or(Day::Unplayed)
    }
}

/// Returns the key of the stored game that gave this day's daily result. It is `None` if the day
/// has no result, or if that game's moves are gone.
pub(crate) fn game_of_result(store: &mut Store, kind: &GameKind, day: Date) -> Option<u64> {
    let name = kind.ruleset.name;
    if !store.tally().has_finished_daily(name, day) {
        return None;
    }
    let is_try = |entry: &&Entry| entry.state.game == name && entry.state.mode == Mode::Daily(day);
    let first = first_of(&Vec::from_iter(store.results().games().filter(is_try)))?.clone();
    let copies = store
        .games()
        .filter(|game| game.has_moves && game.entry.family == first.family);
    let copies = copies.filter(|game| game.entry.finish == first.finish);
    // A game that was played on from the result has the same finish, so the original is preferred.
    copies
        .max_by_key(|game| {
            (
                game.entry.id == game.entry.family,
                game.entry.state.status.is_over(),
                game.key,
            )
        })
        .map(|game| game.key)
}

/// Returns the try that gives the day's result, which is the first one to be finished. Two devices
/// may each have a first try. The better one then counts, so that an import never lowers a result.
fn first_of<'a>(tries: &[&'a Entry]) -> Option<&'a Entry> {
    let finished = tries
        .iter()
        .copied()
        .filter(|entry| entry.own_finish().is_some());
    finished.max_by_key(|entry| match entry.placing() {
        Some(placing) if placing.is_first => (2, false, placing.score),
        // The deal is from before there were medals, so the unaided try stands, or else the best.
        None => (1, entry.own_finish() == Some(Help::None), entry.best),
        // An earlier release has withdrawn the first try, so the next one stands.
        Some(_) => (0, false, entry.finish.map_or(0, |finish| !finish.order)),
    })
}

fn result_of(tries: &[&Entry]) -> Option<DayResult> {
    let entry = first_of(tries)?;
    let help = entry.own_finish()?;
    let score = match entry.placing() {
        Some(placing) => placing.score,
        None if help == Help::None => entry.best_alone,
        None => entry.best,
    };
    // The try that gave the result is left out of the later tries, although it may have scored more
    // before an undo.
    let relatives = tries.iter().filter(|it| it.finish == entry.finish);
    let first = relatives.min_by_key(|it| (it.id != it.family, it.state.order))?;
    let comparable = tries.iter().filter(|other| {
        other.id != first.id
            && other.own_finish().is_some()
            && other.state.dealer == entry.state.dealer
    });
    Some(DayResult {
        score,
        medal: entry.placing().and_then(|placing| placing.medal),
        help,
        is_of_other_deal: entry.state.dealer != DAILY_REVISION,
        later: comparable
            .map(|other| other.best)
            .max()
            .filter(|&best| best > score),
    })
}
