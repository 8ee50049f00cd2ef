//! Weaves the games' campaigns into the one path through the worlds.

use super::{Campaign, Stage, World};

/// A game's levels come this many at a time, so that a player can settle into it.
const STRIDE: usize = 2;
const LONGEST_RUN: usize = 4;

/// Returns every level of the campaigns, world by world. Each game keeps its order, and is spread
/// evenly over the world. No two hard levels are neighbours, and no run of one game is too long.
pub(crate) fn weave<'a>(campaigns: &[&'a Campaign]) -> Vec<&'a Stage> {
    let mut path: Vec<&Stage> = Vec::new();
    for world in World::ALL {
        let lists = campaigns
            .iter()
            .map(|it| Vec::from_iter(it.stages_in(world)));
        let mut lists = Vec::from_iter(lists.map(|stages| (stages, 0)));
        loop {
            let open = lists
                .iter_mut()
                .filter(|(stages, taken)| *taken < stages.len());
            let turn = open.min_by_key(|(stages, taken)| {
                let share_done = 1000 * (*taken - *taken % STRIDE) / stages.len();
                (!may_follow(&path, stages[*taken]), share_done)
            });
            let Some((stages, taken)) = turn else { break };
            path.push(stages[*taken]);
            *taken += 1;
        }
    }
    path
}

fn may_follow(path: &[&Stage], next: &Stage) -> bool {
    let run = path.iter().rev().take_while(|it| it.game == next.game);
    run.count() < LONGEST_RUN && !(next.is_hard && path.last().is_some_and(|it| it.is_hard))
}
