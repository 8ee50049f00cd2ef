//! Levels, daily deals and achievements, all read off the stored results.

use crate::catalog::{GameKind, GAMES};
use crate::rules::{Award, Date, Ruleset, Status, DEALER_REVISION};
use crate::store::{Entry, Help, Tally};
use std::collections::BTreeMap;

/// The general awards that stand earned after a move in this game.
pub fn general_awards(tally: &Tally, entry: &Entry, today: Date) -> Vec<Award> {
    let mut awards = vec![
        (
            Award::AllFour,
            GAMES
                .iter()
                .all(|kind| tally.top_score(kind.ruleset.name) > 0),
        ),
        (Award::Rival, entry.rival > 0 && entry.best > entry.rival),
    ];
    if let Some(day) = entry.state.mode.day() {
        awards.push((
            Award::DailyFour,
            dailies_done(tally, day).len() == GAMES.len(),
        ));
        awards.push((Award::DailyWeek, daily_streak(tally, today) >= 7));
    }
    if entry.state.status == Status::Won {
        let stars: Vec<u8> = GAMES
            .iter()
            .flat_map(|kind| level_stars(tally, &kind.ruleset))
            .collect();
        awards.push((Award::ThreeStars, stars.contains(&3)));
        awards.push((
            Award::TenLevels,
            stars.iter().filter(|&&stars| stars > 0).count() >= 10,
        ));
        awards.push((
            Award::Stars100,
            stars.iter().map(|&stars| u32::from(stars)).sum::<u32>() >= 100,
        ));
    }
    awards
        .into_iter()
        .filter_map(|(award, is_earned)| is_earned.then_some(award))
        .collect()
}

/// The most stars won on each level, in the map's order.
pub fn level_stars(tally: &Tally, ruleset: &Ruleset) -> Vec<u8> {
    ruleset
        .levels()
        .into_iter()
        .map(|level| tally.stars(ruleset.name, level))
        .collect()
}

/// The games whose deal of this day was played to its end.
pub fn dailies_done(tally: &Tally, day: Date) -> Vec<&'static GameKind> {
    GAMES
        .iter()
        .filter(|kind| tally.has_finished_daily(kind.ruleset.name, day))
        .collect()
}

/// Days in a row with a daily deal done. Today does not break it before it is over.
pub fn daily_streak(tally: &Tally, today: Date) -> usize {
    let yesterday = Date(today.0 - 1);
    let names = GAMES.iter().map(|kind| kind.ruleset.name);
    usize::from(!dailies_done(tally, today).is_empty()) + tally.days_running(names, yesterday)
}

/// The result that stands for each day and game: the one without help if there is one, or else the best.
pub struct DailyResults(BTreeMap<(Date, String), Entry>);

impl DailyResults {
    pub fn of(results: Vec<Entry>) -> Self {
        let rank = |entry: &Entry| {
            let is_alone = entry.state.help == Help::None;
            (
                entry.own_finish().is_some(),
                entry.state.dealer == DEALER_REVISION,
                entry.counts(),
                is_alone,
                entry.best,
            )
        };
        let mut best: BTreeMap<_, Entry> = BTreeMap::new();
        for entry in results
            .into_iter()
            .filter(|entry| entry.state.help != Help::Shared)
            .map(as_finished)
        {
            let Some(day) = entry.state.mode.day() else {
                continue;
            };
            let key = (day, entry.state.game.clone());
            if best
                .get(&key)
                .is_none_or(|other| rank(other) < rank(&entry))
            {
                best.insert(key, entry);
            }
        }
        Self(best)
    }

    pub fn get(&self, game: &str, day: Date) -> Option<&Entry> {
        self.0.get(&(day, game.into()))
    }
}

/// As it was when the player finished it, whatever has been undone since.
fn as_finished(mut entry: Entry) -> Entry {
    if let Some(help) = entry.own_finish() {
        entry.best = if help == Help::None {
            entry.best_alone
        } else {
            entry.best
        };
        entry.state.score = entry.best;
        entry.state.help = help;
        entry.state.status = if entry.won { Status::Won } else { Status::Lost };
    }
    entry
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_award_has_its_words() {
        let strings = crate::ui::Strings::new(0);
        for award in Award::ALL {
            for key in [award.title_key(), award.how_key()] {
                assert!(strings.find(key).is_some(), "{key}");
            }
        }
    }
}
