//! What a tap on a game would open, worked out once for as long as the store stands still.

use crate::catalog::GameKind;
use crate::content::{Stage, World};
use crate::rules::Mode;
use crate::session::{journey, Choice};
use crate::store::{Category, Store};
use crate::ui::{grouped, Strings, TileSet};
use crate::words;
use std::cmp::Reverse;

pub struct Offer {
    pub kind: &'static GameKind,
    pub mode: Mode,
    pub stage: Option<&'static Stage>,
    pub world: World,
    /// Of the game in progress, once it has a move.
    pub score: Option<u64>,
    /// In this mode.
    best: u64,
    pub stars: u32,
    pub tile_set: Option<TileSet>,
    /// Greater for a game that was played later, and nothing for one that never was.
    pub recency: Option<(Reverse<u32>, u64)>,
}

impl Offer {
    pub fn of(kind: &'static GameKind, store: &Store) -> Self {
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

    /// The line under the game's name.
    pub fn status(&self, strings: &Strings) -> String {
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
