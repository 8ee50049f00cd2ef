//! Blocks' combos, full set, ice, and gems on pieces.

use crate::{deal, effort, setup, wander};
use quadrille::testing::catalog;
use quadrille::testing::rules::blocks::{Blocks, Piece, Placement};
use quadrille::testing::rules::{Game, Move, Rng, Status};
use std::collections::BTreeSet;

const EMPTY_ROW: &str = ".,.,.,.,.";

fn with_top(top: &str) -> String {
    format!(
        "{top}{}",
        format!("/{EMPTY_ROW}").repeat(5 - top.split('/').count())
    )
}

fn after(top: &str, keys: &str, moves: &str) -> Box<dyn Game> {
    let mut game = setup("blocks", &with_top(top), keys);
    moves.split(' ').for_each(|mv| game.play_text(mv).unwrap());
    game
}

fn level(text: &str, seed: u64) -> Box<dyn Game> {
    let level = format!("level 1: a\n{text}");
    crate::rules::begin_written::<Blocks>(&level, seed)
        .unwrap()
        .finish()
        .unwrap()
}

#[test]
fn a_combo_grows_with_each_clear_and_lasts_while_one_in_three_clears() {
    let board = format!(
        "{}1 . . . . . .\n{}",
        ". 1 1 1 1 1 1\n".repeat(4),
        ". . . . . . .\n".repeat(2)
    );
    let moves = "1@a1,2@a2,3@c6,1@d6,2@a3,3@e6,1@c7,2@d7,3@a4";
    let text = format!(
        "pieces={} combo=on goals=score:79 solution={moves}\n{board}",
        ["x"; 9].join("+")
    );
    let mut game = level(&text, 0);
    let course = moves.split(',').map(|mv| {
        let before = game.standing().score;
        game.play_text(mv).unwrap();
        (
            game.standing().score - before - 1,
            game.details().combo.unwrap(),
        )
    });
    assert_eq!(
        Vec::from_iter(course),
        [
            (10, (1, 3)),
            (20, (2, 3)),
            (0, (2, 2)),
            (0, (2, 1)),
            (30, (3, 3)),
            (0, (3, 2)),
            (0, (3, 1)),
            (0, (0, 0)),
            (10, (1, 3))
        ]
    );
}

#[test]
fn emptying_the_board_is_a_large_bonus_only_with_combos() {
    let score = |top, keys: &str| {
        after(top, &format!("tray=x+x {keys}"), "1@a1")
            .standing()
            .score
    };
    assert_eq!(score(".,1,1,1,1", "combo=on"), 511);
    assert_eq!(score(".,1,1,1,1", ""), 11);
    assert_eq!(score(".,1,1,1,1i", "combo=on"), 11);
}

#[test]
fn the_full_set_adds_its_pieces_and_only_when_it_is_named() {
    let dealt = |keys: &str| {
        let trays = (0..400).map(|seed| deal("blocks", keys, seed).details().tray.unwrap());
        BTreeSet::from_iter(trays.flat_map(|it| Vec::from_iter(it.split('+').map(String::from))))
    };
    let basic = dealt("boxes=on");
    let full = dealt("set=full");
    let boxed = dealt("boxes=on set=full");
    assert_eq!(
        [
            full.difference(&basic).count(),
            boxed.difference(&full).count()
        ],
        [8, 9]
    );
    assert!(["x./x./xx", ".x/.x/xx"].iter().all(|it| full.contains(*it)));
    for piece in ["x.x/xxx", ".x./xxx/.x.", "x./.x", "..x/.x./x.."] {
        assert!(boxed.contains(piece) && !full.contains(piece), "{piece}");
    }
}

#[test]
fn ice_takes_two_clears_and_keeps_its_gem_until_the_second() {
    let mut game = after(".,1i,2gi,3g,1", "tray=x+x+xx", "1@a1");
    assert_eq!(
        (game.board(), game.standing().goals[0].have),
        (with_top(".,1,2g,.,."), 1)
    );
    game.play_text("2@a1")
        .and_then(|()| game.play_text("3@d1"))
        .unwrap();
    assert_eq!(
        (game.board(), game.standing().status),
        (with_top(EMPTY_ROW), Status::Won)
    );
}

#[test]
fn two_lines_through_ice_at_once_are_one_clear() {
    let game = after(
        "1i,1,1,1,./1,.,.,.,./1,.,.,.,./1,.,.,.,.",
        "tray=....x/...../...../...../x....+x",
        "1@a1",
    );
    assert_eq!(game.board(), with_top("1,.,.,.,."));
}

