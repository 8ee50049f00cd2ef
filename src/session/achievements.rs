//! The achievements. Each is worked out from the stored results, so it does not matter whether
//! those were played here or imported.

use super::{daily, journey};
use crate::catalog::{GameKind, GAMES};
use crate::content::{Stage, World};
use crate::rules::{sort_by_rank, Award, Awards, Date, Medal, Mode, Options, Peak, WEEKDAYS};
use crate::store::{Entry, Tally};
use std::collections::BTreeSet;

const BUILDERS_SCORE: u64 = 2_000;
const SCORE_ALONE: u64 = 50_000;
/// How near, in thousandths, an achievement counts as being if nothing measures it. Most of those
/// take one good move, so they are nearer than a long one that is barely begun.
const NEARNESS_UNMEASURED: u64 = 200;

/// How close the player is to an achievement: they `have` so much of what they `need`. For an
/// achievement that nothing measures, `need` is 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Progress {
    pub have: u64,
    pub need: u64,
}

impl Progress {
    fn of(have: u64, need: u64) -> Self {
        let have = have.min(need);
        Self { have, need }
    }

    /// Makes the progress towards all of some things, from whether each of them is done.
    fn through(things: impl IntoIterator<Item = bool>) -> Self {
        let count = |(have, need), is_done| (have + u64::from(is_done), need + 1);
        let (have, need) = things.into_iter().fold((0, 0), count);
        Self::of(have, need.max(1))
    }

    /// Returns the furthest of several ways to one achievement, and the shortest if they are level.
    fn furthest(ways: impl IntoIterator<Item = Self>) -> Option<Self> {
        let ways = ways.into_iter();
        ways.max_by_key(|way| (way.thousandths(), !way.need))
    }

    fn thousandths(self) -> u64 {
        1000 * self.have / self.need
    }

    pub(crate) fn is_earned(self) -> bool {
        self.have >= self.need
    }

    pub(crate) fn is_measured(self) -> bool {
        self.need > 1
    }
}

/// The figures that several achievements share, read from the tally once.
struct Survey<'a> {
    tally: &'a Tally,
    /// Each level of every game, with its stars.
    levels: Vec<(&'static Stage, u8)>,
    /// For each game, the days on which its daily deal earned gold.
    golds: Vec<BTreeSet<Date>>,
}

impl<'a> Survey<'a> {
    fn of(tally: &'a Tally) -> Self {
        let stages = GAMES.iter().flat_map(journey::stages);
        let levels = stages.map(|stage| (stage, tally.stars(stage.game, stage.level)));
        let golds = names().map(|game| tally.days_of(game, Some(Medal::Gold)));
        Self {
            tally,
            levels: levels.collect(),
            golds: golds.collect(),
        }
    }

    fn progress(&self, award: Award) -> Progress {
        let measured = self.in_levels(award).or_else(|| self.in_days(award));
        let Progress { have, need } = measured
            .or_else(|| self.in_games(award))
            .unwrap_or(Progress::of(0, 1));
        let is_granted = self.tally.has_award(award);
        Progress::of(if is_granted { need } else { have }, need)
    }

