//! The player's own path: which games are on it, where they have got to, and what comes next.

use crate::catalog::{GameKind, GAMES};
use crate::content::{Stage, World};
use crate::medley;
use crate::rules::joined;
use crate::store::Store;

/// The setting that lists the games which the player has left off the path, with commas between.
const LEFT_OUT: &str = "left-out";

/// The path through the worlds, with only the games that the player wants on it.
#[derive(Clone)]
pub(crate) struct Path {
    games: Vec<&'static str>,
    has_finales: bool,
}

impl Path {
    pub(crate) fn whole() -> Self {
        let games = GAMES.iter().map(|kind| kind.ruleset.name).collect();
        Self {
            games,
            has_finales: true,
        }
    }

    pub(super) fn only(kind: &GameKind) -> Self {
        let games = vec![kind.ruleset.name];
        Self {
            games,
            has_finales: false,
        }
    }

    pub(crate) fn of(store: &Store) -> Self {
        let left_out = Vec::from_iter(store.setting(LEFT_OUT).unwrap_or("").split(','));
        let mut path = Self::whole();
        path.games.retain(|game| !left_out.contains(game));
        if path.games.is_empty() {
            Self::whole()
        } else {
            path
        }
    }

    pub(crate) fn has(&self, game: &str) -> bool {
        self.games.contains(&game) || game == medley::NAME && self.has_finales
    }

    /// Returns the blueprint of a Medley of the games on this path.
    pub(crate) fn games_for_medley(&self) -> String {
        if self.games.len() == GAMES.len() {
            String::new()
        } else {
            joined(&self.games, "+")
        }
    }

    /// Puts a game on the path, or leaves it off. Returns false if it is the only one, and so stays.
    pub(crate) fn toggle(store: &mut Store, kind: &GameKind) -> bool {
        let (path, name) = (Self::of(store), kind.ruleset.name);
        if path.games == [name] {
            return false;
        }
        let all = Self::whole().games.into_iter();
        let left_out = all.filter(|&game| path.has(game) == (game == name));
        let list = joined(left_out, ",");
        store.set(LEFT_OUT, if list.is_empty() { "none" } else { &list });
        true
    }

    /// Lists a world's levels on this path, whose stars build its village.
    pub(crate) fn levels_in(&self, world: World) -> impl Iterator<Item = &'static Stage> + '_ {
        self.steps_in(world).filter(|stage| !stage.is_finale())
    }

    pub(crate) fn steps_in(&self, world: World) -> impl Iterator<Item = &'static Stage> + '_ {
        let steps = medley::path_with_finales().iter().copied();
        steps.filter(move |stage| stage.world == world && self.has(stage.game))
    }

    /// Returns the first unwon step from the place that the player has reached, which is the last
    /// level that they played before having won it. It goes round to those that were skipped, and is
    /// `None` if all are won.
    pub(crate) fn next(&self, store: &Store) -> Option<&'static Stage> {
        let places = store.places();
        let played = self
            .games
            .iter()
            .chain(self.has_finales.then_some(&medley::NAME))
            .filter_map(|game| places.last_level(game));
        let reached = played.map(|it| &it.1.state).max_by_key(|it| it.rank());
        let place = reached.and_then(|state| {
            let mut steps = medley::path_with_finales().iter();
            steps.position(|it| it.game == state.game && Some(it.level) == state.mode.level())
        });
        self.round_from(place.unwrap_or(0))
            .find(|stage| is_unwon(store, stage))
    }

    /// Returns the step that a win leads on to: the first unwon one after it, or else the very next.
    pub(crate) fn after(&self, store: &Store, won: &Stage) -> &'static Stage {
        let place = medley::path_with_finales()
            .iter()
            .position(|&it| it == won)
            .unwrap_or(0);
        let onward = || self.round_from(place + 1);
        let unwon = onward().find(|&stage| stage != won && is_unwon(store, stage));
        unwon
            .or(onward().next())
            .unwrap_or(medley::path_with_finales()[0])
    }

    fn round_from(&self, place: usize) -> impl Iterator<Item = &'static Stage> + '_ {
        let (earlier, later) = medley::path_with_finales().split_at(place);
        let steps = later.iter().chain(earlier).copied();
        steps.filter(|stage| self.has(stage.game))
    }
}

fn is_unwon(store: &Store, stage: &Stage) -> bool {
    store.tally().stars(stage.game, stage.level) == 0
}
