//! Results, and which games are kept.

use super::{copy_of, fresh, play, play_on, records, rows, stats, win};
use crate::deal;
use crate::player::open_store;
use quadrille::testing::rules::{Award, Date, LevelId, Status};
use quadrille::testing::store::{BackupError, Change, Help, Memory, Notice, Step, Store};

fn finished(store: &mut Store, name: &str, keys: &str, moves: usize) -> u64 {
    let save = play(store, name, keys, moves);
    let key = save.key();
    store.close(save);
    key
}

#[test]
fn every_game_is_kept_in_few_files_and_the_caches_can_go() {
    let (memory, mut store) = fresh();
    let waiting = finished(&mut store, "2048", "size=6x6", 20);
    let mut played = Vec::new();
    for _ in 0..700 {
        let mut save = play(&mut store, "2048", "size=3x3", 5);
        store.step(&mut save, Step::Undo).unwrap();
        played.insert(0, save.game().record().clone());
        store.close(save);
    }
    assert_eq!(records(&mut store)[..700], played);
    assert!(memory.files.borrow().len() < 60 && store.take_notices().is_empty());
    let expected = (rows(&mut store), stats(&mut store), store.tally().clone());
    for caches in [&[][..], &["index.txt", "tally.txt"]] {
        memory
            .files
            .borrow_mut()
            .retain(|name, _| !caches.contains(&name.as_str()));
        let mut later = open_store(&memory, 2);
        let mode = "size=6x6".parse().unwrap();
        assert_eq!(
            later.places().current("2048", Some(&mode)).unwrap().0,
            waiting
        );
        assert_eq!(
            (rows(&mut later), stats(&mut later), later.tally().clone()),
            expected
        );
        assert_eq!(later.take_notices(), []);
    }
}

#[test]
fn a_packed_game_goes_on_with_its_undo_history_and_stays_one_game() {
    let (memory, mut store) = fresh();
    let mut oldest = play(&mut store, "2048", "", 9);
    store.step(&mut oldest, Step::Undo).unwrap();
    let key = oldest.key();
    let mut other = open_store(&memory, 2);
    (0..60).for_each(|_| _ = finished(&mut other, "2048", "", 1));
    assert!(!memory.files.borrow().contains_key(&super::file_of(&oldest)));
    // The window that still has it open finds it in the archive.
    store.step(&mut oldest, Step::Redo).unwrap();
    let mut later = open_store(&memory, 3);
    assert_eq!((later.history().len(), later.history()[0].key), (61, key));
    assert_eq!(later.load(key).unwrap().game().turn(), 9);
    assert!(later.delete(key) && open_store(&memory, 4).history().len() == 60);
}

#[test]
fn nothing_is_removed_on_the_word_of_the_index() {
    let (memory, mut store) = fresh();
    let unplayed = finished(&mut store, "2048", "", 0);
    let name = format!("save-{unplayed:016x}.txt");
    // Another game of just that length takes its place, so the index takes it for the same.
    let mut later = memory.files.borrow()[&name].clone();
    later[15] = b'4';
    later[17..25].fill(b'0');
    memory
        .files
        .borrow_mut()
        .insert(name.clone(), later.clone());
    let mut store = open_store(&memory, 2);
    (0..3).for_each(|_| _ = finished(&mut store, "2048", "", 0));
    assert_eq!(
        (&memory.files.borrow()[&name], store.take_notices()),
        (&later, vec![Notice::Newer])
    );
}

