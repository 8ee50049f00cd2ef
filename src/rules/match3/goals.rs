//! The goals of a level, and the progress towards them.

use super::{fruit_name, Board, Element, GoalRule, Quota, FRUIT};
use crate::rules::keys::read_number;
use crate::rules::{joined, reject, Cell, Checked, Goal, GoalKind, GoalSpec, LevelSpec};
use std::fmt;

const LARGEST_AMOUNT: u32 = 1_000_000;

/// What a Match 3 goal counts: points, fruit of one kind, or an element such as jelly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Score,
    Fruit(u8),
    Element(Element),
}

impl Target {
    /// Returns everything that a goal may count in a level with this many kinds of fruit.
    fn all(kinds: u8) -> impl Iterator<Item = Self> {
        let elements = Element::ALL.iter().copied().map(Self::Element);
        [Self::Score]
            .into_iter()
            .chain(elements.filter(|target| target.goal().is_some()))
            .chain((1..=kinds).map(Self::Fruit))
    }

    pub fn of(kind: GoalKind) -> Option<Self> {
        Self::all(FRUIT.len() as u8).find(|target| target.kind() == kind)
    }

    pub fn kind(self) -> GoalKind {
        GoalKind::new(self.name())
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Score => "score",
            Self::Fruit(kind) => fruit_name(kind),
            Self::Element(_) => self.goal().map_or("", |goal| goal.name),
        }
    }

    pub(super) fn goal(self) -> Option<&'static GoalRule> {
        match self {
            Self::Element(element) => element.definition().goal.as_ref(),
            Self::Score | Self::Fruit(_) => None,
        }
    }

    /// Whether a hit on this cell brings the goal nearer. It is always false for a target that is
    /// the score or a fruit.
    pub(super) fn is_served_at(self, squares: &Board, cell: Cell) -> bool {
        let Self::Element(element) = self else {
            return false;
        };
        match self.goal().and_then(|goal| goal.is_served_at) {
            Some(is_served_at) => is_served_at(squares, cell),
            None => squares[cell].has(element),
        }
    }

    fn quota(self) -> Quota {
        self.goal().map_or(Quota::Stated, |goal| goal.quota)
    }
}

/// One goal of a level, with the amount that it needs and the amount counted so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Quest {
    pub target: Target,
    pub need: u64,
    pub have: u64,
}

impl Quest {
    fn of(goal: &GoalSpec, squares: &Board, kinds: u8) -> Checked<Self> {
        let (name, amount) = goal.parts();
        let Some(target) = Target::all(kinds).find(|target| target.name() == name) else {
            return Err(goal.unknown(joined(Target::all(kinds).map(Target::name), ", ")));
        };
        let need = match (target.quota(), amount) {
            (Quota::WholeBoard(count), None) => count(squares),
            (Quota::WholeBoard(_), Some(_)) => {
                reject!(GoalTakesNoNumber(target.name()))
            }
            (Quota::Stated, Some(amount)) => read_number(name, amount, 1..=LARGEST_AMOUNT)?.into(),
            (Quota::Stated, None) => reject!(GoalNeedsNumber(target.name())),
        };
        let is_missing = matches!(target, Target::Element(element) if !element.is_on(squares));
        if need == 0 || is_missing {
            reject!(GoalIsAbsent(target.name()));
        }
        Ok(Self {
            target,
            need,
            have: 0,
        })
    }

    pub fn left(self) -> u64 {
        self.need - self.have
    }
}

impl From<Quest> for Goal {
    fn from(quest: Quest) -> Self {
        Self {
            kind: quest.target.kind(),
            need: quest.need,
            have: quest.have,
        }
    }
}

impl fmt::Display for Quest {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let name = self.target.name();
        match self.target.quota() {
            Quota::WholeBoard(_) => f.write_str(name),
            Quota::Stated => write!(f, "{name}:{}", self.need),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Goals(Vec<Quest>);

impl Goals {
    pub(super) fn of(spec: &LevelSpec, squares: &Board, kinds: u8) -> Checked<Self> {
        spec.goals(|goal| Quest::of(goal, squares, kinds)).map(Self)
    }

    pub(super) fn quests(&self) -> &[Quest] {
        &self.0
    }

    pub(super) fn wants(&self, target: Target) -> bool {
        let mut quests = self.0.iter();
        quests.any(|quest| quest.target == target && quest.left() > 0)
    }

    pub(super) fn advance(&mut self, target: Target, amount: u64) {
        for quest in &mut self.0 {
            if quest.target == target {
                quest.have = quest.need.min(quest.have + amount);
            }
        }
    }

    /// Counts the element on the board again, so that a goal of clearing all of it includes what
    /// has grown since the opening.
    pub(super) fn recount(&mut self, element: Element, squares: &Board) {
        for quest in &mut self.0 {
            if quest.target != Target::Element(element) {
                continue;
            }
            if let Quota::WholeBoard(count) = quest.target.quota() {
                quest.need = quest.have + count(squares);
            }
        }
    }

    pub(super) fn are_met(&self) -> bool {
        !self.0.is_empty() && self.0.iter().all(|quest| quest.left() == 0)
    }
}

impl fmt::Display for Goals {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&joined(&self.0, ","))
    }
}
