//! Following hints wins.

use super::coach_of;
use crate::{deal, effort};
use quadrille::testing::catalog;
use quadrille::testing::rules::link::Gravity;
use quadrille::testing::rules::{Game, Status};

fn follow(mut game: Box<dyn Game>, limit: usize) -> Status {
    let mut coach = coach_of(&*game);
    while game.standing().status == Status::Playing && game.turn() < limit {
        game.play(coach.advise(&*game).mv).unwrap();
    }
    game.standing().status
}

#[test]
fn following_hints_clears_link_and_never_loses_fair_blocks() {
    for (seed, gravity) in (0..33).zip(Gravity::ALL.into_iter().cycle()) {
        let game = deal(
            "link",
            &format!("size=6x8 kinds=24 gravity={gravity}"),
            seed,
        );
        assert_eq!(follow(game, 99), Status::Won, "{gravity} seed {seed}");
    }
    assert_eq!(follow(deal("blocks", "size=5x5", 0), 600), Status::Playing);
    assert_eq!(follow(deal("2048", "", 0), 300), Status::Playing);
}

#[test]
fn following_hints_wins_every_puzzle_and_every_link_level() {
    let once_lost = [6, 9, 13, 14, 24, 31, 39, 41, 43, 44, 51, 60, 85];
    for name in ["2048", "blocks", "link"] {
        for level in catalog::find(name).unwrap().ruleset.levels() {
            if level.0 % effort(6, 1) == 0 || name == "blocks" && once_lost.contains(&level.0) {
                let game = deal(name, &format!("level={level}"), 7);
                assert_eq!(follow(game, 999), Status::Won, "{name} level {level}");
            }
        }
    }
}
