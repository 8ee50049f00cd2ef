//! Games come back from their files, beside other windows and when storage refuses.

use super::{file_of, fresh, lines_in, play, play_on};
use crate::player::open_store;
use crate::{deal, MODES};
use quadrille::testing::catalog;
use quadrille::testing::store::{code, Help, Notice, Step};

#[test]
fn every_mode_comes_back_with_its_undo_history() {
    let (memory, mut store) = fresh();
    for (name, keys) in MODES {
        let mut save = play(&mut store, name, keys, 200);
        (0..2).for_each(|_| store.step(&mut save, Step::Undo).unwrap());
        let (id, record, mode) = (
            save.key(),
            save.game().record().clone(),
            save.game().mode().clone(),
        );
        let mut relaunched = open_store(&memory, 2);
        assert_eq!(
            relaunched
                .places()
                .current(name, Some(&mode))
                .map(|(key, entry)| (key, entry.state.help())),
            Some((id, Help::Assisted))
        );
        assert_eq!(relaunched.load(id).unwrap().game().record(), &record);
        store.close(save);
        assert_eq!(
            store.load(id).unwrap().game().record(),
            &record,
            "after compacting"
        );
        assert_eq!(relaunched.take_notices(), []);
    }
}

#[test]
fn when_storage_refuses_play_goes_on_and_saving_resumes() {
    let (memory, mut store) = fresh();
    let mut first = play(&mut store, "2048", "", 5);
    memory.is_full.set(true);
    play_on(&mut store, &mut first, 5, 0);
    let first_id = first.key();
    store.close(first);
    let mut second = play(&mut store, "match3", "", 5);
    assert!(matches!(store.take_notices()[..], [Notice::Full]));
    assert_eq!(store.peek(first_id).unwrap().0.turn(), 10);
    memory.is_full.set(false);
    play_on(&mut store, &mut second, 1, 0);
    assert_eq!(store.take_notices(), [Notice::Resumed]);
    let mut relaunched = open_store(&memory, 2);
    assert_eq!(
        [first_id, second.key()].map(|id| relaunched.load(id).unwrap().game().turn()),
        [10, 6]
    );
}

#[test]
fn two_windows_keep_both_their_games() {
    let (memory, mut left) = fresh();
    let mut ours = play(&mut left, "2048", "", 5);
    let mut right = open_store(&memory, 2);
    let mut theirs = right.load(ours.key()).unwrap();
    for round in 0..5 {
        play_on(&mut left, &mut ours, 3, round);
        left.set("theme", "dark");
        play_on(&mut right, &mut theirs, 4, 100 + round);
        right.set("hand", "left");
    }
    assert_eq!(
        (left.take_notices(), right.take_notices()),
        (vec![], vec![Notice::Forked])
    );
    let mut later = open_store(&memory, 3);
    assert_eq!(
        (
            later.history().len(),
            later.setting("theme"),
            later.setting("hand")
        ),
        (2, Some("dark"), Some("left"))
    );
    for save in [ours, theirs] {
        assert_eq!(
            later.load(save.key()).unwrap().game().record(),
            save.game().record()
        );
    }
}

#[test]
fn a_game_that_storage_refused_is_still_there_to_open() {
    let (memory, mut store) = fresh();
    memory.is_full.set(true);
    let save = play(&mut store, "2048", "", 5);
    let id = save.key();
    store.close(save);
    assert!(store.is_behind() && store.entry(id).is_some());
    let mut save = store.load(id).unwrap();
    memory.is_full.set(false);
    store.settle(&mut save);
    assert!(!store.is_behind());
}

#[test]
fn a_window_catches_up_with_another_unless_it_has_moves_to_store() {
    let (memory, mut left) = fresh();
    let mut ours = play(&mut left, "2048", "", 5);
    let mut right = open_store(&memory, 2);
    let mut theirs = right.load(ours.key()).unwrap();
    play_on(&mut right, &mut theirs, 3, 0);
    left.catch_up(&mut ours);
    assert_eq!(ours.game().turn(), 8);
    memory.is_full.set(true);
    play_on(&mut left, &mut ours, 1, 0);
    left.catch_up(&mut ours);
    assert_eq!(ours.game().turn(), 9);
}

