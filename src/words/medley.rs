//! Where a Medley stands, in the player's language.

use crate::session::Session;
use crate::store::Tally;
use crate::ui::Strings;

/// Names a board by its number from 0, with what there is to reach: a finale's end, a friend's score,
/// or the player's best.
pub(crate) fn place(strings: &Strings, session: &Session, board: u32, tally: &Tally) -> String {
    let (number, won) = (board + 1, session.entry().state.score);
    let mark = [
        ("medley.board-rival", session.entry().state.rival),
        ("medley.board-best", session.best_before(tally)),
    ];
    match (
        session.run().and_then(|run| run.course().length()),
        mark.into_iter().find(|it| it.1 > 0),
    ) {
        (Some(length), _) => strings.fill("medley.board-of", &[&number, &length]),
        (_, Some((key, score))) if score >= won => strings.fill(key, &[&number, &score]),
        (_, Some(_)) => strings.fill("medley.board-ahead", &[&number]),
        _ => strings.fill("medley.board", &[&number]),
    }
}
