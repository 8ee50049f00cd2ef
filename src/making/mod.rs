//! Making levels: the checker that proves one fair, the generator, and the brushes that a player
//! paints one with. `docs/levels.md` says what the verdicts mean.

mod blocks;
mod check;
mod drawing;
mod generator;
mod kit;
mod link;
mod match3;
mod motif;
mod painting;
mod trials;
mod twenty48;

pub(crate) use blocks::CRAFT as BLOCKS;
pub use check::{Demand, Fair, Verdict};
pub(crate) use drawing::Drawing;
pub(crate) use generator::Brief;
pub(crate) use kit::{Brush, Kit, Knob, Paint};
pub(crate) use link::CRAFT as LINK;
pub(crate) use match3::CRAFT as MATCH3;
pub(crate) use painting::{Mirror, Stroke};
pub(crate) use twenty48::CRAFT as TWENTY48;

use crate::coach::{AnyCoach, Proved};
use crate::rules::{Blueprint, Checked, Dealing, Game, LevelSpec, Mode, Rng, Ruleset, Steps};

/// What is particular to one game in making its levels.
pub(crate) struct Craft {
    /// Whether a level leaves nothing to the dealer or to chance, so that one line proves it.
    is_fixed: fn(&LevelSpec) -> bool,
    /// Searches a fixed level for a line that earns its stars, or proves that there is none.
    search: fn(&dyn Game) -> Proved<u32>,
    /// Returns a fixed level that can be won if any deal of this one can, where there is such a thing.
    loosened: fn(&LevelSpec) -> Option<LevelSpec>,
    /// Draws a level by lot, without its moves and stars. The checker may still turn it down.
    design: fn(Brief, &mut Rng) -> Option<LevelSpec>,
    /// How many fair designs the generator compares at most, in search of the right difficulty.
    candidates: u32,
    /// Whether the moves that are left at a win are played out, which makes a long limit a long wait.
    spends_spare_moves: bool,
    kit: Kit,
}

/// The checker and the generator of one game.
pub struct Maker {
    ruleset: Ruleset,
    coach: fn() -> Box<dyn AnyCoach>,
    craft: &'static Craft,
}

impl Maker {
    pub(crate) const fn new(
        ruleset: Ruleset,
        coach: fn() -> Box<dyn AnyCoach>,
        craft: &'static Craft,
    ) -> Self {
        Self {
            ruleset,
            coach,
            craft,
        }
    }

    pub(crate) fn kit(&self) -> &'static Kit {
        &self.craft.kit
    }

    pub(crate) fn is_fixed(&self, level: &Blueprint) -> bool {
        (self.craft.is_fixed)(&level.spec)
    }

    /// Whether a board that may be played at any length should still be given a generous limit.
    pub(crate) fn needs_limit(&self) -> bool {
        !self.craft.spends_spare_moves
    }

    /// Checks a level, in short steps. The result is a fault if the level cannot be read.
    pub(crate) async fn verdict(&self, level: &Blueprint, demand: &Demand) -> Checked<Verdict> {
        check::verdict(self, level, demand).await
    }

    /// Checks a level, and waits for the verdict.
    pub fn check(&'static self, level: Blueprint, demand: Demand) -> Checked<Verdict> {
        Steps::new(async move { self.verdict(&level, &demand).await }).finish()
    }

    /// Finds the faults that need no search, with any moves that are left to the bots taken as set.
    pub(crate) fn inspect(&self, level: &Blueprint) -> Checked<()> {
        self.ruleset
            .inspect(&self.with_moves(level, crate::rules::MOST_MADE_MOVES))
    }

    /// Deals a level for its maker to try, before anything is proved.
    pub(crate) fn deal_to_try(
        &self,
        level: &Blueprint,
        mode: &Mode,
        seed: u64,
    ) -> Checked<Box<dyn Game>> {
        self.ruleset
            .deal_unproved(&self.with_moves(level, check::GENEROUS_MOVES), mode, seed)
    }

    /// Begins to generate a level of this difficulty, and to deal it.
    pub(crate) fn surprise(&'static self, difficulty: u32, seed: u64) -> Dealing {
        let mode = Mode::Surprise(difficulty);
        Dealing::by(&mode.clone(), async move {
            let fair = self
                .generate(
                    Brief {
                        difficulty,
                        is_for_medley: false,
                    },
                    seed,
                )
                .await?;
            self.ruleset
                .begin_made(&fair.level, &mode, seed)?
                .arrive()
                .await
        })
    }

    /// Gives a level these moves, if it needs a limit and its maker has set none.
    fn with_moves(&self, level: &Blueprint, moves: u32) -> Blueprint {
        let moves = (self.kit().takes_moves)(&level.spec).then_some(moves);
        level.with(|spec| spec.options.moves = spec.options.moves.or(moves))
    }
}
