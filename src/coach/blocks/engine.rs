//! Hides from the planner how many words a board takes, and keeps what a size needs between plans.

use super::features::Gauge;
use super::judge::{Judge, School};
use super::layout::{fits_two_words, Layout};
use super::search::{Effort, Ending, Search};
use super::stakes::WIN;
use crate::rules::blocks::{Blocks, Field, Placement};

/// The scale that turns the gap between two plans' costs into a lead from 0 to 1. A gap of this
/// size gives a lead of one half.
const EVEN_LEAD: f32 = 6_000.0;
const MISSED_WIN: f32 = 0.2;
/// The least lead of a plan that empties the board over one that does not.
const MISSED_SWEEP: f32 = 0.2;

#[derive(Clone)]
pub(super) struct Plan {
    pub line: Vec<Placement>,
    pub cost: i32,
    /// Whether the plan goes on from placements that were chosen because they empty the board.
    pub sweeps: bool,
    /// Whether the plan is complete: it places the whole tray, wins the game, or uses the last move
    /// that the limit allows.
    pub is_whole: bool,
}

impl Plan {
    fn wins(&self) -> bool {
        self.cost < WIN / 2
    }

    /// Returns the board that the plan leaves, when it is played from this position.
    pub(super) fn field_from(&self, position: &Blocks) -> Field {
        self.line.iter().fold(*position.field(), |field, mv| {
            let piece = position.tray().0[mv.slot].expect("a plan is legal");
            field.after(piece.turned(mv.turns), mv.at).0
        })
    }

    /// Returns how much better this plan leaves the board and the goals than another whole plan
    /// does, from 0 to 1. If this plan wins, the lead is 0 over another that wins, and `MISSED_WIN`
    /// over one that does not.
    pub(super) fn lead_over(&self, other: &Self) -> f32 {
        let lead = (other.cost - self.cost).max(0) as f32;
        match self.wins() {
            true if other.wins() => 0.0,
            true => MISSED_WIN,
            false if self.sweeps && !other.sweeps => MISSED_SWEEP.max(lead / (lead + EVEN_LEAD)),
            false => lead / (lead + EVEN_LEAD),
        }
    }
}

pub(super) trait Engine {
    fn serves(&self, field: &Field) -> bool;
    /// Returns the best plans that begin with `start`, in order: at least one, and at most `most`.
    fn plans(
        &self,
        position: &Blocks,
        start: &[Placement],
        effort: Effort,
        most: usize,
    ) -> Vec<Plan>;
}

pub(super) fn engine_for(field: &Field) -> Box<dyn Engine> {
    match fits_two_words(field.size(), field.has_boxes()) {
        true => Box::new(InWords::<2>::new(field)),
        false => Box::new(InWords::<3>::new(field)),
    }
}

struct InWords<const N: usize> {
    gauge: Gauge<N>,
    judge: &'static Judge,
}

impl<const N: usize> InWords<N> {
    fn new(field: &Field) -> Self {
        Self {
            gauge: Gauge::new(Layout::new(field.size(), field.has_boxes())),
            judge: School::of(field.size(), field.has_boxes()).judge(),
        }
    }
}

impl<const N: usize> Engine for InWords<N> {
    fn serves(&self, field: &Field) -> bool {
        let layout = &self.gauge.layout;
        (layout.size, layout.has_boxes) == (field.size(), field.has_boxes())
    }

    fn plans(
        &self,
        position: &Blocks,
        start: &[Placement],
        effort: Effort,
        most: usize,
    ) -> Vec<Plan> {
        let mut search = Search::of(&self.gauge, self.judge, position, start, effort);
        let endings = search.run();
        let plan = |ending: &Ending<N>| Plan {
            line: search.line(ending),
            cost: ending.cost,
            sweeps: false,
            is_whole: ending.is_whole,
        };
        endings.iter().take(most).map(plan).collect()
    }
}
