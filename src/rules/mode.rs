//! Modes, which say how a game was asked for.

use super::{keys, Date, Error, Options};
use std::fmt::{self, Display};
use std::str::FromStr;

/// A level's number. It names that level permanently, wherever the map puts the level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LevelId(pub u32);

impl Display for LevelId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// How a game was asked for, such as free play, a day or a level. A mode is written as the keys
/// that deal it.
///
/// ```
/// use quadrille::testing::rules::{LevelId, Mode, Options};
///
/// assert_eq!("level=3".parse(), Ok(Mode::Level(LevelId(3))));
/// assert_eq!(Mode::Free(Options::sized(5, 5)).to_string(), "size=5x5");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mode {
    Free(Options),
    Daily(Date),
    /// A step of the path. For the Medley it is the finale of the world with this number.
    Level(LevelId),
    /// A level that a player has made, by the id of its draft.
    Made(u64),
    /// A generated level, by its difficulty from 1 to [`Mode::HARDEST_SURPRISE`].
    Surprise(u32),
    /// A run of the Medley.
    Run,
    /// The game began from a board that was set up by hand, or is one board of a Medley.
    Given,
    /// The game came from a shared code, and this release would not deal it for the mode that the
    /// code names.
    Shared,
    /// A mode from a later release, kept as that release wrote it. Games of this mode can be
    /// opened, but new ones cannot be dealt.
    Unknown(String),
}

impl Mode {
    pub const HARDEST_SURPRISE: u32 = 5;

    /// Whether the game is of a level that it carries along as its blueprint.
    pub fn has_own_level(&self) -> bool {
        matches!(self, Self::Made(_) | Self::Surprise(_))
    }

    pub fn level(&self) -> Option<LevelId> {
        match self {
            Self::Level(level) => Some(*level),
            _ => None,
        }
    }

    pub fn options(&self) -> Option<Options> {
        match self {
            Self::Free(options) => Some(*options),
            _ => None,
        }
    }

    pub fn day(&self) -> Option<Date> {
        match self {
            Self::Daily(day) => Some(*day),
            _ => None,
        }
    }
}

impl Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Free(options) => options.fmt(f),
            Self::Unknown(text) => f.write_str(text),
            Self::Daily(day) => write!(f, "daily={day}"),
            Self::Level(level) => write!(f, "level={level}"),
            Self::Made(draft) => write!(f, "made={draft:x}"),
            Self::Surprise(difficulty) => write!(f, "surprise={difficulty}"),
            Self::Run => f.write_str("run"),
            Self::Given => f.write_str("setup"),
            Self::Shared => f.write_str("shared"),
        }
    }
}

impl FromStr for Mode {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        const LONGEST: usize = 80;
        if text.len() > LONGEST
            || !text
                .bytes()
                .all(|byte| byte.is_ascii_alphanumeric() || b" =-".contains(&byte))
        {
            return Err(Error::new(format!(
                "a mode is at most {LONGEST} letters, digits, spaces, = and -"
            )));
        }
        let keys = super::joined(text.split_whitespace(), " ");
        let named = match keys.split_once('=') {
            Some(("level", number)) => number.parse().ok().map(LevelId).map(Self::Level),
            Some(("daily", day)) => day.parse().ok().map(Self::Daily),
            Some(("made", draft)) => u64::from_str_radix(draft, 16).ok().map(Self::Made),
            Some(("surprise", text)) => {
                keys::read_number("surprise", text, 1..=Self::HARDEST_SURPRISE)
                    .ok()
                    .map(Self::Surprise)
            }
            None if keys == "run" => Some(Self::Run),
            None if keys == "setup" => Some(Self::Given),
            None if keys == "shared" => Some(Self::Shared),
            _ => read_options(&keys).map(Self::Free),
        };
        Ok(named.unwrap_or(Self::Unknown(keys)))
    }
}

/// Reads the options of free play. Returns `None` unless they would be written back as exactly this
/// text, because results are stored under the text.
fn read_options(text: &str) -> Option<Options> {
    let mut options = Options::USUAL;
    let mut fields = options.fields();
    let known = super::joined(fields.iter().map(|field| field.0), " ");
    keys::read(text, &mut fields, &known).ok()?;
    (options.to_string() == text).then_some(options)
}
