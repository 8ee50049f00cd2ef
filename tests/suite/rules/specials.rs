//! Match 3's specials, pairings and first obstacles, written as boards as in `waves.rs`.

use super::waves::{first_wave, play};
use crate::{rows, setup};
use quadrille::testing::rules::match3::{ChargeCause, Event, Match3};
use quadrille::testing::rules::Status;

#[test]
fn a_run_of_four_leaves_a_stripe_on_the_swapped_cell() {
    assert_eq!(
        first_wave("_,_,1,_,_/1,1,_,1,_/_,_,_,_,_/_,_,_,_,_/_,_,_,_,_", "c1-c2"),
        "_,_,_,_,_/.,.,1v,.,_/_,_,_,_,_/_,_,_,_,_/_,_,_,_,_"
    );
    assert_eq!(
        first_wave("1,_,_,_,_/1,_,_,_,_/_,1,_,_,_/1,_,_,_,_/_,_,_,_,_", "a3-b3"),
        ".,_,_,_,_/.,_,_,_,_/1h,_,_,_,_/.,_,_,_,_/_,_,_,_,_"
    );
}

#[test]
fn an_l_or_a_t_leaves_a_bomb() {
    assert_eq!(
        first_wave("_,1,_,_,_/_,_,1,1,_/_,1,_,_,_/_,1,_,_,_/_,_,_,_,_", "b1-b2"),
        "_,_,_,_,_/_,1b,.,.,_/_,.,_,_,_/_,.,_,_,_/_,_,_,_,_"
    );
    assert_eq!(
        first_wave("_,1,_,_,_/1,_,1,_,_/_,1,_,_,_/_,1,_,_,_/_,_,_,_,_", "b1-b2"),
        "_,_,_,_,_/.,1b,.,_,_/_,.,_,_,_/_,.,_,_,_/_,_,_,_,_"
    );
}

#[test]
fn a_run_of_five_leaves_a_rainbow() {
    assert_eq!(
        first_wave("_,_,1,_,_/1,1,_,1,1/_,_,1,_,_/_,_,1,_,_/_,_,_,_,_", "c1-c2"),
        "_,_,_,_,_/.,.,*,.,./_,_,.,_,_/_,_,.,_,_/_,_,_,_,_"
    );
}

#[test]
fn stripes_clear_their_line_and_bombs_their_square() {
    assert_eq!(
        first_wave(
            "_,_,1,_,_/1h,1,_,_,_/_,_,_,_,_/_,_,_,_,_/_,_,_,_,_",
            "c1-c2"
        ),
        "_,_,_,_,_/.,.,.,.,./_,_,_,_,_/_,_,_,_,_/_,_,_,_,_"
    );
    assert_eq!(
        first_wave(
            "_,_,1,_,_/1v,1,_,_,_/_,_,_,_,_/_,_,_,_,_/_,_,_,_,_",
            "c1-c2"
        ),
        ".,_,_,_,_/.,.,.,_,_/.,_,_,_,_/.,_,_,_,_/.,_,_,_,_"
    );
    assert_eq!(
        first_wave(
            "_,_,_,_,_/_,_,_,1,_/_,1b,1,_,_/_,_,_,_,_/_,_,_,_,_",
            "d2-d3"
        ),
        "_,_,_,_,_/.,.,.,_,_/.,.,.,.,_/.,.,.,_,_/_,_,_,_,_"
    );
}

#[test]
fn specials_set_each_other_off() {
    assert_eq!(
        first_wave(
            "_,_,1,_,_/1h,1,_,_,2v/_,_,_,_,_/_,_,_,_,_/_,_,_,_,2b",
            "c1-c2"
        ),
        "_,_,_,_,./.,.,.,.,./_,_,_,_,./_,_,_,.,./_,_,_,.,."
    );
    // A rainbow that is hit takes the commonest kind.
    assert_eq!(
        first_wave(
            "_,_,1,_,_/1h,1,_,_,*/2,2,_,2,2/_,_,_,_,_/2,2,_,2,2",
            "c1-c2"
        ),
        "_,_,_,_,_/.,.,.,.,./.,.,_,.,./_,_,_,_,_/.,.,_,.,."
    );
}

