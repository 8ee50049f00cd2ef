//! The achievements.

macro_rules! awards {
    ($($award:ident = $name:literal,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Award {
            $($award,)+
        }

        impl Award {
            pub const ALL: &'static [Self] = &[$(Self::$award,)+];

            /// The name under which the achievement is stored in a profile. It may never change.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$award => $name,)+
                }
            }

            /// The name of the picture that is the achievement's badge.
            pub fn badge(self) -> &'static str {
                match self {
                    $(Self::$award => concat!("badge-", $name),)+
                }
            }

            /// The key of the string that gives the achievement's title.
            pub fn title_key(self) -> &'static str {
                match self {
                    $(Self::$award => concat!("award.", $name),)+
                }
            }

            /// The key of the string that says how the achievement is earned.
            pub fn how_key(self) -> &'static str {
                match self {
                    $(Self::$award => concat!("award.", $name, ".how"),)+
                }
            }
        }
    };
}

/// A set of achievements, with one bit for each. The bits are stored, and follow the order of the
/// list in `awards!`, so a new achievement must go at the end of that list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Awards(pub u64);

impl Awards {
    pub fn contains(self, award: Award) -> bool {
        self.0 >> award as u32 & 1 == 1
    }

    pub fn with_all(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn iter(self) -> impl Iterator<Item = Award> {
        Award::ALL
            .iter()
            .copied()
            .filter(move |&award| self.contains(award))
    }
}

impl FromIterator<Award> for Awards {
    fn from_iter<I: IntoIterator<Item = Award>>(awards: I) -> Self {
        Self(
            awards
                .into_iter()
                .fold(0, |bits, award| bits | 1 << award as u32),
        )
    }
}

/// A figure of which the player's greatest is stored, because it shows how near an achievement is
/// and no game's result holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Peak {
    /// The largest tile made on any board.
    Tile,
    /// The largest tile made on a board of 4 × 4 or smaller.
    ClassicTile,
    /// The largest tile made on a board of 3 × 3.
    TinyTile,
}

impl Peak {
    /// The name under which the figure is stored. It may never change.
    pub fn name(self) -> &'static str {
        ["tile", "classic-tile", "tiny-tile"][self as usize]
    }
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
    GoldenDay = "golden-day",
    GoldenWeek = "golden-week",
    GoldenAll = "golden-all",
    FullMonth = "full-month",
    PerfectWorld = "perfect-world",
    GrandTour = "grand-tour",
    OneCampaign = "one-campaign",
    AllLevels = "all-levels",
    Stars1000 = "stars-1000",
    Alone50000 = "alone-50000",
    WholeRush = "whole-rush",
    FourRivals = "four-rivals",
}
