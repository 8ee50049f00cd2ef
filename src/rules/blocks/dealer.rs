//! Trays that can be placed whole.

use super::{Blocks, Fit, Gem, Piece, Tray, TRAY_SLOTS};
use crate::rules::Rng;

/// Placements tried for one tray, over all its draws.
const BUDGET: u64 = 100_000;
/// For each tray, since one that fits must not be skipped.
const BUDGET_IN_SEQUENCE: u64 = 2_000_000;
const DRAWS: u32 = 300;
/// One piece in this many brings no gem, while a goal waits for more.
const PIECES_PER_BARE_ONE: usize = 4;

pub(super) fn tray(game: &Blocks, rng: &mut Rng) -> Tray {
    let mut tray = shapes(game, rng);
    if game.brings_gems() {
        add_gems(&mut tray, game, rng);
    }
    tray
}

/// The first tray of the seed's sequence, after those that are `drawn`, that can be placed whole. With how many are
/// drawn then.
pub(super) fn next_in_sequence(game: &Blocks, seed: u64, drawn: u32) -> (u32, Tray) {
    let rng_at = |place: u32| Rng::for_dealer(seed, 0, place);
    for place in drawn..drawn + DRAWS {
        let tray = draw(game, &mut rng_at(place));
        let mut budget = BUDGET_IN_SEQUENCE;
        if let Fit::Found(_) = game.field.fit(&tray, game.rotate, &mut budget) {
            return (place + 1, tray);
        }
    }
    (drawn + DRAWS, constructed(game, &mut rng_at(drawn)))
}

fn draw(game: &Blocks, rng: &mut Rng) -> Tray {
    Tray([(); TRAY_SLOTS].map(|()| rng.pick(game.pieces())))
}

/// Trays bring just as many gems as the goals need.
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

/// Draws from the game's whole set, and draws again only if the tray cannot be placed.
fn shapes(game: &Blocks, rng: &mut Rng) -> Tray {
    let mut budget = BUDGET;
    for _ in 0..DRAWS {
        let tray = draw(game, rng);
        if !game.fair_trays {
            return tray;
        }
        match game.field.fit(&tray, game.rotate, &mut budget) {
            Fit::Found(_) => return tray,
            Fit::Impossible => {}
            Fit::Unknown => break,
        }
    }
    constructed(game, rng)
}

/// Places each piece as it is chosen, so the tray fits by construction.
fn constructed(game: &Blocks, rng: &mut Rng) -> Tray {
    let mut field = game.field;
    Tray([(); TRAY_SLOTS].map(|()| {
        let fitting: Vec<Piece> = game
            .pieces()
            .iter()
            .copied()
            .filter(|&piece| field.has_room_for(piece))
            .collect();
        let piece = rng.pick(&fitting).unwrap_or(Piece::SINGLE);
        if let Some(at) = rng.pick(&field.anchors(piece).cells().collect::<Vec<_>>()) {
            field = field.after(piece, at).0;
        }
        Some(piece)
    }))
}
