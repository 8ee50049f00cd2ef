//! The JSON form of a claim of the coach.

// The code that `SerJson` derives triggers this lint.
#![allow(clippy::question_mark)]
#![allow(unreachable_pub, reason = "nanoserde's derives cannot read pub(crate)")]

use crate::coach::{Claim, Contrast, Ground, Shortfall};
use crate::rules::{Cell, Game};
use nanoserde::SerJson;

#[derive(SerJson)]
pub struct ClaimLine {
    kind: String,
    probably: Option<bool>,
    amount: Option<u64>,
    goal: Option<String>,
    cells: Option<Vec<String>>,
    line: Option<Vec<String>>,
    against: Option<ContrastLine>,
}

#[derive(SerJson)]
struct ContrastLine {
    #[nserde(rename = "move")]
    rival: String,
    amount: Option<u64>,
    outcome: Option<String>,
}

impl ClaimLine {
    pub fn of(game: &dyn Game, claim: &Claim) -> Self {
        let cells = Some(claim.cells()).filter(|cells| !cells.is_empty());
        let line = match &claim.ground {
            Ground::Line(_, line) => Some(line.iter().map(|&mv| game.move_text(mv)).collect()),
            _ => None,
        };
        Self {
            kind: claim.kind().into(),
            probably: claim.is_probable.then_some(true),
            amount: claim.amount(),
            goal: claim.goal().map(Into::into),
            cells: cells.map(|cells| cells.iter().map(Cell::to_string).collect()),
            line,
            against: claim.contrast.as_ref().map(|it| ContrastLine::of(game, it)),
        }
    }
}

impl ContrastLine {
    fn of(game: &dyn Game, contrast: &Contrast) -> Self {
        Self {
            rival: game.move_text(contrast.mv),
            amount: contrast.amount,
            outcome: contrast.shortfall.map(|shortfall| match shortfall {
                Shortfall::Loses(_) => "loses".into(),
                Shortfall::NoWinFound => "no-win-found".into(),
            }),
        }
    }
}
