//! Link against the clock.

use crate::{deal, setup};
use quadrille::testing::catalog;
use quadrille::testing::rules::link::Link;
use quadrille::testing::rules::{Game, Status};
use quadrille::testing::store::code;

fn time_left(game: &dyn Game) -> u32 {
    game.standing().clock.unwrap().left
}

fn play_pair(game: &mut dyn Game) {
    game.play(game.solution().unwrap()[0]).unwrap();
}

#[test]
fn time_passes_only_by_waits_and_each_pair_adds_some() {
    let mut game = deal("link", "rush=on", 1);
    assert_eq!(time_left(&*game), 400);
    game.play_text("wait:120").unwrap();
    assert_eq!(time_left(&*game), 280);
    play_pair(&mut *game);
    assert_eq!(time_left(&*game), 305);
    game.play_text("wait:304").unwrap();
    assert_eq!(game.standing().status, Status::Playing);
    game.play_text("wait:1").unwrap();
    assert_eq!(
        (game.standing().status, game.moves().len()),
        (Status::Lost, 0)
    );
    game.undo().unwrap();
    assert_eq!(time_left(&*game), 1);
}

#[test]
fn a_wait_is_refused_outside_rush_and_past_its_limits() {
    assert!(deal("link", "", 1).play_text("wait:5").is_err());
    let mut game = deal("link", "rush=on", 1);
    for wait in ["wait:0", "wait:32768", "wait:-1", "wait:"] {
        let error = game.play_text(wait).unwrap_err().to_string();
        assert!(
            error.starts_with("a wait must be from 1 to 32767"),
            "{error}"
        );
    }
    assert_eq!(game.turn(), 0);
}

#[test]
fn quick_pairs_of_any_kind_build_the_chain_and_a_slow_one_starts_it_anew() {
    let mut game = setup("link", "1,1,2,2,3,3,4,4/5,5,6,6,7,7,7,7", "rush=on");
    let mut gains = Vec::new();
    for moves in [
        "a1-b1",
        "wait:30 c1-d1",
        "e1-f1",
        "wait:20 wait:11 e2-f2",
        "wait:31 g2-h2",
    ] {
        let before = game.standing().score;
        moves.split(' ').for_each(|mv| game.play_text(mv).unwrap());
        gains.push(game.standing().score - before);
    }
    assert_eq!(gains, [10, 20, 30, 10, 10]);
}

#[test]
fn a_stuck_board_is_shuffled_at_once() {
    let mut game = setup("link", "1,2,3/2,1,3", "rush=on");
    game.play_text("c1-c2").unwrap();
    assert_eq!(
        (game.standing().status, game.record().supplies.len()),
        (Status::Playing, 1)
    );
}

#[test]
fn each_cleared_board_brings_a_harder_one_and_the_whole_run_replays() {
    let mut game = deal("link", "rush=on", 7);
    let mut kinds = Vec::new();
    while !game.standing().status.is_over() {
        let slots = game.timeline::<Link>().now().slots().values().iter();
        kinds.push(slots.filter_map(|slot| slot.kind()).max().unwrap());
        for mv in game.solution().unwrap() {
            game.play_text("wait:15")
                .and_then(|()| game.play(mv))
                .unwrap();
            assert!(time_left(&*game) <= 600);
        }
    }
    assert!(
        kinds.len() == 10 && kinds.is_sorted_by(|a, b| a < b),
        "{kinds:?}"
    );
    assert_eq!(game.standing().status, Status::Won);
    let code = code::of_game(&*game, &catalog::find("link").unwrap().ruleset);
    let copy = code::open(&code, &catalog::rulesets()).unwrap().game;
    assert_eq!(copy.standing(), game.standing());
}
