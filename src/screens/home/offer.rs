//! What Home's cards offer: the one game to go on with, and each game's Classic.

use crate::catalog;
use crate::catalog::{GameKind, GAMES};
use crate::content::{Stage, World};
use crate::medley;
use crate::rules::Mode;
use crate::screens::toolkit::{classic, Start, Thumbnail};
use crate::session::{game_under_way, journey, Path, Village};
use crate::store::{Category, Origin, Store};
use crate::ui::{Strings, TileSet};

/// What the Continue card opens.
pub(super) struct Lead {
    /// The name of a game, or of the Medley.
    pub game: &'static str,
    pub mode: Mode,
    /// The level's place in its world, if the mode is a level.
    pub stage: Option<&'static Stage>,
    /// The key of the game that is under way in that mode, if one is.
    key: Option<u64>,
    pub picture: Option<Thumbnail>,
    /// The village of the world that the player is in.
    pub village: Village,
    /// The score so far, if the game has been begun.
    pub score: Option<u64>,
    /// Whether the player has yet to make a move in any game.
    pub is_first: bool,
}

impl Lead {
    /// Continue goes on with the player's own game that they last moved in. If that one is over, it
    /// offers the next step on their path, or that game's Classic once every step is won.
    pub(super) fn of(store: &Store) -> Self {
        let (places, path) = (store.places(), Path::of(store));
        let mut own = places.iter().map(|it| &it.1.state);
        let last = own.find(|it| it.origin == Origin::Own && it.moves > 0);
        let kind = last
            .and_then(|it| catalog::find(&it.game).ok())
            .unwrap_or(&GAMES[0]);
        let unfinished = last.filter(|it| !it.status.is_over());
        let step = path.next(store);
        let (game, mode) = match (unfinished, step) {
            (Some(state), _) => (
                medley::ruleset_named(&state.game)
                    .unwrap_or(&kind.ruleset)
                    .name,
                state.mode.clone(),
            ),
            (None, Some(step)) => (step.game, Mode::Level(step.level)),
            (None, None) => (kind.ruleset.name, classic(kind, store)),
        };
        let open = game_under_way(store, game, &mode);
        let stage = journey::stage_of(game, &mode);
        let world = stage.or(step).map_or(World::Space, |it| it.world);
        Self {
            game,
            key: open.map(|it| it.0),
            picture: stage.and_then(|stage| Thumbnail::of_all(&[stage]).pop()),
            stage,
            village: Village::of(store.tally(), &path, world),
            score: open
                .map(|it| &it.1.state)
                .filter(|it| it.moves > 0)
                .map(|it| it.score),
            is_first: last.is_none(),
            mode,
        }
    }

    pub(super) fn start(&self) -> Start {
        let in_mode = || Start::in_mode(self.game, self.mode.clone());
        self.key.map_or_else(in_mode, Start::Resume)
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
        let begun =
            game_under_way(store, kind.ruleset.name, &mode).filter(|it| it.1.state.moves > 0);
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
            Some(score) => strings.fill("home.continue", &[&score]),
            None if self.best > 0 => strings.fill("home.best", &[&self.best]),
            None => strings
                .get(&format!("tagline.{}", self.kind.ruleset.name))
                .into(),
        }
    }
}
