//! A game's levels, as a journey through the worlds.

use super::World;
use crate::rules::{Feature, LevelId, Ruleset};

/// A level at its place on the map.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stage {
    pub game: &'static str,
    pub level: LevelId,
    pub world: World,
    /// The level's number within its world, from 1.
    pub number: u32,
    pub ends_world: bool,
    pub features: Vec<Feature>,
    /// The level's features that no earlier level has.
    pub new_features: Vec<Feature>,
}

impl Stage {
    /// Returns the key of the string that names the level.
    pub fn name_key(&self) -> String {
        format!("level.{}.{}", self.game, self.level)
    }
}

#[derive(Debug)]
pub struct Campaign {
    stages: Vec<Stage>,
}

impl Campaign {
    /// Reads and checks all of a game's levels, and leaves out any faulty one.
    pub fn read(ruleset: &Ruleset) -> Self {
        let mut stages: Vec<Stage> = Vec::new();
        let mut seen: Vec<Feature> = Vec::new();
        for written in ruleset.written_levels() {
            let (Some(level), Ok(features)) = (written.id(), ruleset.features(&written)) else {
                continue;
            };
            let world = World::named(written.world).unwrap_or_default();
            let mut number = 1;
            if let Some(before) = stages.last_mut().filter(|before| before.world == world) {
                before.ends_world = false;
                number = before.number + 1;
            }
            let mut new_features = features.clone();
            new_features.retain(|feature| !seen.contains(feature));
            seen.extend(&new_features);
            stages.push(Stage {
                game: ruleset.name,
                level,
                world,
                number,
                ends_world: true,
                features,
                new_features,
            });
        }
        Self { stages }
    }

    /// Returns all the stages, in the map's order.
    pub fn stages(&self) -> &[Stage] {
        &self.stages
    }

    pub fn stages_in(&self, world: World) -> impl Iterator<Item = &Stage> {
        self.stages.iter().filter(move |stage| stage.world == world)
    }

    pub fn stage(&self, level: LevelId) -> Option<&Stage> {
        self.stages.iter().find(|stage| stage.level == level)
    }
}
