//! Rescues, in which the goal is to free every animal of certain kinds by removing its tile.

use super::notation::Census;
use super::{Slot, MAX_KINDS};
use crate::rules::{joined, reject, Checked, Goal, GoalKind, Grid, LevelSpec};
use std::fmt;

/// The names of the animals on Link's tiles of kinds 1 to 36, as goals write them.
const ANIMALS: [&str; MAX_KINDS as usize] = [
    "fox",
    "frog",
    "panda",
    "chick",
    "pig",
    "whale",
    "octopus",
    "crab",
    "owl",
    "bear",
    "rabbit",
    "cat",
    "bee",
    "penguin",
    "turtle",
    "lion",
    "elephant",
    "cow",
    "sheep",
    "dog",
    "mouse",
    "tiger",
    "monkey",
    "koala",
    "butterfly",
    "giraffe",
    "ladybird",
    "snail",
    "bat",
    "flamingo",
    "starfish",
    "zebra",
    "snake",
    "toucan",
    "hedgehog",
    "fish",
];
/// The animals that a player can be. A player's files are named after the animal, and an earlier
/// release knows only these.
pub(crate) const PLAYER_ANIMALS: [&str; 24] = *ANIMALS.first_chunk().unwrap();

pub(crate) fn animal_named(name: &str) -> Option<u8> {
    (1..)
        .zip(ANIMALS)
        .find(|&(_, it)| it == name)
        .map(|it| it.0)
}

/// Returns the goal of freeing the animals of this kind.
pub(crate) fn goal_kind(kind: u8) -> GoalKind {
    GoalKind::new(ANIMALS[usize::from(kind - 1)])
}

/// The kinds of animal that a level asks the player to free, each with its number of tiles on the
/// opening board. If no kind is listed, the game is not a rescue and the goal is to clear the
/// board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Rescue([Option<(u8, u16)>; 3]);

impl Rescue {
    pub(super) fn of(spec: &LevelSpec, slots: &Grid<Slot>) -> Checked<Self> {
        let census = Census::of(slots);
        let goals = spec.goals(|goal| match (animal_named(&goal.name), &goal.amount) {
            (Some(kind), None) if census.count(kind) > 0 => Ok((kind, census.count(kind) as u16)),
            (Some(kind), None) => reject!(AnimalIsAbsent(goal_kind(kind).name(), kind)),
            _ => Err(goal.unknown(joined(ANIMALS, ", "))),
        })?;
        Ok(Self(std::array::from_fn(|place| goals.get(place).copied())))
    }

    pub(super) fn is_set(self) -> bool {
        self.0[0].is_some()
    }

    pub(super) fn kinds(self) -> impl Iterator<Item = u8> {
        self.0.into_iter().flatten().map(|(kind, _)| kind)
    }

    pub(super) fn has(self, kind: u8) -> bool {
        self.kinds().any(|wanted| wanted == kind)
    }

    pub(super) fn goals(self, slots: &Grid<Slot>) -> Vec<Goal> {
        let census = Census::of(slots);
        let goal = |(kind, tiles): (u8, u16)| Goal {
            kind: goal_kind(kind),
            need: tiles.into(),
            have: u64::from(tiles) - census.count(kind) as u64,
        };
        self.0.into_iter().flatten().map(goal).collect()
    }
}

impl fmt::Display for Rescue {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let names = self.kinds().map(|kind| goal_kind(kind).name());
        f.write_str(&joined(names, ","))
    }
}
