//! The effects of a slide's merges. They grow with the tile that is made, and are greatest for a
//! new largest tile.

use super::layout::Layout;
use super::slides::Merge;
use super::tile;
use crate::rules::twenty48::Tile;
use crate::ui::{vec2, Color, Effects, Shake, Sound};
use crate::views::well::LAMPLIGHT;

/// The smallest tile whose making earns a ring of light and shows its points. A merge that makes a
/// smaller tile only pulses.
const EARNS_RING: Tile = Tile(5);
const EARNS_SPARKLES: Tile = Tile(7);
/// The smallest tile whose making earns a fanfare and shakes the board, if it is the largest so
/// far.
const EARNS_FANFARE: Tile = Tile(6);
const EARNS_PRAISE: Tile = Tile(8);
/// A merge is heard this many seconds before the tiles meet, which is when the eye expects it.
const SOUND_LEAD: f64 = 0.04;
const SECOND_RING_LAG: f64 = 0.09;
const HARDEST_SHAKE: f32 = 8.0;
/// The smallest cell size, in layout units, at which a slide's points fit between two rows of
/// numbers.
const ROOM_FOR_POINTS: f32 = 70.0;

/// The merges of one slide, with what is needed to start their effects and sounds.
pub(super) struct Merges<'a> {
    pub merges: &'a [Merge],
    /// The largest tile on the board before this slide, which a merge must beat to earn a fanfare.
    pub record: Tile,
    /// The seconds from now until the merging tiles meet.
    pub landing: f64,
}

impl Merges<'_> {
    pub(super) fn points(&self) -> u64 {
        self.merges.iter().map(|merge| merge.tile.value()).sum()
    }

    /// Starts the merges' effects and sounds. Returns a shake for the board if they make a new
    /// largest tile of at least `EARNS_FANFARE`, and otherwise None.
    pub(super) fn celebrate(&self, layout: &Layout, effects: &mut Effects) -> Option<Shake> {
        let best = *self.merges.iter().max_by_key(|merge| merge.tile)?;
        effects.sound(self.landing - SOUND_LEAD, Sound::Merge(best.tile.0));
        for &merge in self.merges {
            self.ring(merge, layout, effects);
        }
        let is_record = best.tile > self.record;
        self.say(best, layout, effects);
        if !is_record || best.tile < EARNS_FANFARE {
            return None;
        }
        self.fanfare(best, layout, effects);
        let reach = 2.0 + f32::from(best.tile.0 - EARNS_FANFARE.0);
        Some(Shake {
            start: effects.now + self.landing,
            reach: reach.min(HARDEST_SHAKE),
        })
    }

    fn ring(&self, Merge { at, tile }: Merge, layout: &Layout, effects: &mut Effects) {
        let centre = layout.lattice.centre(at);
        let pitch = layout.lattice.pitch;
        if tile >= EARNS_RING {
            let radius = pitch * (0.7 + 0.05 * f32::from(tile.0));
            let color = tile::color(tile).mix(Color::WHITE, 0.5);
            effects.shock_ring(self.landing, centre, radius, color);
        }
        if tile >= EARNS_SPARKLES {
            effects.starburst(self.landing, centre, 0.5 * pitch, usize::from(tile.0));
        }
    }

    fn fanfare(&self, Merge { at, tile }: Merge, layout: &Layout, effects: &mut Effects) {
        let centre = layout.lattice.centre(at);
        let pitch = layout.lattice.pitch;
        let count = 2 * usize::from(tile.0);
        let radius = pitch * (0.6 + 0.14 * f32::from(tile.0));
        effects.shock_ring(self.landing + SECOND_RING_LAG, centre, radius, LAMPLIGHT);
        effects.starburst(self.landing + SECOND_RING_LAG, centre, 0.62 * pitch, count);
        effects.sound(self.landing, Sound::NewLargest);
    }

    /// Shows the praise and the points of a slide whose best merge is large enough to earn them.
    /// They go outside the board or between two rows, so that they never hide a number. The points
    /// are left out if only the praise has room.
    fn say(&self, Merge { at, tile }: Merge, layout: &Layout, effects: &mut Effects) {
        let lattice = layout.lattice;
        let is_praised = tile > self.record && tile >= EARNS_PRAISE;
        if is_praised {
            effects.praise(self.landing, u32::from(1 + tile.0 - EARNS_PRAISE.0));
        }
        if tile < EARNS_RING {
            return;
        }
        if lattice.pitch >= ROOM_FOR_POINTS && !(is_praised && at.y == 0) {
            let seam = lattice.centre(at) - vec2(0.0, lattice.pitch / 2.0 - 5.0);
            effects.points(self.landing, seam, self.points());
        } else if !is_praised {
            effects.points_outside(self.landing, self.points());
        }
    }
}
