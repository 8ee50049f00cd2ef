//! Judges how good a row or column of 2048 looks. `tools/examples/coach` tunes the numbers by
//! self-play.

/// A weight for each rank of tile. A rank is the tile's exponent, so an 8 has rank 3.
type ByRank = [f32; 16];

#[derive(Clone, Debug, PartialEq)]
pub struct Weights {
    /// The weights that judge rows and columns along the board's edge, then those that judge inner
    /// ones.
    pub lines: [LineWeights; 2],
    /// The search's penalty for a jam: how far the value of a jammed board lies below that of the
    /// present position.
    pub death: f32,
    /// A move is not searched if it looks worse by this much than one that has been searched.
    pub margin: f32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct LineWeights {
    pub empty: f32,
    pub merge: f32,
    /// What a row or column loses in value for each doubling between neighbouring tiles.
    pub rough: f32,
    /// What a row or column loses in value for holding a tile, by the tile's exponent. This is what
    /// makes merges pay.
    pub bulk: ByRank,
    /// The height of each tile, by its exponent, which measures a line's disorder. A line pays for
    /// the rises or the falls in height along it, whichever add up to less, so a line in order pays
    /// nothing.
    pub height: ByRank,
}

impl Weights {
    /// Returns the tuned weights for the early game, for the game from 8192 on, and for boards
    /// narrower than four cells.
    pub fn tuned() -> [Self; 3] {
        [
            include_str!("../../../assets/coach/2048-early.txt"),
            include_str!("../../../assets/coach/2048-late.txt"),
            include_str!("../../../assets/coach/2048-small.txt"),
        ]
        .map(Self::read)
    }

    fn read(file: &str) -> Self {
        let lines = file.lines().filter(|line| !line.starts_with("//"));
        let mut numbers = lines
            .flat_map(str::split_whitespace)
            .filter_map(|word| word.parse::<i32>().ok());
        let mut next = || numbers.next().expect("the weight file is complete") as f32;
        let death = next();
        let margin = next();
        let lines = [(); 2].map(|()| LineWeights {
            empty: next(),
            merge: next(),
            rough: next(),
            bulk: [(); 16].map(|()| next()),
            height: [(); 16].map(|()| next()),
        });
        Self {
            lines,
            death,
            margin,
        }
    }
}

/// Returns the table's weight for a rank, which is a tile's exponent. For ranks past the table's
/// end, the weight goes on changing by the difference between its last two.
fn look_up(table: &ByRank, rank: u8) -> f32 {
    table
        .get(usize::from(rank))
        .copied()
        .unwrap_or_else(|| table[15] + (table[15] - table[14]) * f32::from(rank - 15))
}

impl LineWeights {
    pub(super) fn value(&self, line: &[u8]) -> f32 {
        let mut value = 0.0;
        let mut previous = 0;
        for &rank in line {
            if rank == 0 {
                value += self.empty;
                continue;
            }
            if rank == previous {
                value += self.merge;
            } else if previous != 0 {
                value -= self.rough * f32::from(rank.abs_diff(previous));
            }
            value -= look_up(&self.bulk, rank);
            previous = rank;
        }
        value - self.disorder(line)
    }

    pub(super) fn disorder(&self, line: &[u8]) -> f32 {
        let mut rises = 0.0f32;
        let mut falls = 0.0f32;
        for pair in line.windows(2) {
            let step = look_up(&self.height, pair[1]) - look_up(&self.height, pair[0]);
            rises += step.max(0.0);
            falls -= step.min(0.0);
        }
        rises.min(falls)
    }
}
