//! Computer players of four strengths, for a game that is played for points. Each is handed a
//! position, and so sees only what a player sees.

use super::Careful;
use crate::rules::{mix, sort_by_rank, supply_by_lot, Log, Rng};

/// The relaxed bot makes a random move once in this many moves, on average.
const MOVES_PER_SLIP: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bot {
    /// The weakest bot, which plays a random legal move.
    Casual,
    /// A bot that mostly plays the move that looks best, but now and then a random one.
    Relaxed,
    /// A bot that plays the move that looks best one move ahead.
    Careful,
    /// The strongest bot. It tries out the moves that look best, with made-up luck, and plays the
    /// one that does best.
    Keen,
}

impl Bot {
    /// Chooses this bot's move. Returns None if the position has no legal move.
    pub fn choose<G: Careful>(self, position: &G, rng: &mut Rng) -> Option<G::Move> {
        match self {
            Self::Casual => rng.pick(&position.moves()),
            Self::Relaxed if rng.below(MOVES_PER_SLIP) == 0 => Self::Casual.choose(position, rng),
            Self::Relaxed | Self::Careful => position.careful_move(rng),
            Self::Keen => keen_move(position, rng),
        }
    }
}

/// Tries out the moves that look best, and returns the one that does best. Every candidate meets the
/// same made-up luck, which takes most of the chance out of comparing them.
fn keen_move<G: Careful>(position: &G, rng: &mut Rng) -> Option<G::Move> {
    let mut candidates = position.moves();
    rng.shuffle(&mut candidates);
    sort_by_rank(&mut candidates, |&mv| !position.worth(mv));
    candidates.truncate(G::FORESIGHT.candidates);
    let luck = rng.below(u32::MAX as usize) as u64;
    candidates.into_iter().rev().max_by_key(|&mv| {
        let outlook = |sample| i128::from(outlook(position, mv, mix(luck, sample)));
        (0..G::FORESIGHT.samples).map(outlook).sum::<i128>()
    })
}

/// Plays `first` and then a few moves that each look best, with made-up luck, and returns what the
/// last of them is worth. Getting stuck before a move limit runs out counts as a heavy loss.
fn outlook<G: Careful>(start: &G, first: G::Move, luck: u64) -> i64 {
    const LOSS: i64 = -1_000_000;
    let mut position = start.clone();
    let mut best = (start.worth(first), first);
    for depth in 0..G::FORESIGHT.depth {
        let seed = mix(luck, depth.into());
        let _ = position.play(best.1, &mut Rng::new(seed), &mut Log::off());
        if position.wants_supply() {
            supply_by_lot(&mut position, seed);
        }
        let weighed = position.moves().into_iter();
        let weighed = weighed.map(|mv| (position.worth(mv), mv));
        match weighed.max_by_key(|&(worth, _)| worth) {
            Some(next) => best = next,
            None if position.standing().moves_left > Some(0) => return LOSS + i64::from(depth),
            None => break,
        }
    }
    best.0
}
