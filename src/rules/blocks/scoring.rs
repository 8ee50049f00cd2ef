//! The points for clearing lines.

/// The second line of one move scores twice this, the third three times, and so on.
const POINTS_PER_LINE: u32 = 10;
const POINTS_PER_STREAK: u64 = 10;
/// With combos only.
const POINTS_FOR_EMPTY_BOARD: u64 = 500;
/// A combo lasts while one of this many placements clears.
pub const COMBO_PLACEMENTS: u8 = 3;
const HIGHEST_MULTIPLIER: u32 = 99;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    /// How many moves in a row have cleared something.
    Streak(u32),
    Combo {
        /// That of the last clear, or zero.
        multiplier: u32,
        /// Those in which the next clear must come.
        placements_left: u8,
    },
}

impl Scoring {
    pub(super) const NO_COMBO: Self = Self::Combo {
        multiplier: 0,
        placements_left: 0,
    };

    /// The length of the streak or the combo.
    pub fn clears(self) -> u32 {
        match self {
            Self::Streak(clears) => clears,
            Self::Combo { multiplier, .. } => multiplier,
        }
    }

    pub fn is_combo(self) -> bool {
        matches!(self, Self::Combo { .. })
    }

    /// Notes a placement, and gives the points for its lines.
    pub(super) fn note(&mut self, lines: u32, is_board_empty: bool) -> u64 {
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
