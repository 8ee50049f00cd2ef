//! What a tap on a game's card would open. It is worked out once, and kept until the store changes.

use crate::catalog::GameKind;
use crate::content::{Stage, World};
use crate::rules::Mode;
use crate::session::{journey, Choice};
use crate::store::{Category, Store};
use crate::ui::{grouped, Strings, TileSet};
use crate::words;
use std::cmp::Reverse;

pub(super) struct Offer {
    pub kind: &'static GameKind,
    pub mode: Mode,
    pub stage: Option<&'static Stage>,
    pub world: World,
    /// The score of the game in progress. It is `None` if there is no such game, or it has no move.
    pub score: Option<u64>,
    /// The player's best score in the mode that the game's card would open, or zero if there is
    /// none.
    best: u64,
    pub stars: u32,
    pub tile_set: Option<TileSet>,
    /// How recently the player played this kind of game, by which Home picks its Continue card. A
    /// greater value is later, though imported games rank behind the others. `None` means never.
    pub recency: Option<(Reverse<u32>, u64)>,
}

impl Offer {
    pub(super) fn of(kind: &'static GameKind, store: &Store) -> Self {
        let name = kind.ruleset.name;
        let Choice { key, mode } = Choice::from_home(store, kind);
        let last = store
            .places()
            .last_played(name)
            .map(|(_, entry)| &entry.state);
        let open = key
            .and_then(|key| store.entry(key))
            .map(|entry| &entry.state);
        let mode = open.map_or(mode, |state| state.mode.clone());
        Self {
            kind,
            stage: journey::stage_of(kind, &mode),
            world: journey::world_of(kind, &mode, open.or(last).map_or(0, |state| state.deal)),
            score: open
                .filter(|state| state.moves > 0)
                .map(|state| state.score),
            best: store.tally().best(name, &Category::Mode(mode.clone())),
            stars: journey::stars_in(store.tally(), journey::stages(kind)),
            tile_set: journey::chosen_tiles(store, kind),
            recency: last.map(|state| state.rank()),
            mode,
        }
    }

    /// Returns the line under the game's name on its Home card. It gives the level reached, the
    /// score so far, the best score or the mode, or else the game's tagline.
    pub(super) fn status(&self, strings: &Strings) -> String {
        match (self.stage, self.score) {
            (Some(stage), _) if self.recency.is_some() => words::place(strings, stage),
            (None, Some(score)) => strings.fill("home.continue", &[&grouped(score)]),
            (None, None) if self.best > 0 => strings.fill("home.best", &[&grouped(self.best)]),
            (None, None) if self.recency.is_some() => {
                words::mode(strings, self.kind.ruleset.name, &self.mode)
            }
            _ => strings
                .get(&format!("tagline.{}", self.kind.ruleset.name))
                .into(),
        }
    }
}
