//! The replies to `hint`, `review` and `drills`.

// The derive's own code sets this lint off.
#![allow(clippy::question_mark)]

use super::reply::{Nullable, Reply};
use crate::catalog::GAMES;
use crate::coach::{Advice, Claim, Contrast, Ground, Review, Shortfall};
use crate::rules::{Cell, Game};
use crate::session::training::{Drill, Source, Training};
use crate::store::Store;
use crate::ui::Strings;
use crate::words;
use nanoserde::SerJson;

#[derive(SerJson)]
pub struct ClaimLine {
    kind: String,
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

#[derive(SerJson)]
pub struct NoteLine {
    turn: usize,
    played: String,
    better: String,
    reason: String,
    grade: String,
    cost: f64,
    claim: ClaimLine,
}

#[derive(SerJson)]
pub struct DrillLine {
    game: String,
    code: String,
    source: String,
    idea: Option<String>,
}

impl ClaimLine {
    fn of(game: &dyn Game, claim: &Claim) -> Self {
        let cells = Some(claim.cells()).filter(|cells| !cells.is_empty());
        let line = match &claim.ground {
            Ground::Line(_, line) => Some(line.iter().map(|&mv| game.move_text(mv)).collect()),
            _ => None,
        };
        Self {
            kind: claim.kind().into(),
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

fn reason(strings: &Strings, game: &dyn Game, claim: &Claim) -> String {
    let rival = claim.contrast.as_ref().map(|it| game.move_text(it.mv));
    let rival = rival.unwrap_or_default();
    let named = strings.find(&format!("rival.{rival}"));
    words::reason(strings, claim, named.unwrap_or(&rival), None)
}

pub fn hint(strings: &Strings, game: &dyn Game, advice: &Advice) -> Reply {
    Reply {
        hinted_move: Some(game.move_text(advice.mv)),
        reason: Some(reason(strings, game, &advice.claim)),
        claim: Some(ClaimLine::of(game, &advice.claim)),
        ..Reply::default()
    }
}

pub fn review(strings: &Strings, game: &dyn Game, review: &Review) -> Reply {
    let notes = review.notes().iter().map(|note| NoteLine {
        turn: note.turn,
        played: game.move_text(note.played),
        better: game.move_text(note.better),
        reason: reason(strings, game, &note.claim),
        grade: note.grade().name().into(),
        cost: (1000.0 * f64::from(note.cost)).round() / 1000.0,
        claim: ClaimLine::of(game, &note.claim),
    });
    Reply {
        notes: Some(notes.collect()),
        accuracy: Some(review.accuracy()),
        last_winnable: Some(Nullable(review.last_winnable())),
        ..Reply::default()
    }
}

pub fn drills(store: &mut Store) -> Reply {
    let mine = Training::of(store).mistakes.into_iter();
    let drills = mine.chain(GAMES.iter().flat_map(Drill::course));
    let lines = drills.filter_map(|drill| {
        let (source, idea) = match &drill.source {
            Source::Mine(_) => ("mine", None),
            Source::Course(exercise) => ("course", Some(exercise.idea.into())),
        };
        Some(DrillLine {
            game: drill.kind.ruleset.name.into(),
            code: drill.code()?,
            source: source.into(),
            idea,
        })
    });
    Reply {
        drills: Some(lines.collect()),
        ..Reply::default()
    }
}
