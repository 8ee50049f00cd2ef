//! The faults that the model has found, each in its shortest form.

use super::{fresh, play, play_on, stats};
use crate::player::{open_store, Player, NOW};
use quadrille::store::{Opponent, Step, Store};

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

/// Plays and closes a game so many seconds from now, and gives its key.
fn play_at(store: &mut Store, seconds: u64, moves: usize) -> u64 {
    store.set_time(NOW + 1000 * seconds);
    let save = play(store, "2048", "", moves);
    let key = save.key();
    store.close(save);
    key
}

fn backup(store: &mut Store) -> Vec<u8> {
    store.export().unwrap().0.into()
}

#[test]
fn recent_scores_keep_their_order_in_a_backup() {
    let changes: [fn(&mut Store, u64); 3] = [
        // An import of a later game lifts the last one here over it.
        |store, _| {
            let mut other = fresh().1;
            play_at(&mut other, 50, 60);
            store.import(&backup(&mut other)).unwrap();
        },
        // The older game comes back from another device, where a move was undone.
        |store, older| {
            let mut other = fresh().1;
            other.import(&backup(store)).unwrap();
            other.set_time(NOW + 50_000);
            let mut save = other.load(older).unwrap();
            other.step(&mut save, Step::Undo).unwrap();
            other.close(save);
            store.import(&backup(&mut other)).unwrap();
        },
        // A friend's link joins the older game.
        |store, older| {
            let mut save = store.load(older).unwrap();
            store.join(&mut save, Opponent::Score(999));
            store.close(save);
        },
    ];
    for (case, change) in changes.into_iter().enumerate() {
        let (memory, mut store) = fresh();
        let older = play_at(&mut store, 1, 10);
        play_at(&mut store, 2, 30);
        change(&mut store, older);
        let mut newcomer = fresh().1;
        newcomer.import(&backup(&mut store)).unwrap();
        let recent = stats(&mut newcomer).recent;
        assert_eq!(stats(&mut store).recent, recent, "case {case}");
        let mut relaunched = open_store(&memory, 2);
        assert_eq!(stats(&mut relaunched).recent, recent, "case {case}");
    }
}
