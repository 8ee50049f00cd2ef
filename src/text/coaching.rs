//! The replies to `hint`, `review` and `drills`.

use super::claim::ClaimLine;
use super::reply::{DrillLine, NoteLine, Nullable, PraiseLine, Reply};
use crate::catalog::GAMES;
use crate::coach::{Advice, Claim, Summary};
use crate::rules::Game;
use crate::session::training::{Drill, Source, Training};
use crate::store::Store;
use crate::ui::Strings;
use crate::words;

fn reason(strings: &Strings, game: &dyn Game, claim: &Claim) -> String {
    let rival = claim.contrast.as_ref().map(|it| game.move_text(it.mv));
    let rival = rival.unwrap_or_default();
    let named = strings.find(&format!("rival.{rival}"));
    words::reason(strings, claim, named.unwrap_or(&rival), None)
}

pub(super) fn hint(strings: &Strings, game: &dyn Game, advice: &Advice) -> Reply {
    Reply {
        hinted_move: Some(game.move_text(advice.mv)),
        reason: Some(reason(strings, game, &advice.claim)),
        claim: Some(ClaimLine::of(game, &advice.claim)),
        ..Reply::default()
    }
}

pub(super) fn review(strings: &Strings, game: &dyn Game, review: &Summary) -> Reply {
    let notes = review.notes.iter().map(|note| NoteLine {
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
        best_move: review.best_move.as_ref().map(|it| PraiseLine {
            turn: it.turn,
            played: game.move_text(it.played),
            reason: reason(strings, game, &it.claim),
            claim: ClaimLine::of(game, &it.claim),
        }),
        accuracy: Some(review.accuracy),
        last_winnable: Some(Nullable(review.last_winnable)),
        ..Reply::default()
    }
}

pub(super) fn drills(store: &mut Store) -> Reply {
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
