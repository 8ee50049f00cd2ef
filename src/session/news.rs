//! What a step has earned, for the screen to announce.

use super::game::Prizes;
use super::{achievements, daily, journey, Path, Runs, Session, Village};
use crate::rules::{Award, Date, Medal, Result};
use crate::store::{Step, Store, Tally};
use crate::ui::TileSet;

#[derive(Clone, Copy)]
pub(crate) enum News {
    Award(Award),
    /// The move has made this great tile for the first time in the game.
    Milestone(u64),
    /// The run has just passed the player's best.
    Best,
    /// The run has just reached this rank, which the player did not have.
    Rank(usize),
    /// The score in a daily deal has just reached this medal, and the game goes on.
    Medal(Medal),
    /// The player has earned the trophy for this day's month, by finishing a daily deal of each of
    /// its days.
    Trophy(Date),
    TileSet(TileSet),
    /// The village of the level's world has grown. It had this many rewards before.
    Built(usize),
}

impl Session {
    /// Takes and stores a step, such as a move or an undo, and returns what it has earned, to be
    /// announced. Against the clock, the time that has passed is recorded before a move.
    pub(crate) fn play(&mut self, store: &mut Store, step: Step) -> Result<Vec<News>> {
        self.count_prizes(store.tally());
        let (medal_before, best) = (self.earned_medal(), self.best_to_beat(store.tally()));
        let unaided_best = store
            .tally()
            .best_alone(self.kind.ruleset.name, self.mode());
        if step.is_own_move() {
            self.record_time(store);
        }
        self.step(store, step)?;
        let mut news = self.take_new_prizes(store.tally());
        if step.is_own_move() && !self.status().is_over() && self.run().is_none() {
            let score = self.game().standing().score;
            if let Some(ranks) = self.ranks() {
                let is_new_rank =
                    self.runs() == Runs::Unaided && ranks.at(score) > ranks.at(unaided_best);
                news.extend(is_new_rank.then_some(News::Rank(ranks.at(score))));
                news.extend(best.filter(|&best| score > best).map(|_| News::Best));
            }
            let tile = self.great_tile();
            news.extend((tile > self.greatest_tile).then_some(News::Milestone(tile)));
            self.greatest_tile = self.greatest_tile.max(tile);
            let medal = self
                .earned_medal()
                .filter(|&medal| Some(medal) > medal_before);
            news.extend(medal.map(News::Medal));
        }
        Ok(news)
    }

    /// Ends a game against the clock if its time is up. Returns any achievements, trophy and tile
    /// sets that are still to be announced.
    pub(crate) fn keep_time(&mut self, store: &mut Store) -> Vec<News> {
        self.end_if_time_is_up(store);
        self.take_new_prizes(store.tally())
    }

    fn count_prizes(&mut self, tally: &Tally) -> Prizes {
        let (day, world) = (self.mode().day(), self.world());
        *self.prizes.get_or_insert_with(|| Prizes {
            awards: achievements::earned(tally),
            stars: journey::all_stars(tally),
            built: Village::of(tally, &Path::whole(), world).built,
            has_trophy: day.is_some_and(|day| daily::has_trophy(tally, day)),
        })
    }

    fn take_new_prizes(&mut self, tally: &Tally) -> Vec<News> {
        let Some(before) = self
            .prizes
            .take_if(|_| std::mem::take(&mut self.has_new_results))
        else {
            return Vec::new();
        };
        let now = self.count_prizes(tally);
        let awards = now
            .awards
            .iter()
            .filter(|&award| !before.awards.contains(award));
        let trophy = self
            .mode()
            .day()
            .filter(|_| now.has_trophy && !before.has_trophy);
        let sets = journey::unlocked_between(before.stars, now.stars).map(News::TileSet);
        awards
            .map(News::Award)
            .chain(trophy.map(News::Trophy))
            .chain(sets)
            .chain((now.built > before.built).then_some(News::Built(before.built)))
            .collect()
    }
}
