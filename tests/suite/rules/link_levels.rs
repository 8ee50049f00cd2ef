//! Link's ice, keys and gates, and rescue.

use super::position;
use crate::{effort, move_texts, setup, wander};
use quadrille::testing::catalog;
use quadrille::testing::rules::link::{Digger, Dug, Link, Slot, Solver, Verdict};
use quadrille::testing::rules::{Game, Log, Rng, Rules, Status};

fn after(board: &str, keys: &str, moves: &[&str]) -> Box<dyn Game> {
    let mut game = setup("link", board, keys);
    moves.iter().for_each(|mv| game.play_text(mv).unwrap());
    game
}

#[test]
fn ice_blocks_paths_and_cannot_be_picked() {
    let mut game = setup("link", "#,#,#,#,#/1,3i,1,#,3/#,2,#,#,2", "");
    assert_eq!(move_texts(&*game), ["b3-e3"]);
    let error = game.play_text("b2-e2").unwrap_err().to_string();
    assert!(error.contains("b2 is frozen"), "{error}");
}

#[test]
fn a_pair_thaws_all_the_ice_beside_it_and_none_across_a_corner() {
    let game = after("2i,1,1,3i/4i,2i,4,3", "", &["b1-c1"]);
    assert_eq!(game.board(), "2,.,.,3/4i,2,4,3");
}

#[test]
fn ice_and_gates_stay_put_and_hold_tiles_up() {
    let game = after(
        "2,3,k1,k1/2i,g1,.,3/.,.,.,./.,.,1,1",
        "gravity=down",
        &["c4-d4"],
    );
    assert_eq!(game.board(), "2,3,.,./2i,g1,.,./.,.,.,k1/.,.,k1,3");
}

#[test]
fn a_tile_falls_in_the_move_that_thaws_it_or_opens_the_gate_under_it() {
    let game = after("3,2i,k1,k1/g1,.,#,#/.,.,2,3", "gravity=down", &["c1-d1"]);
    assert_eq!(game.board(), ".,.,.,./.,.,#,#/3,2,2,3");
}

#[test]
fn keys_open_all_the_gates_of_their_colour_and_no_others() {
    let board = "k1,k1,#,k2,k2/#,g1,#,g2,#/#,1,g1,1,#/#,#,#,#,#";
    assert_eq!(move_texts(&*after(board, "", &[])), ["a1-b1", "d1-e1"]);
    let game = after(board, "", &["a1-b1"]);
    assert_eq!(game.board(), ".,.,#,k2,k2/#,.,#,g2,#/#,1,.,1,#/#,#,#,#,#");
    assert_eq!(move_texts(&*game), ["b3-d3", "d1-e1"]);
}

#[test]
fn a_frozen_key_must_thaw_first_and_an_opening_gate_thaws_nothing() {
    let board = "k1i,1,1/k1,.,./.,.,./g1,2i,2";
    assert_eq!(move_texts(&*after(board, "", &[])), ["b1-c1"]);
    let game = after(board, "", &["b1-c1", "a1-a2"]);
    assert_eq!(game.board(), ".,.,./.,.,./.,.,./.,2i,2");
}

#[test]
fn a_rescue_is_won_by_its_animals_alone_and_lost_by_its_limit() {
    let board = "1,1,2,2/3,3,4,4";
    let keys = "goals=fox,panda moves=3 stars=spare:1,spare:2";
    let won = after(board, keys, &["a1-b1", "a2-b2"]);
    let goals = won.standing().goals.iter();
    assert_eq!(
        Vec::from_iter(goals.map(|it| (it.kind.name(), it.have, it.need))),
        [("fox", 2, 2), ("panda", 2, 2)]
    );
    assert_eq!((won.standing().stars_earned(), won.moves().len()), (2, 0));
    let on_the_last = after(board, keys, &["c1-d1", "a1-b1", "a2-b2"]);
    assert_eq!(on_the_last.standing().stars_earned(), 1);
    let lost = after(board, keys, &["c1-d1", "c2-d2", "a1-b1"]);
    assert_eq!(
        (lost.standing().status, lost.moves().len()),
        (Status::Lost, 0)
    );
}

#[test]
fn a_shuffle_costs_a_rescue_no_pair_and_its_solution_goes_through_one() {
    let mut game = setup("link", "1,2/2,1", "goals=fox moves=2");
    let line = game.solution().unwrap();
    game.play(line[0]).unwrap();
    assert_eq!(game.standing().moves_left, Some(2));
    line[1..].iter().for_each(|&mv| game.play(mv).unwrap());
    assert_eq!(game.standing().status, Status::Won);
}

