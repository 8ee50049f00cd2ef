//! The other looks that a game's tiles can have.

use super::Sprite;
use crate::content::Bundle;

/// A set of pictures that can replace a game's usual tiles. Each game's `About` lists the sets that
/// belong to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TileSet {
    Snacks,
    Jewels,
    Sweets,
    Bricks,
    Quilt,
    Crystal,
    Timber,
    Lantern,
}

impl TileSet {
    pub const ALL: [Self; 8] = [
        Self::Snacks,
        Self::Jewels,
        Self::Sweets,
        Self::Bricks,
        Self::Quilt,
        Self::Crystal,
        Self::Timber,
        Self::Lantern,
    ];

    /// Returns the name under which the set is stored in a profile. The name must therefore never
    /// change.
    pub fn name(self) -> &'static str {
        match self {
            Self::Snacks => "snacks",
            Self::Jewels => "jewels",
            Self::Sweets => "sweets",
            Self::Bricks => "bricks",
            Self::Quilt => "quilt",
            Self::Crystal => "crystal",
            Self::Timber => "timber",
            Self::Lantern => "lantern",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|set| set.name() == name)
    }

    /// Whether the tile set's pictures can be drawn now. If they cannot, this also asks the web
    /// page or Android for them.
    pub fn is_here(self) -> bool {
        Bundle::Tiles(self.name()).is_here()
    }

    /// The key of the string that names the set to the player.
    pub fn title_key(self) -> String {
        format!("tiles.{}", self.name())
    }

    /// Returns the names of the set's pictures, in the order of the game's tile kinds or colours.
    pub fn sprites(self) -> &'static [&'static str] {
        match self {
            Self::Snacks => &[
                "snacks-1",
                "snacks-2",
                "snacks-3",
                "snacks-4",
                "snacks-5",
                "snacks-6",
                "snacks-7",
                "snacks-8",
                "snacks-9",
                "snacks-10",
                "snacks-11",
                "snacks-12",
                "snacks-13",
                "snacks-14",
                "snacks-15",
                "snacks-16",
                "snacks-17",
                "snacks-18",
                "snacks-19",
                "snacks-20",
                "snacks-21",
                "snacks-22",
                "snacks-23",
                "snacks-24",
                "snacks-25",
                "snacks-26",
                "snacks-27",
                "snacks-28",
                "snacks-29",
                "snacks-30",
                "snacks-31",
                "snacks-32",
                "snacks-33",
                "snacks-34",
                "snacks-35",
                "snacks-36",
            ],
            Self::Jewels => &[
                "jewels-1", "jewels-2", "jewels-3", "jewels-4", "jewels-5", "jewels-6", "jewels-7",
            ],
            Self::Sweets => &[
                "sweets-1", "sweets-2", "sweets-3", "sweets-4", "sweets-5", "sweets-6", "sweets-7",
            ],
            Self::Bricks => &[
                "bricks-1", "bricks-2", "bricks-3", "bricks-4", "bricks-5", "bricks-6", "bricks-7",
            ],
            Self::Quilt => &[
                "quilt-1", "quilt-2", "quilt-3", "quilt-4", "quilt-5", "quilt-6", "quilt-7",
            ],
            Self::Crystal => &[
                "crystal-1",
                "crystal-2",
                "crystal-3",
                "crystal-4",
                "crystal-5",
                "crystal-6",
                "crystal-7",
            ],
            Self::Timber => &["timber-1"],
            Self::Lantern => &["lantern-1"],
        }
    }

    /// Returns the picture for a kind of tile, where kinds count from 0. If a game has more kinds
    /// than the set has pictures, the pictures repeat from the first.
    pub fn sprite(self, kind: usize) -> Sprite {
        let sprites = self.sprites();
        Sprite::new(sprites[kind % sprites.len()])
    }
}
