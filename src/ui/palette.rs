//! The colours that a world lends to the map, the board and the buttons.

use super::Color;
use crate::content::{Light, World};
use std::sync::OnceLock;

/// The colours that a world lends to the map, the board and the buttons, either by day or at dusk.
/// Every `palette.txt` must have a line for each of these fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette {
    /// The colour of a world's sky, at the top edge of its backdrop and of its horizon.
    pub sky: Color,
    pub ground: Color,
    pub ground_shade: Color,
    pub path: Color,
    pub path_edge: Color,
    /// The colour of the dark tray under a board.
    pub well: Color,
    /// The colour of a board's empty cell, which lies in the dark tray under the board.
    pub cell: Color,
    /// The world's accent colour, which is dark enough for white text to be read on it.
    pub accent: Color,
}

impl Palette {
    /// Returns a world's palette by day or at dusk. Palettes are built in, so this works even
    /// before the world's drawings have arrived.
    pub fn of(world: World, light: Light) -> Self {
        const WORLDS: usize = World::ALL.len();
        static READ: [OnceLock<[Palette; 2]>; WORLDS] = [const { OnceLock::new() }; WORLDS];
        let read =
            |light| Self::read(world.palette_file(), light).expect("a test reads every palette");
        READ[world as usize].get_or_init(|| [Light::Day, Light::Dusk].map(read))[light as usize]
    }

    fn read(file: &str, light: Light) -> Option<Self> {
        let color = |name: &str| {
            let is_named = |line: &&str| line.split_whitespace().next() == Some(name);
            let line = file.lines().find(is_named)?;
            let word = line.split_whitespace().nth(1 + light as usize)?;
            let rgb = u32::from_str_radix(word.strip_prefix('#')?, 16).ok()?;
            Some(Color::hex(rgb))
        };
        Some(Self {
            sky: color("sky")?,
            ground: color("ground")?,
            ground_shade: color("ground-shade")?,
            path: color("path")?,
            path_edge: color("path-edge")?,
            well: color("well")?,
            cell: color("cell")?,
            accent: color("accent")?,
        })
    }
}
