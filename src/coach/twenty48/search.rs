//! An expectimax search that can stop anywhere. Finished branches wait in the table for the next
//! slice of work.

use super::board::Mechanics;

const TABLE_BITS: u32 = 16;
/// How much the stamp on the cache's entries grows from one search to the next. It is more than any
/// depth, so that a stamp can hold both a search and a depth.
const STAMPS_PER_SEARCH: u32 = 256;
const CHANCE_OF_TWO: f32 = 0.9;
const CHANCE_OF_FOUR: f32 = 0.1;

#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    value: f32,
    /// Says whether the cached value is fresh and deep enough to use. It is the number of the
    /// search that made the entry, times [`STAMPS_PER_SEARCH`], plus the depth to which the board
    /// was searched.
    stamp: u32,
}

/// The search's cache of the expected values of boards that have slid and wait for their new tile.
#[derive(Default)]
pub(super) struct Table {
    entries: Vec<Entry>,
    search: u32,
}

impl Table {
    /// Makes every cached value stale, so that the coach's opinion never depends on the positions
    /// that it searched before.
    pub(super) fn reset(&mut self) {
        self.search = self.search.wrapping_add(STAMPS_PER_SEARCH);
        if self.entries.is_empty() || self.search == 0 {
            self.entries = vec![Entry::default(); 1 << TABLE_BITS];
            self.search = STAMPS_PER_SEARCH;
        }
    }
}

pub(super) struct Search<'a, M> {
    pub mechanics: M,
    pub table: &'a mut Table,
    pub jammed: f32,
    pub margin: f32,
    /// The number of boards that the search may still expand before it must pause.
    pub nodes_left: i64,
    /// Whether the search has met a line in which the board fills up.
    pub saw_danger: bool,
}

impl<M: Mechanics> Search<'_, M> {
    /// Returns the expected value of a board before its spawn, or `None` if the slice ran out.
    ///
    /// A spawned 4 uses up two moves of `depth`. That prunes the unlikely lines, and makes all ways
    /// to a board agree on its depth.
    pub(super) fn expect(&mut self, board: M::Board, depth: u32) -> Option<f32> {
        let key = M::key(board);
        let slot = (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - TABLE_BITS)) as usize;
        let entry = self.table.entries[slot];
        let stamp = self.table.search + depth;
        if entry.key == key && entry.stamp >= stamp {
            return Some(entry.value);
        }
        if self.nodes_left <= 0 {
            return None;
        }
        let mut empties = self.mechanics.empties(board);
        let count = empties.count_ones();
        self.saw_danger |= count == 1;
        // With this much room a last 4 cannot jam the board, and hardly changes its value.
        let skips_fours = depth == 1 && count > 2;
        let mut sum = 0.0;
        while empties != 0 {
            let bit = empties & empties.wrapping_neg();
            empties ^= bit;
            let two = self.best(M::with_tile(board, bit, 1), depth - 1)?;
            let four = if skips_fours {
                two
            } else {
                self.best(M::with_tile(board, bit, 2), depth.saturating_sub(2))?
            };
            sum += CHANCE_OF_TWO * two + CHANCE_OF_FOUR * four;
        }
        let value = sum / count as f32;
        self.table.entries[slot] = Entry { key, value, stamp };
        Some(value)
    }

    #[inline(always)]
    fn best(&mut self, board: M::Board, depth: u32) -> Option<f32> {
        self.nodes_left -= 1;
        let slides = self.mechanics.slides(board);
        let mut looks = slides.map(|(slid, value)| if slid == board { f32::MIN } else { value });
        let higher = |a: f32, b: f32| if a > b { a } else { b };
        if depth == 0 {
            return Some(higher(
                higher(higher(looks[0], looks[1]), higher(looks[2], looks[3])),
                self.jammed,
            ));
        }
        let mut best = self.jammed;
        for _ in 0..4 {
            let next = (1..4).fold(0, |top, i| if looks[i] > looks[top] { i } else { top });
            if std::mem::replace(&mut looks[next], f32::MIN) + self.margin < best {
                break;
            }
            best = higher(best, self.expect(slides[next].0, depth)?);
        }
        Some(best)
    }
}
