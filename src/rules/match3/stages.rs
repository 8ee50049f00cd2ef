//! The stages of the Classic. Each is a bar of points, and a full bar gives more moves, a higher
//! multiplier and a longer bar.

use crate::rules::{Climb, Size};

pub(super) const OPENING_MOVES: u32 = 20;
pub(super) const MOVES_PER_BAR: u32 = 8;
/// For each number of kinds from 4 up, the points by which the bars grow on boards of 25, 36, 64
/// and 100 cells. Fewer kinds and more room make longer cascades, so these follow what careful
/// play scores there, and the stages are about as hard on every board.
const GROWTH: [[u64; 4]; 4] = [
    [350, 650, 1_800, 4_500],
    [150, 250, 600, 1_200],
    [100, 130, 250, 450],
    [70, 90, 130, 200],
];
const AREAS: [u64; 4] = [25, 36, 64, 100];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Stages {
    /// The points by which each bar is longer than the last, before they are multiplied.
    growth: u64,
    stage: u32,
    /// The score at which the bar of this stage is empty.
    start: u64,
}

impl Stages {
    pub(super) fn new(size: Size, kinds: u8) -> Self {
        Self {
            growth: growth(size.area() as u64, kinds),
            stage: 1,
            start: 0,
        }
    }

    pub(super) fn multiplier(self) -> u64 {
        self.stage.into()
    }

    /// Returns the length that a stage's bar would have if no points were multiplied. It grows
    /// without end while the moves that a bar gives do not, so every game ends.
    fn plain_length(self, stage: u32) -> u64 {
        self.growth * u64::from(stage + 1)
    }

    fn length(self) -> u64 {
        self.multiplier() * self.plain_length(self.stage)
    }

    pub(super) fn climb(self, score: u64) -> Climb {
        Climb {
            stage: self.stage,
            done: self.length().min(score - self.start),
            length: self.length(),
            multiplier: self.stage,
            shuffles: None,
        }
    }

    /// Returns the next stage if this score fills the bar. Points beyond the bar count for the next
    /// one, so that no big move is wasted.
    pub(super) fn next(self, score: u64) -> Option<Self> {
        let start = self.start + self.length();
        (score >= start).then_some(Self {
            stage: self.stage + 1,
            start,
            ..self
        })
    }

    /// Returns how much of all the bars this score has filled, in points that are not multiplied.
    pub(super) fn height(self, score: u64) -> u64 {
        let below: u64 = (1..self.stage).map(|it| self.plain_length(it)).sum();
        below + (score - self.start) / self.multiplier()
    }
}

/// Reads [`GROWTH`] for a board, along a straight line between the two nearest areas. The result is
/// in whole tens, as all points are.
fn growth(area: u64, kinds: u8) -> u64 {
    let row = GROWTH[(u32::from(kinds) - super::KINDS.start()) as usize];
    let upper = AREAS.partition_point(|&it| it < area).max(1);
    let (least, most) = (AREAS[upper - 1], AREAS[upper]);
    let weighed = row[upper - 1] * (most - area) + row[upper] * (area - least);
    weighed / (most - least) / 10 * 10
}
