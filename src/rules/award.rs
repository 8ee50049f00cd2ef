//! The achievements.

macro_rules! awards {
    ($($award:ident = $name:literal,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Award {
            $($award,)+
        }

        impl Award {
            pub const ALL: &'static [Self] = &[$(Self::$award,)+];

            /// As it is stored in a profile, so it never changes.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$award => $name,)+
                }
            }

            /// The key of the string that names it to a player.
            pub fn title_key(self) -> &'static str {
                match self {
                    $(Self::$award => concat!("award.", $name),)+
                }
            }

            /// The key of the string that says how it is earned.
            pub fn how_key(self) -> &'static str {
                match self {
                    $(Self::$award => concat!("award.", $name, ".how"),)+
                }
            }
        }
    };
}

awards! {
    LinkClear = "link-clear",
    LinkLong = "link-long",
    LinkRun = "link-run",
    LinkGravity = "link-gravity",
    LinkLarge = "link-large",
    LinkZoo = "link-zoo",
    FirstRainbow = "first-rainbow",
    Pairing = "pairing",
    TwoRainbows = "two-rainbows",
    FiveWaves = "five-waves",
    BigWave = "big-wave",
    LastMove = "last-move",
    Tile512 = "tile-512",
    Tile2048 = "tile-2048",
    Tile4096 = "tile-4096",
    Tile8192 = "tile-8192",
    FourMerges = "four-merges",
    Tiny256 = "tiny-256",
    ThreeLines = "three-lines",
    FiveLines = "five-lines",
    Streak4 = "streak-4",
    CleanSweep = "clean-sweep",
    Blocks2000 = "blocks-2000",
    ThreeGems = "three-gems",
    AllFour = "all-four",
    DailyFour = "daily-four",
    DailyWeek = "daily-week",
    ThreeStars = "three-stars",
    TenLevels = "ten-levels",
    Stars100 = "stars-100",
    Reviewed = "reviewed",
    Rival = "rival",
}
