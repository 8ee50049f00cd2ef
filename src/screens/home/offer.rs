//! What Home's cards offer: the one game to go on with, and each game's Classic.

use crate::catalog::{GameKind, GAMES};
use crate::content::{Stage, World};
use crate::rules::Mode;
use crate::screens::toolkit::classic;
use crate::session::{game_under_way, journey, Choice};
use crate::store::{Category, Store};
use crate::ui::{grouped, Strings, TileSet};

/// What the Continue card opens.
pub(super) struct Lead {
    pub kind: &'static GameKind,
    pub mode: Mode,
    /// The level's place in its world, if the mode is a level.
    pub stage: Option<&'static Stage>,
    pub world: World,
    /// The score so far, if the game has been begun.
    pub score: Option<u64>,
    /// Whether the player has yet to make a move in any game.
    pub is_first: bool,
}

impl Lead {
    pub(super) fn of(store: &Store) -> Self {
        let places = store.places();
        let last_of = |kind: &GameKind| places.last_played(kind.ruleset.name).map(|it| &it.1.state);
        let kind = GAMES
            .iter()
            .rev()
            .max_by_key(|kind| last_of(kind).map(|it| it.rank()))
            .unwrap_or(&GAMES[0]);
        let Choice { key, mode } = Choice::from_home(store, kind);
        let open = key
            .and_then(|key| store.entry(key))
            .map(|entry| &entry.state);
        let mode = open.map_or(mode, |state| state.mode.clone());
        Self {
            kind,
            stage: journey::stage_of(kind, &mode),
            world: journey::world_of(
                kind,
                &mode,
                open.or(last_of(kind)).map_or(0, |state| state.deal),
            ),
            score: open
                .filter(|state| state.moves > 0)
                .map(|state| state.score),
            is_first: last_of(kind).is_none(),
            mode,
        }
    }
}

/// What a game's card says of its Classic.
pub(super) struct Classic {
    pub kind: &'static GameKind,
    pub tile_set: Option<TileSet>,
    /// The score of the Classic that is under way, if there is one.
    score: Option<u64>,
    best: u64,
}

impl Classic {
    pub(super) fn of(kind: &'static GameKind, store: &Store) -> Self {
        let mode = classic(kind, store);
        let begun = game_under_way(store, kind, &mode).filter(|it| it.1.state.moves > 0);
        Self {
            kind,
            tile_set: journey::chosen_tiles(store, kind),
            score: begun.map(|it| it.1.state.score),
            best: store.tally().best(kind.ruleset.name, &Category::Mode(mode)),
        }
    }

    /// Returns the line under the game's name.
    pub(super) fn status(&self, strings: &Strings) -> String {
        match self.score {
            Some(score) => strings.fill("home.continue", &[&grouped(score)]),
            None if self.best > 0 => strings.fill("home.best", &[&grouped(self.best)]),
            None => strings
                .get(&format!("tagline.{}", self.kind.ruleset.name))
                .into(),
        }
    }
}
