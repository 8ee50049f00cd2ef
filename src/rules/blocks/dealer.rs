//! Deals trays whose pieces can all be placed, unless the game asks for random trays.

use super::fitting::{constructed, first_that_fits, DRAWS};
use super::{friendly, sweep, Blocks, Fit, Gem, Tray, TRAY_SLOTS};
use crate::rules::{Rng, Trays};

/// The most placements that the dealer may try in checking each tray of the sequence that all
/// players of a daily deal share. It is large because a tray that fits must not be skipped.
const BUDGET_IN_SEQUENCE: u64 = 2_000_000;
/// While a goal needs more gems, one piece in this many, by chance, comes without a gem.
const PIECES_PER_BARE_ONE: usize = 4;

pub(super) fn tray(game: &Blocks, rng: &mut Rng) -> Tray {
    let mut tray = shapes(game, rng);
    if game.brings_gems() {
        add_gems(&mut tray, game, rng);
    }
    tray
}

/// Finds the first tray of the seed's sequence that can be placed whole, skipping the `drawn` trays
/// that are used up. Returns the new number of used trays, and the tray. If none of the next
/// `DRAWS` trays fits, it constructs one.
pub(super) fn next_in_sequence(game: &Blocks, seed: u64, drawn: u32) -> (u32, Tray) {
    let rng_at = |place: u32| Rng::for_dealer(seed, 0, place);
    for place in drawn..drawn + DRAWS {
        let tray = draw(game, &mut rng_at(place));
        let mut budget = BUDGET_IN_SEQUENCE;
        if let Fit::Found(_) = game.field.fit(&tray, game.rotate, &mut budget) {
            return (place + 1, tray);
        }
    }
    let tray = constructed(game, game.pieces(), &mut rng_at(drawn));
    (drawn + DRAWS, tray)
}

fn draw(game: &Blocks, rng: &mut Rng) -> Tray {
    Tray([(); TRAY_SLOTS].map(|()| rng.pick(game.pieces())))
}

/// Puts gems on the tray's pieces at random, but never more than the goals still need.
fn add_gems(tray: &mut Tray, game: &Blocks, rng: &mut Rng) {
    let mut to_come = Gem::ALL.map(|gem| game.gems_to_come(gem));
    for piece in tray.0.iter_mut().flatten() {
        let mut gems = Vec::from(Gem::ALL);
        gems.retain(|&gem| to_come[gem as usize] > 0);
        let cells: Vec<_> = piece.cells().collect();
        let is_bare = rng.below(PIECES_PER_BARE_ONE) == 0;
        if let (Some(gem), Some(cell), false) = (rng.pick(&gems), rng.pick(&cells), is_bare) {
            to_come[gem as usize] -= 1;
            *piece = piece.with_gem(cell, gem);
        }
    }
}

/// Returns a tray without gems. A fair one is drawn from the game's whole set until it can be
/// placed, and is constructed once the budget or the draws run out.
fn shapes(game: &Blocks, rng: &mut Rng) -> Tray {
    match game.trays {
        Trays::Random => draw(game, rng),
        Trays::Friendly => friendly::tray(game, sweep::BUDGET, rng),
        Trays::Fair => first_that_fits(game, std::iter::repeat_with(|| draw(game, rng)))
            .unwrap_or_else(|| constructed(game, game.pieces(), rng)),
    }
}
