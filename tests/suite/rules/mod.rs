mod blocks;
mod laws;
mod levels;
mod link;
mod match3;
mod refusals;
mod searches;
mod specials;
mod twenty48;

use quadrille::rules::{Keys, Rules};

fn position<G: Rules>(board: &str, keys: &str) -> G {
    G::read(board, &mut Keys::read(keys).unwrap()).unwrap()
}
