//! Every search ends on boards that once kept it for minutes, and says no more than it knows.

use super::{coach_of, reference};
use crate::{board_of, setup};
use quadrille::testing::coach::Prospect;
use quadrille::testing::rules::Rng;

fn full_link_board(columns: usize, rows: usize, kinds: usize) -> String {
    let mut tiles = Vec::from_iter((0..columns * rows).map(|index| 1 + index / 2 % kinds));
    Rng::new(1).shuffle(&mut tiles);
    board_of(&Vec::from_iter(tiles.chunks(columns).map(Vec::from)))
}

#[test]
fn a_vast_rescue_gets_a_legal_hint_that_claims_no_win() {
    let game = setup(
        "link",
        &full_link_board(32, 20, 24),
        "goals=fox,frog moves=20",
    );
    let advice = coach_of(&*game).advise(&*game);
    assert_eq!(advice.prospect, Prospect::NoWinFound);
    reference::check(&*game, advice.mv, &advice.claim).unwrap();
}

#[test]
fn a_board_of_one_kind_gets_a_hint_though_a_chain_is_wanted() {
    let game = setup(
        "link",
        &full_link_board(32, 20, 1),
        "stars=no-shuffle,chain:5",
    );
    assert!(game.moves().contains(&coach_of(&*game).advise(&*game).mv));
}
