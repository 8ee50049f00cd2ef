//! Which world a game is set in, and the tile sets that stars unlock.

use crate::catalog::{self, GameKind, GAMES};
use crate::content::{Stage, World};
use crate::medley;
use crate::rules::Mode;
use crate::store::{Store, Tally};
use crate::ui::TileSet;

/// The number of stars that unlocks each tile set. The stars of all games count together.
const PRICES: [(TileSet, u32); 8] = [
    (TileSet::Snacks, 6),
    (TileSet::Jewels, 15),
    (TileSet::Bricks, 27),
    (TileSet::Timber, 45),
    (TileSet::Sweets, 70),
    (TileSet::Quilt, 100),
    (TileSet::Lantern, 140),
    (TileSet::Crystal, 200),
];
/// The setting that holds how many stars the player had when they last saw new tiles in the
/// collection.
const STARS_SEEN: &str = "stars-seen";
const USUAL_TILES: &str = "usual";

pub(crate) fn stages(kind: &GameKind) -> &[Stage] {
    kind.campaign().stages()
}

/// Returns the step of the path that a game and a mode stand for, which is a level or a finale.
pub(crate) fn stage_of(game: &str, mode: &Mode) -> Option<&'static Stage> {
    let level = mode.level()?;
    match catalog::find(game) {
        Ok(kind) => kind.campaign().stage(level),
        Err(_) => medley::path_with_finales()
            .iter()
            .copied()
            .find(|it| it.game == game && it.level == level),
    }
}

/// Returns the world in which a game is set. A level has its own world. Any other deal gets one by
/// chance, which is the same for everyone who plays that deal.
pub(crate) fn world_of(kind: &GameKind, mode: &Mode, deal: u64) -> World {
    match stage_of(kind.ruleset.name, mode) {
        Some(stage) => stage.world,
        None => World::ALL[(deal % World::ALL.len() as u64) as usize],
    }
}

/// A run's stages travel through the worlds, and then round again.
pub(crate) fn world_of_stage(stage: u32) -> World {
    World::ALL[stage.saturating_sub(1) as usize % World::ALL.len()]
}

pub(crate) fn stars_in<'a>(tally: &Tally, stages: impl IntoIterator<Item = &'a Stage>) -> u32 {
    stages
        .into_iter()
        .map(|stage| u32::from(tally.stars(stage.game, stage.level)))
        .sum()
}

pub(crate) fn all_stars(tally: &Tally) -> u32 {
    GAMES
        .iter()
        .map(|kind| tally.stars_of_game(kind.ruleset.name))
        .sum()
}

pub(crate) fn price(set: TileSet) -> u32 {
    PRICES
        .iter()
        .find(|(priced, _)| *priced == set)
        .map_or(0, |&(_, price)| price)
}

/// Returns the tile sets that are unlocked when the stars rise from `before` to `after`.
pub(crate) fn unlocked_between(before: u32, after: u32) -> impl Iterator<Item = TileSet> {
    PRICES
        .into_iter()
        .filter(move |&(_, price)| before < price && price <= after)
        .map(|(set, _)| set)
}

pub(crate) fn has_unseen_tiles(store: &Store) -> bool {
    let seen = store
        .setting(STARS_SEEN)
        .and_then(|stars| stars.parse().ok());
    let mut unseen = unlocked_between(seen.unwrap_or(0), all_stars(store.tally()));
    unseen.next().is_some()
}

pub(crate) fn note_tiles_seen(store: &mut Store) {
    if has_unseen_tiles(store) {
        store.set(STARS_SEEN, &all_stars(store.tally()).to_string());
    }
}

fn tiles_key(kind: &GameKind) -> String {
    format!("tiles.{}", kind.ruleset.name)
}

/// Returns the tile set that the player has chosen for a game. `None` means the usual tiles, which
/// also stand in for a set that has not been earned.
pub(crate) fn chosen_tiles(store: &Store, kind: &GameKind) -> Option<TileSet> {
    let set = TileSet::named(store.setting(&tiles_key(kind))?)?;
    let is_unlocked = all_stars(store.tally()) >= price(set);
    (is_unlocked && kind.about().tile_sets.contains(&set)).then_some(set)
}

pub(crate) fn choose_tiles(store: &mut Store, kind: &GameKind, set: Option<TileSet>) {
    store.set(&tiles_key(kind), set.map_or(USUAL_TILES, TileSet::name));
}
