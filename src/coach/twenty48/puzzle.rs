//! The coach in a 2048 puzzle. It advises the first slide of the shortest answer.

use crate::coach::answer::Answer;
use crate::coach::{Opinion, Provable};
use crate::rules::twenty48::{Solver, Twenty48, Verdict};
use crate::rules::{Direction, Rules};

/// Returns the shortest line that wins, from `answer` if that knows it, and keeps it there.
fn shortest(position: &Twenty48, answer: &mut Answer<Twenty48>) -> Option<Vec<Direction>> {
    answer
        .rest_from(position)
        .or_else(|| match Solver::new(position).finish() {
            Verdict::Shortest(line) => {
                *answer = Answer::new(position, &line);
                Some(line)
            }
            Verdict::Impossible | Verdict::Unknown => None,
        })
}

pub(super) fn opinion(
    position: &Twenty48,
    played: Option<Direction>,
    answer: &mut Answer<Twenty48>,
) -> Opinion<Direction> {
    let Some(line) = shortest(position, answer) else {
        return Opinion::without_win(position.moves()[0]);
    };
    match played.filter(|&played| played != line[0]) {
        Some(other) => Opinion::racing(
            line,
            shortest(&position.after(other), answer).map(|it| it.len()),
        ),
        None => Opinion::sure(line, 0.0),
    }
}