#[test]
fn help_is_marked_and_unassisted_bests_are_kept_apart() {
    let (memory, mut store) = fresh();
    let mut save = play(&mut store, "2048", "size=6x6", 30);
    let alone = save.game().standing().score;
    store.step(&mut save, Step::Undo).unwrap();
    play_on(&mut store, &mut save, 30, 1);
    let assisted = save.game().standing().score;
    let mv = save.game().moves()[0];
    store.step(&mut save, Step::CoachPlays(mv)).unwrap();
    play_on(&mut store, &mut save, 20, 2);
    let stats = stats(&mut open_store(&memory, 2));
    assert!(alone < assisted && assisted < save.game().standing().score);
    assert_eq!((stats.best_alone, stats.best), (alone, assisted));
    let again = quadrille::testing::rules::Record::unplayed(save.game().record().head.clone());
    let again = quadrille::testing::catalog::find("2048")
        .unwrap()
        .ruleset
        .load(again)
        .unwrap();
    assert_eq!(
        store.start(again).entry().state.help(),
        Help::Assisted,
        "the coach has played in this deal"
    );
}

#[test]
fn a_game_counts_again_once_the_coachs_moves_are_undone() {
    let (memory, mut store) = fresh();
    let mut save = play(&mut store, "2048", "size=6x6", 3);
    let mv = save.game().moves()[0];
    let steps = [
        (Step::CoachPlays(mv), Help::Coach),
        (Step::Undo, Help::Assisted),
        (Step::Redo, Help::Coach),
    ];
    for (step, help) in steps.into_iter().chain([
        (Step::Undo, Help::Assisted),
        (Step::Play(mv), Help::Assisted),
    ]) {
        store.step(&mut save, step).unwrap();
        assert_eq!(
            open_store(&memory, 2)
                .load(save.key())
                .unwrap()
                .entry()
                .state
                .help(),
            help,
            "{step:?}"
        );
    }
    play_on(&mut store, &mut save, 30, 0);
    assert_eq!(
        store.tally().top_score("2048"),
        save.game().standing().score
    );
}

#[test]
fn streaks_count_wins_in_a_row_and_no_undo_changes_them() {
    let (_, mut store) = fresh();
    let mut keys = Vec::new();
    for (level, wins) in [(1, true), (2, true), (3, true), (20, false), (4, true)] {
        let mut save = store.start(deal("blocks", &format!("level={level}"), 0));
        if wins {
            win(&mut store, &mut save);
        }
        play_on(&mut store, &mut save, 99, 0);
        keys.push(save.key());
        store.close(save);
    }
    let before = stats(&mut store);
    assert_eq!(
        (
            before.played,
            before.won,
            before.streak,
            before.longest_streak,
            before.recent.len()
        ),
        (5, 4, 1, 3, 5)
    );
    for key in [keys[3], keys[0]] {
        let mut save = store.load(key).unwrap();
        store.step(&mut save, Step::Undo).unwrap();
        assert_eq!(stats(&mut store), before);
        store.step(&mut save, Step::Redo).unwrap();
        assert_eq!(stats(&mut store), before);
    }
}

#[test]
fn only_a_deal_that_was_played_counts_as_seen() {
    let (_, mut store) = fresh();
    play(&mut store, "2048", "", 5);
    let helps = [0; 2].map(|_| store.start(deal("2048", "", 99)).entry().state.help());
    assert_eq!(helps, [Help::None; 2]);
}

#[test]
fn a_win_and_a_best_outlast_their_undo_and_a_kill() {
    let (memory, mut store) = fresh();
    let mut save = store.start(deal("blocks", "level=1", 0));
    win(&mut store, &mut save);
    let (stars, best) = (save.entry().stars, save.entry().best);
    store.step(&mut save, Step::Undo).unwrap();
    memory.files.borrow_mut().remove("index.txt");
    let mut later = open_store(&memory, 2);
    let entry = later.load(save.key()).unwrap().entry().clone();
    assert_eq!(
        (entry.state.status, entry.won, entry.best_alone),
        (Status::Playing, true, best)
    );
    assert_eq!(later.tally().stars("blocks", LevelId(1)), stars);
}

#[test]
fn a_finished_game_keeps_its_result_when_its_file_is_lost() {
    let (memory, mut store) = fresh();
    let mut save = store.start(deal("link", "daily=2026-12-25", 0));
    win(&mut store, &mut save);
    memory
        .files
        .borrow_mut()
        .retain(|name, _| !name.starts_with("save-"));
    open_store(&memory, 2);
    memory.files.borrow_mut().remove("index.txt");
    let mut later = open_store(&memory, 3);
    assert!(
        later
            .tally()
            .has_finished_daily("link", "2026-12-25".parse().unwrap())
            && stats(&mut later).won == 1
    );
}

