//! Hints and reviews. A coach is given positions, which hold only what the player sees: no seed reaches it.

pub mod blocks;
pub mod link;
pub mod match3;
pub mod twenty48;

mod review;

pub use review::{Note, Review};

use crate::rules::{Game, Move, Rules};

/// One game's coach. It counts its effort in nodes, so every platform and every pace gives the same opinion.
pub trait Coach: Default + 'static {
    type Game: Rules;

    /// Starts on a position that has a move. With `played`, the opinion also tells what that move costs.
    fn begin(&mut self, position: &Self::Game, played: Option<MoveOf<Self>>);
    /// Thinks for a fraction of a millisecond.
    fn step(&mut self) -> Option<Opinion<MoveOf<Self>>>;

    fn opinion(
        &mut self,
        position: &Self::Game,
        played: Option<MoveOf<Self>>,
    ) -> Opinion<MoveOf<Self>> {
        self.begin(position, played);
        until_some(|| self.step())
    }
}

fn until_some<T>(mut step: impl FnMut() -> Option<T>) -> T {
    loop {
        if let Some(result) = step() {
            return result;
        }
    }
}

pub type MoveOf<C> = <<C as Coach>::Game as Rules>::Move;

/// A [`Coach`] of any game, with packed moves. This is where the position is parted from the seed.
pub trait AnyCoach {
    fn consider(&mut self, game: &dyn Game, played: Option<u32>);
    fn think(&mut self) -> Option<Opinion<u32>>;

    /// Thinks to the end about a game that has a move.
    fn advise(&mut self, game: &dyn Game) -> Opinion<u32> {
        self.consider(game, None);
        until_some(|| self.think())
    }
}

impl<C: Coach> AnyCoach for C {
    fn consider(&mut self, game: &dyn Game, played: Option<u32>) {
        self.begin(game.timeline::<C::Game>().now(), played.map(Move::unpack));
    }

    fn think(&mut self) -> Option<Opinion<u32>> {
        let Opinion {
            mv,
            reason,
            outlook,
            regret,
            doomed,
        } = self.step()?;
        Some(Opinion {
            mv: mv.pack(),
            reason,
            outlook,
            regret,
            doomed,
        })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Opinion<M> {
    pub mv: M,
    pub reason: Reason,
    /// How well the position stands, from 0 to 1.
    pub outlook: f32,
    /// How much outlook the played move gives away.
    pub regret: f32,
    /// It is proved that the board or the tray cannot be finished.
    pub doomed: bool,
}

/// A key in the string files and the values for its blanks. A value that starts with `@` is itself a key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    pub key: &'static str,
    pub values: Vec<String>,
}

impl Reason {
    fn plain(key: &'static str) -> Self {
        Self {
            key,
            values: Vec::new(),
        }
    }

    fn with(key: &'static str, value: impl ToString) -> Self {
        Self {
            key,
            values: vec![value.to_string()],
        }
    }
}
