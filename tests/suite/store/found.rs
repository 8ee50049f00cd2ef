//! The faults that the model has found, each in its shortest form.

use super::{fresh, play, play_on, stats};
use crate::player::{open_store, Player};
use quadrille::store::Step;

#[test]
fn a_daily_that_was_restarted_gives_continue_back_when_it_ends() {
    let mut player = Player::new();
    player.sit_down(crate::deal("2048", "", 1));
    player.make_any(0);
    player.go_home();
    player.press("Today’s Match 3");
    player.make_any(0);
    player.choose("Restart");
    player.win();
    player.go_home();
    assert!(player.shows("Continue: 2048"), "{:?}", player.labels());
}

#[test]
fn a_best_from_another_window_outlasts_an_undo_and_a_kill() {
    let (memory, mut store) = fresh();
    let mut save = play(&mut store, "2048", "", 5);
    store.step(&mut save, Step::Undo).unwrap();
    let mut other = open_store(&memory, 2);
    let mut theirs = other.load(save.key()).unwrap();
    play_on(&mut other, &mut theirs, 40, 1);
    let best = theirs.game().standing().score;

    store.catch_up(&mut save);
    (0..20).for_each(|_| store.step(&mut save, Step::Undo).unwrap());
    assert!(save.game().standing().score < best);
    assert_eq!(stats(&mut open_store(&memory, 3)).best, best);
}
