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
    /// Plays until the game is over or stuck: needing a shuffle counts as a loss.
    pub fn play<G: Coached>(self, mut game: Timeline<G>, rng: &mut Rng) -> Timeline<G> {
        let mut coach = G::Coach::default();
        while game.standing().status == Status::Playing {
            let mv = match self {
                Self::Casual => {
                    let mut moves = game.now().moves();
                    rng.shuffle(&mut moves);
                    moves.pop()
                }
                Self::Careful => game.now().careful_move(rng),
                Self::Coach => Some(coach.opinion(game.now(), None).mv),
            };
            game.play(mv.expect("a game in play has a move"))
                .expect("listed moves are legal");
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
