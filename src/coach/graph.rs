//! The chance of success over a stretch of a game. Each point takes many trial games, so the points
//! go first where the chance changes most.

use super::{Aim, AnyCoach};
use crate::rules::Game;
use std::collections::BTreeMap;

/// A graph gets at least this many points whatever they cost, and at most this many.
const LEAST_POINTS: usize = 6;
const MOST_POINTS: usize = 64;
/// A gap as wide as the whole graph wants a point as much as a change of this size does.
const WIDTH_WEIGHT: f32 = 2.0;

/// A turn with its chance of success, from 0 to 1.
pub(super) type Point = (usize, f32);

pub(super) struct Graph {
    first: usize,
    end: usize,
    pub points: BTreeMap<usize, f32>,
    /// The effort that the graph may take and has taken, in the units of `Provable::effort`.
    budget: u64,
    spent: u64,
}

impl Graph {
    pub(super) fn new(first: usize, end: usize, budget: u64) -> Self {
        Self {
            first,
            end,
            points: BTreeMap::new(),
            budget,
            spent: 0,
        }
    }

    /// Estimates one more point, or first the points that `aim` asks for if it has none yet.
    /// Returns false, and does nothing, once the graph is finished.
    pub(super) fn step(
        &mut self,
        game: &mut dyn Game,
        coach: &dyn AnyCoach,
        aim: &mut Aim,
    ) -> bool {
        let Some(turn) = self.next_turn() else {
            return false;
        };
        game.seek(if aim.needs_par() { 0 } else { turn });
        let outcomes = coach.trials(game, *aim, None);
        self.spent += outcomes.effort;
        if aim.needs_par() {
            *aim = aim.with_par(outcomes);
        } else {
            self.points.insert(turn, outcomes.chance(*aim));
        }
        true
    }

    /// Returns how much of the graph is done, from 0 to 1.
    pub(super) fn share_done(&self) -> f32 {
        let share = |points: usize| self.points.len() as f32 / points as f32;
        let spent = (self.spent as f32 / self.budget as f32).min(share(LEAST_POINTS));
        spent.max(share(MOST_POINTS)).min(1.0)
    }

    fn next_turn(&self) -> Option<usize> {
        let ends = [self.end, self.first].into_iter();
        let urge = |(from, to): &(Point, Point)| {
            let width = (to.0 - from.0) as f32 / (self.end - self.first) as f32;
            (to.1 - from.1).abs() + WIDTH_WEIGHT * width
        };
        let gaps = self.gaps().filter(|(from, to)| to.0 - from.0 > 1);
        let middle = gaps
            .max_by(|a, b| urge(a).total_cmp(&urge(b)))
            .map(|(from, to)| from.0.midpoint(to.0));
        let mut turns = ends
            .filter(|turn| !self.points.contains_key(turn))
            .chain(middle);
        turns.next().filter(|_| self.share_done() < 1.0)
    }

    fn gaps(&self) -> impl DoubleEndedIterator<Item = (Point, Point)> {
        let points = Vec::from_iter(self.points.iter().map(|(&turn, &chance)| (turn, chance)));
        (1..points.len()).map(move |index| (points[index - 1], points[index]))
    }

    /// Returns the nearest points before and after the move that was played at this turn.
    pub(super) fn around(&self, turn: usize) -> Option<(Point, Point)> {
        let (&from, &before) = self.points.range(..=turn).next_back()?;
        let (&to, &after) = self.points.range(turn + 1..).next()?;
        Some(((from, before), (to, after)))
    }

    /// Returns the turn from which the chance falls fastest. Of equal falls it takes the earliest,
    /// since that leaves most room.
    pub(super) fn steepest_fall(&self) -> Option<usize> {
        let steepest = self
            .gaps()
            .rev()
            .max_by(|&a, &b| slope(a).total_cmp(&slope(b)));
        steepest.map(|(from, _)| from.0)
    }
}

/// Returns how much the chance falls with each move between two points.
pub(super) fn slope((from, to): (Point, Point)) -> f32 {
    (from.1 - to.1) / (to.0 - from.0) as f32
}
