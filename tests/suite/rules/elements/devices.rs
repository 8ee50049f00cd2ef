//! Burrows and streams.

use super::{goals, padded, step_of};
use crate::rules::waves::{events, masked, play};
use quadrille::testing::rules::match3::{Element, Event, Match3};
use quadrille::testing::rules::{Log, Status};

/// The left column feeds the right half, whose first column loses three fruit by `c5-d5`.
fn burrowed([top, middle, bottom]: [&str; 3], way_out: &str) -> String {
    format!("_,#,{way_out}o1,_,_/_,#,_,_,_/{top},#,1,_,_/{middle},#,1,_,_/{bottom}i1,#,_,1,_")
}

fn after_fall(board: &str) -> Vec<Vec<String>> {
    let game = play(board, "", "c5-d5");
    let Event::Fell { after, .. } = &events(&*game)[2] else {
        panic!("a fall follows a wave")
    };
    crate::rows(&after.to_string())
}

#[test]
fn what_falls_into_a_burrow_comes_out_of_its_other_end_in_order() {
    let after = after_fall(&burrowed(["2h", "*", "2b"], "2w"));
    let column: Vec<&str> = after.iter().map(|row| row[2].as_str()).collect();
    assert_eq!(column[..4], ["2ho1", "*", "2b", "2w"]);
    assert!(!after.concat().contains(&".".into()));
}

#[test]
fn what_cannot_fall_stops_a_burrow_and_fruit_slides_in_from_beside() {
    for stopper in ["x3", "2l", "y", "n", "f2"] {
        let after = after_fall(&burrowed(["2h", "_", stopper], "_"));
        assert_eq!(after[4][0], format!("{stopper}i1"));
        assert_eq!((&*after[2][0], &*after[0][2]), ("2h", ".o1"));
        assert!(after[1..].iter().all(|row| row[2] != "."), "{after:?}");
    }
}

#[test]
fn cargo_goes_through_a_burrow_and_is_delivered_only_at_the_end_of_its_way() {
    let board = burrowed(["_", "_", "c"], "_");
    let game = play(&board, "goals=cargo moves=9", "c5-d5");
    assert_eq!(goals(&*game), "0/1");
    assert_eq!(after_fall(&board)[2][2], "c");
}

#[test]
fn new_fruit_comes_in_under_a_way_in() {
    let board = "_,#,#,#,_o1/2hi1,#,#,#,_/#,#,_,#,_/1,#,_,#,_/1,#,_,#,_/_,1,_,_,_/_,#,_,_,_";
    let game = play(board, "", "a6-b6");
    let Event::Fell { after, steps } = &events(&*game)[2] else {
        panic!("a fall follows a wave")
    };
    assert_eq!(crate::rows(&after.to_string())[1][0], "2hi1");
    assert_eq!(steps.iter().filter(|step| step.is_new).count(), 3);
}

const MOVE_ON_TOP: &str = "_,_,1,_,_/1,1,_,_,_/_,_,_,_,_";

#[test]
fn a_stream_carries_items_and_locks_along_and_round_but_leaves_floors() {
    let game = play(
        &format!("{MOVE_ON_TOP}/2b>,x2j>,c>,2l>,f2>/_,_,_,_,_"),
        "",
        "c1-c2",
    );
    let [before, after] = step_of(&*game, Element::Stream).unwrap();
    assert_eq!(before[3].join(","), "2b>,x2j>,c>,2l>,f2>");
    assert_eq!(after[3].join(","), "f2>,2bj>,x2>,c>,2l>");
    assert_eq!((&before[..3], &before[4]), (&after[..3], &after[4]));
}

#[test]
fn a_ring_turns_and_brings_cargo_to_its_exit() {
    let board = format!("{MOVE_ON_TOP}/_,_,_,2h>,c_/_,_,_,*^,2b<");
    let game = play(&board, "goals=cargo moves=1", "c1-c2");
    let [_, after] = step_of(&*game, Element::Stream).unwrap();
    assert_eq!(
        [&after[3][3..], &after[4][3..]],
        [["*>", "2h_"], ["2b^", "c<"]]
    );
    assert_eq!(game.standing().status, Status::Won);
}

#[test]
fn a_match_that_a_stream_makes_cascades_cuts_ivy_and_is_foreseen() {
    let board = format!("{MOVE_ON_TOP}/_,_,_,_,_/_,_,_,2,_/_,_,_,2,y/_>,_>,2>,_>,_>");
    let game = play(&board, "goals=ivy moves=9", "c1-c2");
    assert_eq!(game.standing().status, Status::Won);
    let (before, _) = game.timeline::<Match3>().last_move().unwrap();
    let foreseen = before.foresee("c1-c2".parse().unwrap(), &mut Log::off());
    assert!(foreseen.goals_met(), "{}", masked(foreseen.squares()));
}

#[test]
fn a_stream_ends_at_a_hole_and_two_streams_keep_apart() {
    let game = play(
        &padded(&format!("{MOVE_ON_TOP}/2h>,*>,#,2b<,x1<")),
        "",
        "c1-c2",
    );
    let [_, after] = step_of(&*game, Element::Stream).unwrap();
    assert_eq!(after[3].join(","), "*>,2h>,#,x1<,2b<");
}
