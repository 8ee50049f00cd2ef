//! How a world's stars build its village.

use super::journey::stars_in;
use super::Path;
use crate::content::{World, PIECES};
use crate::store::{Store, Tally};

/// What a village has in all: its pieces, and last the host's crown.
pub(crate) const REWARDS: usize = PIECES + 1;
/// The stars that earn each reward in a world of 165. On a shorter path they shrink in proportion.
const MARKS: [u32; REWARDS] = [3, 8, 15, 24, 35, 48, 62, 77, 93, 110, 128, 146, 165];

/// A world's village, as a player on one path sees it.
#[derive(Clone, Copy)]
pub(crate) struct Village {
    pub world: World,
    /// How many of the rewards are there.
    pub built: usize,
    /// The stars that the player has on this path in the world, and the most that there are.
    pub stars: u32,
    pub most: u32,
}

impl Village {
    /// What the stars of the whole path have built is there on any path, and so is what a win on
    /// another has. So the choice of games neither builds nor removes anything by itself.
    pub(crate) fn of(tally: &Tally, path: &Path, world: World) -> Self {
        let built = Self::by_stars(tally, &Path::whole(), world).built;
        Self {
            built: built.max(tally.built(world.name())).min(REWARDS),
            ..Self::by_stars(tally, path, world)
        }
    }

    fn by_stars(tally: &Tally, path: &Path, world: World) -> Self {
        let stars = stars_in(tally, path.levels_in(world));
        let most = 3 * path.levels_in(world).count() as u32;
        let bare = Self {
            world,
            built: 0,
            stars,
            most,
        };
        let built = (0..REWARDS).filter(|&it| stars >= bare.mark(it)).count();
        Self { built, ..bare }
    }

    /// Returns the stars that earn a reward, by its number from 0.
    pub(crate) fn mark(&self, reward: usize) -> u32 {
        (MARKS[reward] * self.most).div_ceil(MARKS[PIECES])
    }

    /// Returns how many more stars the next reward needs, or `None` once all are there. It is zero
    /// if the games on the path have changed, so that any win here will do.
    pub(crate) fn stars_wanted(&self) -> Option<u32> {
        (self.built < REWARDS).then(|| self.mark(self.built).saturating_sub(self.stars))
    }

    /// Returns how far the stars are from the last reward's mark to the next one's, from 0 to 1.
    pub(crate) fn share_to_next(&self) -> f32 {
        let Some(wanted) = self.stars_wanted().filter(|&it| it > 0) else {
            return 1.0;
        };
        let last = self.built.checked_sub(1).map_or(0, |it| self.mark(it));
        let since = self.stars.saturating_sub(last);
        since as f32 / (since + wanted) as f32
    }

    /// Returns how many of the rewards the player has watched arrive.
    pub(crate) fn seen(&self, store: &Store) -> usize {
        let seen = store
            .setting(&self.seen_key())
            .and_then(|it| it.parse().ok());
        seen.unwrap_or(0)
    }

    pub(crate) fn note_seen(&self, store: &mut Store) {
        if self.seen(store) != self.built {
            store.set(&self.seen_key(), &self.built.to_string());
        }
    }

    fn seen_key(&self) -> String {
        format!("village-seen.{}", self.world.name())
    }

    pub(crate) fn all(store: &Store) -> [Self; 8] {
        let path = Path::of(store);
        World::ALL.map(|world| Self::of(store.tally(), &path, world))
    }
}

/// Builds what the stars on the player's path have earned in a world where they have just won.
pub(super) fn build_after_win(store: &mut Store, world: World) {
    let path = Path::of(store);
    let earned = Village::by_stars(store.tally(), &path, world).built;
    if earned > Village::of(store.tally(), &path, world).built {
        store.build(world.name(), earned as u8);
    }
}
