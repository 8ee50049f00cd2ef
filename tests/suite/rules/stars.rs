//! The conditions of the second and third star.

use crate::rules::waves::play;
use crate::setup;
use quadrille::testing::catalog;

#[test]
fn each_condition_that_a_win_meets_earns_a_star() {
    let stars = |board: &str, stars: &str, moves: &[&str]| {
        let mut game = setup("link", board, &format!("stars={stars}"));
        moves.iter().for_each(|mv| game.play_text(mv).unwrap());
        game.solution()
            .unwrap()
            .into_iter()
            .for_each(|mv| game.play(mv).unwrap());
        game.standing().stars_earned()
    };
    let rows = "1,1,1,1/2,2,3,3";
    assert_eq!(stars(rows, "no-shuffle,chain:2", &["a1-b1", "c1-d1"]), 3);
    assert_eq!(
        stars(rows, "no-shuffle,chain:2", &["a1-b1", "a2-b2", "c1-d1"]),
        2
    );
    assert_eq!(stars("1,2/2,1", "no-shuffle,chain:2", &[]), 1);
    assert_eq!(stars("1,2/2,1", "no-shuffle,chain:1", &[]), 2);
}

#[test]
fn match_3_counts_the_moves_that_its_closing_cascade_uses_up() {
    let board = "_,_,1,_,_/1,1,_,_,_/_,_,_,_,_/_,_,_,_,_/_,_,_,_,_";
    let game = play(
        board,
        "goals=strawberry:3 moves=5 stars=spare:2,spare:4",
        "c1-c2",
    );
    assert_eq!(
        (game.standing().moves_left, game.standing().stars_earned()),
        (Some(0), 3)
    );

    let board = "_,_,1,_,_/1,1,_,_,_/_,_,_,_,_/_,_,_,_,_/_,_,_,_,_/_,_,_,2,_/_,_,2,_,2";
    let keys = "goals=banana:3 moves=5 stars=spare:2,spare:4";
    let mut game = play(board, keys, "c1-c2");
    game.play_text("d6-d7").unwrap();
    assert_eq!(game.standing().stars_earned(), 2);
}

#[test]
fn a_condition_that_no_win_could_meet_is_refused() {
    for (game, board, keys) in [
        ("link", "1,1/2,2", "stars=spare:1,spare:2"),
        ("link", "1,1/2,2", "stars=no-shuffle,chain:6"),
        ("link", "1,1/2,2", "goals=fox moves=2 stars=spare:1,spare:2"),
        (
            "2048",
            "2,2,./.,.,./.,.,.",
            "goals=tile:4 moves=3 stars=spare:1,no-shuffle",
        ),
    ] {
        let error = catalog::find(game).unwrap().ruleset.setup(board, keys, 0);
        assert!(
            error.err().unwrap().to_string().starts_with("no win"),
            "{keys}"
        );
    }
}
