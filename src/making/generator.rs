//! The generator, which draws levels by lot until the checker finds one fair and hard enough.

use super::{check, Demand, Fair, Maker, Verdict};
use crate::rules::{pause, Blueprint, Checked, Problem, Rng};

/// The percentage of its games that the careful bot should win at each difficulty.
const AIMS: [u32; 5] = [95, 78, 60, 42, 25];
/// A level that comes within this many points of its aim is taken at once.
const TOLERANCE: u32 = 15;
const MOST_DESIGNS: u32 = 300;
/// A Medley's board is dealt only once, so a few trials do to set its moves.
const TRIALS_FOR_MEDLEY: u32 = 5;

/// What kind of level is wanted.
#[derive(Clone, Copy)]
pub(crate) struct Brief {
    /// From 1, which is gentle, to 5.
    pub difficulty: u32,
    /// Whether the level must be short, and winnable in more moves as well as in fewer.
    pub is_for_medley: bool,
}

impl Brief {
    /// Picks the value for the difficulty from five, the gentlest first.
    pub(super) fn pick<T: Copy>(self, values: [T; 5]) -> T {
        values[self.difficulty as usize - 1]
    }

    fn demand(self, seed: u64) -> Demand {
        let (aim, shortest) = (self.pick(AIMS), self.pick([3, 4, 5, 6, 6]));
        match self.is_for_medley {
            true => Demand {
                aim,
                trials: TRIALS_FOR_MEDLEY,
                lengths: shortest..=20,
                seed,
            },
            false => Demand {
                aim,
                lengths: shortest..=28,
                seed,
                ..Demand::default()
            },
        }
    }
}

impl Maker {
    pub(crate) async fn generate(&self, brief: Brief, seed: u64) -> Checked<Fair> {
        // The checker's usual seeds are used, so that whoever checks the level again agrees.
        let demand = brief.demand(Demand::default().seed);
        let miss = |fair: &Fair| fair.careful.abs_diff(demand.aim);
        let mut found: Vec<Fair> = Vec::new();
        for attempt in 0..MOST_DESIGNS {
            pause().await;
            let Some(spec) = (self.craft.design)(
                brief,
                &mut Rng::for_dealer(seed, brief.difficulty as usize, attempt),
            ) else {
                continue;
            };
            let level = Blueprint::nameless(self.ruleset.name, spec);
            if let Ok(Verdict::Fair(fair)) = check::verdict(self, &level, &demand).await {
                let is_near = miss(&fair) <= TOLERANCE;
                found.push(fair);
                if is_near || found.len() as u32 == self.craft.candidates {
                    break;
                }
            }
        }
        Ok(found
            .into_iter()
            .min_by_key(miss)
            .ok_or(Problem::NoFairDeal)?)
    }
}
