//! What a plan is worth besides the board that it leaves: points, a combo, and goals.
//!
//! Costs are on the scale of the judge's risk, and lower is better.

use super::judge::School;
use crate::rules::blocks::{Blocks, Scoring, Sketch};
use crate::rules::Trays;

/// The cost of a plan that wins, less than any other can have.
pub(super) const WIN: i32 = -1_000_000;
/// The cost of each cell that must still be filled to reach the goals.
const GOAL_COST: i32 = 400;
/// The most that goals count for, so that a huge one cannot overflow a cost.
const FARTHEST_GOAL: u32 = 2_000_000;
/// The worth of a running combo, for each unit of its multiplier and each placement that it has
/// left. The cap keeps the coach from risking the board for a combo.
const COMBO_WORTH: u32 = 24;
const DEAREST_COMBO: u32 = 450;
/// The worth of the square root of a plan's points, when the next tray is sure to fit and when it
/// is not. Risks differ little among safe boards, so there the points decide.
const POINTS_WORTH: i32 = 12;
const POINTS_WORTH_AT_RISK: i32 = 2;
/// With friendly trays, the cost of each cell that must still be filled to empty the board.
pub(super) const SWEEP_GAP_COST: i32 = 70;

/// What a game is played for.
#[derive(Clone, Copy)]
pub(super) struct Stakes {
    /// The weight of the judge's risk, in sixteenths.
    risk_weight: i32,
    points_worth: i32,
    /// Whether trays may come that empty the board, so that it pays to prepare for one.
    pub seeks_sweep: bool,
    /// The position's way to its goals, if it has any.
    pub goals: Option<Sketch>,
}

impl Stakes {
    pub(super) const SURVIVAL: Self = Self {
        risk_weight: 16,
        points_worth: 0,
        seeks_sweep: false,
        goals: None,
    };

    pub(super) fn of(position: &Blocks) -> Self {
        let field = position.field();
        Self {
            // A slip changes the risk least on a small board, where all games are short. These
            // weights make it cost about the same on every board, so that grades can be compared.
            risk_weight: match School::of(field.size(), field.has_boxes()) {
                School::Small => 26,
                School::Medium => 19,
                School::Large => 16,
                School::Boxes => 11,
            },
            points_worth: match position.trays() {
                _ if position.has_goals() => 0,
                Trays::Random => POINTS_WORTH_AT_RISK,
                _ => POINTS_WORTH,
            },
            seeks_sweep: seeks_sweep(position),
            goals: position.has_goals().then(|| position.sketch()),
        }
    }

    #[inline(always)]
    pub(super) fn cost_of_risk(&self, risk: i32) -> i32 {
        risk * self.risk_weight / 16
    }

    /// Returns the worth of a plan's points for lines.
    pub(super) fn worth_of_points(&self, points: u32) -> i32 {
        self.points_worth * (16 * points).isqrt() as i32 / 4
    }
}

#[inline(always)]
pub(super) fn worth_of_combo(scoring: Scoring) -> i32 {
    match scoring {
        Scoring::Streak(_) => 0,
        Scoring::Combo {
            multiplier,
            placements_left,
        } => DEAREST_COMBO.min(COMBO_WORTH * multiplier * u32::from(placements_left)) as i32,
    }
}

pub(super) fn seeks_sweep(position: &Blocks) -> bool {
    position.trays() == Trays::Friendly && !position.has_goals()
}

pub(super) fn cost_of_goals(sketch: &Sketch) -> i32 {
    GOAL_COST * sketch.cost().min(FARTHEST_GOAL) as i32
}
