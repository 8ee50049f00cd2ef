//! Puzzles, which are levels that leave nothing to chance. The level file holds each puzzle's
//! winning line, so that dealing a puzzle never needs a search.

use super::{joined, reject, Checked, Deal, Fault, HiddenState, LevelSpec, Problem, Rules, Status};

/// Adds the line in the level's `solution` key to a deal, after checking that the line wins and
/// earns every star. `solution=?` asks for a search instead. A missing key is a fault, whose
/// message offers a line that a search has found.
pub(super) fn with_solution<G: Rules>(deal: Deal<G>, spec: &LevelSpec) -> Checked<Deal<G>> {
    if spec.is_unproved {
        return Ok(deal);
    }
    let hidden = HiddenState {
        seed: 0,
        turn: 0,
        deal: &deal,
    };
    let fault = |problem: Problem| Fault::from(problem).in_key("solution");
    let search = || {
        deal.opening
            .solve(&hidden)
            .or(Err(Problem::NoSolutionFound))
    };
    let read = |word: &str| word.parse().or(Err(fault(Problem::NotAMove(word.into()))));
    let line: Vec<G::Move> = match spec.solution.as_deref() {
        None => reject!(SolutionIsMissing(joined(search()?, ","))),
        Some("?") => search()?,
        Some(text) => text.split(',').map(read).collect::<Checked<_>>()?,
    };
    match hidden
        .outcome(&deal.opening, &line)
        .filter(|end| end.status == Status::Won)
    {
        None => Err(fault(Problem::SolutionLoses)),
        Some(end) if end.stars.is_some() && end.stars_earned() < 3 => {
            Err(fault(Problem::SolutionLacksStars))
        }
        Some(_) => Ok(Deal { line, ..deal }),
    }
}
