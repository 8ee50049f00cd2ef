//! Ivy, fruit crates and nests.

use super::{goals, padded, step_of};
use crate::rules::waves::{events, filled, first_wave, opening_wave, play};
use quadrille::testing::catalog;
use quadrille::testing::rules::match3::{Element, Event};
use quadrille::testing::rules::Status;
use std::collections::BTreeSet;

#[test]
fn a_match_beside_ivy_cuts_it_and_then_none_grows() {
    let board = padded("_,_,1,_,_/1,1,_,_,_/y,_,_,_,_/_,_,_,_,y");
    assert_eq!(
        first_wave(&board, "c1-c2"),
        padded("_,_,_,_,_/.,.,.,_,_/.,_,_,_,_/_,_,_,_,y")
    );
    assert!(step_of(&*play(&board, "", "c1-c2"), Element::Ivy).is_none());
}

#[test]
fn ivy_that_was_not_cut_grows_over_one_plain_fruit_beside_it() {
    let board = filled("_,_,1,_,_/1,1,_,_,_/_,_,_,_,_/_,_l,_,2h,_/_j,y,x3,y,_");
    let mut grown = BTreeSet::new();
    for seed in 0..40 {
        let ruleset = catalog::find("match3").unwrap().ruleset;
        let mut game = ruleset.setup(&board, "goals=ivy moves=9", seed).unwrap();
        game.play_text("c1-c2").unwrap();
        if let Some([before, after]) = step_of(&*game, Element::Ivy) {
            let cells = before.concat().into_iter().zip(after.concat());
            let changed = cells.enumerate().filter(|(_, (old, new))| old != new);
            let changed: Vec<_> = changed.map(|(index, (_, new))| (index, new)).collect();
            assert_eq!((changed.len(), goals(&*game)), (1, "0/3".into()));
            grown.extend(changed);
        }
    }
    assert_eq!(Vec::from_iter(grown), [(20, "yj".into()), (24, "y".into())]);
}

#[test]
fn cutting_the_last_ivy_wins() {
    let game = play(&padded("_,_,1,_,_/1,1,_,y,_"), "goals=ivy moves=9", "c1-c2");
    assert_eq!(game.standing().status, Status::Won);
}

#[test]
fn a_fruit_crate_breaks_only_for_its_own_fruit() {
    assert_eq!(
        first_wave(&padded("_,_,1,_,_/1,1,_,f1,_/f2,f1,_,f1,_"), "c1-c2"),
        padded("_,_,_,_,_/.,.,.,.,_/f2,.,_,f1,_")
    );
}

#[test]
fn a_square_counts_as_a_match_beside_each_of_them() {
    let board = padded("1,1,f1,_,_/1,_,1,_,_/y,n,_,_,_");
    let wave = opening_wave(&board, "squares=on goals=chicks:9 moves=9", "b2-c2");
    assert!(wave.after.to_string().starts_with(".,.,.,"));
    assert_eq!(
        (Element::Ivy.count_on(&wave.after), wave.collected.len()),
        (0, 1)
    );
}

#[test]
fn a_nest_stays_and_gives_one_chick_for_each_match_beside_it() {
    let chicks = |top: &str, mv: &str| {
        let wave = opening_wave(&padded(top), "goals=chicks:9 moves=9", mv);
        assert_eq!(
            Element::Nest.count_on(&wave.after),
            top.matches('n').count() as u64
        );
        wave.collected.len()
    };
    assert_eq!(chicks("_,_,1,_,_/1,1,_,_,_/_,_,_,n,_", "c1-c2"), 0);
    assert_eq!(chicks("_,_,1,_,_/1,1,_,_,_/_,n,_,_,_", "c1-c2"), 1);
    assert_eq!(chicks("_,_,1,_,_/1,1,_,n,_/_,n,_,_,_", "c1-c2"), 2);
    // One match on two of its sides, and then two matches.
    assert_eq!(
        chicks("_,1,_,_,_/_,_,1,1,_/_,1,n,_,_/_,1,_,_,_", "b1-b2"),
        1
    );
    assert_eq!(
        chicks("1,1,2,_,_/_,n,1,_,_/_,_,2,_,_/_,_,2,_,_", "c1-c2"),
        2
    );
}

#[test]
fn fruit_slides_in_under_each_of_them() {
    for blocker in ["n", "f2"] {
        let board = format!("_,_,_,_,_/_,_,_,_,_/_,_,_,_,_/{blocker},_,_,1,_/.,1,1,_,_");
        let game = play(&board, "", "d4-d5");
        let Event::Fell { after, .. } = &events(&*game)[2] else {
            panic!("a fall follows a wave")
        };
        assert!(!after.to_string().contains('.'), "{after}");
    }
}
