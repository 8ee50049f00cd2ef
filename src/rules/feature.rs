//! What sets a level apart from a plain board, in terms that all games share.

use std::fmt;

/// One thing that sets a level apart from a plain board. It is displayed as text mode lists it
/// among a level's `elements`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    /// An obstacle or a device on the opening board, such as `stone`, `jelly` or `bomb`.
    Thing(&'static str),
    /// A key that is switched on, such as `rotate`.
    Rule(&'static str),
    /// Link's gravity, such as `down`.
    Gravity(&'static str),
    /// What a goal counts, such as `score` or `crates`. All kinds of fruit are `fruit`.
    Goal(&'static str),
}

impl Feature {
    /// Returns the candidates that are paired with `true`.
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
