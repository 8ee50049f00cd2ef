//! The faults that the model has found, each in its shortest form.

use super::{fresh, play, play_on, rows, stats};
use crate::player::{open_store, Player, NOW};
use quadrille::testing::app::Event;
use quadrille::testing::catalog;
use quadrille::testing::store::{code, Challenge, Opponent, Step, Store};

#[test]
fn a_daily_that_was_restarted_leaves_continue_when_it_ends() {
    let mut player = Player::new();
    player.sit_down(crate::deal("2048", "", 1));
    player.make_any(0);
    player.go_home();
    player.play_today("Match 3");
    player.make_any(0);
    player.choose("Restart");
    player.win();
    player.go_home();
    assert!(
        player.shows("Continue: First Friends"),
        "{:?}",
        player.labels()
    );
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

/// Opens a friend's game. The second time, this writes its file anew at the length that it had.
fn look_at_friends_game(store: &mut Store) -> u64 {
    let mut game = crate::deal("2048", "", 9);
    crate::wander(&mut *game, 5, &mut quadrille::testing::rules::Rng::new(1));
    let opponent = Opponent::default();
    store
        .start_received(Challenge {
            game,
            opponent,
            is_genuine: None,
        })
        .key()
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
            store.join(
                &mut save,
                Opponent {
                    score: 999,
                    ghost: None,
                },
            );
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
    let older = look_at_friends_game(&mut store);
    play_at(&mut store, 2, 30);
    look_at_friends_game(&mut store);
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
    player.play_today("Match 3");
    player.win();
    player.rest();
    player.follow(&["Undo", "Redo"]);
    let rows = player.history();
    assert_eq!(
        rows[0],
        rows[1].replace("Dec, ", "Dec · a copy, ") + " · with help"
    );
}

#[test]
fn a_window_sees_that_a_link_was_opened_again_in_another() {
    let (memory, mut store) = fresh();
    let older = look_at_friends_game(&mut store);
    play_at(&mut store, 2, 30);
    let mut other = open_store(&memory, 2);
    look_at_friends_game(&mut store);
    other.refresh();
    assert_eq!(other.history()[0].key, older);
}

#[test]
fn a_packed_game_shows_the_help_that_another_game_of_its_deal_has_had() {
    let (memory, mut store) = fresh();
    let mut packed = store.start(crate::deal("2048", "", 77));
    play_on(&mut store, &mut packed, 3, 1);
    for _ in 0..50 {
        play(&mut store, "2048", "", 1);
    }
    assert!(!memory.files.borrow().contains_key(&super::file_of(&packed)));
    let mut again = store.start(crate::deal("2048", "", 77));
    store.help(&mut again);
    for store in [&mut open_store(&memory, 2), &mut store] {
        let history = store.history();
        let row = history.iter().find(|it| it.key == packed.key()).unwrap();
        assert!(row.entry.state.circumstances.has_asked);
    }
}

#[test]
fn a_packed_game_that_takes_a_deleted_games_place_keeps_the_help_of_its_deal() {
    let (memory, mut store) = fresh();
    let mut packed = store.start(crate::deal("2048", "size=5x5", 77));
    play_on(&mut store, &mut packed, 3, 1);
    let mut again = store.start(crate::deal("2048", "size=5x5", 77));
    play_on(&mut store, &mut again, 1, 2);
    for _ in 0..50 {
        play(&mut store, "2048", "", 1);
    }
    let has_file = || memory.files.borrow().contains_key(&super::file_of(&packed));
    assert!(!has_file());
    store.help(&mut again);
    assert!(open_store(&memory, 2).delete(again.key()));
    assert!(has_file());
    let (_, entry) = open_store(&memory, 3).peek(packed.key()).unwrap();
    assert!(entry.state.circumstances.has_asked);
}

#[test]
fn an_earlier_state_of_a_deleted_game_keeps_its_own_row_when_the_caches_go() {
    let (memory, mut store) = fresh();
    let mut save = play(&mut store, "2048", "size=3x3", 5);
    let earlier = backup(&mut store);
    play_on(&mut store, &mut save, 999, 1);
    store.delete(save.key());
    store.import(&earlier).unwrap();
    let before = rows(&mut store);
    memory.files.borrow_mut().remove("tally.txt");
    assert_eq!(rows(&mut open_store(&memory, 2)), before);
}

#[test]
fn a_link_that_joins_ones_own_game_leaves_continue_with_the_last_move() {
    let mut player = Player::new();
    player.sit_down(crate::deal("2048", "", 1));
    player.make_any(0);
    let link = code::of_deal(player.game(), 500, &catalog::find("2048").unwrap().ruleset);
    player.sit_down(crate::deal("match3", "", 1));
    player.make_any(0);
    player.send(&[Event::Open(link)]);
    assert!(player.shows("To beat: 500"), "no lesson hides the news");
    player.relaunch();
    assert_eq!((player.game().name(), player.game().turn()), ("2048", 1));
    player.go_home();
    assert!(player.shows("Continue: Match 3"), "{:?}", player.labels());
    assert!(player.history()[1].ends_with("Friend 500"));
}

#[test]
fn a_friends_score_that_was_not_reached_is_told_of() {
    let mut player = Player::new();
    let game = crate::deal("link", "level=1", 1);
    let link = code::of_deal(&*game, 900, &catalog::find("link").unwrap().ruleset);
    player.send(&[Event::Open(link)]);
    player.settle();
    player.win();
    player.rest();
    let short = 900 - player.game().standing().score;
    assert!(player.shows(&format!("{short} short of your friend’s 900")));
}

#[test]
fn a_reply_does_not_come_back_after_the_next() {
    let mut player = Player::new();
    player.send(&[Event::Tell(quadrille::testing::app::Report::NoChooser)]);
    player.send(&[Event::Tell(quadrille::testing::app::Report::Copied)]);
    player.pause(3.0);
    assert!(player.lacks("drop its file"));
}

#[test]
fn a_score_that_the_first_try_undid_is_no_later_try() {
    let (memory, mut store) = fresh();
    let mut save = store.start(crate::deal("2048", "daily=2026-12-25", 0));
    let line = save.game().solution().unwrap();
    for &mv in &line[..line.len() - 1] {
        store.step(&mut save, Step::Play(mv)).unwrap();
    }
    while store.step(&mut save, Step::Undo).is_ok() {}
    play_on(&mut store, &mut save, 999, 1);
    let score = save.game().standing().score;
    assert!(save.entry().best > score);
    let mut player = Player::on(memory, Player::new().size, Default::default());
    player.press("Daily");
    assert!(player.shows(&format!("2048, {}", crate::grouped(score))));
    assert!(player.lacks("Later try"), "{:?}", player.labels());
}