    /// Returns, for each of the levels that are `wanted`, whether it has at least so many stars.
    fn starred<'s>(
        &'s self,
        least: u8,
        wanted: impl Fn(&Stage) -> bool + 's,
    ) -> impl Iterator<Item = bool> + 's {
        let levels = self.levels.iter().filter(move |level| wanted(level.0));
        levels.map(move |level| level.1 >= least)
    }

    fn in_levels(&self, award: Award) -> Option<Progress> {
        let stars = || self.levels.iter().map(|level| u64::from(level.1));
        let wins = || Progress::through(self.starred(1, |_| true));
        Some(match award {
            Award::ThreeStars => Progress::of(stars().max()?, 3),
            Award::Stars100 => Progress::of(stars().sum(), 100),
            Award::Stars1000 => Progress::of(stars().sum(), 1000),
            Award::TenLevels => Progress::of(wins().have, 10),
            Award::AllLevels => wins(),
            Award::OneCampaign => Progress::furthest(
                names().map(|game| Progress::through(self.starred(1, |it| it.game == game))),
            )?,
            Award::PerfectWorld => Progress::furthest(
                World::ALL.map(|world| Progress::through(self.starred(3, |it| it.world == world))),
            )?,
            Award::GrandTour => Progress::through(names().flat_map(|game| {
                World::ALL.map(|world| {
                    let mut wins = self.starred(1, |it| it.game == game && it.world == world);
                    wins.any(|is_won| is_won)
                })
            })),
            _ => return None,
        })
    }

    fn in_days(&self, award: Award) -> Option<Progress> {
        let tally = self.tally;
        let golden_weekdays = || self.golds.iter().map(weekdays_among);
        Some(match award {
            Award::DailyFour => {
                fullest_day(&Vec::from_iter(names().map(|it| tally.days_of(it, None))))
            }
            Award::DailyWeek => Progress::of(daily::longest_streak(tally) as u64, 7),
            Award::GoldenDay => fullest_day(&self.golds),
            Award::GoldenWeek => Progress::furthest(golden_weekdays().map(Progress::through))?,
            Award::GoldenAll => Progress::through(golden_weekdays().flatten()),
            Award::FullMonth => fullest_month(&tally.finished_days()),
            _ => return None,
        })
    }

    fn in_games(&self, award: Award) -> Option<Progress> {
        let tally = self.tally;
        let kind = GAMES.iter().find(|it| it.about().measured.contains(&award));
        let tile = |peak, need| Progress::of(self.largest_tile(peak, kind), need);
        Some(match award {
            Award::AllFour => Progress::through(names().map(|game| tally.top_score(game) > 0)),
            Award::FourRivals => Progress::through(names().map(|it| tally.has_beaten_friend(it))),
            Award::Tiny256 => Progress::of(tally.peak(Peak::TinyTile), 256),
            Award::Tile512 => tile(Peak::ClassicTile, 512),
            Award::Tile2048 => tile(Peak::Tile, 2048),
            Award::Tile4096 => tile(Peak::ClassicTile, 4096),
            Award::Tile8192 => tile(Peak::ClassicTile, 8192),
            Award::Blocks2000 => Progress::of(tally.top_score(kind?.ruleset.name), BUILDERS_SCORE),
            Award::Alone50000 => {
                let ruleset = &kind?.ruleset;
                Progress::of(
                    tally.best_alone(ruleset.name, &ruleset.classic()),
                    SCORE_ALONE,
                )
            }
            Award::WholeRush => {
                let rush = Mode::Free(Options {
                    rush: true,
                    ..Options::USUAL
                });
                Progress::through([tally.has_won(kind?.ruleset.name, &rush)])
            }
            _ => return None,
        })
    }

    /// Returns the largest tile that the player is known to have made. Earlier releases stored no
    /// such figure, so their achievements and a win in the Classic of `kind` vouch for it too.
    fn largest_tile(&self, peak: Peak, kind: Option<&GameKind>) -> u64 {
        let tally = self.tally;
        let has_won = kind.is_some_and(|it| tally.has_won(it.ruleset.name, &it.ruleset.classic()));
        let proofs = [
            (tally.has_award(Award::Tile512), 512),
            (has_won, 2048),
            (tally.has_award(Award::Tile4096), 4096),
        ];
        let proved = proofs.into_iter().filter(|it| it.0).map(|it| it.1);
        proved.fold(tally.peak(peak), u64::max)
    }
}

fn names() -> impl Iterator<Item = &'static str> {
    GAMES.iter().map(|kind| kind.ruleset.name)
}

/// Returns, for each weekday, whether any of these days falls on it.
fn weekdays_among(days: &BTreeSet<Date>) -> [bool; WEEKDAYS.len()] {
    std::array::from_fn(|weekday| days.iter().any(|day| day.weekday() as usize == weekday))
}

/// Returns the most games that have one and the same day among theirs, out of all the games.
fn fullest_day(games: &[BTreeSet<Date>]) -> Progress {
    let mut most = 0;
    for day in games.iter().flatten() {
        most = most.max(games.iter().filter(|days| days.contains(day)).count());
        if most == games.len() {
            break;
        }
    }
    Progress::of(most as u64, games.len() as u64)
}

/// Returns how much of its month these days fill, for the month that they fill best.
fn fullest_month(days: &BTreeSet<Date>) -> Progress {
    const USUAL_MONTH: u64 = 30;
    let next_month = |day: &&Date| days.range(Date(day.days_of_month().last()?.0 + 1)..).next();
    let months = std::iter::successors(days.first(), next_month)
        .map(|day| Progress::through(day.days_of_month().map(|day| days.contains(&day))));
    Progress::furthest(months).unwrap_or(Progress::of(0, USUAL_MONTH))
}

/// Returns every achievement with its progress, in the order of [`Award::ALL`]. This reads only the
/// tally and the list of levels.
pub(crate) fn all(tally: &Tally) -> Vec<(Award, Progress)> {
    let survey = Survey::of(tally);
    let awards = Award::ALL.iter();
    awards.map(|&it| (it, survey.progress(it))).collect()
}

/// Returns every achievement with its progress, from the earned ones down to the furthest off.
pub(crate) fn nearest_first(tally: &Tally) -> Vec<(Award, Progress)> {
    let mut all = all(tally);
    sort_by_rank(&mut all, |&(award, progress)| {
        let is_one_move = !progress.is_measured() && award != Award::WholeRush;
        let least = if is_one_move { NEARNESS_UNMEASURED } else { 0 };
        -(progress.thousandths().max(least) as i64)
    });
    all
}

pub(crate) fn earned(tally: &Tally) -> Awards {
    let earned = all(tally).into_iter().filter(|it| it.1.is_earned());
    earned.map(|it| it.0).collect()
}

/// Returns which of the scores that achievements ask for a game has passed. A rising score needs to
/// be checked for new achievements only when this changes.
pub(super) fn scores_passed(entry: &Entry) -> [bool; 3] {
    [
        entry.best > 0,
        entry.best >= BUILDERS_SCORE,
        entry.best_alone >= SCORE_ALONE,
    ]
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
