//! A race between the player's game and a ghost: who is ahead, and who has won.

use crate::catalog::GameKind;
use crate::rules::{Game, Status};
use crate::store::{Entry, Ghost, Help, Store};
use std::cmp::Ordering;

pub(crate) struct Race {
    pub is_own: bool,
    /// The help that was had in the recorded game that the player is racing. It is `None` if that
    /// came from a plain code of a game, which does not say.
    pub ghosts_help: Option<Help>,
    ghost: Box<dyn Game>,
    /// The score of the recorded game that is being raced, before its first move and after each
    /// move.
    scores: Vec<u64>,
    /// The player's score at the finish line, which is after as many moves as the recorded opponent
    /// made. It is `None` until the player has made that many.
    score_at_line: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Outcome {
    /// How the player did against the recorded opponent. `Greater` means that the player won.
    pub order: Ordering,
    /// The points by which the race was won or lost. It is `None` if the race was decided by only
    /// one side meeting the level's goals.
    pub margin: Option<u64>,
}

/// Returns a game's turn and score before its first move and after each move. A wait in Rush does
/// not count as a move.
pub(crate) fn score_history(game: &dyn Game) -> Vec<(usize, u64)> {
    let mut replay = game.duplicate();
    replay.seek(0);
    let mut history = vec![(0, replay.standing().score)];
    for &mv in &game.record().moves[..game.turn()] {
        if replay.redo().is_ok() && !game.is_wait(mv) {
            history.push((replay.turn(), replay.standing().score));
        }
    }
    history
}

fn moves_made(game: &dyn Game) -> usize {
    if game.standing().clock.is_none() {
        return game.turn();
    }
    let played = game.record().moves[..game.turn()].iter();
    played.filter(|&&mv| !game.is_wait(mv)).count()
}

impl Race {
    pub(super) fn new(ghost: &Ghost, game: &dyn Game, kind: &GameKind) -> Option<Self> {
        let opened = ghost.open(&[kind.ruleset]).ok()?;
        let history = score_history(&*opened.game).into_iter();
        let mut race = Self {
            is_own: ghost.is_own,
            ghosts_help: opened.senders_help,
            scores: history.map(|(_, score)| score).collect(),
            ghost: opened.game,
            score_at_line: None,
        };
        race.follow(game);
        Some(race)
    }

    /// Updates the player's score at the finish line, which is after as many moves as the ghost
    /// made. Call this after each move, undo or redo in the player's game.
    pub(super) fn follow(&mut self, game: &dyn Game) {
        self.score_at_line = match moves_made(game).cmp(&self.length()) {
            Ordering::Less => None,
            Ordering::Equal => Some(game.standing().score),
            Ordering::Greater => {
                let replayed = || Some(score_history(game)[self.length()].1);
                self.score_at_line.or_else(replayed)
            }
        };
    }

    pub(crate) fn ghost(&self) -> &dyn Game {
        &*self.ghost
    }

    /// Returns the number of moves that the recorded opponent made, not counting waits in Rush.
    pub(crate) fn length(&self) -> usize {
        self.scores.len() - 1
    }

    /// Returns the ghost's score after as many moves as the player has made, or its final score if
    /// it made fewer.
    pub(crate) fn ghosts_score(&self, game: &dyn Game) -> u64 {
        self.scores[moves_made(game).min(self.length())]
    }

    /// Whether the race ends after the recorded opponent's number of moves. That is so if their
    /// game was not over, since it can be raced only as far as it went.
    pub(crate) fn has_finish_line(&self) -> bool {
        !self.ghost.standing().status.is_over()
    }

    /// Returns the player's final score in the race: that at the finish line, or else that at the
    /// end of their game. It is `None` while the race is undecided.
    pub(crate) fn final_score(&self, game: &dyn Game) -> Option<u64> {
        let ours = game.standing();
        let at_line = self.score_at_line.filter(|_| self.has_finish_line());
        at_line.or(ours.status.is_over().then_some(ours.score))
    }

    pub(crate) fn outcome(&self, game: &dyn Game) -> Option<Outcome> {
        let ours = game.standing();
        let theirs = self.ghost.standing();
        let score = self.final_score(game)?;
        let [we_won, they_won] = [ours, theirs].map(|it| it.status == Status::Won);
        if !self.has_finish_line() && !ours.goals.is_empty() && we_won != they_won {
            let order = we_won.cmp(&they_won);
            return Some(Outcome {
                order,
                margin: None,
            });
        }
        Some(Outcome {
            order: score.cmp(&theirs.score),
            margin: Some(score.abs_diff(theirs.score)),
        })
    }
}

/// Returns the key of the player's best finished game of the same level or daily deal, to race
/// against. In a level, any win ranks above any defeat. It is `None` if there is no such game, and
/// in every other mode.
pub(crate) fn best_to_race(store: &mut Store, Entry { state: ours, .. }: &Entry) -> Option<u64> {
    let is_level = ours.mode.level().is_some();
    if !is_level && ours.mode.day().is_none() {
        return None;
    }
    let finished = store.games().filter(|game| {
        let state = &game.entry.state;
        let is_alike =
            state.game == ours.game && state.mode == ours.mode && state.dealer == ours.dealer;
        is_alike && game.has_moves && state.status.is_over() && game.entry.counts()
    });
    let best = finished.max_by_key(|game| {
        let state = &game.entry.state;
        (
            is_level && state.status == Status::Won,
            state.score,
            state.order,
        )
    });
    best.map(|game| game.key)
}

/// Returns the player's best score in their other games of the same deal, leaving out this game's
/// family, which shares its first moves. It is `None` if none of those has scored.
pub(crate) fn earlier_score(store: &mut Store, entry: &Entry) -> Option<u64> {
    let games = store.results().games();
    let earlier = games.filter(|it| it.family != entry.family && it.state.deal == entry.state.deal);
    earlier
        .map(|other| other.best)
        .max()
        .filter(|&best| best > 0)
}
