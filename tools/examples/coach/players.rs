//! Three players, and the games that they are measured in.

use quadrille::testing::catalog::GameKind;
use quadrille::testing::coach::AnyCoach;
use quadrille::testing::rules::{Game, Rng, Status};

/// No seed from here on is used in tuning, whether of weights or of levels.
pub const FIRST_SEED: u64 = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Player {
    Random,
    Careful,
    Coach,
}

impl Player {
    pub fn choose(self, game: &dyn Game, coach: &mut dyn AnyCoach, rng: &mut Rng) -> u32 {
        let mv = match self {
            Self::Random => {
                let mut moves = game.moves();
                rng.shuffle(&mut moves);
                moves.pop()
            }
            Self::Careful => coach.careful_move(game, rng),
            Self::Coach => Some(coach.advise(game).mv),
        };
        mv.expect("a game in play has a move")
    }

    /// Until the game is over or stuck, or has reached the turn `limit`.
    pub fn play(self, game: &mut dyn Game, coach: &mut dyn AnyCoach, limit: usize, rng: &mut Rng) {
        while is_in_play(game) && game.turn() < limit {
            let mv = self.choose(game, coach, rng);
            game.play(mv).expect("the move is legal");
        }
    }
}

pub fn is_in_play(game: &dyn Game) -> bool {
    game.standing().status == Status::Playing
}

/// One of the window's ready-made modes for every third deal, and otherwise a level, all picked by lot.
pub fn usual_deal(kind: &GameKind, index: u64) -> Box<dyn Game> {
    let mut rng = Rng::new(index);
    let mut keys = if index.is_multiple_of(3) {
        Vec::from_iter(kind.about().modes.iter().map(ToString::to_string))
    } else {
        let levels = kind.ruleset.levels().into_iter();
        levels.map(|level| format!("level={level}")).collect()
    };
    rng.shuffle(&mut keys);
    let game = kind.ruleset.deal(&keys[0], FIRST_SEED + index);
    game.expect("the keys are the game's own")
}