#[test]
fn a_rainbow_clears_the_kind_it_is_swapped_with() {
    assert_eq!(
        first_wave("*,1,_,_,2/_,_,_,1,_/_,_,_,_,_/1,_,_,2,_/_,_,_,_,_", "a1-b1"),
        ".,.,_,_,2/_,_,_,.,_/_,_,_,_,_/.,_,_,2,_/_,_,_,_,_"
    );
}

#[test]
fn stripe_and_stripe_make_a_cross() {
    assert_eq!(
        first_wave(
            "_,_,_,_,_/_,_,_,_,_/_,1v,2v,_,_/_,_,_,_,_/_,_,_,_,_",
            "b3-c3"
        ),
        "_,_,.,_,_/_,_,.,_,_/.,.,.,.,./_,_,.,_,_/_,_,.,_,_"
    );
}

#[test]
fn stripe_and_bomb_clear_three_rows_and_three_columns() {
    assert_eq!(
        first_wave(
            "_,_,_,_,_/_,_,_,_,_/_,1h,2b,_,_/_,_,_,_,_/_,_,_,_,_",
            "b3-c3"
        ),
        "_,.,.,.,_/.,.,.,.,./.,.,.,.,./.,.,.,.,./_,.,.,.,_"
    );
}

#[test]
fn bomb_and_bomb_clear_five_by_five() {
    let filler = "_,_,_,_,_,_";
    assert_eq!(
        first_wave(
            &format!("{filler}/{filler}/_,1b,2b,_,_,_/{filler}/{filler}/{filler}"),
            "b3-c3"
        ),
        ".,.,.,.,.,_/".repeat(5) + filler
    );
}

#[test]
fn rainbow_and_stripe_stripe_the_whole_kind() {
    assert_eq!(
        first_wave(
            "1h,*,_,_,_/_,_,_,_,_/_,_,1,_,_/_,_,_,_,_/_,_,_,1,_",
            "a1-b1"
        ),
        ".,.,.,.,./_,_,_,.,_/.,.,.,.,./_,_,_,.,_/_,_,_,.,_"
    );
}

#[test]
fn rainbow_and_bomb_make_the_whole_kind_bombs() {
    assert_eq!(
        first_wave(
            "*,1b,_,_,_/_,_,_,_,_/_,_,_,_,_/_,_,_,1,_/_,_,_,_,_",
            "a1-b1"
        ),
        ".,.,_,_,_/.,.,_,_,_/_,_,.,.,./_,_,.,.,./_,_,.,.,."
    );
}

#[test]
fn two_rainbows_clear_the_board() {
    assert_eq!(
        first_wave(
            "*,*,_,_,_/_,_,_,_,_/_,_,x2,_,_/_,_,_,c,_/_,#,_,_,_",
            "a1-b1"
        ),
        ".,.,.,.,./.,.,.,.,./.,.,x1,.,./.,.,.,c,./.,#,.,.,."
    );
}

#[test]
fn jelly_loses_a_layer_under_each_match() {
    assert_eq!(
        first_wave(
            "_,_,1j,_,_/1j,1jj,_j,_j,_/_,_,_,_,_/_,_,_,_,_/_,_,_,_,_",
            "c1-c2"
        ),
        "_,_,_j,_,_/.,.j,.,_j,_/_,_,_,_,_/_,_,_,_,_/_,_,_,_,_"
    );
}

#[test]
fn a_crate_takes_one_hit_a_wave_from_a_neighbouring_match() {
    assert_eq!(
        first_wave(
            "_,_,1,_,_/1,1,_,x1,_/x3,x2j,_,x1,_/_,_,_,_,_/_,_,_,_,_",
            "c1-c2"
        ),
        "_,_,_,_,_/.,.,.,.,_/x2,x1j,_,x1,_/_,_,_,_,_/_,_,_,_,_"
    );
}

#[test]
fn a_lock_pins_its_fruit_until_it_is_matched() {
    let board = "3,4,1,6,7/1l,1,7,3,4/7,3,4,5,6/4,5,6,7,3/6,7,3,4,5";
    assert_eq!(
        first_wave(board, "c1-c2"),
        "_,_,_,_,_/1,.,.,_,_/_,_,_,_,_/_,_,_,_,_/_,_,_,_,_"
    );
    assert!(setup("match3", board, "")
        .play_text("a2-a3")
        .unwrap_err()
        .to_string()
        .contains("nothing at a2 that can move"));
}

