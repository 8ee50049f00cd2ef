//! The Blocks judge in floating point, as it is while it learns.

use quadrille::testing::coach::blocks::{
    Judge, Unit, MEASURES, PATTERNS, RISK_SCALE, WEIGHT_SCALE,
};
use quadrille::testing::rules::Rng;

pub type Measures = [i16; MEASURES];

// After a row of weights for each measure come the units' biases, their shares, and the base.
const BIASES: usize = MEASURES;
const SHARES: usize = MEASURES + 1;
const BASE: usize = MEASURES + 2;
const ROWS: usize = MEASURES + 3;
/// The pull of each weight towards zero, which keeps the network from learning the noise.
const DECAY: f32 = 0.02;

pub struct Network<const UNITS: usize> {
    rows: Vec<[f32; UNITS]>,
    /// The mean and the spread of each measure, by which the network sees them all on one scale.
    scales: [(f32, f32); MEASURES],
    slopes: Vec<[f32; UNITS]>,
    /// Adam's running means of the slopes, and of their squares.
    moments: Vec<([f32; UNITS], [f32; UNITS])>,
    steps: i32,
}

impl<const UNITS: usize> Network<UNITS> {
    /// Makes a network that knows nothing yet, for boards like these.
    pub fn new(boards: &[Measures], rng: &mut Rng) -> Self {
        let scales = std::array::from_fn(|index| {
            let values = || boards.iter().map(|it| f64::from(it[index]));
            let mean = values().sum::<f64>() / boards.len() as f64;
            let squares = values().map(|it| (it - mean) * (it - mean)).sum::<f64>();
            let spread = (squares / boards.len() as f64).sqrt();
            (mean as f32, spread.max(2.0) as f32)
        });
        let mut lot = |most: f32| most * (rng.below(2_001) as f32 / 1_000.0 - 1.0);
        let mut rows = Vec::from_iter((0..ROWS).map(|_| [(); UNITS].map(|()| lot(0.06))));
        rows[BIASES] = [(); UNITS].map(|()| lot(0.5));
        rows[SHARES] = std::array::from_fn(|unit| if unit % 2 == 0 { 0.15 } else { -0.15 });
        rows[BASE] = [0.0; UNITS];
        rows[BASE][0] = -4.0;
        Self {
            rows,
            scales,
            slopes: vec![[0.0; UNITS]; ROWS],
            moments: vec![([0.0; UNITS], [0.0; UNITS]); ROWS],
            steps: 0,
        }
    }

    /// Notes how to change the weights for one board. `slope_at` is given the network's logarithm
    /// of the odds, and returns the slope of the loss there.
    pub fn note(&mut self, measures: &Measures, slope_at: impl FnOnce(f32) -> f32) {
        let inputs: [f32; MEASURES] = std::array::from_fn(|index| {
            (f32::from(measures[index]) - self.scales[index].0) / self.scales[index].1
        });
        let mut sums = self.rows[BIASES];
        for (input, row) in inputs.iter().zip(&self.rows) {
            add(&mut sums, row, *input);
        }
        let (passed, shares) = (sums.map(|sum| sum.max(0.0)), self.rows[SHARES]);
        let total: f32 = passed.iter().zip(shares).map(|(a, b)| a * b).sum();
        let slope = slope_at(self.rows[BASE][0] + total);
        let back: [f32; UNITS] = std::array::from_fn(|unit| match sums[unit] > 0.0 {
            true => slope * shares[unit],
            false => 0.0,
        });
        for (input, slopes) in inputs.iter().zip(&mut self.slopes) {
            add(slopes, &back, *input);
        }
        add(&mut self.slopes[BIASES], &back, 1.0);
        add(&mut self.slopes[SHARES], &passed, slope);
        self.slopes[BASE][0] += slope;
    }

