//! Turns the costs of moves into grades, and into the accuracy of a whole game.

/// The greatest cost, on a scale from 0 to 1, at which a move still counts as being as good as the
/// coach's.
pub const AS_GOOD: f32 = 0.02;
const BEST: f32 = 0.01;
const MISTAKE: f32 = 0.08;
const BLUNDER: f32 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Best,
    Good,
    Mistake,
    Blunder,
}

impl Grade {
    pub const ALL: [Self; 4] = [Self::Best, Self::Good, Self::Mistake, Self::Blunder];
    /// A cost just short of a mistake's, so that a move which is given it is still graded as good.
    pub(super) const NEARLY_A_MISTAKE: f32 = 0.9 * MISTAKE;
    pub(super) const NEARLY_A_BLUNDER: f32 = 0.9 * BLUNDER;
    pub(super) const JUST_A_MISTAKE: f32 = MISTAKE;

    pub fn of(cost: f32) -> Self {
        match cost {
            BLUNDER.. => Self::Blunder,
            MISTAKE.. => Self::Mistake,
            BEST.. => Self::Good,
            _ => Self::Best,
        }
    }

    pub fn name(self) -> &'static str {
        ["best", "good", "mistake", "blunder"][self as usize]
    }
}

/// Returns the accuracy of moves with these costs, from 0 to 100. Half of it is a harmonic mean, so
/// that many easy moves cannot hide a blunder. With no moves it is 100.
pub(super) fn accuracy(costs: impl Iterator<Item = f32>) -> u8 {
    let mut count = 0.0;
    let mut sum = 0.0;
    let mut sum_of_inverses = 0.0;
    for cost in costs {
        let inverse = (1.0 + 5.0 * cost) * (1.0 + 5.0 * cost);
        count += 1.0;
        sum += 1.0 / inverse;
        sum_of_inverses += inverse;
    }
    if count == 0.0 {
        return 100;
    }
    (50.0 * (sum / count + count / sum_of_inverses)) as u8
}
