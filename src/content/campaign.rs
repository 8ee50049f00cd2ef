//! A game's levels, as a journey through the worlds.

use super::World;
use crate::rules::{Feature, LevelId, Ruleset};

/// A level together with where it stands among its game's: its world, its number, and what it
/// introduces.
#[derive(Clone, Debug, Eq)]
pub struct Stage {
    pub game: &'static str,
    pub level: LevelId,
    pub world: World,
    /// The level's number within its world, from 1. A finale has 0.
    pub number: u32,
    /// Whether the careful bot wins it under 35% of the time.
    pub is_hard: bool,
    pub features: Vec<Feature>,
    /// The features that this level introduces, which no earlier level of its game has.
    pub new_features: Vec<Feature>,
}

impl PartialEq for Stage {
    fn eq(&self, other: &Self) -> bool {
        (self.level, self.game) == (other.level, other.game)
    }
}

impl std::hash::Hash for Stage {
    fn hash<H: std::hash::Hasher>(&self, hasher: &mut H) {
        (self.level.0, self.game).hash(hasher);
    }
}

impl Stage {
    /// Makes the step that ends a world, which is known by the world's number.
    pub(crate) fn finale(game: &'static str, world: World) -> Self {
        Self {
            game,
            level: LevelId(world.number()),
            world,
            number: 0,
            is_hard: false,
            features: Vec::new(),
            new_features: Vec::new(),
        }
    }

    pub fn is_finale(&self) -> bool {
        self.number == 0
    }

    /// Returns the key of the translated string that gives the level's name to the player.
    pub fn name_key(&self) -> String {
        format!("level.{}.{}", self.game, self.level)
    }
}

#[derive(Debug)]
pub struct Campaign {
    stages: Vec<Stage>,
}

fn hard_levels(game: &str) -> Vec<LevelId> {
    let mut lines = include_str!("../../assets/levels/hard.txt").lines();
    let ids = lines
        .find_map(|line| line.strip_prefix(game))
        .unwrap_or_default();
    ids.split_whitespace()
        .filter_map(|id| id.parse().ok().map(LevelId))
        .collect()
}

impl Campaign {
    /// Makes a game's campaign by reading and checking all of its levels. It leaves out any faulty
    /// level, and puts one whose world is unknown in the meadow.
    pub fn read(ruleset: &Ruleset) -> Self {
        let mut stages: Vec<Stage> = Vec::new();
        let hard = hard_levels(ruleset.name);
        let mut seen: Vec<Feature> = Vec::new();
        for written in ruleset.written_levels() {
            let (Some(level), Ok(features)) = (written.id(), ruleset.features(&written)) else {
                continue;
            };
            let world = World::named(written.world).unwrap_or_default();
            let mut number = 1;
            if let Some(before) = stages.last().filter(|before| before.world == world) {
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
                is_hard: hard.contains(&level),
                features,
                new_features,
            });
        }
        Self { stages }
    }

    /// Returns all the campaign's levels, each with its world and number, in their order.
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
