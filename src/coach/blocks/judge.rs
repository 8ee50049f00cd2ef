//! The learnt judgement of a board: how likely a game is to end soon after it. The task
//! `learn-blocks` of the `coach` example writes the weights.

use super::features::{Gauge, MEASURES, PATTERNS};
use super::layout::Board;
use crate::rules::Size;
use std::sync::LazyLock;

/// A risk is the natural logarithm of the odds of an early end, times this.
pub const RISK_SCALE: i32 = 1 << 10;
/// A weight of the network is held as a whole number of parts of this size.
pub const WEIGHT_SCALE: i32 = 1 << 12;

/// The kinds of board that have a judge of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum School {
    Small,
    Medium,
    Large,
    /// This is 9×9 with boxes, and no other size.
    Boxes,
}

impl School {
    pub fn of(size: Size, has_boxes: bool) -> Self {
        match size.columns * size.rows {
            81 if has_boxes => Self::Boxes,
            ..=50 => Self::Small,
            51..=84 => Self::Medium,
            _ => Self::Large,
        }
    }

    pub fn judge(self) -> &'static Judge {
        const FILES: [&[u8]; 4] = [
            include_bytes!("../../../assets/coach/blocks-small.bin"),
            include_bytes!("../../../assets/coach/blocks-medium.bin"),
            include_bytes!("../../../assets/coach/blocks-large.bin"),
            include_bytes!("../../../assets/coach/blocks-boxes.bin"),
        ];
        static JUDGES: LazyLock<Vec<Judge>> = LazyLock::new(|| FILES.map(Judge::read).into());
        &JUDGES[self as usize]
    }
}

/// One unit of the network. It adds up the weighted measures, and passes on what is above zero.
#[derive(Clone)]
pub struct Unit {
    pub weights: [i16; MEASURES],
    pub bias: i32,
    /// The weight of this unit in the risk.
    pub share: i32,
}

#[derive(Clone)]
pub struct Judge {
    /// The weights of the patterns in a glance.
    pub glance: [i32; PATTERNS],
    /// The risk when no unit passes anything on.
    pub base: i32,
    pub units: Vec<Unit>,
}

impl Judge {
    /// Reads a file of little-endian numbers: the glance, the base, and then each unit's weights,
    /// bias and share. The weights of a unit take two bytes each, and all other numbers four.
    fn read(mut file: &[u8]) -> Self {
        let units = (file.len() - 4 * (PATTERNS + 1)) / (2 * MEASURES + 8);
        let mut take = |length: usize| {
            let mut bytes = [0; 4];
            bytes[..length].copy_from_slice(&file[..length]);
            file = &file[length..];
            i32::from_le_bytes(bytes)
        };
        let (glance, base) = (std::array::from_fn(|_| take(4)), take(4));
        let unit = |_| Unit {
            weights: std::array::from_fn(|_| take(2) as i16),
            bias: take(4),
            share: take(4),
        };
        let units = (0..units).map(unit).collect();
        Self {
            glance,
            base,
            units,
        }
    }

    /// Estimates the risk from the patterns alone, but for a constant. It is good enough to choose
    /// the boards that are worth a closer look.
    #[inline(always)]
    pub(super) fn glance<const N: usize>(&self, gauge: &Gauge<N>, board: &Board<N>) -> i32 {
        let (counts, mut sum) = (gauge.patterns(board), 0i32);
        for (count, weight) in counts.iter().zip(&self.glance) {
            sum = sum.wrapping_add(count.wrapping_mul(*weight));
        }
        sum
    }

    /// Returns the risk of a board with these measures, on the scale of [`RISK_SCALE`].
    pub fn risk(&self, measures: &[i16; MEASURES]) -> i32 {
        let mut total = 0;
        for unit in &self.units {
            // No sum comes near the limit, and unchecked ones keep the tests' builds quick.
            let mut sum = unit.bias;
            for (&weight, &measure) in unit.weights.iter().zip(measures) {
                sum = sum.wrapping_add(i32::from(weight).wrapping_mul(measure.into()));
            }
            total += i64::from(sum.max(0)) * i64::from(unit.share);
        }
        self.base + (total / i64::from(WEIGHT_SCALE * WEIGHT_SCALE / RISK_SCALE)) as i32
    }
}