#[test]
fn a_streak_of_days_runs_over_any_game_and_any_length() {
    let (_, mut store) = fresh();
    for day in 20_000..20_140 {
        let keys = format!("daily={}", Date(day));
        let mut save = store.start(deal("link", &keys, 0));
        if day != 20_005 {
            win(&mut store, &mut save);
        }
    }
    let run = |last| {
        store
            .tally()
            .days_running(["2048", "link"].into_iter(), Date(last))
    };
    assert_eq!(
        [20_004, 20_005, 20_031, 20_032, 20_139, 20_140].map(run),
        [5, 0, 26, 27, 134, 0]
    );
}

#[test]
fn a_deletion_takes_the_row_in_every_window_and_leaves_every_result() {
    let (memory, mut store) = fresh();
    let mut won = store.start(deal("link", "level=1", 0));
    win(&mut store, &mut won);
    let kept = finished(&mut store, "2048", "", 30);
    let (backup, _) = store.export().unwrap();
    let before = (stats(&mut store), store.tally().clone());
    let mut other = open_store(&memory, 2);
    let mut open_there = other.load(won.key()).unwrap();

    assert!(store.delete(won.key()));
    assert!(other.catch_up(&mut open_there) == Change::Deleted);
    other.close(open_there);
    let without_caches = copy_of(&memory);
    without_caches
        .files
        .borrow_mut()
        .retain(|name, _| name != "index.txt" && name != "tally.txt");
    let (_, mut elsewhere) = fresh();
    elsewhere
        .import(store.export().unwrap().0.as_bytes())
        .unwrap();
    for window in [
        &mut other,
        &mut open_store(&without_caches, 4),
        &mut elsewhere,
    ] {
        let keys = Vec::from_iter(window.history().iter().map(|game| game.key));
        assert_eq!((keys, stats(window)), (vec![kept], before.0.clone()));
        assert_eq!(window.tally().stars("link", LevelId(1)), 3);
    }
    let again = store.start(deal("link", "level=1", 0));
    assert_eq!(
        again.entry().state.help(),
        Help::LaterTry,
        "the deal is not new again"
    );

    assert_eq!(store.import(backup.as_bytes()).unwrap().games, 1);
    assert_eq!((store.history().len(), stats(&mut store)), (2, before.0));
}

#[test]
fn full_storage_drops_nothing_and_deleting_makes_room() {
    let (memory, mut store) = fresh();
    let keys = Vec::from_iter((0..20).map(|_| finished(&mut store, "2048", "size=3x3", 999)));
    let used = memory.files.borrow().values().map(Vec::len).sum();
    memory.quota.set(Some(used));
    let save = play(&mut store, "2048", "size=8x8", 50);
    assert_eq!(store.take_notices(), [Notice::Full]);
    assert_eq!(
        [
            store.history().len(),
            open_store(&memory, 2).history().len()
        ],
        [21, 20]
    );

    assert!(keys[..8].iter().all(|&key| store.delete(key)));
    assert_eq!(store.take_notices(), [Notice::Resumed]);
    let mut later = open_store(&memory, 3);
    assert_eq!(
        (
            stats(&mut later).played,
            later.load(save.key()).unwrap().game().turn()
        ),
        (21, 50)
    );
}

/// A store whose results and older games each fill several volumes, and one of whose games is deleted.
fn long_history() -> (Memory, Store) {
    let (memory, mut store) = fresh();
    let deleted = finished(&mut store, "2048", "size=6x6", 40);
    store.award(Award::Reviewed);
    store.delete(deleted);
    (0..1100).for_each(|_| _ = finished(&mut store, "2048", "", 2));
    assert!(["results-0001.txt", "games-0001.txt"]
        .iter()
        .all(|it| memory.files.borrow().contains_key(*it)));
    (memory, store)
}

