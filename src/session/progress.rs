//! Stars and achievements, read off the stored results.

use super::daily;
use crate::catalog::GAMES;
use crate::rules::{Award, Date, Ruleset, Status};
use crate::store::{Entry, Tally};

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
            daily::done(tally, day).len() == GAMES.len(),
        ));
        awards.push((Award::DailyWeek, daily::streak(tally, today) >= 7));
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
