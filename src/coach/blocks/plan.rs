//! Plans one tray of Blocks, for a hint or for a review. With friendly trays, it first looks for a
//! way to empty the board, and else prepares for one.

use super::engine::{Engine, Plan};
use super::search::Effort;
use super::stakes::seeks_sweep;
use crate::coach::AS_GOOD;
use crate::rules::blocks::{Blocks, Placement};
use crate::rules::Rules;

const HINT: Effort = Effort {
    nodes: 6_000,
    finalists: 400,
};
/// A review has many positions to get through, so it spends less on each.
const REVIEW: Effort = Effort {
    nodes: 1_000,
    finalists: 48,
};
/// The played move is searched more fully than its rivals, so that the small budget errs in the
/// player's favour. It has a piece less to place, which makes that cheap.
const PLAYED: Effort = Effort {
    nodes: 3_000,
    finalists: 120,
};
/// The most placements that are tried in looking for a way to empty the board.
const SWEEP_BUDGET: u64 = 200_000;
/// With friendly trays, the bonus for a board that the next tray could empty.
const INVITATION_BONUS: i32 = 1_000;
/// The most plans that are asked whether they leave such a board, which is slow to tell.
const HINT_INVITATIONS: usize = 96;
const PLAYED_INVITATIONS: usize = 24;

pub(super) struct Planner<'a> {
    pub engine: &'a dyn Engine,
    pub position: &'a Blocks,
}

impl Planner<'_> {
    pub(super) fn for_hint(&self) -> Plan {
        let plans = self.plans(None, HINT, HINT_INVITATIONS);
        self.prefer_inviting(plans[0].cost, plans)
    }

    /// Returns the plan that a played move is held against. It earns no bonus for an invitation, so
    /// a player is never blamed for missing one.
    pub(super) fn for_review(&self) -> Plan {
        self.plans(None, REVIEW, 1).swap_remove(0)
    }

    /// Returns the best plan that begins with the played move. If that falls short of `best`, an
    /// invitation can make up for it, as it does in a hint.
    pub(super) fn after(&self, played: Placement, best: &Plan) -> Plan {
        let mut plans = self.plans(Some(played), PLAYED, PLAYED_INVITATIONS);
        match best.lead_over(&plans[0]) > AS_GOOD {
            true => self.prefer_inviting(best.cost, plans),
            false => plans.swap_remove(0),
        }
    }

    /// Returns the best plans in order, and at most `most`. They begin with `first` if it is given.
    fn plans(&self, first: Option<Placement>, effort: Effort, most: usize) -> Vec<Plan> {
        let Self { engine, position } = *self;
        if !seeks_sweep(position) {
            return engine.plans(position, first.as_slice(), effort, 1);
        }
        // The search could miss a way to empty the board, which looks untidy until its last piece.
        let (field, tray, rotate) = (position.field(), position.tray(), position.rotates());
        let moves_left = position.moves_left().map_or(usize::MAX, |it| it as usize);
        let firsts = first.map_or_else(|| position.moves(), |it| vec![it]);
        let mut budget = SWEEP_BUDGET;
        let sweep_from = |mv| field.sweep_from(mv, tray, rotate, moves_left, &mut budget);
        let sweep = firsts.into_iter().find_map(sweep_from);
        let start = sweep.as_deref().unwrap_or(first.as_slice());
        let mut plans = engine.plans(position, start, effort, most);
        plans.iter_mut().for_each(|it| it.sweeps = sweep.is_some());
        plans
    }

    /// Returns the first plan whose board the next tray could empty, if its bonus brings it under
    /// `cost_to_beat`. Otherwise it returns the first plan of all.
    fn prefer_inviting(&self, cost_to_beat: i32, mut plans: Vec<Plan>) -> Plan {
        let could_pay = |plan: &&Plan| {
            seeks_sweep(self.position)
                && plan.is_whole
                && plan.cost - INVITATION_BONUS < cost_to_beat
        };
        let mut hopeful = plans.iter().take_while(could_pay);
        let inviting = hopeful.position(|it| it.field_from(self.position).invites_sweep());
        let mut plan = plans.swap_remove(inviting.unwrap_or(0));
        plan.cost -= inviting.map_or(0, |_| INVITATION_BONUS);
        plan
    }
}
