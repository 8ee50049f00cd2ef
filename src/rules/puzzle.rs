//! Levels with nothing left to chance. Each keeps its line in the level file, so that dealing never searches.

use super::{joined, reject, Checked, Deal, Fault, HiddenState, LevelSpec, Problem, Rules, Status};

/// Gives a puzzle the line that its level names, after checking that the line earns every star.
pub(super) fn with_solution<G: Rules>(deal: Deal<G>, spec: &LevelSpec) -> Checked<Deal<G>> {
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
