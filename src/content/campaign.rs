//! A game's levels, as a journey through the worlds.

use super::World;
use crate::rules::{Feature, LevelId, Ruleset, WrittenLevel};
use std::sync::OnceLock;

/// A level together with where it stands among its game's: its world and its number.
#[derive(Clone, Debug, Eq)]
pub struct Stage {
    pub game: &'static str,
    pub level: LevelId,
    pub world: World,
    /// The level's number within its world, from 1. A finale has 0.
    pub number: u32,
    /// Whether the careful bot wins it under 35% of the time.
    pub is_hard: bool,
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

pub struct Campaign {
    ruleset: Ruleset,
    stages: Vec<Stage>,
    /// Each stage's text, and its features once they are wanted. Reading every board would slow
    /// the launch.
    boards: Vec<(WrittenLevel<'static>, OnceLock<Vec<Feature>>)>,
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
    /// Lists a game's levels by their headings. One whose world is unknown goes in the meadow.
    pub fn read(ruleset: &Ruleset) -> Self {
        let (mut stages, mut boards) = (Vec::<Stage>::new(), Vec::new());
        let hard = hard_levels(ruleset.name);
        for written in ruleset.written_levels() {
            let Some(level) = written.id() else {
                continue;
            };
            let world = World::named(written.world).unwrap_or_default();
            let mut number = 1;
            if let Some(before) = stages.last().filter(|before| before.world == world) {
                number = before.number + 1;
            }
            boards.push((written, OnceLock::new()));
            stages.push(Stage {
                game: ruleset.name,
                level,
                world,
                number,
                is_hard: hard.contains(&level),
            });
        }
        Self {
            ruleset: *ruleset,
            stages,
            boards,
        }
    }

    /// Lists the features of each level, from this one back to the first.
    fn features_back_from(&self, stage: &Stage) -> impl Iterator<Item = &[Feature]> {
        let end = self
            .stages
            .iter()
            .position(|it| it == stage)
            .map_or(0, |place| place + 1);
        self.boards[..end].iter().rev().map(|(written, features)| {
            &features.get_or_init(|| self.ruleset.features(written).unwrap_or_default())[..]
        })
    }

    /// Returns what sets a level apart from a plain board.
    pub fn features(&self, stage: &Stage) -> &[Feature] {
        self.features_back_from(stage).next().unwrap_or_default()
    }

    /// Returns the features that a level introduces, which no earlier level of its game has.
    pub fn new_features(&self, stage: &Stage) -> Vec<Feature> {
        let mut features = self.features(stage).to_vec();
        features.retain(|it| {
            !self
                .features_back_from(stage)
                .skip(1)
                .any(|earlier| earlier.contains(it))
        });
        features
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
