//! Trays that can be placed whole.

use super::{all_pieces, Blocks, Fit, Piece, Tray, TRAY_SLOTS};
use crate::rules::Rng;

/// Placements tried for one tray, over all its draws.
const BUDGET: u64 = 100_000;
const DRAWS: u32 = 300;

/// Draws from the full set, and draws again only if the tray cannot be placed.
pub(super) fn tray(game: &Blocks, rng: &mut Rng) -> Tray {
    let mut budget = BUDGET;
    for _ in 0..DRAWS {
        let tray = Tray([(); TRAY_SLOTS].map(|()| rng.pick(all_pieces())));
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
        let fitting: Vec<Piece> = all_pieces()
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