#[test]
fn a_window_that_only_ran_the_clock_does_not_split_the_game() {
    let (memory, mut left) = fresh();
    let mut ours = play(&mut left, "2048", "", 5);
    let mut right = open_store(&memory, 2);
    let mut theirs = right.load(ours.key()).unwrap();
    theirs.add_seconds(30);
    right.close(theirs);
    play_on(&mut left, &mut ours, 3, 0);
    let turns: Vec<usize> = open_store(&memory, 3)
        .history()
        .iter()
        .map(|game| game.entry.state.turn)
        .collect();
    assert_eq!(
        (left.take_notices(), turns, ours.entry().seconds),
        (vec![], vec![8], 30)
    );
}

#[test]
fn a_move_adds_one_line_to_one_file_and_closing_packs_a_long_one() {
    for (moves, lines_when_closed) in [(90, 96), (640, 15)] {
        let (memory, mut store) = fresh();
        let mut save = play(&mut store, "2048", "size=8x8", 1);
        let all_lines = || {
            memory
                .files
                .borrow()
                .values()
                .flatten()
                .filter(|&&byte| byte == b'\n')
                .count()
        };
        let (file, before) = (file_of(&save), all_lines());
        play_on(&mut store, &mut save, moves - 1, 0);
        assert_eq!(all_lines(), before + moves - 1);
        let whole = memory.files.borrow()[&file].clone();
        let mut store = open_store(&memory, 2);
        let save = store.load(save.key()).unwrap();
        assert_eq!(
            memory.files.borrow()[&file],
            whole,
            "opening a sound file leaves it as it is"
        );
        store.close(save);
        assert_eq!(lines_in(&memory, &file), lines_when_closed);
    }
}

#[test]
fn the_profile_is_rewritten_once_it_is_mostly_outdated_lines() {
    let (memory, mut store) = fresh();
    store.set("theme", "dark");
    for change in 0..1000 {
        store.set("volume", &change.to_string());
        assert!(lines_in(&memory, "profile.txt") < 210);
    }
    let later = open_store(&memory, 2);
    assert_eq!(
        ["theme", "volume"].map(|key| later.setting(key)),
        [Some("dark"), Some("999")]
    );
}

#[test]
fn the_clock_and_the_score_to_beat_are_stored_with_the_game() {
    let (memory, mut store) = fresh();
    let code = code::of_deal(
        &*deal("2048", "", 1),
        512,
        &catalog::find("2048").unwrap().ruleset,
    );
    let mut save = store.start_received(code::open(&code, store.rulesets()).unwrap().into());
    [40, 2]
        .into_iter()
        .for_each(|seconds| save.add_seconds(seconds));
    play_on(&mut store, &mut save, 3, 0);
    store.help(&mut save);
    save.add_seconds(8);
    play_on(&mut store, &mut save, 1, 0);
    memory
        .files
        .borrow_mut()
        .retain(|name, _| *name == file_of(&save));
    let entry = open_store(&memory, 2).history()[0].entry.clone();
    assert_eq!(
        (entry.seconds, entry.state.rival, entry.state.help()),
        (50, 512, Help::Assisted)
    );
}

#[test]
fn a_game_that_its_mode_stops_stays_over() {
    let memory = quadrille::testing::store::Memory::default();
    let mut store = open_store(&memory, 1);
    let mut save = super::play(&mut store, "2048", "", 5);
    store.step(&mut save, Step::Stop).unwrap();
    let (key, score) = (save.key(), save.game().standing().score);
    store.close(save);

    let mut store = open_store(&memory, 2);
    let mut save = store.load(key).unwrap();
    assert!(save.game().standing().status.is_over() && save.game().moves().is_empty());
    assert_eq!((save.game().turn(), save.entry().best), (5, score));
    for mv in ["left", "up", "right", "down"] {
        assert!(store.step(&mut save, Step::PlayText(mv)).is_err());
    }
    assert!(store.step(&mut save, Step::Undo).is_err());
}
