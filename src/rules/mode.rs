//! Which kind of game a deal is.

use super::{Date, Error};
use std::fmt::{self, Display};
use std::str::FromStr;

/// A level's number. It names that level for good, wherever the map puts it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LevelId(pub u32);

impl Display for LevelId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// It is written as the keys that deal it.
///
/// ```
/// use quadrille::rules::{LevelId, Mode};
///
/// assert_eq!("level=3".parse(), Ok(Mode::Level(LevelId(3))));
/// assert_eq!(Mode::Free("size=5x5".into()).to_string(), "size=5x5");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mode {
    /// With the keys that differ from the usual ones.
    Free(String),
    Daily(Date),
    Level(LevelId),
    /// A board that was set up by hand.
    Given,
    /// A deal from a code, which this release would not deal for the mode that the code names.
    Shared,
}

impl Mode {
    pub fn level(&self) -> Option<LevelId> {
        match self {
            Self::Level(level) => Some(*level),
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
            Self::Free(keys) => f.write_str(keys),
            Self::Daily(day) => write!(f, "daily={day}"),
            Self::Level(level) => write!(f, "level={level}"),
            Self::Given => f.write_str("setup"),
            Self::Shared => f.write_str("shared"),
        }
    }
}

impl FromStr for Mode {
    type Err = Error;

    /// Keys that this release does not know are free play, so a later release's game still opens.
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
            None if keys == "setup" => Some(Self::Given),
            None if keys == "shared" => Some(Self::Shared),
            _ => None,
        };
        Ok(named.unwrap_or(Self::Free(keys)))
    }
}