#[test]
fn a_tray_that_would_fit_only_if_ice_went_at_once_has_no_solution() {
    let board = |block: &str| format!(".,1,1,1,{block}{}", "/1,.,1,.,1/.,1,.,1,.".repeat(2));
    assert!(setup("blocks", &board("1"), "tray=x+xxxxx")
        .solution()
        .is_ok());
    assert!(setup("blocks", &board("1i"), "tray=x+xxxxx")
        .solution()
        .is_err());
}

#[test]
fn a_gem_rides_on_its_piece_turns_with_it_and_counts_once_it_is_cleared() {
    let keys = "tray=rx+e/x+x rotate=on goals=ruby:1,emerald:1 moves=3";
    let mut game = after(".,.,1,.,1", keys, "1rr@a1");
    let colour = "xx".parse::<Piece>().unwrap().colour();
    assert_eq!(game.board(), with_top(&format!("{colour},{colour}r,1,.,1")));
    game.play_text("2rr@d1").unwrap();
    assert_eq!(
        game.board(),
        with_top(&format!("{EMPTY_ROW}/.,.,.,{colour}e,."))
    );
    assert_eq!(
        Vec::from_iter(game.standing().goals.iter().map(|it| it.have)),
        [1, 0]
    );
}

#[test]
fn bad_gems_and_goals_are_refused() {
    let ruleset = catalog::find("blocks").unwrap().ruleset;
    for (top, keys, expected) in [
        (".,.i,.,.,.", "", "at b1, '.i' is not a Blocks cell"),
        (".,1ig,.,.,.", "", "at b1, '1ig' is not a Blocks cell"),
        (
            EMPTY_ROW,
            "tray=re",
            "the piece 're' carries more than one gem",
        ),
        (EMPTY_ROW, "goals=ruby", "ruby must be from 1"),
        (
            EMPTY_ROW,
            "goals=gems",
            "the goal is gems, but the board has none",
        ),
        (EMPTY_ROW, "goals=opal:3", "'opal:3' is not a goal here"),
    ] {
        let error = ruleset
            .setup(&with_top(top), keys, 0)
            .err()
            .unwrap()
            .to_string();
        assert!(error.starts_with(expected), "{error}");
    }
}

#[test]
fn a_puzzle_shows_all_its_pieces_to_come() {
    let board = format!("1g 1 1 1 .\n{}", ". . . . .\n".repeat(4));
    let mut game = level(
        &format!("pieces=xx+xx+xx+x/x+xxx+r+x solution=?\n{board}"),
        0,
    );
    assert_eq!(game.details().upcoming.unwrap(), ["x/x", "xxx", "r", "x"]);
    ["1@a3", "2@a4", "3@c5"]
        .iter()
        .for_each(|mv| game.play_text(mv).unwrap());
    assert_eq!(
        (
            game.details().tray.unwrap(),
            game.details().upcoming.unwrap()
        ),
        ("x/x+xxx+r".into(), vec!["x".into()])
    );
    assert_eq!(deal("blocks", "moves=3", 0).details().upcoming, None);
}

#[test]
fn trays_bring_just_the_gems_that_are_needed_and_a_sketch_follows_the_game() {
    let board = "1i . . . . 1\n. . . . . .\n. . 2gi . . .\n. . . . . .\n. . . . . .\n3r 3 . . 3i 3";
    for seed in 0..effort(20, 500) {
        let mut game = level(
            &format!("moves=40 goals=gems,ruby:3,topaz:2 combo=on boxes=on set=full\n{board}"),
            seed,
        );
        let mut rng = Rng::new(seed);
        let line = game.solution().unwrap();
        while !game.moves().is_empty() {
            let before = game.timeline::<Blocks>().now().clone();
            match seed % 2 {
                0 => game.play(line[game.turn()]).unwrap(),
                _ => wander(&mut *game, 1, &mut rng),
            }
            let Placement { slot, turns, at } = Move::unpack(game.record().moves[game.turn() - 1]);
            let (sketch, _) = before
                .sketch()
                .after(before.tray().0[slot].unwrap().turned(turns), at);
            let now = game.timeline::<Blocks>().now();
            assert_eq!(
                (sketch.field, sketch.cost()),
                (*now.field(), now.sketch().cost())
            );
            assert_eq!(sketch.wins(), game.standing().status == Status::Won);
            let shown = game.board() + &game.details().tray.unwrap();
            for (goal, letter) in game.standing().goals.iter().zip(['g', 'r', 't']) {
                assert!(
                    goal.have + shown.matches(letter).count() as u64 <= goal.need,
                    "{shown}"
                );
            }
        }
    }
}
