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
