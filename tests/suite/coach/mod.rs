//! The coach: what it claims, how well it plays, its reviews and its drills.

mod blocks;
mod budgets;
mod claims;
mod course;
mod reference;
mod reviews;
mod strength;

use quadrille::testing::catalog;
use quadrille::testing::coach::{AnyCoach, Review, Summary};
use quadrille::testing::rules::Game;

fn coach_of(game: &dyn Game) -> Box<dyn AnyCoach> {
    (catalog::find(game.name()).unwrap().coach)()
}

fn review(game: &dyn Game) -> Summary {
    Review::new(game, coach_of(game)).finish()
}
