//! Asks what a careless move would have cost in place of some of the player's good ones. That shows
//! whether the moves mattered at all, and which was the player's best.

use super::findings::Findings;
use crate::coach::{AnyCoach, Claim, Grade};
use crate::rules::{Game, Rng};
use nanoserde::{DeBin, SerBin};

const MOST_PROBES: usize = 12;
/// A careless move that throws the game away is slow to judge, so the probes end with this many.
const MOST_LOSSES: usize = 2;
/// An accuracy says something about the player only if this many moves mattered.
const LEAST_THAT_MATTER: usize = 3;

/// A good move of the player's, and why it was good.
#[derive(Clone, Debug, PartialEq, SerBin, DeBin)]
pub struct Praise {
    /// The number of the move, counted from 1.
    pub turn: usize,
    pub played: u32,
    pub claim: Claim,
}

#[derive(Default)]
pub(super) struct Probes {
    made: usize,
    /// The probes in which the careless move was a mistake, and those in which it lost.
    mistakes: usize,
    losses: usize,
    pub best_move: Option<Praise>,
    /// How the best move so far stands out: by its own grade, by having a reason, and by what the
    /// careless move cost.
    best_standing: (bool, bool, f32),
}

impl Probes {
    /// Probes one more of the player's good moves. Returns false, and does nothing, if that would
    /// tell no more.
    pub(super) fn step(
        &mut self,
        game: &mut dyn Game,
        coach: &mut dyn AnyCoach,
        findings: &Findings,
    ) -> bool {
        let good = findings
            .costs
            .iter()
            .filter(|it| Grade::of(*it.1) < Grade::Mistake);
        let good = Vec::from_iter(good);
        let probes = good.len().min(MOST_PROBES);
        let is_settled = !findings.notes.is_empty()
            && findings.mistakes().count() + self.mistakes >= LEAST_THAT_MATTER;
        if self.made == probes || self.losses == MOST_LOSSES || is_settled {
            return false;
        }
        let (&turn, &cost) = good[(2 * self.made + 1) * good.len() / (2 * probes)];
        self.made += 1;
        game.seek(turn);
        let played = game.record().moves[turn];
        let mut others = game.moves();
        others.retain(|&mv| mv != played);
        let Some(careless) = Rng::new(turn as u64).pick(&others) else {
            return true;
        };
        let advice = coach.grade(game, careless);
        self.mistakes += usize::from(Grade::of(advice.cost) >= Grade::Mistake);
        self.losses += usize::from(advice.shortfall.is_some());
        if findings.notes.is_empty() {
            let claim = coach.praise(game, played);
            let standing = (
                Grade::of(cost) == Grade::Best,
                !claim.is_general(),
                advice.cost - cost,
            );
            if self.best_move.is_none() || standing > self.best_standing {
                self.best_standing = standing;
                self.best_move = Some(Praise {
                    turn: turn + 1,
                    played,
                    claim,
                });
            }
        }
        true
    }

    /// Whether enough moves mattered: the player's own mistakes, and as large a share of the others as
    /// of the probes.
    pub(super) fn is_telling(&self, findings: &Findings) -> bool {
        let own = findings.mistakes().count();
        own + (findings.costs.len() - own) * self.mistakes / self.made.max(1) >= LEAST_THAT_MATTER
    }
}
