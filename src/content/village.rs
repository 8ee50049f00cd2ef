//! What each world's village is built of, as `tools/art` has listed it from the drawings.

use super::World;
use glam::{vec2, Vec2};
use std::sync::OnceLock;

pub const PIECES: usize = 12;

/// A thing that stars build, or an animal that they bring.
#[derive(Clone, Debug, PartialEq)]
pub struct Piece {
    pub world: World,
    /// Its place in the order of building, from 0.
    pub number: usize,
    pub is_animal: bool,
    pub name: &'static str,
    /// Its middle and its size, in the units of the village's drawing.
    pub centre: Vec2,
    pub size: Vec2,
}

impl Piece {
    fn read(line: &'static str) -> Option<Self> {
        let [world, number, kind, name, lengths @ ..] = &Vec::from_iter(line.split(' '))[..] else {
            return None;
        };
        let length = |index: usize| lengths.get(index)?.trim().parse().ok();
        Some(Self {
            world: World::named(world)?,
            number: number.parse::<usize>().ok()?.checked_sub(1)?,
            is_animal: *kind == "animal",
            name,
            centre: vec2(length(0)?, length(1)?),
            size: vec2(length(2)?, length(3)?),
        })
    }

    /// Lists a world's pieces from the farthest to the nearest.
    pub fn all_in(world: World) -> impl Iterator<Item = &'static Self> + Clone {
        static ALL: OnceLock<Vec<Piece>> = OnceLock::new();
        let lines = include_str!("../../assets/villages.txt").lines();
        let all = ALL.get_or_init(|| lines.filter_map(Self::read).collect());
        all.iter().filter(move |piece| piece.world == world)
    }

    pub fn numbered(world: World, number: usize) -> Option<&'static Self> {
        Self::all_in(world).find(|piece| piece.number == number)
    }

    pub fn name_key(&self) -> String {
        format!("village.{}.{}", self.world.name(), self.name)
    }
}
