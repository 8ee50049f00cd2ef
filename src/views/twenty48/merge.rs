//! What a slide's merges set off. It grows with the largest of them.

use super::slides::{merges, Merge, SLIDE_TIME};
use super::tile;
use crate::rules::twenty48::{Event, Tile, Twenty48};
use crate::ui::{vec2, Effects, Sound};
use crate::views::lattice::Lattice;

/// The least that a merge can make: 4.
const SMALLEST: Tile = Tile(2);
const EARNS_POINTS: u64 = 32;
const EARNS_CRUMBS: u64 = 128;
/// 256.
const EARNS_PRAISE: Tile = Tile(8);
const CRUMBS: usize = 12;

/// `landing` is the delay until the tiles meet.
pub(super) fn celebrate(
    before: &Twenty48,
    events: &[Event],
    landing: f64,
    lattice: &Lattice,
    effects: &mut Effects,
) {
    let merges = merges(events);
    let Some(&Merge { at, tile }) = merges.iter().max_by_key(|merge| merge.tile) else {
        return;
    };
    let centre = lattice.centre(at);
    effects.sound(landing - 0.4 * SLIDE_TIME, Sound::Pop(tile.0 - SMALLEST.0));
    if tile.value() >= EARNS_POINTS {
        let points = merges.iter().map(|merge| merge.tile.value()).sum();
        effects.points(landing, centre - vec2(0.0, 0.42 * lattice.pitch), points);
    }
    if tile.value() >= EARNS_CRUMBS {
        let (color, _) = tile::colors(tile);
        effects.burst(landing, centre, 0.7 * lattice.pitch, color, CRUMBS);
    }
    if tile >= EARNS_PRAISE && tile > before.largest() {
        let level = 1 + tile.0 - EARNS_PRAISE.0;
        effects.praise(landing, lattice.bounds().centre(), level.into());
    }
}
