//! Has the checker set a level's moves and stars.

use crate::bots::Coached;
use crate::draft::Draft;
use quadrille::testing::catalog::{self, GameKind};
use quadrille::testing::making::{Demand, Fair, Verdict};
use quadrille::testing::rules::{Blueprint, Condition, Error, Result, Stars, MOST_MADE_MOVES};
use std::ops::Range;

/// The pairs to spare that are tried for a rescue on the map.
const SPARE_PAIRS: Range<u32> = 2..12;

fn checked(kind: &'static GameKind, level: Blueprint, demand: &Demand) -> Result<Fair> {
    match kind.maker.check(level, demand.clone())? {
        Verdict::Fair(fair) => Ok(fair),
        Verdict::Impossible(fault) => Err(fault.into()),
        Verdict::Unknown => Err(Error::new("the checker found no line to three stars")),
    }
}

/// `aim` is the careful bot's share of wins, in percent.
pub fn tune<G: Coached>(draft: &Draft, aim: u32, seeds: Range<u64>) -> Result<Draft> {
    let kind = catalog::find(G::NAME)?;
    let level = kind
        .ruleset
        .read_blueprint(&draft.text)?
        .with(|spec| (spec.options.moves, spec.stars, spec.solution) = (None, None, None));
    let demand = Demand {
        aim,
        trials: (seeds.end - seeds.start) as u32,
        seed: seeds.start,
        ..Demand::default()
    };
    let mut fair = checked(kind, level.clone(), &demand)?;
    if G::NAME == "link"
        && fair.level.spec.options.moves.is_some()
        && fair.level.spec.solution.is_none()
    {
        fair = with_spare_pairs(kind, &fair.level, &demand)?;
    }
    let settled = fair
        .level
        .spec
        .entries()
        .into_iter()
        .filter(|(key, _)| ["moves", "stars", "solution"].contains(key));
    Ok(settled.fold(draft.clone(), |draft, (key, value)| draft.with(key, value)))
}

/// On the map a rescue's limit follows each deal's line, so only the pairs to spare set how hard it is.
fn with_spare_pairs(kind: &'static GameKind, level: &Blueprint, demand: &Demand) -> Result<Fair> {
    let sparing = |spare: u32| {
        level.with(|spec| {
            spec.options.moves = spec
                .options
                .moves
                .map(|moves| MOST_MADE_MOVES.min(moves + spare));
            (spec.stars, spec.may_add_moves) = (
                Some(Stars([spare.div_ceil(2), spare].map(Condition::Spare))),
                true,
            );
        })
    };
    let mut fair = SPARE_PAIRS.filter_map(|spare| checked(kind, sparing(spare), demand).ok());
    fair.find(|it| it.careful >= demand.aim)
        .ok_or(Error::new("the careful bot never wins that often"))
}
