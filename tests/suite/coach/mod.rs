//! The coach: what it claims, how well it plays, its reviews and its drills.

mod claims;
mod course;
mod reference;
mod reviews;
mod strength;

use quadrille::testing::catalog;
use quadrille::testing::coach::{AnyCoach, Depth, Review};
use quadrille::testing::rules::Game;

fn coach_of(game: &dyn Game) -> Box<dyn AnyCoach> {
    (catalog::find(game.name()).unwrap().coach)()
}

fn review(game: &dyn Game) -> Review {
    let mut coach = coach_of(game);
    let mut review = Review::new(game, &*coach, Depth::Notes);
    while !review.is_done() {
        review.step(&mut *coach);
    }
    review
}