#[test]
fn cargo_is_delivered_at_the_bottom_and_spare_moves_score() {
    let game = play(
        "_,_,_,_,_/c,_,_,_,_/1,_,_,_,_/1,_,_,_,_/_,1,_,_,_",
        "goals=cargo moves=4",
        "a5-b5",
    );
    assert_eq!(
        (game.standing().status, game.standing().moves_left),
        (Status::Won, Some(0))
    );
    let events = game.timeline::<Match3>().last_move().unwrap().1;
    assert!(events.iter().any(
        |event| matches!(event, Event::Charged { cells, cause: ChargeCause::SpareMoves, .. } if cells.len() == 3)
    ));
    assert!(!game.board().contains('c') && game.standing().score > 30 + 200 + 300);
    assert_eq!(
        play(
            "c,_,_,_,_/_,_,_,_,_/_,_,_,_,_/_,_,_,_,1/_,_,1,1,_",
            "goals=cargo moves=1",
            "e4-e5"
        )
        .standing()
        .status,
        Status::Lost
    );
}

#[test]
fn fruit_falls_across_holes_and_slides_in_under_crates() {
    let after_fall = |board: &str, mv: &str| {
        let game = play(board, "", mv);
        let Event::Fell { after, .. } = &game.timeline::<Match3>().last_move().unwrap().1[2] else {
            panic!("a fall follows a wave")
        };
        rows(&after.to_string())
    };
    assert_eq!(
        after_fall(
            "_,_,_,_,_/_,_,_,_,_/2b,_,_,_,_/#,_,1,_,_/1,1,_,_,_",
            "c4-c5"
        )[4][0],
        "2b"
    );
    let slid = after_fall(
        "_,_,_,_,_/_,_,_,_,_/_,_,_,_,_/x3,2b,_,1,_/.,1,1,_,_",
        "d4-d5",
    );
    assert!(
        slid.concat().iter().all(|cell| cell != ".") && slid[3][0] == "x3" && slid[4][1] == "2b"
    );
}

#[test]
fn collected_fruit_counts_towards_its_goal() {
    let game = play(
        "_,_,1,_,_/1,1,_,_,_/_,_,_,_,_/_,_,_,_,_/_,_,_,_,_",
        "goals=strawberry:50,score:20 moves=9",
        "c1-c2",
    );
    let goals: Vec<_> = game
        .standing()
        .goals
        .iter()
        .map(|goal| (goal.kind.name(), goal.have, goal.need))
        .collect();
    assert_eq!(
        (goals, game.standing().status),
        (
            vec![("strawberry", 3, 50), ("score", 20, 20)],
            Status::Playing
        )
    );
}

/// The animation is timed by these events.
#[test]
fn events_tell_how_far_down_a_chain_a_cell_was_hit_and_where_new_fruit_comes_from() {
    let game = play(
        "_,_,1,_,_/1h,1,_,_,2v/_,_,_,_,_/_,_,_,_,_/_,_,_,_,_",
        "",
        "c1-c2",
    );
    let [_, Event::Cleared(wave), Event::Fell { steps, .. }, ..] =
        game.timeline::<Match3>().last_move().unwrap().1
    else {
        panic!("a swap, a wave and a fall")
    };
    let depth = |name: &str| {
        wave.hits
            .iter()
            .find(|hit| hit.0.to_string() == name)
            .unwrap()
            .1
    };
    assert_eq!(["a2", "e2", "e5"].map(depth), [0, 1, 2]);
    let new: Vec<_> = steps.iter().filter(|step| step.is_new).collect();
    assert!(new.len() == 9 && new.iter().all(|step| step.from == step.to.offset(0, -1)));

    let game = play(
        "*,*,_,_,*/_,_,2h,_,_/_,_,_,_,_/_,_,_,_,_/_,_,_,_,_",
        "",
        "a1-b1",
    );
    let [_, Event::Cleared(wave), ..] = game.timeline::<Match3>().last_move().unwrap().1 else {
        panic!("a wave")
    };
    assert_eq!(
        wave.blasts
            .iter()
            .map(|blast| blast.at.to_string())
            .collect::<Vec<_>>(),
        ["b1", "c2"]
    );
}
