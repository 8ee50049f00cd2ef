//! A measure of how easily a board that can be cleared leads into a dead end.

use super::Link;
use crate::rules::Rng;

/// How many careless games measure a board. It is small, since a stage is dealt within one frame.
const GAMES: usize = 5;

/// Plays a few games of random pairs on a board, and returns how many of them got stuck.
pub(super) fn dead_ends(opening: &Link, rng: &mut Rng) -> usize {
    let gets_stuck = |_: &usize| {
        let mut position = opening.clone();
        while let Some((a, b)) = rng.pick(&position.pairs()) {
            position.remove(a, b, |_| {});
        }
        position.pairs_left() > 0
    };
    (0..GAMES).filter(gets_stuck).count()
}
