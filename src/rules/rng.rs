//! Seeded random numbers. Saves are replayed with them, so the numbers that a seed gives may never
//! change.

use quad_rand::RandGenerator;

/// Scrambles two numbers into one with SplitMix64's finaliser, to derive a seed or a hash.
pub fn mix(a: u64, b: u64) -> u64 {
    let scramble = |z: u64| {
        let z = (z ^ (z >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        z ^ (z >> 31)
    };
    scramble(scramble(a).wrapping_add(b.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15)))
}

/// A generator of random numbers that gives the same numbers for a seed on every platform.
///
/// Only quad-rand's raw output is used, because its own ranges and shuffle are biased.
///
/// # Examples
///
/// ```
/// use quadrille::testing::rules::Rng;
///
/// let seed = 7;
/// let turn = 12;
/// let roll = Rng::for_turn(seed, turn).below(6);
/// assert!(roll < 6);
/// assert_eq!(Rng::for_turn(seed, turn).below(6), roll);
/// ```
pub struct Rng(RandGenerator);

impl Rng {
    pub fn new(seed: u64) -> Self {
        let generator = RandGenerator::new();
        generator.srand(seed);
        Self(generator)
    }

    /// Returns the generator of random numbers for one move. It depends only on the seed and the
    /// turn, so an undo cannot roll the dice again.
    pub fn for_turn(seed: u64, turn: usize) -> Self {
        Self::new(mix(seed, turn as u64))
    }

    /// Returns the generator of random numbers for one attempt of a dealer. It is independent of
    /// every move's generator.
    pub fn for_dealer(seed: u64, turn: usize, attempt: u32) -> Self {
        Self::new(mix(mix(!seed, turn as u64), attempt.into()))
    }

    /// Returns a random number in `0..bound`, each equally likely. It panics if `bound` is zero.
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u32;
        let biased = bound.wrapping_neg() % bound;
        loop {
            let raw = self.0.rand();
            if raw >= biased {
                return (raw % bound) as usize;
            }
        }
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        (!items.is_empty()).then(|| items[self.below(items.len())])
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
