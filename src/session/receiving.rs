//! What the window does with a code: one deal, one game. Text mode always begins a game of its own.

use crate::store::code::{CodeError, Opened};
use crate::store::{Entry, Ghost, Help, Opponent, Origin, Save, State, Store};

/// What a code asks of the player.
pub enum Received {
    /// To play its deal against a ghost.
    Race(Ghost),
    /// To play its deal, perhaps against a score, or to look at the moves that are in it.
    Game(Opened),
}

impl Received {
    pub fn of(opened: Opened, store: &Store) -> Result<Self, CodeError> {
        Ok(match opened.senders_help {
            Some(_) => Self::Race(Ghost::of_friend(&opened, store.rulesets())?),
            None => Self::Game(opened),
        })
    }

    /// Joins the game of that deal which is under way, or else begins one.
    pub fn into_game(self, store: &mut Store) -> Result<Save, CodeError> {
        let (deal, opponent) = match &self {
            Self::Race(ghost) => {
                let theirs = ghost.open(store.rulesets())?.game;
                (
                    State::deal_of(&*theirs),
                    Opponent::of_ghost(ghost.clone(), &*theirs),
                )
            }
            Self::Game(opened) => (State::deal_of(&*opened.game), Opponent::Score(opened.rival)),
        };
        store.refresh();
        if let Some(mut save) = self.game_under_way(deal, store) {
            store.join(&mut save, opponent);
            return Ok(save);
        }
        match self {
            Self::Race(ghost) => store.start_race(ghost),
            Self::Game(opened) => Ok(store.start_opened(opened)),
        }
    }

    fn game_under_way(&self, deal: u64, store: &mut Store) -> Option<Save> {
        let friends_moves = match self {
            Self::Game(opened) => Some(opened.game.record()).filter(|it| !it.moves.is_empty()),
            Self::Race(_) => None,
        };
        let is_alike = |Entry { state, .. }: &Entry| {
            state.deal == deal && (state.help() == Help::Shared) == friends_moves.is_some()
        };
        let alike = store
            .games()
            .filter(|game| game.has_moves && is_alike(game.entry));
        let alike = Vec::from_iter(alike.map(|game| (game.key, game.entry.state.clone())));
        // A try that was left for another, which has since been finished, is not under way.
        let latest_of = |origin| {
            let games = alike.iter().filter(|(_, state)| state.origin == origin);
            games
                .max_by_key(|(_, state)| state.rank())
                .filter(|(_, state)| !state.status.is_over())
        };
        let (key, _) = latest_of(Origin::Own).or(latest_of(Origin::Friend))?;
        let save = store.load(*key)?;
        let is_played_on =
            |moves: &[u32]| save.entry().state.has_own_move && save.has_been_through(moves);
        friends_moves
            .is_none_or(|record| is_played_on(&record.moves))
            .then_some(save)
    }
}
