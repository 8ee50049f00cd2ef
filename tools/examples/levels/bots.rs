//! Stand-ins for players. None sees the seed or the tiles to come.

use quadrille::testing::coach::{self, Careful, Coach};
use quadrille::testing::rules::blocks::Blocks;
use quadrille::testing::rules::link::Link;
use quadrille::testing::rules::match3::Match3;
use quadrille::testing::rules::twenty48::Twenty48;
use quadrille::testing::rules::{Rng, Status, Timeline};

#[derive(Clone, Copy)]
pub enum Bot {
    /// Random legal moves.
    Casual,
    /// The move that looks best one move ahead.
    Careful,
    /// Follows every hint.
    Coach,
}

pub trait Coached: Careful {
    type Coach: Coach<Game = Self>;
}

impl Bot {
    pub fn choose<G: Coached>(self, position: &G, coach: &mut G::Coach, rng: &mut Rng) -> G::Move {
        let mv = match self {
            Self::Casual => {
                let mut moves = position.moves();
                rng.shuffle(&mut moves);
                moves.pop()
            }
            // At a dead end the only move is a shuffle, which the careful bot does not consider.
            Self::Careful => position.careful_move(rng).or(position.moves().pop()),
            Self::Coach => Some(coach.opinion(position, None).mv),
        };
        mv.expect("a game in play has a move")
    }

    /// Plays until the game is over or stuck: needing a shuffle counts as a loss.
    pub fn play<G: Coached>(self, mut game: Timeline<G>, rng: &mut Rng) -> Timeline<G> {
        let mut coach = G::Coach::default();
        while game.standing().status == Status::Playing {
            let mv = self.choose(game.now(), &mut coach, rng);
            game.play(mv).expect("listed moves are legal");
        }
        game
    }
}

impl Coached for Link {
    type Coach = coach::link::LinkCoach;
}

impl Coached for Match3 {
    type Coach = coach::match3::Match3Coach;
}

impl Coached for Blocks {
    type Coach = coach::blocks::BlocksCoach;
}

impl Coached for Twenty48 {
    type Coach = coach::twenty48::Twenty48Coach;
}
