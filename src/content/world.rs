//! The places that every campaign travels through.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum World {
    #[default]
    Meadow,
    Shore,
    Town,
    Dunes,
    Castle,
    Snow,
    NightHills,
    Space,
}

impl World {
    /// Every world, in the order in which a game's levels travel through them.
    pub const ALL: [Self; 8] = [
        Self::Meadow,
        Self::Shore,
        Self::Town,
        Self::Dunes,
        Self::Castle,
        Self::Snow,
        Self::NightHills,
        Self::Space,
    ];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|world| world.name() == name)
    }

    /// Returns the world's number in the order in which the levels travel through the worlds,
    /// counting from 1.
    pub fn number(self) -> u32 {
        self as u32 + 1
    }

    /// Returns the name that the world has in its file names and string keys, such as
    /// `night-hills`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Meadow => "meadow",
            Self::Shore => "shore",
            Self::Town => "town",
            Self::Dunes => "dunes",
            Self::Castle => "castle",
            Self::Snow => "snow",
            Self::NightHills => "night-hills",
            Self::Space => "space",
        }
    }

    /// Returns the text of the world's `palette.txt`, which lists its colours by day and at dusk.
    /// It is built in, since it is needed before the world's drawings arrive.
    pub fn palette_file(self) -> &'static str {
        match self {
            Self::Meadow => include_str!("../../assets/worlds/meadow/palette.txt"),
            Self::Shore => include_str!("../../assets/worlds/shore/palette.txt"),
            Self::Town => include_str!("../../assets/worlds/town/palette.txt"),
            Self::Dunes => include_str!("../../assets/worlds/dunes/palette.txt"),
            Self::Castle => include_str!("../../assets/worlds/castle/palette.txt"),
            Self::Snow => include_str!("../../assets/worlds/snow/palette.txt"),
            Self::NightHills => include_str!("../../assets/worlds/night-hills/palette.txt"),
            Self::Space => include_str!("../../assets/worlds/space/palette.txt"),
        }
    }

    pub fn score_file(self) -> &'static str {
        match self {
            Self::Meadow => include_str!("../../assets/music/meadow.txt"),
            Self::Shore => include_str!("../../assets/music/shore.txt"),
            Self::Town => include_str!("../../assets/music/town.txt"),
            Self::Dunes => include_str!("../../assets/music/dunes.txt"),
            Self::Castle => include_str!("../../assets/music/castle.txt"),
            Self::Snow => include_str!("../../assets/music/snow.txt"),
            Self::NightHills => include_str!("../../assets/music/night-hills.txt"),
            Self::Space => include_str!("../../assets/music/space.txt"),
        }
    }
}
