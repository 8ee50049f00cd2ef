//! Why the chosen placement is good.

use super::plan::Plan;
use crate::coach::Reason;
use crate::rules::blocks::{Blocks, Event, Fit, Placement};
use crate::rules::{Log, Rng, Rules};

/// The placements that may be tried to prove that a piece has only one place.
const PROOF_BUDGET: u64 = 2_000;

pub(super) fn explain(position: &Blocks, plan: &Plan) -> Reason {
    if !plan.is_whole {
        return Reason::plain("why.dead-tray");
    }
    let before = position.sketch();
    let has_gems = before.gems.count() > 0 || position.brings_gems();
    let square = "xxx/xxx/xxx"
        .parse()
        .is_ok_and(|square| plan.sketch.field.has_room_for(square));
    if let Some(reason) = deed(position, plan.first()) {
        reason
    } else if plan.lines > 0 {
        Reason::plain("why.sets-up-line")
    } else if has_gems && plan.sketch.cost() < before.cost() {
        Reason::plain("why.towards-gems")
    } else if square {
        Reason::plain("why.room-for-square")
    } else {
        Reason::plain("why.tidiest")
    }
}

/// For the first move of a puzzle's answer, whose later moves need not be the plan's.
pub(super) fn explain_answer(position: &Blocks, plan: &Plan) -> Reason {
    deed(position, plan.first()).unwrap_or(Reason::plain("why.part-of-answer"))
}

/// What the move itself does, if that is worth telling.
fn deed(position: &Blocks, mv: Placement) -> Option<Reason> {
    let mut log = Log::on();
    position.clone().play(mv, &mut Rng::new(0), &mut log).ok()?;
    let events = log.into_events();
    let (cells, lines, streak) = match events.last()? {
        Event::Cleared {
            cells,
            lines,
            streak,
            ..
        } => (&cells[..], *lines, *streak),
        _ => (&[][..], 0, 0),
    };
    let blocks = || cells.iter().map(|(_, block)| block);
    let gems = blocks().filter(|it| it.gem.is_some() && !it.ice).count();
    let ice = blocks().filter(|it| it.ice).count();
    if gems > 0 {
        Some(Reason::with("why.frees-gems", gems))
    } else if ice > 0 {
        Some(Reason::with("why.cracks-ice", ice))
    } else if streak > 1 && position.scoring().is_combo() {
        Some(Reason::with("why.combo", streak))
    } else if is_only_place(position, mv) {
        Some(Reason::plain("why.only-place"))
    } else {
        (lines > 0).then(|| Reason::with("why.clears-lines", lines))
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
