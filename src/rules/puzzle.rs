//! Levels with nothing left to chance. Each keeps its line in the level file, so that dealing never searches.

use super::{joined, refuse, Deal, Error, HiddenState, Keys, Result, Rules, Status};

/// Takes the key `solution`, and checks that it earns every star. While a level is being designed,
/// `solution=?` has it searched for.
pub(super) fn with_solution<G: Rules>(deal: Deal<G>, keys: &mut Keys) -> Result<Deal<G>> {
    let hidden = HiddenState {
        seed: 0,
        turn: 0,
        deal: &deal,
    };
    let line: Option<Vec<G::Move>> = keys.take("solution", |text| match text {
        "?" => deal.opening.solve(&hidden),
        _ => text.split(',').map(str::parse).collect(),
    })?;
    let Some(line) = line else {
        match deal.opening.solve(&hidden) {
            Ok(line) => refuse!(
                "the puzzle lacks its line: add solution={}",
                joined(line, ",")
            ),
            Err(error) => refuse!("the puzzle has no solution key, and {error}"),
        }
    };
    let end = hidden.outcome(&deal.opening, &line);
    let fault = match end.filter(|end| end.status == Status::Won) {
        None => "the solution does not win",
        Some(end) if end.stars.is_some() && end.stars_earned() < 3 => {
            "the solution does not earn three stars"
        }
        Some(_) => return Ok(Deal { line, ..deal }),
    };
    Err(Error::new(fault).in_key("solution"))
}