#[test]
fn a_bad_board_gets_an_error_that_names_the_cell() {
    let ruleset = catalog::find("link").unwrap().ruleset;
    for (board, keys, expected) in [
        ("1,1/g2,.", "", "at a2, the gate has no keys"),
        ("1,1/k1,g1", "", "at a2, the key k1 needs exactly one twin"),
        (
            "k1,k1,g1/k1,k1,.",
            "",
            "at a1, the key k1 needs exactly one twin",
        ),
        ("1,1/k3,k3", "", "at a2, the key has no gate"),
        ("1,.,1i/.,.,.", "", "at c1, the ice has no tile beside it"),
        ("1,1/g1i,.", "", "at a2, 'g1i' is not a Link cell"),
        ("1,1/?,?", "", "at a2, '?' is not a Link cell"),
        (
            "1,1/2,2",
            "goals=owl moves=3",
            "the goal is owl, but the board has no",
        ),
        ("1,1/2,2", "goals=yeti moves=3", "'yeti' is not a goal here"),
        (
            "1,1/2,2",
            "goals=fox,fox moves=3",
            "a level has at most 3 goals",
        ),
        ("1,1/2,2", "goals=fox", "a rescue needs both"),
        ("1,1/2,2", "moves=3", "a rescue needs both"),
    ] {
        let error = ruleset.setup(board, keys, 0).err().unwrap().to_string();
        assert!(error.starts_with(expected), "{board} {keys}: {error}");
    }
}

const LAYOUTS: [&str; 3] = [
    "kinds=5\n? ?i ? k1\n? g1 g1 ?\n?i ? ?i ?\nk1 ? ? ?",
    "kinds=5 gravity=down\n? ? ? ?\nk2 ?i ? ?\n? g2 # ?\n? ? k2i ?",
    "kinds=4 gravity=cycle\nk1 ? ? k2\n? g1 ?i ?\n? ?i g2 ?\nk2 ? ? k1",
];

fn dealt(layout: &str, seed: u64) -> Box<dyn Game> {
    let level = format!("level 1: a\n{layout}");
    crate::rules::begin_written::<Link>(&level, seed)
        .unwrap()
        .finish()
        .unwrap()
}

#[test]
fn every_shuffle_among_ice_and_gates_keeps_them_and_can_be_cleared() {
    let mut shuffles = 0;
    for (layout, seed) in LAYOUTS
        .iter()
        .flat_map(|it| (0..effort(150, 5000)).map(move |n| (it, n)))
    {
        let mut game = dealt(layout, seed);
        let mut rng = Rng::new(seed);
        while game.standing().status == Status::Playing {
            wander(&mut *game, 1, &mut rng);
        }
        if game.standing().status == Status::Stuck {
            let gates = |game: &dyn Game| {
                game.timeline::<Link>()
                    .now()
                    .slots()
                    .cells_where(Slot::is_gate)
            };
            let before = gates(&*game);
            game.play_text("shuffle").unwrap();
            assert_eq!(gates(&*game), before);
            for mv in game.record().supplies[0].line.clone() {
                game.play(mv).unwrap();
            }
            shuffles += 1;
        }
        assert_eq!(game.standing().status, Status::Won, "{layout} {seed}");
    }
    assert!(shuffles > 30, "{shuffles}");
}

/// The fewest pairs that win, by trying every order.
fn fewest_pairs(position: &Link, most: usize) -> Option<usize> {
    match position.standing().status {
        Status::Won => return Some(0),
        Status::Playing if most > 0 => {}
        _ => return None,
    }
    let mut best = None;
    for mv in position.moves() {
        let mut next = position.clone();
        next.play(mv, &mut Rng::new(0), &mut Log::off()).unwrap();
        let limit = best.map_or(most, |best| best - 1);
        if let Some(pairs) = limit.checked_sub(1).and_then(|it| fewest_pairs(&next, it)) {
            best = Some(pairs + 1);
        }
    }
    best
}

#[test]
fn the_searches_agree_with_trying_every_order() {
    let mut dead = 0;
    for (layout, seed) in LAYOUTS
        .iter()
        .flat_map(|it| (0..effort(40, 1000)).map(move |n| (it, n)))
    {
        let mut game = dealt(layout, seed);
        wander(&mut *game, 2, &mut Rng::new(seed));
        let now = game.timeline::<Link>().now();
        let verdict = Solver::new(now).work(u64::MAX / 2).unwrap();
        assert_eq!(
            verdict == Verdict::Dead,
            fewest_pairs(now, 9).is_none(),
            "{}",
            game.board()
        );
        dead += u32::from(verdict == Verdict::Dead);

        let game = dealt(layout, seed);
        let keys = format!("{} goals=fox moves=9", game.record().head.keys);
        let rescue: Link = position(&game.board(), &keys);
        let dug = match Digger::new(&rescue, 9, 10_000).finish() {
            Dug::Frees(line) => Some(line.len()),
            Dug::Nearest(_) => None,
        };
        assert_eq!(dug, fewest_pairs(&rescue, 9), "{}", game.board());
    }
    assert!(dead > 3, "{dead}");
}
