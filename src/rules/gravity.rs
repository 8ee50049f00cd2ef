//! The ways in which tiles can fall, which a player chooses among the options.

use super::{joined, reject, Checked, Fault};
use std::fmt;
use std::str::FromStr;

/// The way in which Link's tiles fall after each pair is removed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Gravity {
    #[default]
    None,
    Down,
    Up,
    Left,
    Right,
    ApartX,
    ApartY,
    TogetherX,
    TogetherY,
    Centre,
    Cycle,
}

impl Gravity {
    pub const ALL: [Self; 11] = {
        use Gravity::*;
        [
            None, Down, Up, Left, Right, ApartX, ApartY, TogetherX, TogetherY, Centre, Cycle,
        ]
    };
    pub const NAMES: [&'static str; 11] = [
        "none",
        "down",
        "up",
        "left",
        "right",
        "apart-x",
        "apart-y",
        "together-x",
        "together-y",
        "centre",
        "cycle",
    ];
}

impl fmt::Display for Gravity {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(Self::NAMES[*self as usize])
    }
}

impl FromStr for Gravity {
    type Err = Fault;

    fn from_str(text: &str) -> Checked<Self> {
        let name = if text == "center" { "centre" } else { text };
        match Self::NAMES.iter().position(|&known| known == name) {
            Some(i) => Ok(Self::ALL[i]),
            None => reject!(NotAGravity(text.into(), joined(Self::NAMES, ", "))),
        }
    }
}
