//! The faults that the model has found, each in its shortest form.

use super::{fresh, play, play_on, rows, stats};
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

/// The second time, this writes the game's file anew at the length that it had.
fn join(store: &mut Store, key: u64) {
    let mut save = store.load(key).unwrap();
    store.join(&mut save, Opponent::Score(999));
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

#[test]
fn a_damaged_index_does_not_bring_back_an_older_order() {
    let (memory, mut store) = fresh();
    let older = play_at(&mut store, 1, 10);
    join(&mut store, older);
    play_at(&mut store, 2, 30);
    join(&mut store, older);
    let mut files = memory.files.borrow_mut();
    let index = files.get_mut("index.txt").unwrap();
    index.truncate(index.len() - 5);
    drop(files);
    assert_eq!(open_store(&memory, 2).history()[0].key, older);
}

#[test]
fn mending_leaves_a_game_without_the_results_of_its_packed_copy() {
    let (memory, mut store) = fresh();
    let mut ours = play(&mut store, "2048", "size=3x3", 1);
    let mut other = fresh().1;
    other.import(&backup(&mut store)).unwrap();
    let mut theirs = other.load(ours.key()).unwrap();
    play_on(&mut other, &mut theirs, 999, 1);
    play_on(&mut store, &mut ours, 6, 2);
    store.import(&backup(&mut other)).unwrap();
    for _ in 0..50 {
        play(&mut store, "match3", "", 1);
    }
    let before = rows(&mut store);
    assert_eq!(before.len(), 52);
    memory.files.borrow_mut().remove("results-0000.txt");
    assert!(rows(&mut open_store(&memory, 2)) == before);
}

#[test]
fn a_daily_that_is_undone_and_redone_after_its_end_keeps_its_score_in_history() {
    let mut player = Player::new();
    player.press("Today’s Match 3");
    player.win();
    player.rest();
    ["Undo", "Redo"].iter().for_each(|it| player.press(it));
    let rows = player.history();
    assert_eq!(
        rows[0],
        rows[1].replace("Dec, ", "Dec · a copy, ") + " · with help"
    );
}

#[test]
fn a_window_sees_that_a_link_has_joined_a_game_again_in_another() {
    let (memory, mut store) = fresh();
    let older = play_at(&mut store, 1, 10);
    join(&mut store, older);
    play_at(&mut store, 2, 30);
    let mut other = open_store(&memory, 2);
    join(&mut store, older);
    other.refresh();
    assert_eq!(other.history()[0].key, older);
}
