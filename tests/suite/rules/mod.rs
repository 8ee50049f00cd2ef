mod blocks;
mod blocks_levels;
mod elements;
mod laws;
mod levels;
mod link;
mod link_levels;
mod match3;
mod refusals;
mod rush;
mod searches;
mod specials;
mod stars;
mod twenty48;
mod twenty48_puzzles;
pub mod waves;

use quadrille::rules::{Keys, Rules};

fn position<G: Rules>(board: &str, keys: &str) -> G {
    G::read(board, &mut Keys::read(keys).unwrap()).unwrap()
}
