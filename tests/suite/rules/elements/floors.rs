//! Sand with treasure under it, and jam.

use super::{goals, padded};
use crate::rules::waves::{events, filled, first_wave, opening_wave, play};
use crate::setup;
use quadrille::testing::rules::match3::Event;
use quadrille::testing::rules::{Cell, Status};

#[test]
fn sand_loses_a_layer_under_each_match_and_none_beside_it() {
    assert_eq!(
        first_wave(&padded("_,_,1,_,_/1s,1ss,_,_s,_/_s,_,_,_,_"), "c1-c2"),
        padded("_,_,_,_,_/.,.s,.,_s,_/_s,_,_,_,_")
    );
}

#[test]
fn treasure_is_collected_once_all_of_it_is_dug_out() {
    let dig = |top: &str| play(&padded(top), "goals=treasure moves=1", "c1-c2");
    let game = dig("_,_,1,_,_/1st2x1,1s,_,_,_/_,_,_,_,_/_,_,_,_,_s");
    assert_eq!(game.standing().status, Status::Won);
    assert!(!game.board().contains('t'));

    let game = dig("_,_,1,_,_/1st2x2,1s,_,_,_/_,x3s,_,_,_");
    assert_eq!(
        (goals(&*game), game.board().contains('t')),
        ("0/1".into(), true)
    );
}

#[test]
fn the_fruit_over_treasure_stays() {
    let game = play(&padded("_,_,1,_,_/1,1,_st2x1,_,_"), "", "c1-c2");
    let mut waves = events(&*game).iter().filter_map(Event::wave);
    let second = waves.nth(1).unwrap();
    assert!(!second.after.to_string().contains('t') && second.points >= 300);
    assert_eq!(second.cleared.is_empty(), second.hits.is_empty());
}

#[test]
fn a_match_that_touches_jam_spreads_it_under_the_whole_match() {
    assert_eq!(
        first_wave(&padded("_,_,1,_,_/1m,1,_,_,_"), "c1-c2"),
        padded("_,_,_,_,_/.m,.m,.m,_,_")
    );
    assert_eq!(
        first_wave(&padded("_,_,1m,_,_/1,1,_,_m,_"), "c1-c2"),
        padded("_,_,_m,_,_/.,.,.,_m,_")
    );
}

#[test]
fn of_two_matches_only_the_one_on_jam_spreads_it() {
    assert_eq!(
        first_wave(&padded("2,2,1,_,_/1m,1,2,_,_"), "c1-c2"),
        padded(".,.,.,_,_/.m,.m,.m,_,_")
    );
}

#[test]
fn jam_goes_under_a_lock_and_where_a_last_layer_went_but_not_under_a_blocker() {
    let rest = "/_,_,_,_,_,_,_".repeat(3);
    assert_eq!(
        first_wave(
            &format!("_,_,1,_,_,_,_/1hm,1l,_j,_jj,_s,x1,n{rest}"),
            "c1-c2"
        ),
        format!("_,_,_,_,_,_,_/.m,1m,.m,.j,.m,.,n{rest}")
    );
}

#[test]
fn a_special_spreads_jam_only_if_it_goes_off_on_jam() {
    let jammed = |top: &str, mv: &str| first_wave(&padded(top), mv).matches('m').count();
    assert_eq!(jammed("_,_,1,_,_/1v,1,_,_,_/_m,_,_,_,_", "c1-c2"), 1);
    assert_eq!(jammed("_,_,1,_,_/1v,1m,_,_,_", "c1-c2"), 7);
    assert_eq!(jammed("_,_,1,_,_/1,1bm,_,_,_", "c1-c2"), 9);
    assert_eq!(jammed("_,_,1,_,_/1h,1m,_,_,2v", "c1-c2"), 9);
    assert_eq!(jammed("2m,*,_,_,_/_,_,_,2,_", "a1-b1"), 3);
    assert_eq!(jammed("*,*m,_,_,_", "a1-b1"), 25);
}

#[test]
fn a_bee_takes_jam_to_an_island() {
    let board = padded("_,_,1,#,_/1wm,1,_,_,#");
    let wave = opening_wave(&board, "goals=jam moves=9", "c1-c2");
    assert_eq!(wave.after[Cell::new(4, 0)].to_string(), ".m");
}

#[test]
fn the_goal_of_jam_is_every_cell_but_holes_and_nests() {
    let board = filled(&padded("_,_,1,#,n/1m,1,_,x1,_j"));
    assert_eq!(
        goals(&*setup("match3", &board, "goals=jam moves=9")),
        "0/22"
    );
    let game = play(&padded("*,*m,_,#,n"), "goals=jam moves=1", "a1-b1");
    assert_eq!(game.standing().status, Status::Won);
}
