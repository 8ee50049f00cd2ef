//! The achievements. Each is worked out from the stored results, so it does not matter whether
//! those were played here or imported.

use super::{daily, journey};
use crate::catalog::GAMES;
use crate::rules::{Award, Awards};
use crate::store::Tally;

/// How close the player is to an achievement: they `have` so much of what they `need`. For an
/// achievement that is earned all at once, `need` is 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Progress {
    pub have: u32,
    pub need: u32,
}

impl Progress {
    pub(crate) fn is_earned(self) -> bool {
        self.have >= self.need
    }
}

pub(crate) fn progress(tally: &Tally, award: Award) -> Progress {
    let stages = || GAMES.iter().flat_map(journey::stages);
    let stars = || stages().map(|stage| usize::from(tally.stars(stage.game, stage.level)));
    let has_scored = |name: &&str| tally.top_score(name) > 0;
    let (have, need) = match award {
        Award::AllFour => {
            let names = GAMES.iter().map(|kind| kind.ruleset.name);
            (names.filter(has_scored).count(), GAMES.len())
        }
        Award::DailyFour => (tally.most_dailies_in_a_day(), GAMES.len()),
        Award::DailyWeek => (daily::longest_streak(tally), 7),
        Award::ThreeStars => (stars().max().unwrap_or(0), 3),
        Award::TenLevels => (stars().filter(|&stars| stars > 0).count(), 10),
        Award::Stars100 => (stars().sum(), 100),
        _ => (0, 1),
    };
    let have = if tally.has_award(award) {
        need
    } else {
        have.min(need)
    };
    Progress {
        have: have as u32,
        need: need as u32,
    }
}

pub(crate) fn earned(tally: &Tally) -> Awards {
    let awards = Award::ALL.iter().copied();
    awards
        .filter(|&award| progress(tally, award).is_earned())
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
