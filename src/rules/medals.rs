//! The medals of a daily deal, and the scores that earn them.

use super::{quoted, refuse, Error, Result};
use std::fmt;
use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    /// The medal's name, as text mode prints it and the store keeps it.
    pub fn name(self) -> &'static str {
        ["bronze", "silver", "gold"][self as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|medal| medal.name() == name)
    }
}

/// The three rising scores that earn bronze, silver and gold in a daily deal.
///
/// # Examples
///
/// ```
/// use quadrille::testing::rules::{Medal, Medals};
///
/// let medals: Medals = "400,600,750".parse()?;
/// assert_eq!(medals.earned_by(399), None);
/// assert_eq!(medals.earned_by(600), Some(Medal::Silver));
/// assert_eq!(medals.next_after(600), Some(Medal::Gold));
/// # Ok::<(), quadrille::testing::rules::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Medals([u64; 3]);

impl Medals {
    /// Makes a daily deal's medals from the scores that earn them. Returns `None` unless the scores
    /// are above zero and each is higher than the one before.
    pub fn new([bronze, silver, gold]: [u64; 3]) -> Option<Self> {
        (0 < bronze && bronze < silver && silver < gold).then_some(Self([bronze, silver, gold]))
    }

    pub fn score(self, medal: Medal) -> u64 {
        self.0[medal as usize]
    }

    pub fn earned_by(self, score: u64) -> Option<Medal> {
        Medal::ALL.into_iter().rfind(|&it| self.score(it) <= score)
    }

    pub fn next_after(self, score: u64) -> Option<Medal> {
        Medal::ALL.into_iter().find(|&it| self.score(it) > score)
    }
}

impl fmt::Display for Medals {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&super::joined(self.0, ","))
    }
}

impl FromStr for Medals {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let scores: Option<Vec<u64>> = text.split(',').map(|it| it.parse().ok()).collect();
        match scores.and_then(|scores| Self::new(scores.try_into().ok()?)) {
            Some(medals) => Ok(medals),
            None => refuse!("medals must be three rising scores, not {}", quoted(text)),
        }
    }
}