    /// Changes the weights by what has been noted since the last step, as Adam does.
    pub fn step(&mut self, rate: f32) {
        self.steps += 1;
        let rate = rate * (self.steps as f32 / 300.0).min(1.0);
        for (index, (means, squares)) in self.moments.iter_mut().enumerate() {
            let slopes = std::mem::replace(&mut self.slopes[index], [0.0; UNITS]);
            let kept = 1.0 - if index < BIASES { rate * DECAY } else { 0.0 };
            for (unit, weight) in self.rows[index].iter_mut().enumerate() {
                // The tiny term keeps idle weights clear of subnormal numbers, which are slow.
                let slope = slopes[unit] + 1e-12;
                means[unit] += 0.1 * (slope - means[unit]);
                squares[unit] += 0.002 * (slope * slope - squares[unit]);
                *weight = kept * *weight - rate * means[unit] / (squares[unit].sqrt() + 1e-3);
            }
        }
    }

    /// Rounds the network to the whole numbers that the coach plays with.
    pub fn judge(&self, glance: [i32; PATTERNS]) -> Judge {
        let scale = WEIGHT_SCALE as f32;
        let unit = |unit: usize| {
            let weight = |index: usize| scale * self.rows[index][unit] / self.scales[index].1;
            let weights: Measures = std::array::from_fn(|index| weight(index).round() as i16);
            let means = weights.iter().zip(self.scales);
            let at_means: f32 = means.map(|(&weight, it)| f32::from(weight) * it.0).sum();
            Unit {
                weights,
                bias: (scale * self.rows[BIASES][unit] - at_means).round() as i32,
                share: (scale * self.rows[SHARES][unit]).round() as i32,
            }
        };
        Judge {
            glance,
            base: (RISK_SCALE as f32 * self.rows[BASE][0]).round() as i32,
            units: (0..UNITS).map(unit).collect(),
        }
    }
}

fn add<const UNITS: usize>(sums: &mut [f32; UNITS], row: &[f32; UNITS], times: f32) {
    *sums = std::array::from_fn(|unit| sums[unit] + times * row[unit]);
}

/// Returns a judge as the coach reads it from its file.
pub fn file_of(judge: &Judge) -> Vec<u8> {
    let head = judge.glance.iter().chain([&judge.base]);
    let mut file = Vec::from_iter(head.flat_map(|it| it.to_le_bytes()));
    for unit in &judge.units {
        file.extend(unit.weights.iter().flat_map(|it| it.to_le_bytes()));
        file.extend([unit.bias, unit.share].map(i32::to_le_bytes).concat());
    }
    file
}

/// Fits the weights of a glance to the differences in risk between endings of one tray, by least
/// squares.
#[derive(Default)]
pub struct GlanceFit {
    /// The normal equations, each with its right side last.
    sums: [[f64; PATTERNS + 1]; PATTERNS],
}

impl GlanceFit {
    pub fn note(&mut self, one: &Measures, other: &Measures, risk_gap: i32) {
        let gaps: [f64; PATTERNS + 1] = std::array::from_fn(|index| match index {
            PATTERNS => risk_gap.into(),
            _ => (one[index] - other[index]).into(),
        });
        for (row, gap) in self.sums.iter_mut().zip(gaps) {
            row.iter_mut().zip(gaps).for_each(|it| *it.0 += gap * it.1);
        }
    }

    /// Returns the best weights, and lets what has been noted so far count for less from now on.
    pub fn solve(&mut self) -> [i32; PATTERNS] {
        let mut weights = [0.0; PATTERNS];
        for _ in 0..2_000 {
            for (index, row) in self.sums.iter().enumerate() {
                let fitted: f64 = row.iter().zip(weights).map(|(a, b)| a * b).sum();
                weights[index] += (row[PATTERNS] - fitted - weights[index]) / (row[index] + 1.0);
            }
        }
        self.sums.iter_mut().flatten().for_each(|it| *it *= 0.7);
        weights.map(|weight| weight.round() as i32)
    }
}
