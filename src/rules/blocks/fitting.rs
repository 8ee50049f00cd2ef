//! Finds or builds a tray whose pieces can all be placed.

use super::{Blocks, Fit, Piece, Tray, TRAY_SLOTS};
use crate::rules::Rng;

/// The most placements that the dealer may try in checking that a tray fits, over all the draws for
/// that tray.
const BUDGET: u64 = 100_000;
pub(super) const DRAWS: u32 = 300;

/// Returns the first of these trays that can be placed whole, or None once the budget or the draws
/// run out.
pub(super) fn first_that_fits(game: &Blocks, trays: impl Iterator<Item = Tray>) -> Option<Tray> {
    let mut budget = BUDGET;
    for tray in trays.take(DRAWS as usize) {
        match game.field.fit(&tray, game.rotate, &mut budget) {
            Fit::Found(_) => return Some(tray),
            Fit::Impossible => {}
            Fit::Unknown => break,
        }
    }
    None
}

/// Returns a tray that is sure to fit, by placing each piece on a copy of the field as it is
/// chosen.
pub(super) fn constructed(game: &Blocks, pieces: &[Piece], rng: &mut Rng) -> Tray {
    let mut field = game.field;
    Tray([(); TRAY_SLOTS].map(|()| {
        let fitting: Vec<Piece> = pieces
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
