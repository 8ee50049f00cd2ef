//! Deals friendly trays. The score's mix draws a tray, and the board can only change it for the
//! better: into one that empties the board, or from one that does not fit into one that does.

use super::fitting::{constructed, first_that_fits};
use super::{mix, sweep, Blocks, Tray};
use crate::rules::Rng;

/// When pieces that empty the board are found, they come this many times in so many.
const SWEEP_ODDS: (usize, usize) = (2, 3);

/// The most steps for finding such pieces in a trial game, which deals hundreds of trays. They are
/// enough for the short sweeps, and the careful player sees no others.
const STEPS_IN_TRIAL: u32 = 600;

impl Blocks {
    pub(crate) fn deal_friendly_in_trial(&mut self, rng: &mut Rng) {
        self.tray = tray(self, STEPS_IN_TRIAL, rng);
    }
}

pub(super) fn tray(game: &Blocks, steps: u32, rng: &mut Rng) -> Tray {
    let drawn = mix::draw_from_mix(game.score, rng);
    if rng.below(SWEEP_ODDS.1) < SWEEP_ODDS.0 {
        if let Some(tray) = with_sweep(game, drawn, steps, rng) {
            return tray;
        }
    }
    let most_awkward = mix::count_awkward(&drawn);
    let others = std::iter::repeat_with(|| mix::draw_from_mix(game.score, rng));
    let others = others.filter(|tray| mix::count_awkward(tray) <= most_awkward);
    let fitting = first_that_fits(game, std::iter::once(drawn).chain(others));
    fitting.unwrap_or_else(|| constructed(game, mix::handy_pieces(), rng))
}

/// Swaps as few of the tray's pieces as it can for some that empty the board. Returns None if it
/// finds no such pieces, or if the tray's others would not fit afterwards.
fn with_sweep(game: &Blocks, mut tray: Tray, steps: u32, rng: &mut Rng) -> Option<Tray> {
    let mut pieces = mix::handy_pieces().to_vec();
    rng.shuffle(&mut pieces);
    let mut kept = tray;
    for (slot, piece) in (0..).zip(sweep::pieces_that_sweep(&game.field, &pieces, steps)?) {
        tray.0[slot] = Some(piece);
        kept = kept.without(slot);
    }
    // The slots must not give away which pieces to play, or in what order.
    rng.shuffle(&mut tray.0);
    let swept = game.field.with_only([]);
    swept.takes(&kept, game.rotate).then_some(tray)
}
