//! The points for clearing lines.

use crate::rules::keys::within;
use crate::rules::{Checked, LevelSpec};

/// The points for the first line that a move clears. The second line scores twice this, the third
/// three times, and so on.
const POINTS_PER_LINE: u32 = 10;
const POINTS_PER_STREAK: u64 = 10;
/// The bonus for emptying the board, which only a game with combos gives.
const POINTS_FOR_EMPTY_BOARD: u64 = 500;
/// A combo lasts as long as each clear comes within this many placements of the one before.
pub(crate) const COMBO_PLACEMENTS: u8 = 3;
const HIGHEST_MULTIPLIER: u32 = 99;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    /// The game scores by streaks, and this many moves in a row have cleared something. Each after
    /// the first earns a bonus.
    Streak(u32),
    Combo {
        /// The number by which the combo multiplied the last clear's points, or zero while there is
        /// no combo.
        multiplier: u32,
        /// The number of placements within which the next clear must come to keep the combo.
        placements_left: u8,
    },
}

impl Scoring {
    pub(super) const NO_COMBO: Self = Self::Combo {
        multiplier: 0,
        placements_left: 0,
    };

    /// Returns how many clearing moves the present streak or combo has had, or zero if there is
    /// none. A combo's count stops at 99.
    pub fn clears(self) -> u32 {
        match self {
            Self::Streak(clears) => clears,
            Self::Combo { multiplier, .. } => multiplier,
        }
    }

    /// Returns this scoring with the streak or the combo that a board's keys have under way.
    pub(super) fn resumed(self, spec: &LevelSpec) -> Checked<Self> {
        let Some(clears) = within("streak", spec.streak, 1..=HIGHEST_MULTIPLIER)? else {
            return Ok(self);
        };
        let left = within("combo_left", spec.combo_left, 1..=COMBO_PLACEMENTS.into())?;
        Ok(match self {
            Self::Streak(_) => Self::Streak(clears),
            Self::Combo { .. } => Self::Combo {
                multiplier: clears,
                placements_left: left.map_or(COMBO_PLACEMENTS, |it| it as u8),
            },
        })
    }

    /// Returns the keys that give a board this scoring, each with a space before it.
    pub(super) fn keys(self) -> String {
        match self {
            Self::Streak(0) => String::new(),
            Self::Streak(clears) => format!(" streak={}", clears.min(HIGHEST_MULTIPLIER)),
            Self::NO_COMBO => " combo=on".into(),
            Self::Combo {
                multiplier,
                placements_left,
            } => format!(" combo=on streak={multiplier} combo_left={placements_left}"),
        }
    }

    pub fn is_combo(self) -> bool {
        matches!(self, Self::Combo { .. })
    }

    /// Extends, runs down or ends the streak or the combo for a placement that cleared this many
    /// `lines`. Returns the points for the lines, with the streak's bonus, or with the combo's
    /// multiplier and any bonus for an empty board.
    #[inline]
    pub(crate) fn note(&mut self, lines: u32, is_board_empty: bool) -> u64 {
        let plain = u64::from(POINTS_PER_LINE * lines * (lines + 1) / 2);
        match self {
            Self::Streak(clears) if lines == 0 => *clears = 0,
            Self::Streak(clears) => {
                *clears += 1;
                return plain + POINTS_PER_STREAK * u64::from(*clears - 1);
            }
            Self::Combo {
                placements_left: left @ 2..,
                ..
            } if lines == 0 => *left -= 1,
            Self::Combo { .. } if lines == 0 => *self = Self::NO_COMBO,
            Self::Combo {
                multiplier,
                placements_left,
            } => {
                *multiplier = HIGHEST_MULTIPLIER.min(*multiplier + 1);
                *placements_left = COMBO_PLACEMENTS;
                let bonus = POINTS_FOR_EMPTY_BOARD * u64::from(is_board_empty);
                return plain * u64::from(*multiplier) + bonus;
            }
        }
        0
    }
}
