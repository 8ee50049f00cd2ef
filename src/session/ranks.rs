//! The Classics' ranks and lists of best runs. Undo is unlimited, so ranks go by unaided runs, and
//! helped ones are listed apart.

use super::Session;
use crate::catalog;
use crate::medley;
use crate::rules::{sort_by_key, Mode};
use crate::store::{Entry, Help, Store, Tally};
use std::cmp::Reverse;

/// The scores at which a Classic's ranks begin. The first rank begins at zero.
#[derive(Clone, Copy)]
pub(crate) struct Ranks(pub [u64; 6]);

impl Ranks {
    /// Returns `None` unless the mode is the game's Classic, that Classic's easy form, or a Medley's run.
    pub(crate) fn of(game: &str, mode: &Mode) -> Option<Self> {
        if *mode == Mode::Run {
            return Some(Self(medley::RANKS));
        }
        let kind = catalog::find(game).ok()?;
        let classics = [kind.ruleset.classic(), Mode::Free(kind.about().easy)];
        let place = classics.iter().position(|classic| classic == mode)?;
        Some(Self(kind.about().ranks[place]))
    }

    /// Returns the number of the rank that a score earns, from 0.
    pub(crate) fn at(self, score: u64) -> usize {
        self.0.partition_point(|&start| start <= score)
    }

    /// Returns the next rank above a score, and the score at which it begins.
    pub(crate) fn after(self, score: u64) -> Option<(usize, u64)> {
        let rank = self.at(score);
        self.0.get(rank).map(|&start| (rank + 1, start))
    }
}

/// Which of a mode's runs a list holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Runs {
    All,
    Unaided,
    Helped,
}

impl Runs {
    /// Returns the score with which a game stands on this list, or zero if it does not.
    pub(super) fn score(self, entry: &Entry) -> u64 {
        match self {
            Self::Unaided => entry.best_alone,
            Self::Helped if entry.best == entry.best_alone => 0,
            Self::All | Self::Helped => entry.best,
        }
    }

    /// Lists the score and the time of each such run that is `wanted`, the best first.
    pub(crate) fn list(
        self,
        store: &mut Store,
        game: &str,
        mode: &Mode,
        wanted: impl Fn(&Entry) -> bool,
    ) -> Vec<(u64, u64)> {
        let is_run = |it: &Entry| it.state.game == game && it.state.mode == *mode && wanted(it);
        let runs = store.results().families(is_run);
        let mut list = Vec::from_iter(runs.iter().map(|it| (self.score(it), it.state.time)));
        list.retain(|run| run.0 > 0);
        sort_by_key(&mut list, |&(score, time)| (Reverse(score), time));
        list
    }
}

/// The next thing for a run to beat.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Aim {
    /// The last mark that the run has passed, and the next.
    pub from: u64,
    pub to: u64,
    pub goal: Goal,
}

/// What reaching an aim's score means.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Goal {
    Rank(usize),
    /// A helped run earns no rank, but still wants a near score to make for.
    Score,
    Best,
    UnaidedBest,
}

impl Session {
    pub(crate) fn ranks(&self) -> Option<Ranks> {
        Ranks::of(self.ruleset().name, self.mode()).filter(|_| self.entry().counts())
    }

    /// Whether the player is behind a friend's score to beat. Nothing else is cheered then.
    pub(crate) fn is_short_of_rival(&self) -> bool {
        let state = &self.entry().state;
        state.score < state.rival
    }

    /// Returns the list that this game belongs on.
    pub(crate) fn runs(&self) -> Runs {
        match (self.ranks(), self.entry().state.help()) {
            (None, _) => Runs::All,
            (_, Help::None) => Runs::Unaided,
            _ => Runs::Helped,
        }
    }

    /// Returns the best score of the player's other runs, if this one has yet to beat it. An unaided
    /// run is measured against unaided ones.
    pub(super) fn best_to_beat(&self, tally: &Tally) -> Option<u64> {
        let (runs, entry) = (self.runs(), self.entry());
        match runs {
            Runs::Unaided => {
                // The tally's unaided best may be this run's own, unless another has as much.
                let best = tally.best_alone(&entry.state.game, self.mode());
                let is_tied = best > 0 && best == self.best_before(tally);
                (best > entry.best_alone || is_tied).then_some(best)
            }
            _ => Some(self.best_before(tally)).filter(|&best| best > 0 && best >= entry.best),
        }
    }

    /// Whether this is an unaided run, and a helped one has more than any unaided one. Its "best" must
    /// then be called the best unaided.
    pub(crate) fn is_behind_helped_best(&self, tally: &Tally) -> bool {
        let best_alone = tally.best_alone(self.ruleset().name, self.mode());
        self.runs() == Runs::Unaided && self.best_before(tally) > best_alone
    }

    /// Returns whichever comes first of the next rank and the player's best. It is `None` outside
    /// the Classics, and once both are behind.
    pub(crate) fn aim(&self, tally: &Tally) -> Option<Aim> {
        let score = self.game().standing().score;
        let ranks = self.ranks()?;
        let from = ranks
            .at(score)
            .checked_sub(1)
            .map_or(0, |rank| ranks.0[rank]);
        let rank = ranks.after(score).map(|(rank, to)| {
            let goal = if self.runs() == Runs::Unaided {
                Goal::Rank(rank)
            } else {
                Goal::Score
            };
            Aim { from, to, goal }
        });
        let best = self
            .best_to_beat(tally)
            // After an undo, the run's own best may lie ahead of it again.
            .max(Some(self.entry().best).filter(|&best| best > score))
            .filter(|&best| best >= score)
            .map(|best| Aim {
                from,
                to: best + 1,
                goal: if self.is_behind_helped_best(tally) {
                    Goal::UnaidedBest
                } else {
                    Goal::Best
                },
            });
        rank.into_iter().chain(best).min_by_key(|aim| aim.to)
    }
}
