//! A set of bits in a few machine words, which is how the search holds a board.
//!
//! The web build is optimised for size, so here and in the search the hot paths insist on inlining.

use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

/// `N` words of bits, the lowest first. `N` is two for a board of up to 128 cells, or else three.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bits<const N: usize>(pub [u64; N]);

impl<const N: usize> Bits<N> {
    pub(super) const NONE: Self = Self([0; N]);

    pub(super) fn of(indices: impl IntoIterator<Item = usize>) -> Self {
        let mut bits = Self::NONE;
        for index in indices {
            bits.0[index / 64] |= 1 << (index % 64);
        }
        bits
    }

    /// Combines each word with the same word of `other`.
    #[inline(always)]
    pub(super) fn zip(mut self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        self.0[0] = combine(self.0[0], other.0[0]);
        self.0[1] = combine(self.0[1], other.0[1]);
        if N > 2 {
            self.0[N - 1] = combine(self.0[N - 1], other.0[N - 1]);
        }
        self
    }

    #[inline(always)]
    pub(super) fn map(self, change: impl Fn(u64) -> u64) -> Self {
        self.zip(self, |word, _| change(word))
    }

    #[inline(always)]
    pub(super) fn any(self) -> bool {
        self.0[0] | self.0[1] | self.0[N - 1] != 0
    }

    #[inline(always)]
    pub(super) fn count(self) -> i32 {
        let third = if N > 2 { self.0[N - 1] } else { 0 };
        (self.0[0].count_ones() + self.0[1].count_ones() + third.count_ones()) as i32
    }
}

/// The indices of the set bits, the lowest first.
pub(super) struct Indices<const N: usize> {
    rest: Bits<N>,
    word: usize,
}

impl<const N: usize> Iterator for Indices<N> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        while self.word < N {
            let word = &mut self.rest.0[self.word];
            if *word != 0 {
                let index = 64 * self.word + word.trailing_zeros() as usize;
                *word &= *word - 1;
                return Some(index);
            }
            self.word += 1;
        }
        None
    }
}

impl<const N: usize> IntoIterator for Bits<N> {
    type Item = usize;
    type IntoIter = Indices<N>;

    #[inline(always)]
    fn into_iter(self) -> Indices<N> {
        Indices {
            rest: self,
            word: 0,
        }
    }
}

macro_rules! word_by_word {
    ($($name:ident $method:ident $operator:tt),*) => {$(
        impl<const N: usize> $name for Bits<N> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.zip(other, |a, b| a $operator b)
            }
        }
    )*};
}

word_by_word!(BitAnd bitand &, BitOr bitor |, BitXor bitxor ^);

impl<const N: usize> Not for Bits<N> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self.map(|word| !word)
    }
}

/// Shifts by less than a word, which is as far as a piece reaches.
impl<const N: usize> Shr<u32> for Bits<N> {
    type Output = Self;

    #[inline(always)]
    fn shr(self, by: u32) -> Self {
        let mut above = Self::NONE;
        above.0[N - 2] = self.0[N - 1];
        above.0[0] = self.0[1];
        self.zip(above, |low, high| {
            ((u128::from(high) << 64 | u128::from(low)) >> (by % 64)) as u64
        })
    }
}

/// Shifts by less than a word, which is as far as a piece reaches.
impl<const N: usize> Shl<u32> for Bits<N> {
    type Output = Self;

    #[inline(always)]
    fn shl(self, by: u32) -> Self {
        let mut below = Self::NONE;
        below.0[N - 1] = self.0[N - 2];
        below.0[1] = self.0[0];
        self.zip(below, |high, low| {
            ((u128::from(high) << 64 | u128::from(low)) << (by % 64) >> 64) as u64
        })
    }
}
