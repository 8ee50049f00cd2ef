//! The careful bot's games of a level, by which its moves and stars are set.

use super::Maker;
use crate::coach::AnyCoach;
use crate::rules::{pause, sort_by_key, Game, Rng, Status};

/// The work after which the bot begins no further game. Looking at a move costs a unit for each
/// letter of the board. Only boards far larger than the path's reach it.
const MOST_WORK: usize = 12_000_000;

pub(super) struct Trials {
    coach: Box<dyn AnyCoach>,
    /// The moves that each won game took, the fewest first.
    wins: Vec<u32>,
    games: usize,
    work: usize,
}

impl Trials {
    pub(super) fn new(maker: &Maker) -> Self {
        Self {
            coach: (maker.coach)(),
            wins: Vec::new(),
            games: 0,
            work: 0,
        }
    }

    /// Plays one game. Needing a shuffle counts as a loss.
    pub(super) async fn play(&mut self, mut game: Box<dyn Game>, seed: u64) {
        if self.work > MOST_WORK {
            return;
        }
        let (mut rng, size) = (Rng::new(!seed), game.record().head.board.len());
        while game.standing().status == Status::Playing {
            self.work += size * game.moves().len();
            let mv = self.coach.careful_move(&*game, &mut rng);
            if mv.is_none_or(|mv| game.play(mv).is_err()) {
                break;
            }
            pause().await;
        }
        self.games += 1;
        if game.standing().status == Status::Won {
            self.wins.push(game.turn() as u32);
            sort_by_key(&mut self.wins, |&it| it);
        }
    }

    /// Returns the percentage of the games that were won.
    pub(super) fn share_won(&self) -> u32 {
        (100 * self.wins.len() / self.games.max(1)) as u32
    }

    /// Returns the moves in which this percentage of the games was won, or those of the longest win if
    /// fewer were won at all.
    pub(super) fn moves_to_win(&self, share: u32) -> Option<u32> {
        let wanted = (self.games * share as usize).div_ceil(100);
        self.wins
            .get(wanted.clamp(1, self.wins.len().max(1)) - 1)
            .copied()
    }
}
