//! The reply to `journey`: the path with all four games on it, and what its stars build.

#![allow(unreachable_pub, reason = "nanoserde's derives cannot read pub(crate)")]

use crate::content::{Piece, World};
use crate::medley;
use crate::session::{Path, Village, REWARDS};
use crate::store::Tally;
use nanoserde::SerJson;

#[derive(SerJson)]
pub struct StepLine {
    game: String,
    level: u32,
    world: String,
}

#[derive(SerJson)]
pub struct RewardLine {
    world: String,
    stars: u32,
    name: String,
    earned: bool,
}

pub(super) fn steps() -> Vec<StepLine> {
    let lines = medley::path_with_finales().iter().map(|stage| StepLine {
        game: stage.game.into(),
        level: stage.level.0,
        world: stage.world.name().into(),
    });
    lines.collect()
}

pub(super) fn rewards(tally: &Tally) -> Vec<RewardLine> {
    let villages = World::ALL.map(|world| Village::of(tally, &Path::whole(), world));
    let lines = villages.into_iter().flat_map(|village| {
        (0..REWARDS).map(move |number| RewardLine {
            world: village.world.name().into(),
            stars: village.mark(number),
            name: Piece::numbered(village.world, number)
                .map_or("crown", |it| it.name)
                .into(),
            earned: number < village.built,
        })
    });
    lines.collect()
}
