//! The goals of a level, and the progress towards them.

use super::{Block, Gem};
use crate::rules::keys::read_number;
use crate::rules::{joined, reject, Checked, Goal, GoalKind, GoalSpec, Grid, LevelSpec};
use std::fmt;

const LARGEST_AMOUNT: u32 = 1_000_000;

impl Gem {
    pub fn goal_kind(self) -> GoalKind {
        GoalKind::new(self.name())
    }

    pub fn of_goal(kind: GoalKind) -> Option<Self> {
        Self::ALL.into_iter().find(|gem| gem.goal_kind() == kind)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Goals(pub Vec<Goal>);

impl Goals {
    /// Returns the goals of a board that names none: to free its sapphires, if it has any.
    pub(super) fn usual(blocks: &Grid<Block>) -> Self {
        Self(Vec::from_iter(read_goal(&"gems".into(), blocks).ok()))
    }

    pub(super) fn of(spec: &LevelSpec, blocks: &Grid<Block>) -> Checked<Self> {
        match spec.goals.is_empty() {
            true => Ok(Self::usual(blocks)),
            false => spec.goals(|goal| read_goal(goal, blocks)).map(Self),
        }
    }

    pub(super) fn are_set(&self) -> bool {
        !self.0.is_empty()
    }

    pub(super) fn are_met(&self) -> bool {
        self.are_set() && self.0.iter().all(|goal| goal.have == goal.need)
    }

    pub(super) fn left(&self, kind: GoalKind) -> u64 {
        let goal = self.0.iter().find(|goal| goal.kind == kind);
        goal.map_or(0, |goal| goal.need - goal.have)
    }

    pub(super) fn advance(&mut self, kind: GoalKind, amount: u64) {
        for goal in self.0.iter_mut().filter(|goal| goal.kind == kind) {
            goal.have = goal.need.min(goal.have + amount);
        }
    }
}

fn read_goal(goal: &GoalSpec, blocks: &Grid<Block>) -> Checked<Goal> {
    let sapphires = Gem::Sapphire.goal_kind();
    let stated = [Gem::Ruby, Gem::Emerald, Gem::Topaz].map(Gem::goal_kind);
    let mut stated = stated.into_iter().chain([GoalKind::SCORE]);
    let (name, amount) = goal.parts();
    let (kind, need) = match stated.find(|kind| kind.name() == name) {
        Some(kind) => (
            kind,
            read_number(name, amount.unwrap_or_default(), 1..=LARGEST_AMOUNT)?.into(),
        ),
        None if goal.parts() == (sapphires.name(), None) => {
            let cells = blocks.cells_where(|block| block.gem == Some(Gem::Sapphire));
            (sapphires, cells.len() as u64)
        }
        None => return Err(goal.unknown("gems, ruby:5, emerald:5, topaz:5 or score:500")),
    };
    if need == 0 {
        reject!(GoalIsAbsent(kind.name()));
    }
    Ok(Goal {
        kind,
        need,
        have: 0,
    })
}

impl fmt::Display for Goals {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let word = |goal: &Goal| match Gem::of_goal(goal.kind) {
            Some(Gem::Sapphire) => goal.kind.name().into(),
            _ => format!("{}:{}", goal.kind.name(), goal.need),
        };
        f.write_str(&joined(self.0.iter().map(word), ","))
    }
}