#[test]
fn a_lost_volume_is_told_of_stops_an_export_and_is_mended_by_a_backup() {
    let (memory, mut store) = long_history();
    let (backup, _) = store.export().unwrap();
    let expected = (stats(&mut store), rows(&mut store).len());
    let faults: [fn(&mut Option<Vec<u8>>); 4] = [
        |file| *file = None,
        |file| *file = Some(Vec::new()),
        |file| file.as_mut().unwrap().truncate(1000),
        |file| file.as_mut().unwrap()[60] ^= 1,
    ];
    for name in ["results-0000.txt", "games-0000.txt"] {
        for (fault, has_caches) in faults.into_iter().flat_map(|it| [(it, true), (it, false)]) {
            let memory = copy_of(&memory);
            let mut files = memory.files.borrow_mut();
            let mut file = files.remove(name);
            fault(&mut file);
            files.extend(file.map(|bytes| (name.into(), bytes)));
            files.retain(|name, _| has_caches || name != "index.txt" && name != "tally.txt");
            drop(files);
            let mut store = open_store(&memory, 2);
            assert_eq!(store.export(), Err(BackupError::Incomplete), "{name}");
            assert_eq!(store.take_notices(), [Notice::Loss]);
            // Whatever the games themselves still know is back at once.
            assert!(stats(&mut store).played >= 1100);

            let mut later = open_store(&memory, 3);
            assert_eq!(later.export(), Err(BackupError::Incomplete));
            later.import(backup.as_bytes()).unwrap();
            let mut mended = open_store(&memory, 4);
            assert_eq!(
                (stats(&mut mended), rows(&mut mended).len()),
                expected,
                "{name}"
            );
            assert!(mended.export().is_ok() && mended.tally().has_award(Award::Reviewed));
        }
    }
}

#[test]
fn a_win_outlasts_any_cut_of_its_save_without_the_caches() {
    let (memory, mut store) = fresh();
    let mut save = store.start(deal("link", "level=2", 0));
    win(&mut store, &mut save);
    let name = super::file_of(&save);
    let whole = memory.files.borrow()[&name].clone();
    for length in 0..whole.len() {
        let memory = copy_of(&memory);
        memory
            .files
            .borrow_mut()
            .retain(|name, _| name != "index.txt" && name != "tally.txt");
        memory
            .files
            .borrow_mut()
            .insert(name.clone(), whole[..length].into());
        let mut later = open_store(&memory, 2);
        assert_eq!(
            (
                later.tally().stars("link", LevelId(2)),
                stats(&mut later).won
            ),
            (3, 1),
            "cut at {length}"
        );
    }
}

#[test]
fn a_kill_at_any_write_of_a_packing_loses_no_game_and_doubles_none() {
    let (memory, mut store) = fresh();
    let is_packed = |memory: &Memory| memory.files.borrow().contains_key("games-0000.txt");
    let mut before = copy_of(&memory);
    while !is_packed(&memory) {
        before = copy_of(&memory);
        // None is closed, so the ledger lacks their last moves until they are packed.
        play(&mut store, "2048", "", 6);
    }
    let expected = (
        records(&mut open_store(&before, 2)),
        stats(&mut open_store(&before, 2)),
    );
    for writes in 0..40 {
        let memory = copy_of(&before);
        let mut killed = open_store(&memory, 3);
        memory.writes_left.set(Some(writes));
        play(&mut killed, "link", "", 0);
        play(&mut killed, "2048", "", 1);
        memory.writes_left.set(None);
        memory
            .files
            .borrow_mut()
            .retain(|name, _| name != "index.txt" && name != "tally.txt");
        let mut later = open_store(&memory, 4);
        assert!(
            records(&mut later).ends_with(&expected.0),
            "after {writes} writes"
        );
        assert!(
            later.history().len() <= expected.0.len() + 1
                && stats(&mut later).best == expected.1.best
        );
    }
}
