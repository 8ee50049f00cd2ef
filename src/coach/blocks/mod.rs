//! The Blocks coach: it plans the whole tray, and prefers the plan that leaves the most welcoming board.

mod plan;

use super::{Coach, Opinion, Reason};
use crate::rules::blocks::{Blocks, Fit, Placement};
use plan::{Plan, Planner};

/// The placements that may be tried to prove that a piece has only one place.
const PROOF_BUDGET: u64 = 2_000;

#[derive(Default)]
pub struct BlocksCoach(Option<Thought>);

struct Thought {
    position: Blocks,
    played: Option<Placement>,
    planner: Planner,
    /// Set while the planner looks at the played move.
    best: Option<Plan>,
}

impl Coach for BlocksCoach {
    type Game = Blocks;

    fn begin(&mut self, position: &Blocks, played: Option<Placement>) {
        self.0 = Some(Thought {
            position: position.clone(),
            played,
            planner: Planner::new(position, None),
            best: None,
        });
    }

    fn step(&mut self) -> Option<Opinion<Placement>> {
        let Thought {
            position,
            played,
            planner,
            best,
        } = self.0.as_mut()?;
        let plan = planner.step()?;
        if best.is_none() && played.is_some_and(|played| played != plan.first()) {
            *best = Some(plan);
            *planner = Planner::new(position, *played);
            return None;
        }
        let best = best.as_ref().unwrap_or(&plan);
        let outlook = best.outlook();
        let doomed = !best.is_whole;
        let reason = if best.is_whole && !plan.is_whole {
            Reason::plain("why.fits-tray")
        } else {
            explain(position, best)
        };
        Some(Opinion {
            mv: best.first(),
            reason,
            outlook,
            regret: (outlook - plan.outlook()).max(0.0),
            doomed,
        })
    }
}

fn explain(position: &Blocks, plan: &Plan) -> Reason {
    let field = position.field();
    let mv = plan.first();
    let piece = position.tray().0[mv.slot].map(|piece| piece.turned(mv.turns));
    let (_, cleared, lines) = piece.map_or((*field, *field, 0), |piece| field.after(piece, mv.at));
    let gems = position.gems_left() - u64::from(position.gem_cells().without(&cleared).count());
    let square = "xxx/xxx/xxx"
        .parse()
        .is_ok_and(|square| plan.field.has_room_for(square));
    let nears_gems = position.gems_left() > 0
        && plan.field.gem_cost(&plan.gems) < field.gem_cost(&position.gem_cells());
    if !plan.is_whole {
        Reason::plain("why.dead-tray")
    } else if gems > 0 {
        Reason::with("why.frees-gems", gems)
    } else if is_only_place(position, mv) {
        Reason::plain("why.only-place")
    } else if lines > 0 {
        Reason::with("why.clears-lines", lines)
    } else if plan.lines > 0 {
        Reason::plain("why.sets-up-line")
    } else if nears_gems {
        Reason::plain("why.towards-gems")
    } else if square {
        Reason::plain("why.room-for-square")
    } else {
        Reason::plain("why.tidiest")
    }
}

/// Whether it is proved that this piece, put anywhere else now, leaves no room for the rest.
fn is_only_place(position: &Blocks, mv: Placement) -> bool {
    let field = position.field();
    let rest = position.tray().without(mv.slot);
    let mut budget = PROOF_BUDGET;
    let others = field.placements(position.tray(), position.rotates());
    let mut others = others
        .filter(|&(other, _)| other.slot == mv.slot && other != mv)
        .peekable();
    others.peek().is_some()
        && others.all(|(other, piece)| {
            let (next, ..) = field.after(piece, other.at);
            next.fit(&rest, position.rotates(), &mut budget) == Fit::Impossible
        })
}
