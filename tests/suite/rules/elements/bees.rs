use super::padded;
use crate::rules::waves::{events, filled, masked, opening_wave, play};
use crate::setup;
use quadrille::testing::rules::match3::{Event, Shape};

const ON: &str = "squares=on";

fn after(top: &str, keys: &str, mv: &str) -> String {
    masked(&opening_wave(&padded(top), keys, mv).after)
}

/// Where the first wave's bees land.
fn landings(board: &str, keys: &str, mv: &str) -> Vec<String> {
    let blasts = opening_wave(board, keys, mv).blasts.into_iter();
    let landings = blasts.filter_map(|blast| match blast.shape {
        Shape::Flight(cell) => Some(cell.to_string()),
        _ => None,
    });
    landings.collect()
}

#[test]
fn a_square_leaves_a_bee_on_the_swapped_cell_only_with_its_key() {
    let top = "1,1,_,_,_/1,_,1,_,_";
    assert_eq!(after(top, ON, "b2-c2"), padded(".,.,_,_,_/.,1w,_,_,_"));
    let mut without = setup("match3", &filled(&padded(top)), "");
    assert!(without.play_text("b2-c2").is_err());
}

#[test]
fn a_square_takes_its_run_along_and_gives_way_to_any_better_special() {
    for (top, mv, left) in [
        (
            "1,1,_,_,_/1,_,1,_,_/_,1,_,_,_",
            "b2-b3",
            ".,.,_,_,_/.,1w,.,_,_",
        ),
        (
            "1,1,_,_,_/1,_,1,1,_/_,1,_,_,_",
            "b2-b3",
            ".,.,_,_,_/.,1v,.,.,_",
        ),
        (
            "_,1,_,_,_/_,1,1,_,_/_,_,1,1,_/_,1,_,_,_",
            "b3-b4",
            "_,.,_,_,_/_,.,.,_,_/_,1b,.,.,_",
        ),
        (
            "_,1,1,_,_/1,1,_,1,1/_,_,1,_,_",
            "c2-c3",
            "_,.,.,_,_/.,.,*,.,.",
        ),
    ] {
        assert_eq!(after(top, ON, mv), padded(left), "{top}");
    }
}

#[test]
fn a_locked_fruit_can_be_part_of_a_square() {
    assert_eq!(
        after("1l,1,_,_,_/1,_,1,_,_", ON, "b2-c2"),
        padded("1,.,_,_,_/.,1w,_,_,_")
    );
}

#[test]
fn a_bee_flies_to_what_the_goal_needs() {
    for (middle, goal, cell) in [
        ("_,_,_,_j,_/_,_,_,_,_", "jelly", "d3"),
        ("_,_,_,x2,_/_,_j,_,_,_", "crates", "d3"),
        ("_,_,_,f2,_/_,x1,_,_,_", "fruit-crates", "d3"),
        ("_,_,_,y,_/_,x1,_,_,_", "ivy", "d3"),
        ("_,_,_,n,_/_,x1,_,_,_", "chicks:5", "d3"),
        ("_,_,_,2,_/_,x1,_,_,_", "banana:5", "d3"),
        ("_,_,_,_,_/_,c,_,_j,_", "cargo", "b5"),
        ("_,_,_t2x1,_s,_/_,_s,_,_,_", "treasure", "d3"),
    ] {
        let board = padded(&format!("_,_,1,_,_/1w,1,_,_,_/{middle}"));
        let keys = format!("goals={goal} moves=9");
        assert_eq!(landings(&board, &keys, "c1-c2"), [cell], "{goal}");
    }
}

#[test]
fn a_bee_prefers_the_cell_that_no_run_can_reach() {
    let board = padded("_,_,1,#,_j/1w,1,_,_,#/_,_,_,_,_/_,_j,_,_,_");
    assert_eq!(landings(&board, "goals=jelly moves=9", "c1-c2"), ["e1"]);
}

#[test]
fn a_bee_leaves_alone_what_its_wave_clears_anyway() {
    let board = padded("_,_,1,_,_/1w,1h,_,_,_j/_,_,_j,_,_");
    assert_eq!(landings(&board, "goals=jelly moves=9", "c1-c2"), ["c3"]);
}

#[test]
fn a_bee_that_is_hit_flies_and_sets_off_what_it_lands_on() {
    let top = "_,_,1,_,_/1h,1,_,_,2w/_,_,_,_,_/_,2vj,_,_,_";
    assert_eq!(
        after(top, "goals=jelly moves=9", "c1-c2"),
        "_,.,_,_,_/.,.,.,.,./_,.,_,_,_/_,.,_,_,_/_,.,_,_,_"
    );
}

#[test]
fn a_bee_carries_a_stripe_or_a_bomb_to_where_it_does_most() {
    let board = |load| format!("1w,{load},_,_,_/_,_,_,_,_j/_,_,_j,_,_/_j,_,_j,_j,_/_,_,_j,_,_");
    let carried = |load| after(&board(load), "goals=jelly moves=9", "a1-b1");
    assert_eq!(
        carried("2h"),
        ".,.,_,_,_/_,_,_,_,_j/_,_,_j,_,_/.,.,.,.,./_,_,_j,_,_"
    );
    assert_eq!(
        carried("2v"),
        ".,.,.,_,_/_,_,.,_,_j/_,_,.,_,_/_j,_,.,_j,_/_,_,.,_,_"
    );
    assert_eq!(
        carried("2b"),
        ".,.,_,_,_/_,_,_,_,_j/.,.,.,_,_/.,.,.,_j,_/.,.,.,_,_"
    );
}

#[test]
fn two_bees_make_three() {
    let board = padded("1w,2w,_,_,_/_,_,_,_j,_/_,_j,_,_,_/_,_,_,_j,_");
    let cells = landings(&board, "goals=jelly moves=9", "a1-b1");
    assert_eq!(cells, ["d4", "b3", "d2"]);
}

#[test]
fn a_rainbow_turns_a_kind_into_bees() {
    let board = padded("*,1w,_,_,_/_,_,_,1,_/_,1,_,_,_");
    let game = play(&board, "", "a1-b1");
    let Event::Charged { after, .. } = &events(&*game)[1] else {
        panic!("a charge follows the swap")
    };
    assert_eq!(masked(after), padded("1w,*,_,_,_/_,_,_,1w,_/_,1w,_,_,_"));
    assert_eq!(landings(&board, "", "a1-b1").len(), 3);
}
