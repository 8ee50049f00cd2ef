mod blocks;
mod blocks_levels;
mod elements;
mod friendly;
mod laws;
mod levels;
mod link;
mod link_levels;
mod link_stages;
mod match3;
pub mod match3_stages;
mod refusals;
mod rush;
mod searches;
mod specials;
mod stars;
mod twenty48;
mod twenty48_puzzles;
pub mod waves;

use quadrille::testing::rules::{Checked, Dealing, LevelSpec, Rules, Ruleset, WrittenLevel};

fn position<G: Rules>(board: &str, keys: &str) -> G {
    read(board, keys).unwrap()
}

fn read<G: Rules>(board: &str, keys: &str) -> Checked<G> {
    G::read(&LevelSpec::read(board, keys, G::BOARD_KEYS)?)
}

/// Begins to deal the first level in the text of a level file.
pub fn begin_written<G: Rules>(file: &str, seed: u64) -> Checked<Dealing> {
    let spec = WrittenLevel::all(file)[0].spec(G::LEVEL_KEYS)?;
    Ruleset::of::<G>().begin_level(&spec, seed)
}
