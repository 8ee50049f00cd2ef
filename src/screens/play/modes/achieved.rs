//! The result of free play, which leads with what was achieved.

use super::{ModeKind, Scope};
use crate::rules::{Date, Mode, Status};
use crate::screens::play::result::{Feat, Line, Rank, ResultCard};
use crate::session::{Runs, Session};
use crate::ui::Ungrouped;
use crate::words;

/// The mode kind that compares a finished game of free play with the player's others.
pub(super) struct FreePlay;

impl ModeKind for FreePlay {
    fn applies_to(&self, session: &Session) -> bool {
        let is_for_points = match session.mode() {
            Mode::Free(_) => true,
            Mode::Given => session.game().standing().goals.is_empty(),
            _ => false,
        };
        is_for_points && session.status().is_over() && session.entry().counts()
    }

    fn result(&self, scope: Scope, result: &mut ResultCard) {
        let (strings, achieved) = (scope.strings(), scope.achieved);
        let standing = scope.session.game().standing();
        let (score, is_lost) = (
            standing.score,
            standing.status == Status::Lost || standing.climb.is_some(),
        );
        // "Best" alone always means the best of all, which Home shows.
        let is_unaided = scope
            .session
            .is_behind_helped_best(scope.context.store.tally());
        let mut feat = achieved.highlight.as_ref().map(|it| {
            let key = if achieved.is_highlight_first {
                "highlight.first"
            } else {
                it.key
            };
            let detail = it
                .award
                .map(|_| strings.fill("highlight.moves", &[&(it.turn as u64)]));
            Feat {
                title: strings.fill(key, &[&Ungrouped(it.amount)]),
                detail,
            }
        });
        let cheer = achieved
            .highlight
            .as_ref()
            .filter(|it| it.is_notable || achieved.is_highlight_first);
        let mut best_before = achieved
            .top
            .get(usize::from(achieved.rank == Some(0)))
            .map(|it| it.0);
        let mut is_best = achieved.rank == Some(0) && achieved.beats_another;
        let mut place = achieved.rank;
        // A place among the helped runs is nothing to cheer, so such a run is held against all others.
        if scope.session.runs() == Runs::Helped {
            best_before = Some(scope.session.best_before(scope.context.store.tally()))
                .filter(|&best| best > 0);
            is_best = best_before.is_some_and(|best| score > best);
            place = None;
        }
        let heading = match (cheer, place) {
            _ if scope.session.is_short_of_rival() => None,
            _ if is_best && is_unaided => Some(strings.get("result.new-best-alone").into()),
            _ if is_best => Some(strings.get("result.new-best").into()),
            (Some(it), _) => {
                feat = None;
                let key = if achieved.is_highlight_first {
                    "highlight.first"
                } else {
                    it.key
                };
                Some(strings.fill(&format!("{key}.cheer"), &[&Ungrouped(it.amount)]))
            }
            (_, Some(rank)) if achieved.beats_another => {
                Some(strings.get(&format!("result.rank.{}", rank + 1)).into())
            }
            (_, Some(0)) if is_lost => Some(strings.get("result.first-score").into()),
            _ => None,
        };
        if let Some(heading) = heading {
            let ending = std::mem::replace(&mut result.heading, heading);
            result
                .lines
                .splice(..0, is_lost.then(|| Line::plain(ending)));
            result.is_triumph = true;
        }
        result.remark = best_before.filter(|&best| best != score).map(|best| {
            let key = match (is_best, is_unaided) {
                (true, _) => "result.more-than-before",
                (_, true) => "result.short-of-best-alone",
                _ => "result.short-of-best",
            };
            strings.fill(key, &[&best.abs_diff(score)])
        });
        result.feat = feat;
        let rank = |(index, &(score, time))| {
            let (day, today) = (
                Date::at(time, scope.context.system.utc_offset),
                scope.context.today(),
            );
            let when = if day == today {
                strings.get("date.today").into()
            } else {
                words::date_from(strings, day, today)
            };
            Rank {
                score,
                when,
                is_this_game: Some(index) == achieved.rank,
            }
        };
        if achieved.top.len() > 1 {
            result.ranks = achieved.top.iter().enumerate().map(rank).collect();
        }
    }
}
