//! What sets a level apart from a plain board, in terms that all games share.

use std::fmt;

/// One thing that sets a level apart from a plain board. It is displayed as text mode lists it
/// among a level's `elements`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    /// The level has this obstacle, device or special, such as `stone`, `jelly` or `bomb`.
    Thing(&'static str),
    /// The level has this optional rule switched on, such as `rotate`.
    Rule(&'static str),
    /// The tiles of a Link level fall under the gravity of this name, such as `down`.
    Gravity(&'static str),
    /// The level has a goal that counts this, such as `score` or `crates`. All kinds of fruit are
    /// `fruit`.
    Goal(&'static str),
}

impl Feature {
    /// Returns the features that a level has, which are the candidates paired with `true`.
    pub(super) fn those(candidates: impl IntoIterator<Item = (Self, bool)>) -> Vec<Self> {
        let present = candidates.into_iter().filter(|&(_, holds)| holds);
        present.map(|(feature, _)| feature).collect()
    }
}

impl fmt::Display for Feature {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Thing(name) | Self::Rule(name) => f.write_str(name),
            Self::Gravity(name) => write!(f, "gravity-{name}"),
            Self::Goal(name) => write!(f, "goal-{name}"),
        }
    }
}
